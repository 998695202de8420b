#include "ui/workbench/debug/check_action.h"

#include "ui/widgets/banner.h"
#include "ui/workbench/build/diagnostic_list.h"

namespace cldeck {

CheckAction::CheckAction(Bench bench, DiagnosticList& list, Banner& banner, DebugSession& debugger)
    : m_bench(std::move(bench)), m_diagnostics(list), m_banner(banner), m_debugger(debugger)
{
    m_bench.addProjectAction(
        {"debug.check", Menu::Debug, 2, [] { return tr("Check for Faults"); }, "tools-report-bug", QKeySequence("F7")},
        [this] { start({}); });
    m_bench.addProjectAction({"debug.checkAll", Menu::Debug, 2, [] { return tr("Check All Work-Groups"); }},
                             [this] { start(Sampling::all); });
    // After an edit, the findings' line numbers would be wrong.
    const auto forget = [this] {
        m_diagnostics.setFindings({});
        if (!m_verdict.empty() && m_banner.text() == translated(std::exchange(m_verdict, {})))
            m_banner.clear();
    };
    connect(&m_bench.builder, &ProjectBuilder::inputsChanged, this, [this, forget] {
        // Turning to another kernel changes nothing that was checked.
        if (m_bench.state.currentKernel() != m_kernel)
            m_inputs.reset();
        else if (!m_inputs)
            m_inputs = m_bench.builder.currentInputs();
        else if (!m_verdict.empty() && m_inputs != m_bench.builder.currentInputs())
            forget();
    });
    connect(&m_bench.documents, &Documents::edited, this, forget);
    connect(&m_bench.state, &ProjectState::opened, this, forget);
}

void CheckAction::start(std::optional<std::uint64_t> groups)
{
    m_diagnostics.setFindings({});
    m_verdict = {};
    m_kernel = m_bench.state.currentKernel();
    m_bench.perform(
        Message::tr("Simulating…"),
        [groups](const workflows::ProjectInput& input, const Supervision& supervision, const Task::Context&) {
            return workflows::checkProject({input, groups}, supervision);
        },
        [this](const workflows::CheckReport& report) {
            if (report.result)
                present(*report.result);
        });
}

void CheckAction::present(const CheckResult& report)
{
    std::vector<Diagnostic> diagnostics(report.findings.size());
    std::ranges::transform(report.findings, diagnostics.begin(), &KernelFinding::asDiagnostic);
    m_diagnostics.setFindings(std::move(diagnostics));
    constexpr std::size_t listed = 4; // Launches that were not fully covered come first.
    std::vector<Coverage> launches;
    std::ranges::copy_if(report.launches, std::back_inserter(launches), std::not_fn(&Coverage::isWhole));
    std::ranges::copy_if(report.launches, std::back_inserter(launches), &Coverage::isWhole);
    Message text = report.verdict();
    for (std::size_t index = 0; index < std::min(launches.size(), listed); ++index)
        text = joined(text, "\n", describeCoverage(launches[index]));
    std::vector<Banner::Choice> choices;
    if (!report.findings.empty()) {
        choices.push_back({[] { return tr("Debug the First"); },
                           [this, first = report.findings.front()] {
                               m_bench.state.chooseKernel(m_kernel);
                               m_debugger.startAt(first);
                           }});
        emit found();
    }
    if (std::ranges::any_of(launches, [](const Coverage& launch) { return !launch.failure && launch.isSample(); }))
        choices.push_back({[] { return tr("Check All Work-Groups"); }, [this] { start(Sampling::all); }});
    m_verdict = joined(text, "\n", launches.size() > listed ? Message::verbatim("…") : Message());
    if (m_kernel.empty() && !m_bench.state.hasPipeline()) // The first build has chosen one meanwhile.
        m_kernel = m_bench.state.currentKernel();
    m_inputs = m_bench.builder.currentInputs();
    m_banner.say(!report.findings.empty()     ? Banner::Tone::Error
                 : launches.front().isWhole() ? Banner::Tone::Notice
                                              : Banner::Tone::Warning,
                 live(m_verdict), std::move(choices));
}

} // namespace cldeck
