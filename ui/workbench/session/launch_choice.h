// Picks the launch that the debugger or a probe works on.
#pragma once

#include "ui/workbench/session/project_state.h"

#include <QComboBox>

namespace cldeck {

class LaunchChoice : public QComboBox {
    Q_OBJECT
public:
    LaunchChoice(const char* objectName, const ProjectState& state);

    /// The index among the kernel launches, from 0. If empty, the launch is chosen from the source line.
    [[nodiscard]] std::optional<std::size_t> launch() const;

private:
    int m_ofCurrentKernel = -1; // The row of its first launch.
};

} // namespace cldeck
