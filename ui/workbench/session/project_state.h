// The open project: the user's edits with their undo, the current kernel, and the launches kept in step with the
// kernels.
#pragma once

#include "core/project/guess.h"

#include <QHash>
#include <QObject>

namespace cldeck {

class ProjectState : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;

    ProjectState();

    [[nodiscard]] const Project& project() const { return m_now.project; }
    /// Equal revisions mean the same project and the same current kernel. Undo goes back to an earlier revision.
    [[nodiscard]] std::uint64_t revision() const { return m_now.revision; }
    [[nodiscard]] bool isOpen() const { return !project().sources.empty(); }
    /// Whether the user has changed it since it was opened or saved.
    [[nodiscard]] bool isEdited() const { return m_edited; }
    /// The same for a project that has a file. The arguments of a bare source are kept without asking.
    [[nodiscard]] bool isModified() const { return m_edited && !project().file.empty(); }
    /// From the last good build. Null if there has been none, or if it has no such kernel.
    [[nodiscard]] const Kernel* kernel(const std::string& name) const;
    [[nodiscard]] const std::vector<Guess>& guesses() const { return m_guesses; }

    /// The kernel that the actions work on. Empty for the pipeline, and before the kernels are known.
    [[nodiscard]] const std::string& currentKernel() const { return m_now.kernel; }
    [[nodiscard]] bool hasPipeline() const;
    /// An empty name chooses the pipeline. `string` is the kernel's, in a `file` that has several. This is no edit.
    void chooseKernel(const std::string& name, const fs::path& file = {}, std::size_t string = 0);

    void open(Project project, bool edited = false);
    Result<> saveAs(const fs::path& file);
    /// Gives consent to whatever in the project needs it. This is no edit.
    void trustProject();

    void edit(const Change& change);
    /// For text that comes from a file. Unusual options in it still need consent.
    void editUntrusted(const Change& change);
    /// For a key press in a field, which costs the same in any size of project. Changes that follow each other from one
    /// `origin` are undone together. `change` returns false if it has left the project as it was.
    void editValue(const std::function<bool(Project&)>& change, const void* origin, bool renames);
    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    void undo() { stepHistory(m_undo, m_redo); }
    void redo() { stepHistory(m_redo, m_undo); }

    void reconcileWithBuild(std::shared_ptr<const Build> goodBuild, std::vector<Guess> guesses);
    void renameSource(const fs::path& from, const fs::path& to);

    /// A field whose text cannot be read says so here, so that nothing runs with the value that it had before.
    void setInvalid(const void* field, const Message& why);
    [[nodiscard]] Message firstInvalid() const { return m_invalid.isEmpty() ? Message() : *m_invalid.begin(); }

signals:
    void opened();
    void saved();
    /// Comes before changed(), if more than a value may have changed: the lists, their names, or the current kernel.
    void restructured();
    void changed();
    /// Comes once the changes have paused, for work that grows with the project.
    void settled();
    /// Another string of the source has been chosen, whose kernels only a build can tell.
    void stringChosen();
    /// Also when it was the current one already.
    void kernelChosen();
    /// The arguments in the file did not fit the kernels that it was found to have.
    void repaired();

private:
    struct Snapshot {
        Project project;
        std::string kernel;
        std::uint64_t revision = 0;
    };

    void applyEdit(const Change& change, bool trusted);
    void remember(Snapshot before);
    void stepHistory(std::vector<Snapshot>& from, std::vector<Snapshot>& to);
    /// Makes sure that the current kernel exists and has a launch.
    void settleKernel();
    void announce();

    Snapshot m_now;
    std::uint64_t m_revisions = 0;
    bool m_edited = false;
    std::shared_ptr<const Build> m_build;
    std::vector<Guess> m_guesses;
    std::vector<Snapshot> m_undo;
    std::vector<Snapshot> m_redo;
    const void* m_lastOrigin = nullptr;
    QHash<const void*, Message> m_invalid;
};

} // namespace cldeck
