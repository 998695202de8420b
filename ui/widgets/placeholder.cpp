#include "ui/widgets/placeholder.h"

#include "ui/widgets/controls.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

Placeholder::Placeholder(QWidget* content, QWidget* parent)
    : QStackedWidget(parent), m_label(mutedLabel()), m_steps(new QHBoxLayout)
{
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(m_label);
    layout->addLayout(m_steps);
    layout->addStretch();
    addWidget(content);
    addWidget(page);
    onLanguage(this, [this] { m_label->setText(m_why ? m_why() : QString()); });
}

void Placeholder::explain(LiveText why, const QList<QAction*>& nextSteps)
{
    m_why = std::move(why);
    m_label->setText(m_why());
    clearLayout(m_steps);
    m_steps->addStretch();
    for (QAction* step : nextSteps) {
        auto* button = new QToolButton;
        button->setDefaultAction(step);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_steps->addWidget(button);
    }
    m_steps->addStretch();
    setCurrentIndex(1);
}

void Placeholder::showContent()
{
    m_why = {};
    m_label->clear();
    setCurrentIndex(0);
}

} // namespace cldeck
