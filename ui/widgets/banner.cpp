#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace cldeck {

Banner::Banner(const char* objectName, QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_label(plainLabel()), m_buttons(new QHBoxLayout),
      m_close(iconButton("window-close", [] { return tr("Dismiss"); }, [this] { clear(); }))
{
    setObjectName(objectName);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(m_icon);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(m_close);
    onLanguage(this, [this] { refresh(); });
    onTheme(this, [this] { refresh(); });
}

void Banner::say(Tone tone, LiveText text, std::vector<Choice> choices)
{
    m_tone = tone;
    m_text = std::move(text);
    m_choices = std::move(choices);
    refresh();
}

void Banner::clear()
{
    say(Tone::Notice, {});
}

void Banner::setClosable(bool closable)
{
    m_close->setVisible(closable);
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::refresh()
{
    const auto tone = static_cast<std::size_t>(m_tone);
    QPalette shades;
    shades.setColor(
        QPalette::Window,
        colour(std::array{Role::NoticeBackground, Role::WarningBackground, Role::ErrorBackground}.at(tone)));
    setPalette(shades);
    m_icon->setPixmap(themeIcon(std::array{"data-information", "data-warning", "data-error"}.at(tone)).pixmap(18));
    m_label->setText(m_text ? m_text() : QString());
    m_label->setToolTip(plainTip(m_label->text())); // The label does not wrap a long word.
    setAccessibleName(m_label->text());

    clearLayout(m_buttons);
    for (const Choice& choice : m_choices) {
        auto* button = new QPushButton(choice.text());
        connect(button, &QPushButton::clicked, this, [this, act = choice.act] {
            clear();
            act();
        });
        m_buttons->addWidget(button);
    }
    if (!m_text || parentWidget() != nullptr)
        setVisible(static_cast<bool>(m_text));
}

void Banner::clearOutcome()
{
    if (m_text && m_choices.empty() && m_tone != Tone::Warning)
        clear();
}

} // namespace cldeck
