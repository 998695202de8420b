// Why a query of the application has failed.
#include "core/api/constants.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/failures.h"

#include <CL/cl.h>

namespace cldeck {
namespace {

using trace::CallFields;
using trace::CallIndex;

/// Whether one of the thread's next two calls asks the same again, as it does to poll or to try a larger size.
bool isAskedAgain(const trace::Trace& trace, const CallFields& query)
{
    const std::size_t end = std::min<std::size_t>(trace.calls().size(), query.index + 256);
    int others = 0;
    for (CallIndex next = query.index + 1; next < end; ++next) {
        if (trace.calls()[next].thread != trace.calls()[query.index].thread)
            continue;
        const CallFields again(trace, next);
        if (again.id == query.id && again.at(0) == query.at(0) && again("param_name") == query("param_name"))
            return true;
        if (++others == 2)
            break;
    }
    return false;
}

Message whyNoTimes(const Ledger& ledger, const CallFields& query)
{
    const trace::Trace& trace = ledger.trace();
    const trace::ObjectIndex event = trace.processOf(query.index).handles.find(query.at(0), query.index);
    if (event == trace::none)
        return {};
    const CallIndex command = trace.objects()[event].created;
    if (trace.calls()[command].function == FunctionId::clCreateUserEvent)
        return Message::tr("%1 is a user event, which has no times.").with(nameOfObject(trace, event));
    const trace::ObjectIndex queue = trace.queueOf(command);
    if (queue == trace::none || trace.failedLater(command))
        return {};
    if ((queueFlagsOf(CallFields(trace, trace.objects()[queue].created)) & CL_QUEUE_PROFILING_ENABLE) == 0)
        return Message::tr("%1 was created without %2.").with(nameOfObject(trace, queue), "CL_QUEUE_PROFILING_ENABLE");
    return ledger.wasAwaited(event) ? Message()
                                    : Message::tr("The command of call %1 had not ended. Wait for %2 first.")
                                          .with(command, nameOfObject(trace, event));
}

} // namespace

QueryFailure causeOfFailedQuery(const Ledger& ledger, CallIndex call)
{
    const trace::Trace& trace = ledger.trace();
    const CallFields query(trace, call);
    Message mistake = query.status == CL_PROFILING_INFO_NOT_AVAILABLE ? whyNoTimes(ledger, query) : Message();
    for (trace::Record note : trace.notesOf(call)) {
        if (note.is(trace::Code::NeededSize))
            mistake = Message::tr("param_value_size is %1, and %2 takes %3 bytes.")
                          .with(query("param_value_size"), constantName(query("param_name")), note.fields.number());
    }
    if (!mistake.empty())
        return {mistake, !isAskedAgain(trace, query)};
    if (query.status == CL_KERNEL_ARG_INFO_NOT_AVAILABLE)
        return {Message::tr("The program was not built from source with -cl-kernel-arg-info.")};
    if (query.status == CL_INVALID_VALUE && query.function.find("param_name") >= 0)
        return {Message::tr("The query was for %1.").with(constantName(query("param_name")))};
    return {query.function.find("param_name") >= 0 ? causeOfFailure(ledger, call) : Message()};
}

} // namespace cldeck
