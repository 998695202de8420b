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
        if (const Subject* selected = subject(); selected != nullptr && selected->isDevice)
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

void PlatformTree::rebuild()
{
    QSignalBlocker blocker(this);
    clear();
    m_subjects.clear();
    QTreeWidgetItem* root = invisibleRootItem();
    for (const Platform& platform : m_hub.inventory().platforms) {
        QTreeWidgetItem* parent = add(root,
                                      {platform.driver.file + platform.name, qs(platform.name),
                                       qs(platform.driver.file), platform.properties, platform.advice},
                                      "folder-symbolic");
        for (const Device& device : platform.devices)
            add(parent, {device.identity(), qs(device.name), qs(platform.name), device.properties, {}, true},
                device.isGpu() ? "show-gpu-effects" : "cpu");
        if (platform.devices.empty())
            parent->setText(0, tr("%1 (no device)").arg(qs(platform.name)));
    }
    for (const auto& [driver, message] : m_hub.inventory().failures)
        add(root,
            {driver.library,
             qs(std::filesystem::path(driver.library).filename()),
             qs(driver.origin),
             {},
             message,
             false,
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
    expandAll();
    if (currentItem() == nullptr && !m_hub.isScanning())
        setCurrentItem(topLevelItem(0));
    blocker.unblock();
    emit subjectChanged();
}

} // namespace cldeck
