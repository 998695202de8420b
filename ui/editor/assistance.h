// Puts the editor's questions to libclang in the background, so that typing never waits.
#pragma once

#include "core/editor_support/assistant.h"
#include "ui/shell/documents.h"
#include "ui/shell/shell.h"

#include <QTimer>

namespace cldeck {

class Assistance : public QObject {
    Q_OBJECT
public:
    Assistance(Documents& documents, Shell& shell);

    void setProject(const Project& project);
    [[nodiscard]] const Project& project() const { return m_project; }
    /// Analyses the current file once the typing pauses. Documents::analysed brings the result.
    void checkSoon();

    /// A newer question of the same kind replaces this one. `receive` is not called then, nor after a failure.
    void ask(Question question, const Location& place, const std::function<void(const CodeAnswer&)>& receive);
    /// A failure is shown in the shell's banner.
    void rename(const Location& place, const std::string& name,
                const std::function<void(const std::vector<TextEdit>&)>& receive);
    void format(const fs::path& file, const std::string& text, const std::function<void(const std::string&)>& receive);

private:
    struct Context {
        Project project;
        Overlay overlay;
        Dialect dialect;
        std::chrono::milliseconds timeout;
    };

    [[nodiscard]] Context context() const;
    void check();

    Documents& m_documents;
    Shell& m_shell;
    Project m_project;
    QTimer m_pause;
    Assistant m_assistant; // Used in the background only, by m_checking and m_questions, which share a thread.
    Task m_checking{Task::neverStop};
    std::map<Question, Task> m_questions;
    Task m_renaming{m_checking, Task::neverStop};
    Task m_formatting;
};

} // namespace cldeck
