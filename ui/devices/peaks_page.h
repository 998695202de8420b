// Measures a device's peaks, and charts them as they arrive. Peaks that were saved earlier are shown at once.
#pragma once

#include "core/model/peak.h"
#include "ui/devices/device_page.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell.h"

class QProgressBar;

namespace cldeck {

class Banner;
class BarChart;
class Placeholder;
class Table;

class PeaksPage : public DevicePage {
    Q_OBJECT
public:
    explicit PeaksPage(Shell& shell);
    void display(const PlatformTree::Subject& subject) override;

signals:
    void wanted();

private:
    void measure();
    void rebuild();

    Shell& m_shell;
    QAction* m_measure;
    QProgressBar* m_progress;
    QWidget* m_stop;
    Banner* m_failure;
    Table* m_table;
    BarChart* m_rates;
    BarChart* m_bandwidths;
    Placeholder* m_placeholder;
    std::optional<Device> m_device;
    std::map<std::string, Peaks> m_peaks; // By device.
    Task m_task;
};

} // namespace cldeck
