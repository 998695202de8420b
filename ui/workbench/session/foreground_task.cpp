#include "ui/workbench/session/foreground_task.h"

namespace cldeck {

void ForegroundTask::begin(const Message& title)
{
    m_task.cancel();
    m_title = title;
    m_progress = {};
    setFailure({});
    emit changed();
}

void ForegroundTask::abandon(std::optional<Error> failure)
{
    m_task.cancel();
    m_title = {};
    setFailure(std::move(failure));
    emit changed();
}

void ForegroundTask::stop()
{
    m_task.stop();
    emit stopped();
    abandon(Error{Fault::Stopped, Message::tr("Stopped.")});
}

void ForegroundTask::setFailure(std::optional<Error> failure)
{
    m_failure = std::move(failure);
    emit failureChanged();
}

Supervision ForegroundTask::supervisionFor(const Task::Context& context, std::chrono::milliseconds timeout)
{
    const auto show = [this, &context](const Message& progress) {
        context.tell([this, progress] {
            m_progress = progress;
            emit changed();
        });
    };
    return {.stop = context.stop, .timeout = timeout, .onProgress = show};
}

} // namespace cldeck
