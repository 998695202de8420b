#include "ui/devices/formats_page.h"

#include "core/api/memory_names.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace cldeck {

FormatsPage::FormatsPage(Preferences& preferences)
    : m_preferences(preferences), m_type(new QComboBox),
      m_table(new Table(
          "imageFormats", [] { return tr("Image formats"); }, [] { return QStringList{tr("Channel type")}; })),
      m_placeholder(new Placeholder(m_table)), m_multiple(mutedLabel())
{
    m_table->setRootIsDecorated(false);
    setLiveName(m_type, [] { return tr("Image type"); });
    for (const NamedValue& type : names::imageTypes)
        m_type->addItem("image" + qs(type.name) + "_t", static_cast<qlonglong>(type.value));
    connect(m_type, &QComboBox::activated, this, &FormatsPage::rebuild);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_type);
    bar->addWidget(mutedLabel([] { return tr("R: a kernel can read it. W: write it. +: both at once."); }), 1);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    m_multiple->setObjectName("groupMultiple");
    QHBoxLayout* foot = controlBar();
    foot->addWidget(m_multiple);
    column->addLayout(foot);
}

void FormatsPage::display(const PlatformTree::Subject& subject)
{
    m_shown = subject.isUsable() ? subject.key : "";
    if (subject.device && subject.isUsable() && m_extras.try_emplace(m_shown).second) {
        m_tasks[m_shown].start(
            [device = *subject.device, timeout = m_preferences.timeout()](const Task::Context& context) {
                return askForExtras(device, {context.stop, timeout});
            },
            [this, key = subject.device->identity()](const Result<DeviceExtras>& extras) {
                m_extras[key] = extras;
                rebuild();
            });
    }
    rebuild();
}

void FormatsPage::rebuild()
{
    m_multiple->hide();
    const auto known = m_extras.find(m_shown);
    if (known == m_extras.end() || !known->second) {
        m_placeholder->explain([asking = known != m_extras.end()] {
            return asking ? tr("Asking the drivers…") : tr("Choose a device of this machine.");
        });
        return;
    }
    const Result<DeviceExtras> extras = known->second.value_or(DeviceExtras());
    if (!extras) {
        m_placeholder->explain(live(extras.error().message));
        m_extras.erase(known);
        return;
    }
    m_multiple->setText(
        tr("A simple kernel prefers work-groups of a multiple of %1.").arg(extras->preferredGroupMultiple));
    m_multiple->setVisible(extras->preferredGroupMultiple > 0);
    FormatMatrix matrix = formatMatrix(*extras, m_type->currentData().toLongLong());
    QStringList headers = {tr("Channel type")};
    for (const std::string& order : matrix.orders)
        headers << qs(order).remove("CL_");
    m_table->clearRows();
    m_table->items().setColumnCount(static_cast<int>(headers.size()));
    m_table->items().setHorizontalHeaderLabels(headers);
    for (const std::string& channelType : matrix.channelTypes) {
        Table::Row row = {Table::cell(qs(channelType))};
        for (const std::string& order : matrix.orders)
            row << Table::cell(qs(matrix.cells[{order, channelType}]));
        m_table->items().appendRow(row);
    }
    m_table->fitColumns();
    if (matrix.orders.empty())
        m_placeholder->explain([] { return tr("The device offers no format for this type of image."); });
    else
        m_placeholder->showContent();
}

} // namespace cldeck
