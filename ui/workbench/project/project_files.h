// Opening, saving and closing: the actions of the File menu, and the questions that keep edits from being lost.
#pragma once

#include "ui/shell/shell.h"
#include "ui/workbench/project/recovery.h"
#include "ui/workbench/session/project_builder.h"

namespace cldeck {

class ProjectFiles : public QObject {
    Q_OBJECT
public:
    ProjectFiles(Shell& shell, ProjectState& state, Documents& documents, ProjectBuilder& builder);

    /// Makes the current tab the project, if it is a kernel file outside the open one.
    void adoptCurrentFile(bool justOpened = false);

signals:
    void fileShown();
    void variableAdded(const QString& name);

private:
    Result<> open(const fs::path& file);
    Result<> load(const fs::path& projectFile);
    void noteProjectFile();
    [[nodiscard]] bool changedOnDisk() const;
    void offerReload();
    void create(const QString& templateName);
    void createProject();
    /// Empty if the user declines.
    fs::path askForProjectFile(const fs::path& suggestion);
    void save();
    bool saveProject(bool askForName);
    void addSources();
    void offerExampleRestore();
    void openBare(const fs::path& source);
    /// Keeps the open project's edits, so that another can take its place without a question.
    void putAside();
    bool mayDiscard(bool documentsToo);
    [[nodiscard]] bool standsAlone(const fs::path& file) const;
    void refreshTitle();

    Shell& m_shell;
    ProjectState& m_state;
    Documents& m_documents;
    ProjectBuilder& m_builder;
    Recovery m_recovery;
    std::string m_onDisk; // The project file's text, as it was last read or written.
    QFileSystemWatcher m_watcher;
    std::map<fs::path, fs::path> m_owners;  // The project that each source was last part of.
    std::map<fs::path, Project> m_untitled; // The projects of sources that have no file yet.
};

} // namespace cldeck
