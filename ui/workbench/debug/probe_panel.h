// Each work-item's value of an expression at a line, from the chosen device and beside it from another.
#pragma once

#include "core/device_debug/probe.h"
#include "ui/workbench/session/bench.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace cldeck {

class BufferViewer;
class LaunchChoice;
class Placeholder;

class ProbePanel : public QWidget {
    Q_OBJECT
public:
    explicit ProbePanel(Bench bench);

signals:
    void wanted();

private:
    void listDevices();
    void start();
    void display();

    Bench m_bench;
    std::shared_ptr<const std::vector<ProbeResult>> m_results;
    Probe m_probe;
    QAction* m_start;
    QLineEdit* m_expression;
    QSpinBox* m_visit;
    LaunchChoice* m_launch;
    QComboBox* m_other;
    QComboBox* m_shown;
    QLabel* m_summary;
    BufferViewer* m_viewer;
    Placeholder* m_placeholder;
};

} // namespace cldeck
