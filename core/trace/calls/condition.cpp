#include "core/trace/calls/condition.h"

#include "core/base/lookup.h"
#include "core/base/process.h"
#include "core/base/strings.h"
#include "core/base/units.h"

namespace cldeck {
namespace {

Message whyEmpty(const trace::FileHeader& header)
{
    if ((header.state & trace::recorderLoaded) != 0)
        return Message::tr(
            "The program loaded OpenCL, but called none of its functions. Or its calls go to an implementation that was preloaded, as under the oclgrind command.");
    switch (header.obstacle) {
    case trace::Obstacle::Static:
        return Message::tr("The program is linked statically, so the recorder cannot be loaded into it.");
    case trace::Obstacle::Privileged:
        return Message::tr("The program is set-user-ID or set-group-ID, so the system loads no recorder into it.");
    case trace::Obstacle::Foreign:
        return Message::tr("The program is built for another kind of processor than the recorder.");
    case trace::Obstacle::NoLayers:
        return Message::tr(
            "Only the layer was used, and the program's OpenCL loader may ignore layers, as CUDA's does.");
    default:
        return Message::tr(
            "No process loaded OpenCL. The program may need an option or a variable that turns OpenCL on. Or it does its work in a container, in a server that was running before, or with a cleared environment.");
    }
}

void markIncomplete(Condition& condition, const Message& why)
{
    condition.complete = false;
    condition.remarks.insert(condition.remarks.begin(), Message::tr("The trace is incomplete: %1").with(why));
}

} // namespace

Condition conditionOf(const trace::FileHeader& header, bool live)
{
    Condition condition;
    if (header.stopCause != 0)
        markIncomplete(
            condition,
            Message::tr("Recording stopped early, and the program went on: %1.").with(systemError(header.stopCause)));
    if (header.signal != 0)
        markIncomplete(condition, Message::tr("The program was ended by %1.").with(signalName(header.signal)));
    if (live)
        markIncomplete(condition, Message::tr("It is still being recorded."));
    else if ((header.state & trace::applicationEnded) == 0)
        markIncomplete(condition, Message::tr("The recording command was ended before the program."));
    if (!live && header.processes == 0)
        condition.remarks.push_back(joined(Message::tr("Nothing was recorded."), " ", whyEmpty(header)));
    if ((header.state & trace::replayed) != 0)
        condition.remarks.push_back(
            Message::tr("What launches left in memory was computed by a replay, and not recorded."));
    if ((header.state & trace::lacksCommands) != 0)
        condition.remarks.push_back(Message::tr("The trace has been trimmed, and lacks its first commands."));
    if ((header.state & trace::budgetSpent) != 0)
        condition.remarks.push_back(
            Message::tr("The budget of %1 for memory contents was spent, so later calls have none.")
                .with(formatBytes(header.dataBudget)));
    return condition;
}

Condition conditionOf(const trace::Trace& trace)
{
    const trace::FileHeader& header = trace.records().header();
    Condition condition = conditionOf(header, trace.records().isLive());
    if (const auto damage = trace.records().damage())
        markIncomplete(condition, Message::tr("The trace is damaged or cut off at byte %1.").with(*damage));
    // A thread that is left waiting in a call when its process exits has lost nothing.
    for (const trace::CallIndex call :
         trace.records().isLive() || header.stopCause != 0 ? std::vector<trace::CallIndex>() : trace.inFlight()) {
        if (trace.processOf(call).exited)
            continue;
        markIncomplete(
            condition,
            Message::tr("Call %1, %2, never returned.").with(call, apiFunction(trace.calls()[call].function).name));
        break;
    }
    // Without its exit record, a process was killed, or else left by exec or _exit and lost nothing but device times.
    const auto vanished = [](const auto& process) { return process.first != 0 && !process.second.exited; };
    const int signal = header.exitCode - 128;
    if (condition.complete &&
        holds(words("SIGILL SIGABRT SIGBUS SIGFPE SIGKILL SIGSEGV SIGTERM"), signalName(signal)) &&
        std::ranges::any_of(trace.processes(), vanished))
        markIncomplete(condition, Message::tr("The program ended with status %1, which is how a shell tells of %2.")
                                      .with(header.exitCode, signalName(signal)));
    if (condition.complete &&
        std::ranges::any_of(trace.untimed(), [&trace](trace::CallIndex call) { return !trace.processOf(call).exited; }))
        markIncomplete(condition,
                       Message::tr("A process ended abruptly, before the times of its last commands were known."));
    if (const auto& names = trace.passedThrough(); !names.empty())
        condition.remarks.push_back(
            Message::tr("The program fetched these extension functions, whose calls pass through unrecorded: %1")
                .with(abbreviated(join({names.begin(), names.end()}, ", "), 400)));
    if (trace.hasUnseenEffects())
        condition.remarks.push_back(Message::tr(
            "Problems that such calls could explain are not looked for: missing dependencies, unset arguments, uninitialized memory and accepted uses after a release."));
    return condition;
}

} // namespace cldeck
