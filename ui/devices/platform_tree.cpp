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
    });
    connect(&hub, &DeviceHub::inventoryChanged, this, &PlatformTree::rebuild, Qt::QueuedConnection);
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
    // Its devices must not be taken for the same ones here, or in another report.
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

void PlatformTree::addPlatform(const Platform& platform, const QString& report)
{
    const bool reported = !report.isEmpty();
    const QString name = reported ? QString("%1 (%2)").arg(qs(platform.name), report) : qs(platform.name);
    const QString files = reported ? report
                                   : tr("Driver: %1").arg(qs(platform.driver.file)) + "\n" +
                                         tr("Loader: %1").arg(qs(m_hub.inventory().loader));
    QTreeWidgetItem* parent = add(
        invisibleRootItem(), {platform.driver.file + platform.name, name, files, platform.properties, platform.advice},
        reported ? "document-preview" : "folder-symbolic");
    for (const Device& device : platform.devices)
        add(parent, {device.identity(), qs(device.name), name, device.properties, {}, device, false, reported},
            device.isGpu() ? "show-gpu-effects" : "cpu");
    if (platform.devices.empty())
        parent->setText(0, tr("%1 (no device)").arg(name));
}

void PlatformTree::rebuild()
{
    QSignalBlocker blocker(this);
    clear();
    m_subjects.clear();
    QTreeWidgetItem* root = invisibleRootItem();
    for (const Platform& platform : m_hub.inventory().platforms)
        addPlatform(platform, {});
    for (const auto& [driver, message] : m_hub.inventory().failures)
        add(root,
            {driver.library,
             qs(std::filesystem::path(driver.library).filename()),
             qs(driver.origin),
             {},
             message,
             {},
             true},
            "data-error");
    for (const Driver& driver : m_hub.pending())
        add(root,
            {driver.library,
             qs(std::filesystem::path(driver.library).filename()),
             qs(driver.origin),
             {},
             Message::tr("Waiting for this driver to answer…")},
            "chronometer");
    for (const auto& [title, report] : m_reports) {
        for (const Platform& platform : report.platforms)
            addPlatform(platform, title);
    }
    expandAll();
    if (currentItem() == nullptr && !m_hub.isScanning())
        setCurrentItem(topLevelItem(0));
    blocker.unblock();
    emit subjectChanged();
}

} // namespace cldeck
