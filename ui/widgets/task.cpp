#include "ui/widgets/task.h"

#include <QCoreApplication>
#include <QTimer>

#include <condition_variable>
#include <thread>

namespace cldeck {

struct Task::Job {
    Task* owner = nullptr;
    Run run;
    std::stop_source stop;
    std::atomic<bool> cancelled = false;
};

/// A queue of jobs and its thread, which starts with the first job.
class Task::Queue {
public:
    void push(std::shared_ptr<Job> job)
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.push_back(std::move(job));
        if (!m_thread.joinable())
            m_thread = std::jthread(std::bind_front(&Queue::serve, this));
        m_changed.notify_all();
    }

    /// Waits until the queue is empty. Stops the neighbours' jobs too, since they may be ahead of the caller's.
    void drain()
    {
        std::unique_lock lock(m_mutex);
        for (const auto& job : m_waiting)
            job->stop.request_stop();
        m_changed.wait(lock, [this] { return m_waiting.empty(); });
    }

private:
    void serve(const std::stop_token& closing)
    {
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, closing, [this] { return !m_waiting.empty(); })) {
            const std::shared_ptr<Job> job = m_waiting.front();
            lock.unlock();
            std::function<void()> finish = job->cancelled ? nullptr : job->run(Context(*job->owner, job));
            job->run = nullptr; // Its captures may be slow to destroy, so do that on this thread.
            if (finish)
                job->owner->deliver(job, std::move(finish));
            lock.lock();
            m_waiting.pop_front();
            m_changed.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<std::shared_ptr<Job>> m_waiting; // The first job is the one that is running.
    std::jthread m_thread;
};

Task::Context::Context(Task& task, std::shared_ptr<Job> job)
    : stop(job->stop.get_token()), m_task(task), m_job(std::move(job))
{
}

Task::Task(Grace grace) : m_grace(grace), m_queue(std::make_shared<Queue>()) {}

Task::Task(Task& neighbour, Grace grace) : m_grace(grace), m_queue(neighbour.m_queue) {}

Task::~Task()
{
    m_queue->drain();
}

void Task::push(Run run)
{
    const auto job = std::make_shared<Job>();
    job->owner = this;
    job->run = std::move(run);
    std::erase_if(m_jobs, std::mem_fn(&std::weak_ptr<Job>::expired));
    m_jobs.push_back(job);
    m_queue->push(job);
}

void Task::discard(std::shared_ptr<const void> value)
{
    if (value)
        push([value = std::move(value)](const Context&) { return nullptr; });
}

void Task::cancel()
{
    for (const auto& known : m_jobs) {
        const auto job = known.lock();
        if (!job || job->cancelled.exchange(true))
            continue;
        if (m_grace == Grace())
            job->stop.request_stop();
        else if (m_grace != neverStop)
            QTimer::singleShot(m_grace, this, [source = job->stop] { source.request_stop(); });
    }
}

void Task::stop()
{
    for (const auto& known : m_jobs) {
        if (const auto job = known.lock())
            job->stop.request_stop();
    }
}

void Task::deliver(std::shared_ptr<Job> job, std::function<void()> news)
{
    // Callbacks go through our own mailbox and not Qt's, so that ThreadSanitizer can see the hand-over.
    const std::scoped_lock lock(m_mailMutex);
    m_mail.emplace_back(std::move(job), std::move(news));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Task::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(m_mailMutex);
    const auto [job, news] = std::move(m_mail.front());
    m_mail.pop_front();
    lock.unlock();
    if (!job || !job->cancelled)
        news();
}

} // namespace cldeck
