#include "ui/devices/compare_page.h"

#include "core/devices/report.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

ComparePage::ComparePage(const PlatformTree& tree, const ActionRegistry& actions)
    : m_tree(tree), m_open(actions.get("devices.openReport")), m_devices(new QMenu(this)), m_differences(new QCheckBox),
      m_table(new Table(
          "deviceComparison", [] { return tr("Comparison"); }, [] { return QStringList{tr("Property")}; })),
      m_placeholder(new Placeholder(m_table))
{
    m_devices->setObjectName("devicesSideBySide");
    m_differences->setObjectName("differencesOnly");
    QToolButton* picker = iconButton("view-filter", [] { return tr("Devices to compare"); }, [] {});
    picker->setMenu(m_devices);
    picker->setPopupMode(QToolButton::InstantPopup);
    picker->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QLineEdit* filter = filterEdit([] { return tr("Filter by text"); });
    onLanguage(this, [this] { m_differences->setText(tr("Differences only")); });
    connect(m_devices, &QMenu::aboutToShow, this, &ComparePage::listDevices);
    connect(m_differences, &QCheckBox::toggled, this, &ComparePage::rebuild);
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_table->setFilter(text);
        m_table->expandAll();
    });
    QHBoxLayout* bar = controlBar();
    bar->addWidget(picker);
    bar->addWidget(m_differences);
    bar->addWidget(filter, 1);
    for (const char* id : {"devices.openReport", "devices.pasteReport", "devices.exportJson", "devices.exportMarkdown"})
        bar->addWidget(actionButton(actions.get(id)));
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
}

std::vector<const Device*> ComparePage::chosen() const
{
    std::vector<const Device*> devices = m_tree.devices();
    std::erase_if(devices, [this](const Device* device) { return m_leftOut.contains(device->identity()); });
    return devices;
}

std::string ComparePage::inMarkdown() const
{
    return reportInMarkdown(chosen(), m_differences->isChecked());
}

void ComparePage::listDevices()
{
    m_devices->clear();
    for (const Device* device : m_tree.devices()) {
        QAction* action = m_devices->addAction(plainMenuText(qs(device->title() + " — " + device->platformName)));
        action->setCheckable(true);
        action->setChecked(!m_leftOut.contains(device->identity()));
        connect(action, &QAction::toggled, this, [this, key = device->identity()] {
            if (m_leftOut.erase(key) == 0)
                m_leftOut.insert(key);
            rebuild();
        });
    }
}

void ComparePage::rebuild()
{
    const std::vector<const Device*> devices = chosen();
    QStringList headers = {tr("Property")};
    for (const Device* device : devices)
        headers << qs(device->title() + "\n" + device->platformName);
    m_table->clearRows();
    m_table->items().setColumnCount(static_cast<int>(headers.size()));
    m_table->items().setHorizontalHeaderLabels(headers);
    QFont bold = font();
    bold.setBold(true);
    QStandardItem* group = nullptr;
    for (const ComparedProperty& property : compareProperties(devices, m_differences->isChecked())) {
        if (group == nullptr || group->text() != translated(property.group)) {
            group = Table::cell(translated(property.group));
            group->setFont(bold);
            m_table->items().appendRow(group);
        }
        Table::Row row = {Table::cell((property.differs ? "≠ " : "") + translated(property.label))};
        row.front()->setToolTip(plainTip(qs(property.name)));
        for (const Message& value : property.values) {
            row << Table::cell(translated(value));
            row.back()->setForeground(colour(property.differs ? Role::Text : Role::Muted));
        }
        group->appendRow(row);
    }
    m_table->expandAll();
    const int character = characterWidth(*this);
    m_table->setColumnWidth(0, character * 54);
    for (int column = 1; column < headers.size(); ++column)
        m_table->setColumnWidth(
            column, std::max(character * 28, (width() - (character * 58)) / static_cast<int>(devices.size())));
    if (devices.size() < 2)
        m_placeholder->explain(
            [] { return tr("A comparison needs two devices. Open a saved report, or the output of clinfo."); },
            {m_open});
    else if (group == nullptr)
        m_placeholder->explain([] { return tr("These devices do not differ."); });
    else
        m_placeholder->showContent();
}

} // namespace cldeck
