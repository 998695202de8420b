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
    /// Of the chosen period.
    struct Reports {
        TimeSummary summary;
        std::array<ReportTable, 3> totals; // By Family.
        ReportTable devices;
    };

    /// Of the open result with an earlier one.
    struct Changes {
        ReportTable table;
        TraceAgreement results;
        std::optional<std::vector<Message>> faults = {}; // Only where the open one is of an edit that was put back.
    };

    explicit AnalysisDocument(LastReport& lastReport);

    [[nodiscard]] const std::vector<AnalysisResult>& results() const { return m_results; }
    Result<AnalysisResult> add(const AnalysisResult& result);
    /// The result that has this file. One is added if there is none.
    Result<AnalysisResult> adopt(const fs::path& file);
    Result<> rename(AnalysisResult result, const std::string& name);
    Result<> remove(const AnalysisResult& result);

    /// It is analysed in the background.
    void open(const AnalysisResult& result);
    /// Opens the recording of a put-back, with its verdict. `baseline` is the folder of the result that it was judged
    /// by.
    void openPutBack(const AnalysisResult& edited, const fs::path& baseline, const workflows::PutBackReport& report);
    /// Null if none is open.
    [[nodiscard]] const AnalysisResult* result() const;
    /// Null until it has been analysed.
    [[nodiscard]] const std::shared_ptr<const Hotspots>& hotspots() const { return m_hotspots; }
    [[nodiscard]] const Reports* reports() const { return m_reports.get(); }
    [[nodiscard]] const Message& failure() const { return m_failure; }

    [[nodiscard]] const std::optional<Period>& range() const { return m_range; }
    [[nodiscard]] Period period() const { return m_range.value_or(m_hotspots->timeline.whole); }
    void setRange(const std::optional<Period>& range);

    /// It may be `none`.
    [[nodiscard]] trace::CallIndex call() const { return m_call; }
    /// With `reveal`, the timeline goes there.
    void select(trace::CallIndex call, bool reveal);

    /// An empty folder ends the comparison.
    void compareWith(const fs::path& folder);
    /// As typed; empty for the default.
    void setTolerance(const std::string& text);
    [[nodiscard]] Result<Tolerance> tolerance() const;
    [[nodiscard]] const fs::path& baseline() const { return m_baseline; }
    /// Nothing while it is being made.
    [[nodiscard]] const std::optional<Result<Changes>>& comparison() const { return m_comparison; }

signals:
    void resultsChanged();
    /// Another result is open, or it has been analysed.
    void opened();
    /// How far the analysis has come.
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
    fs::path m_folder; // Of the open one.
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
