// The commands for the target that is selected in the Platform Info tree.
#pragma once

#include "ui/devices/platform_tree.h"
#include "ui/shell/shell.h"

namespace cldeck {

class TargetActions : public QObject {
    Q_OBJECT
public:
    /// The object becomes the tree's child.
    TargetActions(Shell& shell, PlatformTree& tree);

signals:
    /// The cluster's kinds of node have been added to the tree.
    void surveyed();

private:
    [[nodiscard]] const TargetHub::Entry* selected() const;
    void survey();

    Shell& m_shell;
    PlatformTree& m_tree;
    TargetHub& m_hub;
    Task m_task;
};

} // namespace cldeck
