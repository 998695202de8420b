#include "ui/workbench/results/result_panel.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/devices/measure.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_tile.h"
#include "ui/widgets/placeholder.h"
#include "ui/workbench/session/finding_banner.h"

#include <QGridLayout>
#include <QLabel>
#include <QTimer>

namespace cldeck {
namespace {

QString asSentence(const QString& phrase)
{
    return phrase.left(1).toUpper() + phrase.mid(1);
}

} // namespace

ResultPanel::ResultPanel(Bench bench)
    : m_bench(std::move(bench)), m_title(headingLabel()), m_time(new FigureTile), m_change(new FigureTile),
      m_bandwidth(new FigureTile), m_arithmetic(new FigureTile), m_correctness(new FigureTile),
      m_findings(new QVBoxLayout)
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(8, 6, 8, 8);
    grid->setSpacing(6);
    m_title->setWordWrap(true);
    grid->addWidget(m_title, 0, 0, 1, 2);
    int place = 2;
    for (const auto& [tile, name] : {std::pair{m_time, "timeTile"},
                                     {m_change, "changeTile"},
                                     {m_bandwidth, "bandwidthTile"},
                                     {m_arithmetic, "arithmeticTile"},
                                     {m_correctness, "correctnessTile"}}) {
        tile->setObjectName(name);
        grid->addWidget(tile, place / 2, place % 2, 1, tile == m_correctness ? 2 : 1);
        grid->setColumnStretch(place++ % 2, 1);
    }
    grid->addLayout(m_findings, 4, 0, 1, 2);
    grid->setRowStretch(5, 1);
    m_placeholder = new Placeholder(page);
    tightColumn(this)->addWidget(m_placeholder);
    connect(&m_bench.lastRun, &LastRun::resultChanged, this, &ResultPanel::rebuild);
    connect(&m_bench.lastRun, &LastRun::timingsChanged, this, &ResultPanel::rebuild);
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

void ResultPanel::rebuild()
{
    constexpr std::size_t mostFindings = 12;
    clearLayout(m_findings);
    const RunResult* result = m_bench.lastRun.result();
    if (result == nullptr) {
        m_placeholder->explain([] { return tr("The time, the rates and the verdict appear here after a run."); },
                               {m_bench.shell.commands().get("run.run")});
        return;
    }
    const auto& launches = result->plan.launches;
    m_title->setText(launches.size() == 1
                         ? qs(launches.front().kernel)
                         : translated(Message::tr("%1 {launch|launches}", nullptr, std::ssize(launches))));
    const Timing total = totalTimingOf(*result);
    const PastRun* entry = m_bench.lastRun.entry();
    m_time->display(tr("Median time"), translated(formatDuration(total.median)),
                    total.high > total.low
                        ? translated(formatDuration(total.low)) + " – " + translated(formatDuration(total.high))
                        : QString());
    showChange(entry);
    showRates(*result, std::max(total.median, 1.0) / 1e9);
    showCorrectness(*result);

    std::vector<RunRemark> findings;
    if (!result->finding.empty())
        findings.push_back({{}, Severity::Error, result->finding, Message::tr("\"Check for Faults\" finds the line.")});
    for (const Check& check : result->checks) {
        // Beside a real check, the expectation that a variable keeps its contents is no oversight.
        const Variable* variable = findNamed(m_bench.state.project().variables, check.variable);
        const bool isMeantToStay = isMatch(result->agreement()) && variable != nullptr && variable->expect &&
                                   variable->expect->contents == variable->contents;
        if (!check.ok() || (check.vacuous && !isMeantToStay))
            findings.push_back(
                {{}, check.ok() ? Severity::Warning : Severity::Error, describeCheck(check), {}, check.variable});
    }
    std::ranges::copy(m_bench.lastRun.remarks(), std::back_inserter(findings));
    for (const RunRemark& finding : std::span(findings).first(std::min(findings.size(), mostFindings)))
        addFinding(finding);
    for (const PerformanceFinding& finding : m_bench.lastRun.findings())
        addFindingBanner(*m_findings, finding, m_bench.shell);
    m_placeholder->showContent();
}

void ResultPanel::showChange(const PastRun* run)
{
    const QString label = tr("Since the last run");
    const PastRun* before = run != nullptr ? m_bench.lastRun.history().predecessorOf(*run) : nullptr;
    if (before == nullptr) {
        m_change->display(label, "—", run != nullptr ? tr("This is the first run.") : QString(), Role::Muted);
        return;
    }
    const auto [speedUp, text, evidence] = changeBetween(*before, *run);
    if (speedUp)
        m_change->display(label, translated(text), translated(evidence), *speedUp > 1 ? Role::Success : Role::Warning);
    else
        m_change->display(label, "—",
                          before->digests.before != run->digests.before
                              ? translated(evidence)
                              : asSentence(translated(text)) + "\n" + translated(evidence),
                          Role::Muted);
}

void ResultPanel::showRates(const RunResult& result, double seconds)
{
    const Device* device = m_bench.shell.devices().current();
    const Peaks peaks =
        device != nullptr && device->name == m_bench.lastRun.build()->device ? loadPeaks(*device) : Peaks();
    const auto shareOf = [&peaks](double rate, Peak kind) {
        const double peak = peaks.contains(kind) ? peaks.at(kind).value_or(0) * 1e9 : 0;
        if (kind == Peak::GlobalBandwidth && peak > 0 && rate > peak)
            return tr("Above the memory's peak, so caches serve it");
        return peak > 0 ? tr("%1 of the device's peak").arg(qs(formatShare(rate, peak))) : QString();
    };
    const double bandwidth = totalBytesOf(result) / seconds;
    m_bandwidth->display(tr("Effective bandwidth"), qs(formatRate(bandwidth, "B")),
                         (tr("Each buffer counted once") + "\n" + shareOf(bandwidth, Peak::GlobalBandwidth)).trimmed());
    m_bandwidth->setToolTip(tr("As if each of the launch's buffers were read or written once."));
    if (const auto flops = m_bench.lastRun.flops())
        m_arithmetic->display(tr("Arithmetic rate"), qs(formatRate(*flops / seconds, "FLOP")),
                              shareOf(*flops / seconds, Peak::Fp32));
    else
        m_arithmetic->display(tr("Arithmetic rate"), "—", tr("\"Profile\" counts the operations."), Role::Muted);
}

void ResultPanel::showCorrectness(const RunResult& result)
{
    const Agreement agreement = result.agreement();
    const QString label = tr("Correctness");
    std::vector<std::string> unchecked;
    for (const std::uint64_t buffer : result.changed) {
        const std::string& name = result.plan.buffers.at(buffer).name;
        if (unchecked.size() < 20 && std::ranges::count(result.checks, name, &Check::variable) == 0)
            unchecked.push_back(name);
    }
    const bool expects = std::ranges::any_of(m_bench.state.project().variables,
                                             [](const Variable& variable) { return variable.expect.has_value(); });
    if (isMatch(agreement))
        m_correctness->display(
            label, "✓ " + LastRun::tr("All results match"),
            unchecked.empty() ? QString() : tr("Not checked: %1").arg(qs(abbreviated(join(unchecked, ", "), 60))),
            Role::Success);
    else if (agreement == Agreement::Different)
        m_correctness->display(label, "✗ " + LastRun::tr("A result does not match"), {}, Role::Error);
    else
        m_correctness->display(label, LastRun::tr("Not verified"),
                               !result.checks.empty() ? QString()
                               : expects              ? tr("The expected results are for other launches than these.")
                                         : tr("No variable has an expected result. Set one in the Data panel."),
                               Role::Muted);
}

void ResultPanel::addFinding(const RunRemark& finding)
{
    auto* banner = new Banner("resultFinding");
    banner->setClosable(false);
    m_findings->addWidget(banner);
    std::vector<Banner::Choice> choices;
    if (!finding.variable.empty())
        choices.push_back({[] { return tr("Show"); },
                           [this, name = qs(finding.variable)] {
                               QTimer::singleShot(0, this, &ResultPanel::rebuild); // A choice clears its banner.
                               emit variableWanted(name);
                           }});
    banner->say(static_cast<Banner::Tone>(finding.severity), live(joined(finding.title, "\n", finding.advice)),
                std::move(choices));
}

} // namespace cldeck
