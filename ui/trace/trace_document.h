// The open trace, its filter and the one selected call and object, which every view of the Trace mode follows.
#pragma once

#include "core/trace/calls/call_filter.h"
#include "core/trace/ledger/ledger.h"
#include "ui/widgets/task.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cldeck {

/// Reads and filters on the UI thread, a few milliseconds at a time, so no view ever needs a lock.
class TraceDocument : public QObject {
    Q_OBJECT
public:
    TraceDocument();

    /// A failure leaves the present trace open.
    Result<> open(const fs::path& file);

    [[nodiscard]] bool isOpen() const { return m_trace != nullptr; }
    /// trace(), ledger(), shown() and isLive() need an open trace.
    [[nodiscard]] const trace::Trace& trace() const { return *m_trace; }
    [[nodiscard]] const Ledger& ledger() const { return *m_ledger; }
    [[nodiscard]] const CallSelection& shown() const { return *m_shown; }
    [[nodiscard]] bool isLive() const { return m_trace->records().isLive(); }
    /// Whether records or calls are still waiting to be read, filtered or entered in the ledger.
    [[nodiscard]] bool isBusy() const { return m_reading || m_filtering || m_following; }
    /// Looks for new records now, rather than at the next refresh.
    void catchUp() { m_timer.start(0); }

    [[nodiscard]] const CallFilter& filter() const { return m_filter; }
    void changeFilter(const std::function<void(CallFilter&)>& change);

    [[nodiscard]] std::optional<trace::CallIndex> current() const { return m_current; }
    /// The call at which the views show their state: the selected one, or else the latest.
    [[nodiscard]] std::optional<trace::CallIndex> moment() const;
    /// The selected object, or `none`. It follows the selected call, but a chosen object stays while calls touch it.
    [[nodiscard]] trace::ObjectIndex object() const { return m_object; }
    void selectObject(trace::ObjectIndex object);
    Result<> rename(trace::ObjectIndex object, const std::string& name);
    void select(trace::CallIndex call);
    /// Selects a call from another view: a filter that hides the call is dropped, and back() undoes the jump.
    void jumpTo(trace::CallIndex call);
    void back();
    /// Shows only the calls that touch the object.
    void follow(trace::ObjectIndex object);

    Result<> toggleBookmark();
    /// Wraps around at either end of the trace.
    void jumpToBookmark(bool forwards);

signals:
    void opened();
    /// There are more calls, or more is known about them.
    void progressed();
    void filterChanged();
    void currentChanged();
    /// Also emitted after each change of the selected call.
    void objectChanged();
    void renamed();
    /// Requests that a line of the application's own source be shown.
    void sourceWanted(const cldeck::Location& location);
    /// Asks for a launch to be opened in the workbench, at a line of its source.
    void kernelLineWanted(std::uint32_t call, const cldeck::SourceLine& line, bool debugs);
    void checkedByReplay(const std::vector<cldeck::Problem>& findings);

private:
    void work();
    /// Has libclang find the parameters that a live trace lacks. Returns the first call that needs them, or `none`.
    trace::CallIndex describeKernels();
    void remember();
    void announceCall();

    std::unique_ptr<trace::Trace> m_trace;
    std::unique_ptr<CallSelection> m_shown;
    std::unique_ptr<Ledger> m_ledger;
    trace::ObjectIndex m_object = trace::none;
    bool m_objectChosen = false;
    CallFilter m_filter;
    std::optional<trace::CallIndex> m_current;
    std::vector<std::pair<CallFilter, std::optional<trace::CallIndex>>> m_history;
    bool m_reading = false;
    bool m_filtering = false;
    bool m_following = false;
    QTimer m_timer;
    QElapsedTimer m_sinceTold;
    std::set<trace::CallIndex> m_describedBuilds; // Those that have been asked about.
    bool m_waitsForParameters = true;
    Task m_describing;
};

} // namespace cldeck
