#include "ui/trace/trace_document.h"

#include "core/trace/capture/parameters.h"
#include "core/trace/ledger/memory_history.h"
#include "core/trace/ledger/object_views.h"

namespace cldeck {
namespace {

// In milliseconds.
constexpr int slice = 10;
constexpr int refreshInterval = 150;

} // namespace

TraceDocument::TraceDocument()
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &TraceDocument::work);
}

Result<> TraceDocument::open(const fs::path& file)
{
    CLDECK_TRY(auto opening, trace::Trace::open(file));
    m_filter = {.radix = m_filter.radix};
    m_shown = std::make_unique<CallSelection>(*opening, m_filter);
    m_ledger = std::make_unique<Ledger>(*opening, Ledger::Depth::Views);
    m_object = trace::none;
    m_trace = std::move(opening);
    m_current.reset();
    m_history.clear();
    m_reading = true;
    m_describing.cancel();
    m_describedBuilds.clear();
    m_waitsForParameters = true;
    m_sinceTold.invalidate();
    emit opened();
    emit filterChanged();
    announceCall();
    work();
    return {};
}

trace::CallIndex TraceDocument::describeKernels()
{
    std::vector<trace::CallIndex> builds =
        isLive() && m_waitsForParameters ? m_trace->undescribedBuilds() : std::vector<trace::CallIndex>();
    const trace::CallIndex first = builds.empty() ? trace::none : builds.front() + 1;
    std::erase_if(builds, [this](trace::CallIndex build) { return !m_describedBuilds.insert(build).second; });
    if (!builds.empty())
        m_describing.append([file = m_trace->path(), requests = parameterRequestsOf(*m_trace, builds)](
                                const Task::Context& context) { return addParameters(file, requests, context.stop); },
                            [this](const Result<>& added) {
                                m_waitsForParameters = m_waitsForParameters && added.has_value();
                                catchUp();
                            });
    return first;
}

void TraceDocument::work()
{
    if (!m_reading && isLive())
        m_trace->refresh();
    QElapsedTimer spent;
    spent.start();
    do
        m_reading = m_trace->advance(4096);
    while (m_reading && !spent.hasExpired(slice));
    spent.start();
    do
        m_filtering = m_shown->advance(512);
    while (m_filtering && !spent.hasExpired(slice));

    const trace::CallIndex end = describeKernels();
    spent.start();
    do
        m_following = end > m_ledger->followed() &&
                      m_ledger->advance(std::min(2048U, end - m_ledger->followed()), !m_reading && !isLive());
    while (m_following && !spent.hasExpired(slice));

    if (isBusy() || isLive())
        m_timer.start(isBusy() ? 0 : refreshInterval);
    if (!isBusy() || !m_sinceTold.isValid() || m_sinceTold.hasExpired(refreshInterval)) {
        m_sinceTold.start();
        emit progressed();
    }
}

void TraceDocument::changeFilter(const std::function<void(CallFilter&)>& change)
{
    const CallFilter before = m_filter;
    change(m_filter);
    if (!isOpen() || m_filter == before)
        return;
    m_shown = std::make_unique<CallSelection>(*m_trace, m_filter);
    m_sinceTold.invalidate();
    emit filterChanged();
    work();
}

void TraceDocument::select(trace::CallIndex call)
{
    m_current = call;
    announceCall();
}

void TraceDocument::announceCall()
{
    m_objectChosen =
        m_objectChosen && m_current &&
        (std::ranges::binary_search(m_ledger->callsOn(m_object), *m_current) || m_filter.object == m_object ||
         useAt(*m_ledger, m_ledger->memory().ofObject(m_object), *m_current) != nullptr);
    if (!m_objectChosen)
        m_object = m_current ? subjectOf(*m_trace, *m_current) : trace::none;
    emit currentChanged();
    emit objectChanged();
}

std::optional<trace::CallIndex> TraceDocument::moment() const
{
    return m_current || !isOpen() || m_ledger->followed() == 0 ? m_current : m_ledger->followed() - 1;
}

void TraceDocument::selectObject(trace::ObjectIndex object)
{
    m_object = object;
    m_objectChosen = object != trace::none;
    emit objectChanged();
}

Result<> TraceDocument::rename(trace::ObjectIndex object, const std::string& name)
{
    auto saved = m_trace->giveName(object, name);
    emit renamed();
    emit progressed();
    return saved;
}

void TraceDocument::remember()
{
    m_history.emplace_back(m_filter, m_current);
}

void TraceDocument::jumpTo(trace::CallIndex call)
{
    remember();
    if (!m_shown->passes(call))
        changeFilter([&](CallFilter& filter) {
            filter = {.withFolded = m_trace->calls()[call].fold != trace::Fold::None, .radix = filter.radix};
        });
    select(call);
}

void TraceDocument::follow(trace::ObjectIndex object)
{
    remember();
    changeFilter([object](CallFilter& filter) {
        filter = {.object = object, .withFolded = filter.withFolded, .radix = filter.radix};
    });
    selectObject(object);
    emit currentChanged();
}

void TraceDocument::back()
{
    if (m_history.empty())
        return;
    const auto earlier = m_history.back();
    m_history.pop_back();
    changeFilter([&earlier](CallFilter& filter) { filter = earlier.first; });
    m_current = earlier.second;
    announceCall();
}

Result<> TraceDocument::toggleBookmark()
{
    if (!m_current)
        return {};
    const auto saved = m_trace->setBookmark(*m_current, !m_trace->isBookmarked(*m_current));
    if (m_filter.bookmarksOnly)
        m_shown = std::make_unique<CallSelection>(*m_trace, m_filter);
    work();
    return saved;
}

void TraceDocument::jumpToBookmark(bool forwards)
{
    const std::size_t count = m_trace->calls().size();
    const std::size_t from = m_current.value_or(forwards ? count - 1 : 0);
    for (std::size_t step = 1; step <= count; ++step) {
        const auto call = static_cast<trace::CallIndex>((forwards ? from + step : from + count - step) % count);
        if (m_trace->isBookmarked(call)) {
            jumpTo(call);
            return;
        }
    }
}

} // namespace cldeck
