// The doctor's findings about this machine, each failure with its fix.
#pragma once

#include "core/devices/doctor.h"
#include "ui/devices/device_page.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell.h"

class QLabel;
class QVBoxLayout;

namespace cldeck {

class Placeholder;

class DoctorPage : public DevicePage {
    Q_OBJECT
public:
    explicit DoctorPage(Shell& shell);
    void display(const PlatformTree::Subject&) override {}
    /// Sets the target to examine; empty for this machine.
    void setTarget(std::string target) { m_target = std::move(target); }

signals:
    void wanted();

private:
    void examine();
    void add(const Finding& finding);

    Shell& m_shell;
    QAction* m_examine;
    QWidget* m_stop;
    QLabel* m_verdict;
    LiveText m_verdictText;
    QVBoxLayout* m_list;
    Placeholder* m_placeholder;
    int m_failures = 0;
    std::string m_target;
    Task m_task;
};

} // namespace cldeck
