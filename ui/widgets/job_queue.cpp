#include "ui/widgets/job_queue.h"

namespace cldeck {

JobQueue::JobQueue() : m_thread([this](const std::stop_token& closing) { serve(closing); }) {}

JobQueue::~JobQueue()
{
    stopAll();
}

std::stop_source JobQueue::post(Job job)
{
    const std::scoped_lock lock(m_mutex);
    m_entries.push_back({std::move(job), {}});
    m_posted.notify_one();
    return m_entries.back().stop;
}

void JobQueue::stopAll()
{
    const std::scoped_lock lock(m_mutex);
    for (const Entry& entry : m_entries)
        entry.stop.request_stop();
}

void JobQueue::deliver(std::function<void()> work)
{
    QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
}

void JobQueue::serve(const std::stop_token& closing)
{
    std::unique_lock lock(m_mutex);
    while (m_posted.wait(lock, closing, [this] { return !m_entries.empty(); })) {
        Job job = std::move(m_entries.front().job);
        const std::stop_token stop = m_entries.front().stop.get_token();
        lock.unlock();
        job(stop);
        job = nullptr; // What it holds may be slow to destroy.
        lock.lock();
        m_entries.pop_front();
    }
}

} // namespace cldeck
