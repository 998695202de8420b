// What a panel needs that runs tasks of its own on the open project.
#pragma once

#include "ui/shell/shell.h"
#include "ui/workbench/session/runner.h"

namespace cldeck {

struct Bench {
    Shell& shell;
    ProjectState& state;
    Runner& runner;
    Documents& documents;
    /// Shows the workbench, and makes the current file the project if it is outside it. False if the user declines.
    std::function<bool()> takeUp;

    /// An action that is enabled while a project is open, and takes it up before it acts.
    QAction* addStarter(const ActionSpec& spec,
                        const std::function<void()>& act) const // NOLINT(modernize-use-nodiscard)
    {
        QAction* action = shell.commands().add(spec, [takeUp = takeUp, act] {
            if (takeUp())
                act();
        });
        const auto enable = [action, &state = state] { action->setEnabled(state.isOpen()); };
        QObject::connect(&state, &ProjectState::changed, action, enable);
        enable();
        return action;
    }
};

} // namespace cldeck
