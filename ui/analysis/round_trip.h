// Extracts from a trace into the workbench, recording again if need be, and puts edits back into the application.
#pragma once

#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/put_back.h"
#include "core/workflows/extract.h"
#include "core/workflows/put_back.h"
#include "ui/analysis/analysis_run.h"
#include "ui/shell/shell.h"

namespace cldeck {

class RoundTrip : public QObject {
    Q_OBJECT

public:
    RoundTrip(Shell& shell, AnalysisDocument& document, AnalysisRun& run);

    void openInWorkbench(const fs::path& trace, const ExtractionOptions& selection);
    void extractEachKernel(const fs::path& trace, const fs::path& folder);

signals:
    /// The recording with the edit is open, and is compared with the original one.
    void compared();

private:
    void extract(workflows::ExtractRequest request, bool recordsAgain);
    void showExtraction(const workflows::ExtractRequest& request, const workflows::ExtractReport& report);
    void putBack(workflows::PutBackRequest request);
    void showPutBack(const workflows::PutBackRequest& request, const workflows::PutBackReport& report);
    void announceVerdict();
    /// Asks before running a command from a file, which the user has neither recorded nor agreed to.
    void askForConsent(const Message& question, const std::function<void()>& agree);

    /// Called by a background workflow: has the Analysis mode record the command as a new result, and waits for it.
    Result<fs::path> record(const Task::Context& context, const workflows::RerunRequest& rerun);
    [[nodiscard]] std::string nameFor(const workflows::RerunRequest& rerun) const;
    /// Returns a Supervision that shows progress in the banner, with a button that cancels the task.
    Supervision supervise(Task& task, const Task::Context& context);

    Shell& m_shell;
    DebugFollowUp m_followUp;
    AnalysisDocument& m_document;
    AnalysisRun& m_run;
    workflows::PutBackRequest m_lastPutBack;
    std::vector<Message> m_account; // What that has to change in the host code.
    Task m_extracting;
    Task m_puttingBack;
};

} // namespace cldeck
