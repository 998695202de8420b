#include "ui/workbench/session/last_run.h"

#include "core/workflows/retime.h"

namespace cldeck {

LastRun::LastRun(Shell& shell, ProjectState& state, ForegroundTask& foreground, ProjectBuilder& builder)
    : m_shell(shell), m_foreground(foreground), m_builder(builder), m_data(state, foreground.task())
{
    connect(&m_data, &ResultData::failed, &foreground, &ForegroundTask::setFailure);
    connect(&foreground, &ForegroundTask::stopped, &m_data, &ResultData::stop);
    // Any other job would disturb the timing, and be disturbed by it.
    connect(&foreground, &ForegroundTask::changed, this,
            [this] { m_foreground.isBusy() ? m_retiming.cancel() : void(); });
    connect(&builder, &ProjectBuilder::inputsChanged, this, &LastRun::stalenessChanged);
    connect(&state, &ProjectState::opened, this, [this, &state] {
        m_result.reset();
        m_retiming.cancel();
        m_isInHistory = false;
        m_history = RunHistory::load(state.project().mainFile());
        emit historyChanged();
        emit started();
        emit resultChanged();
    });
}

void LastRun::start(std::optional<std::size_t> lastStep)
{
    m_builder.build([this, lastStep](workflows::ProjectInput input) { run(std::move(input), lastStep); });
}

void LastRun::run(workflows::ProjectInput input, std::optional<std::size_t> lastStep)
{
    input.session = m_builder.session();
    const auto show = [this, session = input.session, lastStep,
                       inputs = m_builder.builtInputs()](const workflows::RunReport& report) {
        m_result = report.result;
        m_inputs = inputs;
        m_lastStep = lastStep;
        m_remarks.clear();
        m_isInHistory = false;
        m_data.hold(session, report.result, report.preparation.build);
        emit resultChanged();
    };
    workflows::RunRequest request{.input = std::move(input), .lastStep = lastStep, .withDigests = !lastStep};
    if (const int repeats = m_shell.preferences().repeats(); repeats > 0)
        request.repeats = repeats;
    const auto work = [this, request, show](Supervision supervision, const Task::Context& context) mutable {
        supervision.onPrinted = [&](const std::string& text) {
            context.tell([this, text] { emit printed(QByteArray::fromStdString(text)); });
        };
        request.onChecked = [&](const workflows::RunReport& report) { context.tell(std::bind_front(show, report)); };
        return workflows::runProject(request, supervision);
    };
    emit started();
    m_foreground.start(Message::tr("Running…"), work,
                       [this, given = request.input](const workflows::RunReport& report) {
                           m_shell.lastReport().keep(report);
                           if (report.measured) {
                               m_result = report.result;
                               m_remarks = report.remarks;
                               std::ranges::move(remarksOnTimes(*m_result), std::back_inserter(m_remarks));
                               if (!m_lastStep)
                                   addToHistory(given, report);
                               emit timingsChanged();
                           }
                       });
}

void LastRun::addToHistory(const workflows::ProjectInput& input, const workflows::RunReport& report)
{
    if (const auto stated = statedFlopsOf(report.preparation.project))
        std::tie(m_flops, m_flopsInputs) = std::pair(stated, m_inputs);
    m_history.add(pastRunOf(input.project, input.kernel, *report.preparation.build, *report.result, report.digests));
    m_isInHistory = true;
    saveHistory(input.project.mainFile());
    retime(input);
}

void LastRun::retime(const workflows::ProjectInput& input)
{
    const PastRun* before = m_history.predecessorOf(*entry());
    if (before == nullptr || !needsRetiming(*before, *entry()))
        return;
    m_retiming.start(
        [request = workflows::RetimeRequest{input.project, input.device, *before, *entry()},
         timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            return workflows::retimeRuns(request, {context.stop, timeout});
        },
        [this, opened = input.project.mainFile()](const Result<std::optional<double>>& speedUp) {
            if (!speedUp || !*speedUp) // The change then stays marked as not confirmed.
                return;
            m_history.setLastSpeedUp(**speedUp);
            saveHistory(opened);
            emit timingsChanged();
        });
}

void LastRun::saveHistory(const fs::path& opened)
{
    if (isFile(opened))
        m_saving.append([history = m_history, opened](const Task::Context&) { return history.save(opened); },
                        [this](const Result<>& saved) { saved ? void() : m_shell.showError(saved.error()); });
    emit historyChanged();
}

void LastRun::setFindings(std::vector<PerformanceFinding> findings, const ProjectBuilder::Inputs& inputs)
{
    m_findings = std::move(findings);
    m_findingsInputs = inputs;
    emit timingsChanged();
}

void LastRun::setFlops(double flops, const ProjectBuilder::Inputs& inputs)
{
    m_flops = flops;
    m_flopsInputs = inputs;
    emit timingsChanged();
}

} // namespace cldeck
