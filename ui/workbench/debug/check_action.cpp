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

void CheckAction::start(std::optional<std::uint64_t> groups, const Location& lineToDebug)
{
    m_lineToDebug = lineToDebug;
    m_diagnostics.setFindings({});
    m_verdict = {};
    m_kernel = m_bench.state.currentKernel();
    m_bench.perform(
        Message::tr("Checking…"),
        [groups](const workflows::ProjectInput& input, const Supervision& supervision, const Task::Context&) {
            return workflows::checkProject({input, groups}, supervision);
        },
        [this](const workflows::CheckReport& report) {
            if (report.result)
                present(*report.result, report.preparation.device.value_or(Device()).title());
        });
}

void CheckAction::present(const CheckResult& report, const std::string& device)
{
    std::vector<Diagnostic> diagnostics(report.findings.size());
    std::ranges::transform(report.findings, diagnostics.begin(), [&device](const KernelFinding& finding) {
        Diagnostic diagnostic = finding.asDiagnostic();
        diagnostic.origins = {finding.engine == Engine::Device ? device : "Oclgrind"};
        return diagnostic;
    });
    m_diagnostics.setFindings(std::move(diagnostics));
    constexpr std::size_t listed = 4;
    const std::vector<Message> launches = report.coverage();
    Message text = report.verdict();
    for (std::size_t index = 0; index < std::min(launches.size(), listed); ++index)
        text = joined(text, "\n", launches[index]);
    std::vector<Banner::Choice> choices;
    const auto debug = [this](const KernelFinding& finding) {
        m_bench.state.chooseKernel(m_kernel);
        m_debugger.start({finding});
    };
    if (!report.findings.empty())
        choices.push_back({[] { return tr("Debug the First"); }, std::bind_front(debug, report.findings.front())});
    if (!report.findings.empty())
        emit found();
    if (std::ranges::any_of(report.simulated,
                            [](const Coverage& launch) { return !launch.failure && launch.isSample(); }))
        choices.push_back({[] { return tr("Check All Work-Groups"); }, [this] { start(Sampling::all); }});
    m_verdict = joined(text, "\n", launches.size() > listed ? Message::verbatim("…") : Message());
    if (m_kernel.empty() && !m_bench.state.hasPipeline()) // The first build has chosen one meanwhile.
        m_kernel = m_bench.state.currentKernel();
    m_inputs = m_bench.builder.currentInputs();
    m_banner.say(report.hasErrors()                               ? Banner::Tone::Error
                 : report.isComplete() && report.findings.empty() ? Banner::Tone::Notice
                                                                  : Banner::Tone::Warning,
                 live(m_verdict), std::move(choices));
    const auto wanted = std::ranges::find_if(report.findings, [this](const KernelFinding& one) {
        return one.place.file == m_lineToDebug.file && one.place.line == m_lineToDebug.line;
    });
    if (wanted != report.findings.end())
        debug(*wanted);
}

} // namespace cldeck
