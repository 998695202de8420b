#include "ui/workbench/session/run_status.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/session/runner.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>

namespace cldeck {
namespace {

QString verdictText(Agreement agreement)
{
    if (isMatch(agreement))
        return Runner::tr("All results match");
    return agreement == Agreement::Different ? Runner::tr("A result does not match") : Runner::tr("Not verified");
}

QString statusText(const Runner& runner)
{
    const std::array stages = {QString(),
                               Runner::tr("Waiting for a device…"),
                               Runner::tr("Building…"),
                               Runner::tr("Running…"),
                               Runner::tr("Timing…"),
                               Runner::tr("Comparing…"),
                               Runner::tr("Tuning…"),
                               Runner::tr("Simulating…")};
    const Build* build = runner.lastBuild();
    const RunResult* result = runner.result();
    if (runner.stage() != Runner::Stage::Idle)
        return stages.at(static_cast<std::size_t>(runner.stage()));
    if (const auto& failure = runner.failure())
        return translated(failure->message).section('\n', 0, 0);
    if (build == nullptr)
        return {};
    if (!build->ok)
        return translated(Message::tr("The build failed with %1 {error|errors}", nullptr,
                                      std::ranges::count(build->diagnostics, Severity::Error, &Diagnostic::severity)));
    QStringList parts = {
        Runner::tr("Built in %1").arg(translated(formatDuration(static_cast<double>(build->nanoseconds))))};
    if (const auto warnings = std::ranges::count(build->diagnostics, Severity::Warning, &Diagnostic::severity);
        warnings > 0)
        parts << translated(Message::tr("%1 {warning|warnings}", nullptr, warnings));
    if (result != nullptr && !runner.isStale()) {
        for (const Timing& timing : result->timings)
            parts << qs(timing.kernel) + " " + translated(formatDuration(timing.median));
        if (!result->checks.empty())
            parts << verdictText(result->agreement());
    }
    return parts.join("  ·  ");
}

} // namespace

void addRunStatus(QStatusBar& bar, Runner& runner)
{
    QLabel* status = plainLabel();
    status->setObjectName("status");
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setMaximumSize(80, bar.fontMetrics().height() * 3 / 4);
    setLiveName(progress, [] { return Runner::tr("Working"); });
    bar.addWidget(progress);
    bar.addWidget(status, 1);

    const auto refresh = [status, progress, &runner] {
        status->setText(statusText(runner));
        progress->setVisible(runner.stage() != Runner::Stage::Idle);
    };
    QObject::connect(&runner, &Runner::stageChanged, status, refresh);
    QObject::connect(&runner, &Runner::stalenessChanged, status, refresh);
    onLanguage(&runner, refresh);
}

} // namespace cldeck
