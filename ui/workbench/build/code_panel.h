// The compiler's output beside the source: any form of it, alone or against an earlier one.
#pragma once

#include "core/workflows/build.h"
#include "ui/workbench/build/diagnostic_list.h"
#include "ui/workbench/session/bench.h"

class QComboBox;
class QLineEdit;
class QToolButton;

namespace cldeck {

class ListingView;
class Placeholder;
class Table;

class CodePanel : public QWidget {
    Q_OBJECT
public:
    CodePanel(const Bench& bench, DiagnosticList& diagnostics);

    /// The panel compiles only while it is visible.
    void setInFront(bool inFront);

private:
    struct Shown {
        Message title; // The same for two builds with the same form, architecture, extra options and compiler.
        std::vector<std::string> texts;
        CompilerOutput output;
        workflows::Occupancies occupancies;
    };
    enum class Against : std::uint8_t { Nothing, LastBuild, Pinned };

    void layOut();
    void chooseForm();
    [[nodiscard]] workflows::CompileRequest request() const;
    /// Returns the compilation as work for a Task.
    [[nodiscard]] auto compiling(workflows::CompileRequest wanted) const;
    void refresh();
    void take(const Message& form, const std::string& details, const workflows::CodeReport& report);
    void present();
    void showResources();
    void markStale();
    void save();

    Shell& m_shell;
    ProjectState& m_state;
    Documents& m_documents;
    DiagnosticList& m_diagnostics;
    QComboBox* m_form;
    QComboBox* m_architecture;
    QLineEdit* m_options;
    QComboBox* m_against;
    QToolButton* m_nextChange;
    Banner* m_banner;
    QLabel* m_summary;
    ListingView* m_view;
    Table* m_resources;
    Placeholder* m_placeholder;

    bool m_inFront = false;
    bool m_stale = true;
    bool m_mayRun = false; // Whether the user has run this project, or has accepted that showing its code may run it.
    std::string m_projectOptions; // The project's options when the code was last requested.
    std::shared_ptr<const Shown> m_current;
    std::shared_ptr<const Shown> m_lastGood;
    std::shared_ptr<const Shown> m_previous;
    std::shared_ptr<const Shown> m_pinned;
    /// Used only on the thread of m_compiling and m_saving.
    std::shared_ptr<CodeViewer> m_viewer = std::make_shared<CodeViewer>();
    Task m_compiling{Task::neverStop};
    Task m_saving{m_compiling, Task::neverStop};
    Task m_comparing;
};

} // namespace cldeck
