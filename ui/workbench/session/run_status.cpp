#include "ui/workbench/session/run_status.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/session/bench.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>

namespace cldeck {
namespace {

QString verdictText(Agreement agreement)
{
    if (isMatch(agreement))
        return LastRun::tr("All results match");
    return agreement == Agreement::Different ? LastRun::tr("A result does not match") : LastRun::tr("Not verified");
}

QString statusText(const Bench& bench)
{
    const Build* build = bench.builder.lastBuild().get();
    const RunResult* result = bench.lastRun.result();
    if (bench.foreground.isBusy())
        return translated(bench.foreground.progress());
    if (const auto& failure = bench.foreground.failure())
        return translated(failure->message).section('\n', 0, 0);
    if (build == nullptr)
        return {};
    if (!build->ok)
        return translated(Message::tr("The build failed with %1 {error|errors}", nullptr,
                                      std::ranges::count(build->diagnostics, Severity::Error, &Diagnostic::severity)));
    QStringList parts = {
        LastRun::tr("Built in %1").arg(translated(formatDuration(static_cast<double>(build->nanoseconds))))};
    if (const auto warnings = std::ranges::count(build->diagnostics, Severity::Warning, &Diagnostic::severity);
        warnings > 0)
        parts << translated(Message::tr("%1 {warning|warnings}", nullptr, warnings));
    if (result != nullptr && !bench.lastRun.isStale()) {
        constexpr std::size_t listed = 4;
        for (const Timing& timing : std::span(result->timings).first(std::min(result->timings.size(), listed)))
            parts << qs(timing.kernel) + " " + translated(formatDuration(timing.median));
        if (result->timings.size() > listed)
            parts << "…";
        if (!result->checks.empty())
            parts << verdictText(result->agreement());
    }
    return parts.join("  ·  ");
}

} // namespace

void addRunStatus(const Bench& bench)
{
    QStatusBar& bar = *bench.shell.statusBar();
    QLabel* status = plainLabel();
    status->setObjectName("status");
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setMaximumSize(80, bar.fontMetrics().height() * 3 / 4);
    setLiveName(progress, [] { return LastRun::tr("Working"); });
    bar.addWidget(progress);
    bar.addWidget(status, 1);

    const auto refresh = [status, progress, bench] {
        status->setText(statusText(bench));
        progress->setVisible(bench.foreground.isBusy());
    };
    QObject::connect(&bench.foreground, &ForegroundTask::changed, status, refresh);
    QObject::connect(&bench.lastRun, &LastRun::stalenessChanged, status, refresh);
    onLanguage(&bench.foreground, refresh);
}

} // namespace cldeck
