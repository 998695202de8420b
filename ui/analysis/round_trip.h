// From a trace into the workbench, recording again where it must, and from there back into the application.
#pragma once

#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/put_back.h"
#include "ui/analysis/analysis_run.h"
#include "ui/shell/shell.h"

namespace cldeck {

class RoundTrip : public QObject {
    Q_OBJECT

public:
    RoundTrip(Shell& shell, AnalysisDocument& document, AnalysisRun& run);

    void openInWorkbench(const fs::path& trace, const ExtractionOptions& selection);

signals:
    /// The result of an edit is open, beside the first.
    void compared();

private:
    void onExtracted(const Extraction& extraction, bool wasRecordedAgain);
    void recordAgain(const Extraction& first);
    /// For a command from a file. It asks first, unless the user has recorded it or agreed to it before.
    void whenTrusted(const Invocation& invocation, const std::function<Result<>()>& run);
    Result<> recordEdit(const std::shared_ptr<Substitution>& edit, const RecordOptions& options,
                        AnalysisRun::Done done);
    Result<> putBack(const std::shared_ptr<Substitution>& edit);
    Result<> recordBothWithData(const std::shared_ptr<Substitution>& edit);
    /// `first` is the trace to compare with.
    void judge(const std::shared_ptr<Substitution>& edit, const AnalysisResult& edited, const fs::path& first);
    void announceVerdict();
    [[nodiscard]] std::string nameOf(const Provenance& provenance) const;

    Shell& m_shell;
    AnalysisDocument& m_document;
    AnalysisRun& m_run;
    std::shared_ptr<Substitution> m_judged; // The edit whose verdict is awaited or shown.
    JobQueue m_jobs;
};

} // namespace cldeck
