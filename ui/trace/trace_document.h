// The open trace, its filter and the one selected call, which every view of the Trace mode follows.
#pragma once

#include "core/analysis/call_filter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cldeck {

/// It reads and filters on the UI thread, a few milliseconds at a time, so no view ever needs a lock.
class TraceDocument : public QObject {
    Q_OBJECT
public:
    TraceDocument();

    /// A failure leaves the present trace open.
    Result<> open(const fs::path& file);

    [[nodiscard]] bool isOpen() const { return m_trace != nullptr; }
    /// These three need an open trace.
    [[nodiscard]] const trace::Trace& trace() const { return *m_trace; }
    [[nodiscard]] const CallSelection& shown() const { return *m_shown; }
    [[nodiscard]] bool isLive() const { return m_trace->records().isLive(); }
    /// Whether records or calls are still waiting to be looked at.
    [[nodiscard]] bool isBusy() const { return m_reading || m_filtering; }

    [[nodiscard]] const CallFilter& filter() const { return m_filter; }
    void changeFilter(const std::function<void(CallFilter&)>& change);

    [[nodiscard]] std::optional<trace::CallIndex> current() const { return m_current; }
    void select(trace::CallIndex call);
    /// The same from another view: a filter that hides the call is dropped, and back() returns from there.
    void jumpTo(trace::CallIndex call);
    void back();
    /// Shows only the calls that touch it.
    void follow(trace::ObjectIndex object);

    Result<> toggleBookmark();
    /// It wraps around.
    void jumpToBookmark(bool forwards);

signals:
    void opened();
    /// There are more calls, or more is known about them.
    void progressed();
    void filterChanged();
    void currentChanged();

private:
    void work();
    void remember();

    std::unique_ptr<trace::Trace> m_trace;
    std::unique_ptr<CallSelection> m_shown;
    CallFilter m_filter;
    std::optional<trace::CallIndex> m_current;
    std::vector<std::pair<CallFilter, std::optional<trace::CallIndex>>> m_history;
    bool m_reading = false;
    bool m_filtering = false;
    QTimer m_timer;
    QElapsedTimer m_sinceTold;
};

} // namespace cldeck
