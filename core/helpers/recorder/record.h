// The one wrapper, from which the compiler makes an entry point for every function of the table.
#pragma once

#include "core/helpers/recorder/capture.h"
#include "core/helpers/recorder/hooks.h"
#include "core/helpers/recorder/lent_memory.h"
#include "core/helpers/recorder/overriding.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/snapshots.h"
#include "core/helpers/recorder/stacks.h"
#include "core/helpers/recorder/stops.h"

namespace cldeck::recorder {

/// Places for the outputs that we need and that the application did not ask for.
struct SpareOutputs {
    cl_int status = CL_SUCCESS;
    cl_uint count = 0;
    std::size_t size = 0;
};

template <FunctionId Id, std::size_t Index, typename Arguments>
void supplyOutput(Arguments& arguments, SpareOutputs& spares)
{
    constexpr ApiParameter parameter = functionOf<Id>.places[Index];
    if constexpr (parameter.meaning == Meaning::Status) {
        if (std::get<Index>(arguments) == nullptr)
            std::get<Index>(arguments) = &spares.status;
    } else if constexpr (parameter.isOutput && parameter.second >= 0) {
        // Not if both are null, which is an error that must stay one.
        auto*& written = std::get<parameter.second>(arguments);
        if (written == nullptr && std::get<Index>(arguments) != nullptr)
            written = std::get<std::remove_reference_t<decltype(written)>>(std::tuple(&spares.count, &spares.size));
    }
}

template <FunctionId Id, typename Result, typename Arguments>
cl_int statusOf(Result result, const Arguments& arguments)
{
    if constexpr (functionOf<Id>.result == Meaning::Status)
        return result;
    else if constexpr (constexpr int position = functionOf<Id>.find("errcode_ret"); position >= 0)
        return *std::get<position>(arguments);
    else
        return CL_SUCCESS;
}

template <FunctionId Id, typename Result>
auto resultField([[maybe_unused]] Result result)
{
    if constexpr (functionOf<Id>.result >= Meaning::Status)
        return trace::Omitted();
    else
        return trace::bitsOf(result);
}

template <FunctionId Id, typename Arguments>
bool isBlocking(const Arguments& arguments)
{
    if constexpr (constexpr int position = functionOf<Id>.blocking(); position >= 0)
        return std::get<position>(arguments) != CL_FALSE;
    else
        return false;
}

/// Whether the application may learn from this call that a command has ended.
template <FunctionId Id, typename Arguments>
bool mayObserveEnd(const Arguments& arguments)
{
    return Id == FunctionId::clFinish || Id == FunctionId::clWaitForEvents || Id == FunctionId::clGetEventInfo ||
           isBlocking<Id>(arguments);
}

template <FunctionId Id, std::size_t... Index, typename Result, typename... Given>
[[gnu::always_inline]] inline auto recordCall(std::index_sequence<Index...>, Result (*target)(Given...), Given... given)
{
    static_assert(functionOf<Id>.count == sizeof...(Given));
    constexpr int waitList = functionOf<Id>.waitList;
    constexpr int newEvent = functionOf<Id>.newEvent;
    std::tuple<Given...> arguments(given...);
    trace::Stream& out = stream();
    if (mayObserveEnd<Id>(arguments) && anyLentMemory)
        checkLentMemory();
    if ((options & trace::withStacks) != 0) [[unlikely]]
        noteStack();
    const std::uint64_t entered = out.now();
    const std::uint64_t call = out.writeAt(entered, trace::bitsOf(trace::Code::FirstCall) + trace::bitsOf(Id),
                                           fieldOf<Id, Index, false>(given, arguments, true)...);

    if ((options & withControl) != 0) [[unlikely]]
        stopBefore(Id, call, isLaunch(Id) ? std::array<std::uint64_t, mostParameters>{trace::bitsOf(given)...}[1] : 0);

    [[maybe_unused]] SpareOutputs spares;
    (supplyOutput<Id, Index>(arguments, spares), ...);
    [[maybe_unused]] cl_event ownEvent = nullptr;
    // clEnqueueMarker, which has no wait list, must still fail without a place for its event.
    if constexpr (waitList >= 0) {
        if (std::get<newEvent>(arguments) == nullptr && call != 0)
            std::get<newEvent>(arguments) = &ownEvent;
    }
    SnapshotScope snapshots;
    if ((options & trace::withInputs) != 0) [[unlikely]] {
        snapshots.begin(Id, call, {trace::bitsOf(given)...});
        if constexpr (waitList >= 0)
            snapshots.extendWaitList(std::get<waitList - 1>(arguments), std::get<waitList>(arguments));
    }

    [[maybe_unused]] cl_event startMarker = nullptr;
    if constexpr (Id == FunctionId::clEnqueueCommandBufferKHR)
        startMarker = call != 0 ? markStart({Id, call, {trace::bitsOf(std::get<Index>(arguments))...}}) : nullptr;
    const auto result = forward<Id>(call, target, std::get<Index>(arguments)...);

    const cl_int status = statusOf<Id>(result, arguments);
    const std::uint64_t left = out.now();
    if (call != 0)
        out.writeAt(left, trace::bitsOf(trace::Code::Leave), left - entered, trace::fromStatus(status),
                    resultField<Id>(result), fieldOf<Id, Index, true>(given, arguments, status == CL_SUCCESS)...);
    cl_event event = nullptr;
    if constexpr (newEvent >= 0)
        event = status == CL_SUCCESS && call != 0 ? *std::get<newEvent>(arguments) : nullptr;
    if (snapshots) [[unlikely]]
        snapshots.end(status, trace::bitsOf(result), event);
    if constexpr (Id == FunctionId::clEnqueueCommandBufferKHR) {
        if (event != nullptr)
            trackCommand({call, event, startMarker}, queueOf({Id, call, {trace::bitsOf(given)...}}), event == ownEvent,
                         false);
        else if (startMarker != nullptr)
            loader.clReleaseEvent(startMarker);
    } else if constexpr (newEvent >= 0) {
        if (event != nullptr)
            trackCommand({call, event}, std::get<0>(arguments), event == ownEvent, isBlocking<Id>(arguments));
    }
    if (mayLendMemory(Id) && event != nullptr && !isBlocking<Id>(arguments))
        watchLentMemory({Id, call, {trace::bitsOf(given)...}});
    if constexpr (functionOf<Id>.find("param_value_size_ret") >= 0) {
        if (status == CL_INVALID_VALUE) [[unlikely]]
            noteNeededSize<Id>(call, target, arguments);
    }
    if (status == CL_SUCCESS)
        describe<Id>(call, result, arguments);
    else if ((options & withControl) != 0) [[unlikely]]
        stopAfterError(Id, call, status);
    if ((options & (withOverrides | trace::withChecks)) != 0) [[unlikely]] {
        lastCall = call;
        if ((options & trace::withChecks) != 0 && status == CL_SUCCESS)
            followForChecks({Id, call, {trace::bitsOf(given)...}}, trace::bitsOf(result));
    }
    return result;
}

template <FunctionId Id, typename Result, typename... Given>
[[gnu::noinline]] Result record(Result (*target)(Given...), Given... given)
{
    if ((options & withoutTrace) != 0)
        return target(given...);
    return static_cast<Result>(recordCall<Id>(std::index_sequence_for<Given...>(), target, given...));
}

} // namespace cldeck::recorder
