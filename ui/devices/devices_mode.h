// The Devices mode, which the window opens with.
#pragma once

#include "core/model/device.h"
#include "ui/shell/shell.h"

class QTabWidget;

namespace cldeck {

class ComparePage;
class DevicePage;
class PlatformTree;

class DevicesMode : public Mode {
    Q_OBJECT
public:
    explicit DevicesMode(Shell& shell);

protected:
    void arrange() override;

private:
    void addReportActions();
    void addPages();
    void addPage(DevicePage* page, const char* id, const LiveText& title);
    void showPage(DevicePage* page);
    void addReport(const QString& title, const Result<Inventory>& report);
    void save(const QString& suggestion, const std::string& text);
    void refresh();

    Shell& m_shell;
    DeviceHub& m_hub;
    PlatformTree* m_tree;
    QAction* m_rescan;
    QAction* m_use;
    Banner* m_advice;
    QTabWidget* m_pages;
    ComparePage* m_compare = nullptr;
    QDockWidget* m_treePanel;
    QDockWidget* m_startPanel;
};

} // namespace cldeck
