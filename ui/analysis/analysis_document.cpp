#include "ui/analysis/analysis_document.h"

#include "core/project/field_text.h"
#include "core/trace/extraction/put_back_verdict.h"

#include <QStandardPaths>

namespace cldeck {
namespace {

/// Without an earlier file, only an edit can be judged.
Result<AnalysisDocument::Changes> changesBetween(const fs::path& earlier, const Hotspots& after,
                                                 const Substitution* edit, const std::string& typedTolerance,
                                                 const std::stop_token& stop)
{
    CLDECK_TRY(const Tolerance tolerance, parseTolerance(typedTolerance));
    CLDECK_TRY(const Hotspots before, earlier.empty() ? Hotspots() : loadHotspots(earlier, stop));
    AnalysisDocument::Changes changes;
    if (edit != nullptr && after.trace) {
        CLDECK_TRY(auto verdict, judgePutBack(before.trace.get(), *after.trace, *edit, tolerance, stop));
        changes = {{}, std::move(verdict.results), std::move(verdict.faults)};
    } else {
        CLDECK_TRY(changes.results, compareResults(before.trace.get(), after.trace.get(), {tolerance}, stop));
    }
    changes.table = changesTable(compareKernels(before.timeline, after.timeline), changes.results.agreement);
    return changes;
}

} // namespace

AnalysisDocument::AnalysisDocument()
    : m_store(fs::path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) / "results"),
      m_results(m_store.list())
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
    for (const std::stop_source* job : {&m_loading, &m_reporting, &m_comparing})
        job->request_stop();
    // Freeing a large one takes a while.
    m_jobs.post([old = std::exchange(m_hotspots, {})](const std::stop_token&) {});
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
    close();
    m_folder = result.folder;
    m_loading = m_jobs.post([this, file = result.file](const std::stop_token& stop) {
        const auto loaded = loadHotspots(file, stop).map([](Hotspots&& hotspots) {
            return std::make_shared<const Hotspots>(std::move(hotspots));
        });
        m_jobs.deliver([this, stop, loaded] {
            if (stop.stop_requested())
                return;
            m_hotspots = loaded.value_or(nullptr);
            m_failure = loaded ? Message() : loaded.error().message;
            emit opened();
            updateReports();
            compareWith(m_baseline == m_folder ? fs::path() : m_baseline, m_edit);
        });
    });
    emit opened();
}

void AnalysisDocument::setRange(const std::optional<Period>& range)
{
    if (std::exchange(m_range, range) == range)
        return;
    emit rangeChanged();
    updateReports();
}

void AnalysisDocument::updateReports()
{
    if (!m_hotspots)
        return;
    m_reporting.request_stop();
    m_reporting = m_jobs.post([this, hotspots = m_hotspots, period = period()](const std::stop_token& stop) {
        if (stop.stop_requested())
            return;
        const Timeline& timeline = hotspots->timeline;
        const auto totals = [&](Family family) {
            return totalsTable(timeline, family, totalsOf(timeline, period, family));
        };
        const auto reports = std::make_shared<const Reports>(
            Reports{summaryOf(timeline, period),
                    {totals(Family::Kernels), totals(Family::Memory), totals(Family::Calls)},
                    devicesTable(*hotspots, period)});
        m_jobs.deliver([this, stop, reports] {
            if (stop.stop_requested())
                return;
            m_reports = reports;
            emit reportsChanged();
        });
    });
}

void AnalysisDocument::select(trace::CallIndex call, bool reveal)
{
    m_call = call;
    emit selected(reveal);
}

void AnalysisDocument::compareWith(const fs::path& folder, std::shared_ptr<const Substitution> edit)
{
    m_baseline = folder;
    m_edit = std::move(edit);
    updateComparison();
}

void AnalysisDocument::setTolerance(const std::string& text)
{
    if (std::exchange(m_tolerance, text) != text)
        updateComparison();
}

void AnalysisDocument::updateComparison()
{
    m_comparing.request_stop();
    m_comparison.reset();
    emit comparisonChanged();
    const auto other = std::ranges::find(m_results, m_baseline, &AnalysisResult::folder);
    if ((other == m_results.end() && !m_edit) || !m_hotspots)
        return;
    m_comparing = m_jobs.post([this, file = other != m_results.end() ? other->file : fs::path(), after = m_hotspots,
                               edit = m_edit, tolerance = m_tolerance](const std::stop_token& stop) {
        const auto changes = changesBetween(file, *after, edit.get(), tolerance, stop);
        m_jobs.deliver([this, stop, changes] {
            if (stop.stop_requested())
                return;
            m_comparison = changes;
            emit comparisonChanged();
        });
    });
}

} // namespace cldeck
