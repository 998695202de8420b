// The Devices mode, which the window opens with.
#pragma once

#include "ui/shell/shell.h"

namespace cldeck {

class Placeholder;
class PlatformTree;
class PropertyView;

class DevicesMode : public Mode {
    Q_OBJECT
public:
    explicit DevicesMode(Shell& shell);

protected:
    void arrange() override;

private:
    void refresh();

    DeviceHub& m_hub;
    PlatformTree* m_tree;
    QAction* m_rescan;
    QAction* m_use;
    Banner* m_advice;
    PropertyView* m_view;
    Placeholder* m_placeholder;
    QDockWidget* m_treePanel;
    QDockWidget* m_startPanel;
};

} // namespace cldeck
