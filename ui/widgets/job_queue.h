// One background thread that runs jobs in order, so that the UI thread never waits.
#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace cldeck {

class JobQueue : public QObject {
public:
    using Job = std::function<void(const std::stop_token&)>;

    JobQueue();
    /// Asks every job to stop, and lets each one run to its end.
    ~JobQueue() override;

    /// A job that was stopped before its turn still runs, and should return at once.
    std::stop_source post(Job job);
    void stopAll();

    /// For jobs: runs `work` on the UI thread, unless the queue is gone by then.
    void deliver(std::function<void()> work);

private:
    struct Entry {
        Job job;
        std::stop_source stop;
    };

    void serve(const std::stop_token& closing);

    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::deque<Entry> m_entries; // The first is the one that runs.
    std::jthread m_thread;
};

} // namespace cldeck
