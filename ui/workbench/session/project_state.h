// The open project: the user's edits with their undo, and its launches kept in step with the kernels.
#pragma once

#include "core/project/guess.h"

#include <QHash>
#include <QObject>

namespace cldeck {

class ProjectState : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Project&)>;

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] bool isOpen() const { return !m_project.sources.empty(); }
    [[nodiscard]] bool isModified() const { return m_modified; }
    /// From the last good build, which there may not have been yet. Null if it has no such kernel.
    [[nodiscard]] const Kernel* kernel(const std::string& name) const;
    [[nodiscard]] const std::vector<Guess>& guesses() const { return m_guesses; }

    void open(Project project, bool modified = false);
    Result<> saveAs(const fs::path& file);
    /// Agrees to what the project needs consent for. That is no edit.
    void trustProject();

    /// Changes that follow each other from one `origin` are undone together.
    void edit(const Change& change, const void* origin = nullptr);
    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    void undo() { travel(m_undo, m_redo); }
    void redo() { travel(m_redo, m_undo); }

    void follow(std::shared_ptr<const Build> goodBuild, std::vector<Guess> guesses);
    void renameSource(const fs::path& from, const fs::path& to);

    /// A field whose text cannot be read says so here, so that nothing runs with the value that it had before.
    void setInvalid(const void* field, const Message& why);
    [[nodiscard]] Message firstInvalid() const { return m_invalid.isEmpty() ? Message() : *m_invalid.begin(); }

signals:
    void opened();
    void changed();
    /// The arguments in the file did not fit the kernels that it was found to have.
    void repaired();

private:
    void travel(std::vector<Project>& from, std::vector<Project>& to);

    Project m_project;
    bool m_modified = false;
    std::shared_ptr<const Build> m_build;
    std::vector<Guess> m_guesses;
    std::vector<Project> m_undo;
    std::vector<Project> m_redo;
    const void* m_lastOrigin = nullptr;
    QHash<const void*, Message> m_invalid;
};

} // namespace cldeck
