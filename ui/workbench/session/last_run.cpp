#include "ui/workbench/session/last_run.h"

namespace cldeck {

LastRun::LastRun(Shell& shell, ProjectState& state, ForegroundTask& foreground, ProjectBuilder& builder)
    : m_shell(shell), m_foreground(foreground), m_builder(builder), m_data(state, foreground.task())
{
    connect(&m_data, &ResultData::failed, &foreground, &ForegroundTask::setFailure);
    connect(&foreground, &ForegroundTask::stopped, &m_data, &ResultData::stop);
    connect(&builder, &ProjectBuilder::inputsChanged, this, &LastRun::stalenessChanged);
    connect(&state, &ProjectState::opened, this, [this] {
        m_result.reset();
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
        m_data.hold(session, report.result, report.preparation.build);
        emit resultChanged();
    };
    workflows::RunRequest request{std::move(input), lastStep};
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
    m_foreground.start(Message::tr("Running…"), work, [this](const workflows::RunReport& report) {
        m_shell.lastReport().keep(report);
        if (report.measured) {
            m_result = report.result;
            emit timingsChanged();
        }
    });
}

} // namespace cldeck
