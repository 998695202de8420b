// Builds the open project on the chosen device, keeps its launches in step, and hands it on to the job that asked.
#pragma once

#include "core/workflows/build.h"
#include "ui/shell/documents.h"
#include "ui/shell/shell.h"
#include "ui/workbench/session/foreground_task.h"
#include "ui/workbench/session/project_state.h"

#include <QFileSystemWatcher>

namespace cldeck {

class ProjectBuilder : public QObject {
    Q_OBJECT
public:
    /// Receives an input that has the build, and no session.
    using Then = std::function<void(workflows::ProjectInput)>;

    /// Everything that a result depends on.
    struct Inputs {
        std::uint64_t revision = 0;
        std::uint64_t project = 0; // ProjectState::revision().
        std::string device;

        bool operator==(const Inputs&) const = default;
    };

    ProjectBuilder(Shell& shell, ProjectState& state, Documents& documents, ForegroundTask& foreground);

    /// Builds, replacing the foreground job. `then` is called if the build succeeds and every field is valid, unless
    /// another request comes first.
    void build(Then then = {});
    /// Like build(), but no later request replaces `then`. For work that does not run in the foreground.
    void buildForBackground(Then then);
    void buildEverywhere(const std::function<void(const workflows::BuildReport&)>& done);

    /// Null before the first build.
    [[nodiscard]] const std::shared_ptr<const Build>& lastBuild() const { return m_build; }
    /// The session whose worker holds the last build. Use it only on the foreground task's thread.
    [[nodiscard]] const std::shared_ptr<Session>& session() const { return m_session; }
    [[nodiscard]] Inputs currentInputs() const;
    /// The inputs of the last build, with the project as the build has left it.
    [[nodiscard]] Inputs builtInputs() const;
    /// The input for a job that needs no local build. Fails while a field is invalid.
    [[nodiscard]] Result<workflows::ProjectInput> unbuiltInput() const;

signals:
    void buildChanged();
    /// The source, the project or the device has changed.
    void inputsChanged();
    /// One of the program's files that is not open in the editor has been written.
    void savedOutside();

private:
    struct Built : workflows::BuildReport {
        std::vector<Guess> guesses;
    };
    struct Next {
        Then then;
        bool needsGoodBuild = true;
    };

    void start();
    void takeBuilt(Built built);
    void setBuild(std::shared_ptr<const Build> build);
    void noteEdit(const fs::path& path);

    Shell& m_shell;
    ProjectState& m_state;
    Documents& m_documents;
    ForegroundTask& m_foreground;

    Next m_next;
    std::vector<Then> m_forBackground;
    std::uint64_t m_revision = 0; // Counts edits to the program's files.
    Inputs m_requested;
    std::shared_ptr<const Build> m_build;
    std::shared_ptr<Session> m_session;
    QFileSystemWatcher m_watcher;
};

} // namespace cldeck
