// The saved results, the one that is shown, and the period and call that every view of the Analysis mode follows.
#pragma once

#include "core/trace/extraction/trace_agreement.h"
#include "core/trace/performance/report_tables.h"
#include "core/trace/performance/results.h"
#include "core/workflows/analyse.h"
#include "core/workflows/put_back.h"
#include "ui/shell/last_report.h"
#include "ui/widgets/task.h"

namespace cldeck {

class AnalysisDocument : public QObject {
    Q_OBJECT

public:
    /// The summary and tables for the chosen period.
    struct Reports {
        TimeSummary summary;
        std::array<ReportTable, 3> totals; // By Family.
        ReportTable devices;
        ReportTable advice = {};
        ReportTable ranges = {};
        std::map<std::string, Period> longestRanges = {};
    };

    /// The comparison of the open result with an earlier one.
    struct Changes {
        ReportTable table;
        TraceAgreement results;
        std::optional<std::vector<Message>> faults = {}; // Set only if the open result is the recording of a put-back.
    };

    explicit AnalysisDocument(LastReport& lastReport);

    [[nodiscard]] const std::vector<AnalysisResult>& results() const { return m_results; }
    Result<AnalysisResult> add(const AnalysisResult& result);
    /// Returns the result that has this file, adding one if there is none.
    Result<AnalysisResult> adopt(const fs::path& file);
    Result<> rename(AnalysisResult result, const std::string& name);
    Result<> remove(const AnalysisResult& result);

    /// Opens the result, and analyses it in the background.
    void open(const AnalysisResult& result);
    /// Opens the recording of a put-back, with its verdict. `baseline` is the folder of the original result.
    void openPutBack(const AnalysisResult& edited, const fs::path& baseline, const workflows::PutBackReport& report);
    /// The open result, or null.
    [[nodiscard]] const AnalysisResult* result() const;
    /// Null until the open result has been analysed.
    [[nodiscard]] const std::shared_ptr<const Hotspots>& hotspots() const { return m_hotspots; }
    [[nodiscard]] const Reports* reports() const { return m_reports.get(); }
    [[nodiscard]] const Message& failure() const { return m_failure; }

    [[nodiscard]] const std::optional<Period>& range() const { return m_range; }
    [[nodiscard]] Period period() const { return m_range.value_or(m_hotspots->timeline.whole); }
    void setRange(const std::optional<Period>& range);

    /// The selected call, or `none`.
    [[nodiscard]] trace::CallIndex call() const { return m_call; }
    /// With `reveal`, the timeline zooms to the call.
    void select(trace::CallIndex call, bool reveal);

    /// An empty folder ends the comparison.
    void compareWith(const fs::path& folder);
    /// Takes the tolerance as typed; empty for the default.
    void setTolerance(const std::string& text);
    [[nodiscard]] Result<Tolerance> tolerance() const;
    [[nodiscard]] const fs::path& baseline() const { return m_baseline; }
    /// Empty while the comparison is being computed, or if there is none.
    [[nodiscard]] const std::optional<Result<Changes>>& comparison() const { return m_comparison; }

signals:
    void resultsChanged();
    /// Another result has been opened, or the open one has been analysed.
    void opened();
    /// Reports the progress of the analysis.
    void progressed(const cldeck::Message& text);
    void rangeChanged();
    void reportsChanged();
    void selected(bool reveal);
    void comparisonChanged();

private:
    void reload();
    void close();
    void load(const AnalysisResult& result, const std::shared_ptr<const Hotspots>& loaded,
              const std::function<void()>& then);
    void takeAnalysis(const workflows::AnalyseReport& analysis, std::shared_ptr<const Reports> tables);
    void updateComparison();
    void takeComparison(const Result<workflows::TraceComparison>& comparison);

    LastReport& m_lastReport;
    ResultStore m_store;
    std::vector<AnalysisResult> m_results;
    fs::path m_folder; // The open result's folder.
    std::shared_ptr<const Hotspots> m_hotspots;
    workflows::AnalyseReport m_analysis;
    std::shared_ptr<const Reports> m_reports;
    Message m_failure;
    std::optional<Period> m_range;
    trace::CallIndex m_call = trace::none;
    fs::path m_baseline;
    std::shared_ptr<const Substitution> m_edit;
    std::string m_tolerance;
    std::optional<Result<Changes>> m_comparison;
    Task m_analysing;
    Task m_comparing;
};

} // namespace cldeck
