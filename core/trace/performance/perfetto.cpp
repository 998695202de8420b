// The host is process 1, and each device and the recorder another, with a thread for each row. Arrows are flow events.
#include "core/base/files.h"
#include "core/base/units.h"
#include "core/formats/json_reader.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/performance/exports.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck {

namespace {

class EventWriter {
public:
    EventWriter(const Hotspots& hotspots, const TraceExport& request)
        : m_hotspots(hotspots), m_timeline(hotspots.timeline), m_period(request.period.value_or(m_timeline.whole))
    {
        if (hotspots.trace)
            m_selection = std::make_unique<CallSelection>(*hotspots.trace, request.filter);
        for (const Group& group : m_timeline.groups)
            m_names.push_back(inlineJson(group.name));
        m_text = R"({"displayTimeUnit": "ns", "traceEvents": [)"
                 "\n"
                 R"({"ph": "M", "pid": 1, "name": "process_name", "args": {"name": "Host"}})";
        for (std::uint32_t device = 0; device < m_timeline.devices.size(); ++device)
            add(fmt::format(R"("ph": "M", "pid": {}, "name": "process_name", "args": {{"name": {}}})", device + 2,
                            inlineJson(m_timeline.devices[device].name)));
        if (std::ranges::count(m_timeline.groups, Work::Recorder, &Group::work) > 0)
            add(fmt::format(R"("ph": "M", "pid": {}, "name": "process_name", "args": {{"name": "cldeck"}})",
                            recorderProcess()));
        for (std::uint32_t row = 0; row < m_timeline.rows.size(); ++row)
            add(fmt::format(R"("ph": "M", {}, "name": "thread_name", "args": {{"name": {}}})", trackOf(row),
                            inlineJson(m_timeline.rows[row].title.render())));
    }

    /// Returns the next piece of the file; empty at the end.
    std::string next()
    {
        while (m_text.size() < mebibyte && m_row < m_timeline.rows.size()) {
            const auto spans = m_timeline.rows[m_row].during(m_period);
            for (; m_index < spans.size() && m_text.size() < mebibyte; ++m_index)
                addSpan(spans[m_index]);
            if (m_index < spans.size())
                break;
            m_index = 0;
            ++m_row;
        }
        if (m_row == m_timeline.rows.size() && !std::exchange(m_closed, true))
            m_text += "\n]}\n";
        return std::exchange(m_text, {});
    }

    [[nodiscard]] std::uint64_t count() const { return m_count; }

private:
    static std::string microseconds(std::uint64_t time) { return fmt::format("{}.{:03}", time / 1000, time % 1000); }
    [[nodiscard]] std::string trackOf(std::uint32_t row) const
    {
        return fmt::format(R"("pid": {}, "tid": {})",
                           m_timeline.rows[row].title == labelOf(Work::Recorder) ? recorderProcess()
                                                                                 : m_timeline.rows[row].device + 2,
                           row + 1);
    }

    [[nodiscard]] std::uint32_t recorderProcess() const
    {
        return static_cast<std::uint32_t>(m_timeline.devices.size()) + 2;
    }
    [[nodiscard]] bool passes(trace::CallIndex call) const { return !m_selection || m_selection->passes(call); }
    void add(const std::string& fields) { m_text += ",\n{" + fields + "}"; }

    /// Each end of the arrow binds to the slice around it.
    void addArrow(const char* name, std::uint32_t fromRow, std::uint64_t fromTime, const Span& to)
    {
        ++m_arrows;
        add(fmt::format(R"("ph": "s", "cat": "flow", "name": "{}", "id": {}, {}, "ts": {})", name, m_arrows,
                        trackOf(fromRow), microseconds(fromTime)));
        add(fmt::format(R"("ph": "f", "bp": "e", "cat": "flow", "name": "{}", "id": {}, {}, "ts": {})", name, m_arrows,
                        trackOf(m_row), microseconds(to.start)));
    }

    void addSpan(const Span& span)
    {
        if (!passes(span.call))
            return;
        const Group& group = m_timeline.groups[span.group];
        const TimedCommand* command =
            m_timeline.rows[m_row].device != trace::none ? m_timeline.commandOf(span.call) : nullptr;
        std::string details = fmt::format(R"("call": {})", span.call);
        const bool isCall = command == nullptr && group.work != Work::Recorder && group.work != Work::Range;
        if (isCall)
            details += R"(, "arguments": )" + inlineJson(CallText(*m_hotspots.trace, span.call).arguments());
        else if (group.work == Work::Kernel)
            details += R"(, "size": )" + inlineJson(group.sizes());
        else if (command != nullptr && command->bytes > 0)
            details += fmt::format(R"(, "bytes": {})", command->bytes);
        const char* category =
            std::array{"api", "wait", "recorder", "build", "kernel", "upload", "download", "memory", "marker", "range"}
                .at(static_cast<std::size_t>(group.work));
        add(fmt::format(R"("ph": "X", "cat": "{}", "name": {}, {}, "ts": {}, "dur": {}, "args": {{{}}})", category,
                        m_names[span.group], trackOf(m_row), microseconds(span.start), microseconds(span.length()),
                        details));
        m_count += isCall || !m_hotspots.trace ? 1 : 0;
        if (command == nullptr)
            return;
        if (command->callRow != trace::none && command->called >= m_period.start)
            addArrow("enqueue", command->callRow, command->called, span);
        for (const trace::CallIndex wait : m_timeline.waitsOf(*command)) {
            if (const TimedCommand* earlier = m_timeline.commandOf(wait);
                earlier != nullptr && earlier->touches(m_period) && passes(wait))
                addArrow("event", earlier->row, earlier->start + (earlier->length() / 2), span);
        }
    }

    const Hotspots& m_hotspots;
    const Timeline& m_timeline;
    Period m_period;
    std::unique_ptr<CallSelection> m_selection;
    std::vector<std::string> m_names;
    std::string m_text;
    std::uint32_t m_row = 0;
    std::size_t m_index = 0;
    std::uint64_t m_arrows = 0;
    std::uint64_t m_count = 0;
    bool m_closed = false;
};

} // namespace

Result<std::uint64_t> exportPerfetto(const Hotspots& hotspots, const TraceExport& request, const std::stop_token& stop)
{
    EventWriter writer(hotspots, request);
    const auto more = [&]() -> Result<std::string> {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        return writer.next();
    };
    CLDECK_CHECK(writeFileInPieces(request.file, more, Privacy::OwnerOnly));
    return writer.count();
}

} // namespace cldeck
