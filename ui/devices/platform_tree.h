// Platform Info: every platform with its devices, and the drivers that failed or have yet to answer.
#pragma once

#include "ui/shell/device_hub.h"

#include <QTreeWidget>

namespace cldeck {

class PlatformTree : public QTreeWidget {
    Q_OBJECT
public:
    /// What a row stands for.
    struct Subject {
        std::string key; // Finds the row again after the list has changed.
        QString title = {};
        QString subtitle = {};
        Properties properties = {};
        Message remark = {};
        std::optional<Device> device = {};
        bool failed = false;
        bool reported = false;   // Known only from a saved report.
        std::string target = {}; // The target that the row is, or belongs to.

        [[nodiscard]] bool isUsable() const { return device && !reported; }
    };

    explicit PlatformTree(DeviceHub& hub);

    /// Null if nothing is selected.
    [[nodiscard]] const Subject* subject() const;

    /// The devices of this machine and the targets, then those of reports. Valid until the next
    /// subjectChanged().
    [[nodiscard]] std::vector<const Device*> devices() const;
    /// Adds the report to the tree, and selects its first device.
    void addReport(const QString& title, Inventory report);

signals:
    void subjectChanged();

private:
    void rebuild();
    void addInventory(QTreeWidgetItem* root, const Inventory& inventory, const QString& report);
    void addPlatform(QTreeWidgetItem* root, const Platform& platform, const QString& report, const std::string& loader);
    void addTargets();
    QTreeWidgetItem* add(QTreeWidgetItem* parent, Subject subject, const char* icon);

    DeviceHub& m_hub;
    std::vector<Subject> m_subjects;
    std::vector<std::pair<QString, Inventory>> m_reports;
    std::string m_chosen; // Empty until the user selects a row; the current device is shown meanwhile.
};

} // namespace cldeck
