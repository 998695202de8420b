// A combo box whose choice ends in an ellipsis where a plain one would cut a letter in half.
#pragma once

#include <QComboBox>
#include <QStylePainter>

namespace cldeck {

class ElidingBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (currentIndex() < 0) {
            QComboBox::paintEvent(event);
            return;
        }
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width() - icon - 2);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace cldeck
