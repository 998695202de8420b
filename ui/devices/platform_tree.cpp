#include "ui/devices/platform_tree.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace cldeck {

PlatformTree::PlatformTree(DeviceHub& hub) : m_hub(hub)
{
    setObjectName("platformTree");
    setLiveName(this, [] { return tr("Platforms and devices"); });
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIconSize({18, 18});
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const Subject* selected = subject())
            m_chosen = selected->key;
        emit subjectChanged();
    });
    connect(this, &QTreeWidget::itemActivated, this, [this] {
        if (const Subject* selected = subject(); selected != nullptr && selected->isUsable())
            m_hub.choose(selected->key);
        else if (selected != nullptr && !selected->target.empty() && !m_hub.targets().find(selected->target)->inventory)
            m_hub.targets().connectTo(selected->target);
    });
    connect(&hub, &DeviceHub::inventoryChanged, this, &PlatformTree::rebuild, Qt::QueuedConnection);
    connect(&hub.targets(), &TargetHub::changed, this, &PlatformTree::rebuild, Qt::QueuedConnection);
    connect(
        &hub, &DeviceHub::currentChanged, this,
        [this] {
            m_chosen.clear();
            rebuild();
        },
        Qt::QueuedConnection);
    onLanguage(this, [this] { rebuild(); });
}

const PlatformTree::Subject* PlatformTree::subject() const
{
    const auto items = selectedItems();
    return items.isEmpty() ? nullptr : &m_subjects.at(items.front()->data(0, Qt::UserRole).toULongLong());
}

QTreeWidgetItem* PlatformTree::add(QTreeWidgetItem* parent, Subject subject, const char* icon)
{
    if (parent != invisibleRootItem())
        subject.target = m_subjects.at(parent->data(0, Qt::UserRole).toULongLong()).target;
    auto* item = new QTreeWidgetItem(parent, {subject.title});
    item->setIcon(0, themeIcon(icon));
    item->setToolTip(0, plainTip(subject.remark.empty() ? subject.title : translated(subject.remark)));
    item->setData(0, Qt::UserRole, static_cast<qulonglong>(m_subjects.size()));
    const std::string current = m_hub.current() != nullptr ? m_hub.current()->identity() : "";
    QFont bold = font();
    bold.setBold(subject.key == current);
    item->setFont(0, bold);
    if (subject.key == (m_chosen.empty() ? current : m_chosen))
        setCurrentItem(item);
    m_subjects.push_back(std::move(subject));
    return item;
}

std::vector<const Device*> PlatformTree::devices() const
{
    std::vector<const Device*> all;
    for (const Subject& subject : m_subjects) {
        if (subject.device)
            all.push_back(&*subject.device);
    }
    return all;
}

void PlatformTree::addReport(const QString& title, Inventory report)
{
    // Give the report's devices distinct identities, so that they are not taken for local ones or another report's.
    for (Platform& platform : report.platforms) {
        platform.driver.file.insert(0, std::to_string(m_reports.size()) + ":");
        for (Device& device : platform.devices)
            device.driver = platform.driver;
    }
    if (!report.devices().empty())
        m_chosen = report.devices().front()->identity();
    m_reports.emplace_back(title, std::move(report));
    rebuild();
}

void PlatformTree::addPlatform(QTreeWidgetItem* root, const Platform& platform, const QString& report,
                               const std::string& loader)
{
    const bool reported = !report.isEmpty();
    const QString name = reported ? QString("%1 (%2)").arg(qs(platform.name), report) : qs(platform.name);
    const QString files =
        reported ? report : tr("Driver: %1").arg(qs(platform.driver.file)) + "\n" + tr("Loader: %1").arg(qs(loader));
    QTreeWidgetItem* parent = add(root,
                                  {platform.driver.target + platform.driver.file + platform.name, name, files,
                                   platform.properties, platform.advice},
                                  reported ? "document-preview" : "folder-symbolic");
    for (const Device& device : platform.devices)
        add(parent, {device.identity(), qs(device.name), name, device.properties, {}, device, false, reported},
            device.isGpu() ? "show-gpu-effects" : "cpu");
    if (platform.devices.empty())
        parent->setText(0, tr("%1 (no device)").arg(name));
}

void PlatformTree::addInventory(QTreeWidgetItem* root, const Inventory& inventory, const QString& report)
{
    for (const Platform& platform : inventory.platforms)
        addPlatform(root, platform, report, inventory.loader);
    for (const auto& [driver, message] : inventory.failures)
        add(root,
            {driver.target + driver.library,
             qs(fs::path(driver.library).filename()),
             qs(driver.origin),
             {},
             message,
             {},
             true},
            "data-error");
}

void PlatformTree::addTargets()
{
    for (const TargetHub::Entry& entry : m_hub.targets().entries()) {
        const Message state = !entry.news.empty() ? entry.news
                              : entry.connecting  ? Message::tr("Connecting…")
                              : entry.inventory   ? Message::tr("Connected.")
                                                  : Message::tr("Not connected. Double-click it to connect.");
        QTreeWidgetItem* item = add(invisibleRootItem(),
                                    {"target " + entry.target.name,
                                     qs(entry.target.name),
                                     translated(describeTarget(entry.target)),
                                     {},
                                     state,
                                     {},
                                     entry.failed,
                                     false,
                                     entry.target.name},
                                    entry.failed       ? "data-error"
                                    : entry.connecting ? "chronometer"
                                    : entry.inventory  ? "network-connect"
                                                       : "network-disconnect");
        if (entry.inventory)
            addInventory(item, *entry.inventory, {});
    }
}

void PlatformTree::rebuild()
{
    QSignalBlocker blocker(this);
    clear();
    m_subjects.clear();
    QTreeWidgetItem* root = invisibleRootItem();
    addInventory(root, m_hub.local(), {});
    for (const Driver& driver : m_hub.pending())
        add(root,
            {driver.library,
             qs(fs::path(driver.library).filename()),
             qs(driver.origin),
             {},
             Message::tr("Waiting for this driver to answer…")},
            "chronometer");
    addTargets();
    for (const auto& [title, report] : m_reports)
        addInventory(root, {report.platforms, {}}, title);
    expandAll();
    if (currentItem() == nullptr && !m_hub.isScanning())
        setCurrentItem(topLevelItem(0));
    blocker.unblock();
    emit subjectChanged();
}

} // namespace cldeck
