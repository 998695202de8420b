#include "ui/widgets/plain_label.h"

#include "ui/widgets/text.h"

#include <QHelpEvent>
#include <QStylePainter>
#include <QToolTip>

namespace cldeck {

PlainLabel::PlainLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

bool PlainLabel::isCut() const
{
    return !wordWrap() && !text().contains('\n') && sizeHint().width() > width();
}

bool PlainLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || !isCut())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void PlainLabel::paintEvent(QPaintEvent* event)
{
    if (!isCut()) {
        QLabel::paintEvent(event);
        return;
    }
    QStylePainter(this).drawItemText(textArea(), static_cast<int>(alignment()), palette(), isEnabled(),
                                     fontMetrics().elidedText(text(), Qt::ElideRight, textArea().width()),
                                     foregroundRole());
}

} // namespace cldeck
