// The services that a panel needs to run its own tasks on the open project.
#pragma once

#include "ui/shell/shell.h"
#include "ui/workbench/session/last_run.h"

namespace cldeck {

struct Bench {
    Shell& shell;
    ProjectState& state;
    ForegroundTask& foreground;
    ProjectBuilder& builder;
    LastRun& lastRun;
    Documents& documents;
    /// Shows the workbench, and makes the file and the kernel under the cursor the current ones.
    std::function<void()> activateProject;

    /// Builds the project, and then runs a workflow on it in the foreground. `work` takes the workflows::ProjectInput,
    /// a Supervision and a Task::Context, and `done` takes the report.
    template <typename Work, typename Done>
    void perform(const Message& title, const Work& work, const Done& done) const
    {
        builder.build([=, &shell = shell, &foreground = foreground](workflows::ProjectInput input) {
            foreground.start(title, std::bind_front(work, std::move(input)), [&shell, done](const auto& report) {
                shell.lastReport().keep(report);
                done(report);
            });
        });
    }

    /// Adds an action that is enabled while a project is open, and calls activateProject() before it acts.
    QAction* addProjectAction(const ActionSpec& spec,
                              const std::function<void()>& act) const // NOLINT(modernize-use-nodiscard)
    {
        QAction* action = shell.commands().add(spec, [activateProject = activateProject, act] {
            activateProject();
            act();
        });
        const auto enable = [action, &state = state] { action->setEnabled(state.isOpen()); };
        QObject::connect(&state, &ProjectState::changed, action, enable);
        enable();
        return action;
    }
};

} // namespace cldeck
