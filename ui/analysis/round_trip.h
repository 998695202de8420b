// From a trace into the workbench, recording again where it must, and from there back into the application.
#pragma once

#include "core/extraction/extraction.h"
#include "ui/analysis/analysis_run.h"
#include "ui/shell/shell.h"

namespace cldeck {

class RoundTrip : public QObject {
    Q_OBJECT

public:
    RoundTrip(Shell& shell, AnalysisDocument& document, AnalysisRun& run);

    void openInWorkbench(const fs::path& trace, const ExtractionWish& wish);

signals:
    /// The result of an edit is open, beside the first.
    void compared();

private:
    void onExtracted(const Extraction& extraction, bool wasRecordedAgain);
    void recordAgain(const Extraction& first);
    Result<> putBack(const Project& project, const Overlay& overlay);
    void judge(const AnalysisResult& edited, const fs::path& first);
    [[nodiscard]] std::string nameOf(const Provenance& provenance) const;

    Shell& m_shell;
    AnalysisDocument& m_document;
    AnalysisRun& m_run;
    JobQueue m_jobs;
};

} // namespace cldeck
