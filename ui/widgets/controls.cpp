#include "ui/widgets/controls.h"

#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

QLabel* liveLabel(const LiveText& text)
{
    QLabel* label = plainLabel();
    if (text)
        onLanguage(label, [label, text] { label->setText(text()); });
    return label;
}

QLabel* mutedLabel(const LiveText& text)
{
    QLabel* label = liveLabel(text);
    onTheme(label, [label] { tint(label, Role::Muted); });
    return label;
}

QLabel* headingLabel(const LiveText& text, double scale)
{
    QLabel* label = liveLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QToolButton* iconButton(const char* icon, const LiveText& name, const std::function<void()>& act)
{
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon));
    button->setAutoRaise(true);
    onLanguage(button, [button, name] {
        button->setText(name());
        button->setToolTip(name());
    });
    QObject::connect(button, &QToolButton::clicked, button, [act] { act(); });
    return button;
}

QLineEdit* filterEdit(const LiveText& name)
{
    auto* edit = new QLineEdit;
    edit->setClearButtonEnabled(true);
    setLiveName(edit, name);
    onLanguage(edit, [edit, name] { edit->setPlaceholderText(name()); });
    return edit;
}

void setLiveName(QWidget* widget, const LiveText& name)
{
    onLanguage(widget, [widget, name] { widget->setAccessibleName(name()); });
}

void setLiveChoices(QComboBox* box, const LiveText& name, const std::function<QStringList()>& choices)
{
    setLiveName(box, name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(choices());
    onLanguage(box, [box, choices] {
        for (int index = 0; const QString& text : choices())
            box->setItemText(index++, text);
    });
}

int characterWidth(const QWidget& widget)
{
    const QString sample = "name of a device";
    const QFontMetrics metrics = widget.fontMetrics();
    return std::min(metrics.averageCharWidth(),
                    qRound(metrics.horizontalAdvance(sample) / static_cast<double>(sample.size())));
}

QVBoxLayout* tightColumn(QWidget* parent)
{
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    return layout;
}

QHBoxLayout* controlBar()
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 2, 6, 2);
    bar->setSpacing(6);
    return bar;
}

QToolButton* actionButton(QAction* action, bool withText)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    return button;
}

void clearLayout(QLayout* layout)
{
    while (const auto item = std::unique_ptr<QLayoutItem>(layout->takeAt(0))) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

QWidget* underBar(QLayout* bar, QWidget* view)
{
    auto* both = new QWidget;
    QVBoxLayout* column = tightColumn(both);
    column->addLayout(bar);
    column->addWidget(view, 1);
    return both;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace cldeck
