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
    /// Looks a kernel up in the last good build. Returns null if there is no such build or kernel.
    [[nodiscard]] const Kernel* kernel(const std::string& name) const;
    [[nodiscard]] const std::vector<Guess>& guesses() const { return m_guesses; }

    void open(Project project, bool modified = false);
    Result<> saveAs(const fs::path& file);
    /// Consents to whatever in the project needs consent. This does not count as an edit.
    void trustProject();

    /// Changes that follow each other from one `origin` are undone together.
    void edit(const Change& change, const void* origin = nullptr);
    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    void undo() { stepHistory(m_undo, m_redo); }
    void redo() { stepHistory(m_redo, m_undo); }

    void follow(std::shared_ptr<const Build> goodBuild, std::vector<Guess> guesses);
    void renameSource(const fs::path& from, const fs::path& to);

    /// A field reports here that its text cannot be parsed, so that nothing runs with its previous value.
    void setInvalid(const void* field, const Message& why);
    [[nodiscard]] Message firstInvalid() const { return m_invalid.isEmpty() ? Message() : *m_invalid.begin(); }

signals:
    void opened();
    void changed();
    /// The arguments in the project file did not fit the built kernels, and were adjusted.
    void repaired();

private:
    void stepHistory(std::vector<Project>& from, std::vector<Project>& to);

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
