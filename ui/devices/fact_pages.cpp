#include "ui/devices/fact_pages.h"

#include "core/api/extensions.h"
#include "core/devices/processor.h"
#include "core/devices/report.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace cldeck {

ExtensionsPage::ExtensionsPage()
    : m_table(new Table(
          "extensions", [] { return tr("Extensions"); },
          [] { return QStringList{tr("Extension or feature"), tr("Version"), tr("Description")}; }))
{
    m_table->setRootIsDecorated(false);
    QLineEdit* filter = filterEdit([] { return tr("Filter by text"); });
    connect(filter, &QLineEdit::textChanged, m_table, &Table::setFilter);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(filter);
    m_placeholder = new Placeholder(underBar(bar, m_table));
    tightColumn(this)->addWidget(m_placeholder);
}

void ExtensionsPage::display(const PlatformTree::Subject& subject)
{
    m_table->clearRows();
    for (const auto& [name, version] : extensionsOf(subject.properties))
        m_table->items().appendRow(
            {Table::cell(qs(name)), Table::cell(qs(version)), Table::cell(translated(describeExtension(name)))});
    m_table->fitColumns();
    if (subject.device)
        m_placeholder->showContent();
    else
        m_placeholder->explain([] { return tr("Choose a device in the tree."); });
}

ProcessorPage::ProcessorPage() : m_form(new QFormLayout)
{
    auto* content = new QWidget;
    content->setObjectName("processorAdvice");
    content->setLayout(m_form);
    m_form->setContentsMargins(14, 12, 14, 12);
    m_form->setSpacing(12);
    m_placeholder = new Placeholder(content);
    tightColumn(this)->addWidget(m_placeholder);
}

void ProcessorPage::display(const PlatformTree::Subject& subject)
{

    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    std::vector<Advice> all;
    if (subject.device)
        all = adviceFor(processorOf(*subject.device), *subject.device);
    for (const Advice& advice : all) {
        QLabel* text = liveLabel(live(advice.text));
        text->setWordWrap(true);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        if (!advice.text.translatable && !advice.isWarning && advice.name != "driver")
            text->setFont(codeFont());
        QLabel* label =
            headingLabel(live(advice.isWarning ? joined(Message::verbatim("⚠"), " ", advice.label) : advice.label));
        tint(label, advice.isWarning ? Role::Warning : Role::Text);
        m_form->addRow(label, text);
    }
    if (m_form->rowCount() > 0)
        m_placeholder->showContent();
    else
        m_placeholder->explain([] {
            return tr("Choose a CPU device of this machine to see its processor and the compiler flags for it.");
        });
}

} // namespace cldeck
