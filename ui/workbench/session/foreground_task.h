// The one job that the workbench is doing for the user. Stop, or any other such job, ends it.
#pragma once

#include "core/workflows/verdict.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/task.h"

namespace cldeck {

class ForegroundTask : public QObject {
    Q_OBJECT
public:
    explicit ForegroundTask(Preferences& preferences) : m_preferences(preferences) {}

    /// `work` takes a Supervision and a Task::Context. Its error becomes failure(), and then `done` gets its outcome.
    template <typename Work, typename Done>
    void start(const Message& title, Work work, Done done)
    {
        begin(title);
        m_task.start(
            [this, work = std::move(work), timeout = m_preferences.timeout()](const Task::Context& context) mutable {
                return work(supervisionFor(context, timeout), context);
            },
            [this, done = std::move(done)](auto&& outcome) mutable {
                m_title = {};
                if (auto error = failureOf(outcome))
                    setFailure(std::move(error));
                done(std::forward<decltype(outcome)>(outcome));
                emit changed();
            });
    }

    /// Replaces the job with a wait, which lasts until the next start().
    void begin(const Message& title);
    /// Ends the job, if there is one.
    void abandon(std::optional<Error> failure);
    void stop();
    void setFailure(std::optional<Error> failure);

    [[nodiscard]] bool isBusy() const { return !m_title.empty(); }
    [[nodiscard]] bool isDoing(const Message& title) const { return m_title == title; }
    /// The job's latest progress message, or else its title. Empty if there is no job.
    [[nodiscard]] Message progress() const { return isBusy() && !m_progress.empty() ? m_progress : m_title; }
    /// Why the last job failed, unless diagnostics or checks tell it.
    [[nodiscard]] const std::optional<Error>& failure() const { return m_failure; }
    /// The underlying task, for other work on what the jobs use, such as a running worker.
    [[nodiscard]] Task& task() { return m_task; }

signals:
    /// A job has begun, progressed or ended. Between a job and one that follows from it, the task stays busy.
    void changed();
    void failureChanged();
    void stopped();

private:
    template <typename Outcome>
    static std::optional<Error> failureOf(const Outcome& outcome)
    {
        if constexpr (requires { outcome.verdict; })
            return outcome.verdict.failure();
        else
            return outcome ? std::nullopt : std::optional(outcome.error());
    }

    Supervision supervisionFor(const Task::Context& context, std::chrono::milliseconds timeout);

    Preferences& m_preferences;
    Message m_title;
    Message m_progress;
    std::optional<Error> m_failure;
    Task m_task{std::chrono::milliseconds(1500)};
};

} // namespace cldeck
