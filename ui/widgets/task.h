// The window's one way of working in the background. Task handles stopping, stale results and exceptions.
#pragma once

#include "core/base/guarded.h"

#include <QObject>

#include <deque>
#include <mutex>
#include <stop_token>

namespace cldeck {

/// Work runs in order on one thread, and its outcome is delivered on the UI thread. Declare a Task after every member
/// that its work uses: destroying the Task stops the work and waits for it.
class Task : public QObject {
    struct Job;

public:
    /// Passed to the work: its stop token, and a way to report to the UI thread.
    class Context {
    public:
        const std::stop_token stop;

        /// Runs `news` on the UI thread, unless the work has been cancelled by then.
        void tell(std::function<void()> news) const { m_task.deliver(m_job, std::move(news)); }

    private:
        friend class Task;
        Context(Task& task, std::shared_ptr<Job> job);

        Task& m_task;
        std::shared_ptr<Job> m_job;
    };

    /// How long cancelled work may go on before it is stopped. Stopping kills a helper, which is slow to restart.
    using Grace = std::chrono::milliseconds;
    static constexpr Grace neverStop = Grace::max();

    explicit Task(Grace grace = {});
    /// Shares the neighbour's thread, for work on something that only one thread may use.
    Task(Task& neighbour, Grace grace);
    ~Task() override;

    /// Cancels all earlier work, and appends this work.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        append(std::move(work), std::move(done));
    }

    /// `work` takes a Context, and returns a Result or a workflow's report. An exception becomes the error of either.
    template <typename Work, typename Done>
    void append(Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work&, const Context&>;
        push([work = std::move(work), done = std::move(done)](const Context& context) mutable -> std::function<void()> {
            auto outcome = std::make_shared<Outcome>(attempt<Outcome>([&] { return work(context); }));
            return [done = std::move(done), outcome]() mutable { done(std::move(*outcome)); };
        });
    }

    /// Destroys something in the background, because that may take a while.
    void discard(std::shared_ptr<const void> value);

    /// Queued work is skipped, running work is stopped after the grace period, and no outcome is delivered.
    void cancel();
    /// Asks all work to stop at once. Unless the work has been cancelled too, its outcome is still delivered.
    void stop();
    /// Runs `news` on the UI thread. May be called from any thread.
    void tell(std::function<void()> news) { deliver(nullptr, std::move(news)); }

protected:
    void customEvent(QEvent* event) override;

private:
    class Queue;
    /// A job's work. It returns what is to be run on the UI thread afterwards.
    using Run = std::function<std::function<void()>(const Context&)>;

    template <typename Outcome, typename Call>
    static Outcome attempt(const Call& call)
    {
        if constexpr (requires(Outcome report) { report.verdict; }) {
            Result<Outcome> tried = guarded([&] { return Result<Outcome>(call()); });
            if (tried)
                return std::move(*tried);
            Outcome failed{};
            failed.verdict.add(tried.error());
            return failed;
        } else {
            return guarded(call);
        }
    }

    void push(Run run);
    void deliver(std::shared_ptr<Job> job, std::function<void()> news);

    Grace m_grace;
    std::shared_ptr<Queue> m_queue;
    std::vector<std::weak_ptr<Job>> m_jobs; // A job lives until its last callback has been delivered.
    std::mutex m_mailMutex;
    std::deque<std::pair<std::shared_ptr<Job>, std::function<void()>>> m_mail;
};

} // namespace cldeck
