#include "core/trace/calls/call_table.h"

#include "core/api/names.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/calls/call_text.h"

#include <fmt/format.h>

namespace cldeck {

CallRow::CallRow(const trace::Trace& trace, trace::CallIndex call, Radix radix)
{
    const trace::Call& recorded = trace.calls()[call];
    const CallText text(trace, call, radix);
    thread = threadName(trace, recorded.thread);
    function = text.values().function.name;
    arguments = text.arguments();
    result = text.result().text;
    start = recorded.start;
    if (recorded.leave != 0)
        duration = trace.durationOf(recorded);
    device = trace.timesOf(call);
    failed = recorded.status != 0 || trace.failedLater(call);
    if (const auto status = device ? device->status : 0; status != 0) {
        result += " → " + errorName(status);
        device.reset();
    }
}

std::vector<std::pair<std::string_view, trace::FunctionTotal>> functionTotals(const trace::Trace& trace)
{
    std::vector<std::pair<std::string_view, trace::FunctionTotal>> totals;
    for (std::size_t index = 0; index < functionCount; ++index) {
        if (trace.functions()[index].count > 0)
            totals.emplace_back(apiFunctions()[index].name, trace.functions()[index]);
    }
    std::ranges::sort(totals, [](const auto& one, const auto& other) {
        return std::tie(other.second.nanoseconds, one.first) < std::tie(one.second.nanoseconds, other.first);
    });
    return totals;
}

std::vector<trace::KernelTotal> kernelTotals(const trace::Trace& trace)
{
    std::vector<trace::KernelTotal> totals = trace.kernels();
    std::ranges::sort(totals, [](const auto& one, const auto& other) {
        return std::tie(other.nanoseconds, one.name) < std::tie(one.nanoseconds, other.name);
    });
    return totals;
}

Result<std::uint64_t> exportCalls(const trace::Trace& trace, const CallFilter& filter, const fs::path& file,
                                  const std::stop_token& stop)
{
    std::error_code ignored;
    if (fs::equivalent(file, trace.path(), ignored))
        return badInput(Message::tr("%1 is the trace itself.").with(file.string()));
    CallSelection selection(trace, filter);
    std::uint64_t next = 0;
    std::string text = "call,thread,start_ns,duration_ns,function,arguments,result,device_start_ns,device_ns,clock\n";
    const auto more = [&]() -> Result<std::string> {
        while (text.size() < mebibyte && (selection.advance(1024) || next < selection.size())) {
            if (stop.stop_requested())
                return fail(Fault::Stopped, Message::tr("Stopped."));
            for (; next < selection.size(); ++next) {
                const CallRow row(trace, selection[next], filter.radix);
                const auto& device = row.device;
                text += fmt::format("{},{},{},{},{},{},{},{}\n", selection[next], row.thread, row.start,
                                    row.duration ? std::to_string(*row.duration) : "", row.function,
                                    csvCell(row.arguments), csvCell(row.result),
                                    device ? fmt::format("{},{},{}", device->started, device->ended - device->started,
                                                         device->onHostClock ? "host" : "device")
                                           : ",,");
            }
        }
        return std::exchange(text, {});
    };
    CLDECK_CHECK(writeFileInPieces(file, more, Privacy::OwnerOnly));
    return next;
}

} // namespace cldeck
