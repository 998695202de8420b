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
        bool isDevice = false;
        bool failed = false;
    };

    explicit PlatformTree(DeviceHub& hub);

    /// Null if nothing is selected.
    [[nodiscard]] const Subject* subject() const;

signals:
    void subjectChanged();

private:
    void rebuild();
    QTreeWidgetItem* add(QTreeWidgetItem* parent, Subject subject, const char* icon);

    DeviceHub& m_hub;
    std::vector<Subject> m_subjects;
    std::string m_chosen; // Empty until the user selects a row; the current device is shown meanwhile.
};

} // namespace cldeck
