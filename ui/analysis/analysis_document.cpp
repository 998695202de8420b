#include "ui/analysis/analysis_document.h"

#include "core/base/files.h"
#include "core/project/field_text.h"
#include "core/trace/extraction/put_back_verdict.h"

namespace cldeck {
namespace {

/// The workflow's report on a period, with the tables that the views show of it.
struct Analysed : workflows::AnalyseReport {
    std::shared_ptr<const AnalysisDocument::Reports> tables;
};

Analysed analyse(const workflows::TraceInput& input, const Supervision& supervision)
{
    Analysed analysed{workflows::analyseTrace({input}, supervision), {}};
    if (!analysed.hotspots)
        return analysed;
    const Timeline& timeline = analysed.hotspots->timeline;
    const auto& [period, summary, totals, advice, ranges] =
        analysed.time ? *analysed.time
                      : workflows::TimeAnalysis{timeline.whole, summaryOf(timeline, timeline.whole), {}};
    AnalysisDocument::Reports tables{summary,
                                     {},
                                     devicesTable(*analysed.hotspots, period),
                                     adviceTable(*analysed.hotspots, advice),
                                     rangesTable(timeline, ranges)};
    for (const RangeTotal& range : ranges)
        tables.longestRanges[range.name] = range.longest;
    for (std::size_t family = 0; family < totals.size(); ++family)
        tables.totals.at(family) = totalsTable(timeline, static_cast<Family>(family), totals.at(family));
    analysed.tables = std::make_shared<AnalysisDocument::Reports>(std::move(tables));
    return analysed;
}

} // namespace

AnalysisDocument::AnalysisDocument(LastReport& lastReport)
    : m_lastReport(lastReport), m_store(userDataFolder() / "results"), m_results(m_store.list())
{
}

void AnalysisDocument::reload()
{
    m_results = m_store.list();
    emit resultsChanged();
}

Result<AnalysisResult> AnalysisDocument::add(const AnalysisResult& result)
{
    auto added = m_store.add(result);
    reload();
    return added;
}

Result<AnalysisResult> AnalysisDocument::adopt(const fs::path& file)
{
    if (const auto known = std::ranges::find(m_results, file, &AnalysisResult::file); known != m_results.end())
        return *known;
    return add({.name = file.filename(), .file = file});
}

Result<> AnalysisDocument::rename(AnalysisResult result, const std::string& name)
{
    result.name = name;
    auto saved = ResultStore::save(result);
    reload();
    return saved;
}

Result<> AnalysisDocument::remove(const AnalysisResult& result)
{
    const fs::path folder = result.folder;
    auto removed = ResultStore::remove(result);
    if (folder == m_baseline)
        compareWith({});
    reload();
    if (folder == m_folder) {
        close();
        emit opened();
    }
    return removed;
}

const AnalysisResult* AnalysisDocument::result() const
{
    const auto found = std::ranges::find(m_results, m_folder, &AnalysisResult::folder);
    return found != m_results.end() ? &*found : nullptr;
}

void AnalysisDocument::close()
{
    m_analysing.cancel();
    m_comparing.cancel();
    if (std::exchange(m_analysis, {}).hotspots)
        m_lastReport.forget(); // The last report may hold the trace, whose file is perhaps being deleted.
    m_analysing.discard(std::exchange(m_hotspots, {}));
    m_folder.clear();
    m_reports.reset();
    m_failure = {};
    m_range.reset();
    m_call = trace::none;
    m_comparison.reset();
    m_edit.reset();
    emit reportsChanged();
    emit comparisonChanged();
}

void AnalysisDocument::open(const AnalysisResult& result)
{
    load(result, {}, [this] { compareWith(m_baseline == m_folder ? fs::path() : m_baseline); });
}

void AnalysisDocument::openPutBack(const AnalysisResult& edited, const fs::path& baseline,
                                   const workflows::PutBackReport& report)
{
    load(edited, report.traces.after, [this, baseline, report] {
        m_baseline = baseline;
        m_edit = report.traces.edit;
        m_lastReport.keep(report);
        takeComparison(report.comparison.value_or(workflows::TraceComparison()));
    });
}

void AnalysisDocument::load(const AnalysisResult& result, const std::shared_ptr<const Hotspots>& loaded,
                            const std::function<void()>& then)
{
    close();
    m_folder = result.folder;
    m_analysing.start(
        [this, input = workflows::TraceInput{result.file, loaded}](const Task::Context& context) {
            const auto show = [&](const Message& text) { context.tell([this, text] { emit progressed(text); }); };
            return analyse(input, {.stop = context.stop, .onProgress = show});
        },
        [this, then](const Analysed& analysed) {
            m_hotspots = analysed.hotspots;
            m_failure = analysed.verdict.error;
            emit opened();
            takeAnalysis(analysed, analysed.tables);
            then();
        });
    emit opened();
}

void AnalysisDocument::setRange(const std::optional<Period>& range)
{
    if (std::exchange(m_range, range) == range)
        return;
    emit rangeChanged();
    if (m_hotspots)
        m_analysing.start([input = workflows::TraceInput{{}, m_hotspots, range}](
                              const Task::Context& context) { return analyse(input, {context.stop}); },
                          [this](const Analysed& analysed) { takeAnalysis(analysed, analysed.tables); });
}

void AnalysisDocument::takeAnalysis(const workflows::AnalyseReport& analysis, std::shared_ptr<const Reports> tables)
{
    m_lastReport.keep(m_analysis = analysis);
    m_reports = std::move(tables);
    emit reportsChanged();
}

void AnalysisDocument::select(trace::CallIndex call, bool reveal)
{
    m_call = call;
    emit selected(reveal);
}

void AnalysisDocument::compareWith(const fs::path& folder)
{
    m_baseline = folder;
    m_edit.reset();
    updateComparison();
}

void AnalysisDocument::setTolerance(const std::string& text)
{
    if (std::exchange(m_tolerance, text) != text)
        updateComparison();
}

void AnalysisDocument::updateComparison()
{
    m_comparing.cancel();
    m_comparison.reset();
    emit comparisonChanged();
    const auto other = std::ranges::find(m_results, m_baseline, &AnalysisResult::folder);
    if ((other == m_results.end() && !m_edit) || !m_hotspots)
        return;
    const auto given = tolerance();
    const workflows::TracePair pair{other != m_results.end() ? other->file : m_edit->provenance().trace, m_hotspots,
                                    m_edit, given.value_or(Tolerance())};
    m_comparing.start(
        [pair, given](const Task::Context& context) {
            return given.and_then([&](const Tolerance&) { return workflows::compareTraces(pair, {context.stop}); });
        },
        [this](const Result<workflows::TraceComparison>& comparison) {
            if (comparison && !m_edit) {
                m_analysis.comparison = *comparison;
                m_lastReport.keep(m_analysis);
            }
            takeComparison(comparison);
        });
}

void AnalysisDocument::takeComparison(const Result<workflows::TraceComparison>& comparison)
{
    m_comparison = comparison.map([](const workflows::TraceComparison& made) {
        return Changes{changesTable(made.changes.value_or(std::vector<KernelChange>()), made.results.agreement),
                       made.results, made.edit ? std::optional(made.edit->faults) : std::nullopt};
    });
    emit comparisonChanged();
}

Result<Tolerance> AnalysisDocument::tolerance() const
{
    return parseTolerance(m_tolerance);
}

} // namespace cldeck
