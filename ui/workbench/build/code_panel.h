// The compiler's output beside the source: any form of it, alone or against an earlier one.
#pragma once

#include "core/run/code_views.h"
#include "ui/shell/shell.h"
#include "ui/workbench/build/diagnostic_list.h"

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
    CodePanel(Shell& shell, ProjectState& state, Runner& runner, Documents& documents, DiagnosticList& issues);

    /// It compiles only while it can be seen.
    void setInFront(bool inFront);

private:
    struct Request {
        const CodeForm* form;
        std::string architecture;
        std::string options;
        Project project;
        Overlay overlay;
        std::optional<Device> device;
        std::chrono::milliseconds timeout;
        bool mayRun = false;
    };
    struct Shown {
        Message title; // The same for two builds that were asked for alike.
        std::vector<std::string> texts;
        CompilerOutput output;
    };
    enum class Against : std::uint8_t { Nothing, LastBuild, Pinned };

    void layOut();
    void chooseForm();
    [[nodiscard]] Request request() const;
    Result<Shown> produce(const Request& wanted, Wanted as, const std::stop_token& stop);
    void refresh();
    void onProduced(const Result<Shown>& made);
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
    bool m_mayRun = false; // Whether the user has run this project, or has agreed to what showing its code may run.
    std::string m_projectOptions; // As they were asked for.
    std::shared_ptr<const Shown> m_current;
    std::shared_ptr<const Shown> m_lastGood;
    std::shared_ptr<const Shown> m_previous;
    std::shared_ptr<const Shown> m_pinned;
    std::atomic<std::uint64_t> m_ticket = 0;
    std::uint64_t m_presented = 0;
    CodeViewer m_viewer; // Used in the background only.
    JobQueue m_jobs;     // Last, so that its thread ends before anything that the jobs use.
};

} // namespace cldeck
