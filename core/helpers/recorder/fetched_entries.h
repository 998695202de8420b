// The entry points for functions that an application fetches by name.
#pragma once

#include "core/helpers/recorder/extension_types.h"
#include "core/helpers/recorder/record.h"

namespace cldeck::recorder {

/// Each driver has its own address for a function, and each needs an entry point that knows it.
template <typename Entries>
class Slots {
public:
    static void* wrap(void* address)
    {
        constexpr std::array entries = {Entries::template enter<0>, Entries::template enter<1>,
                                        Entries::template enter<2>, Entries::template enter<3>,
                                        Entries::template enter<4>, Entries::template enter<5>};
        for (std::size_t slot = 0; slot < entries.size(); ++slot) {
            if (void* held = nullptr; targets.at(slot).compare_exchange_strong(held, address) || held == address)
                return reinterpret_cast<void*>(entries[slot]);
        }
        return address;
    }

    static inline constinit std::array<std::atomic<void*>, 6> targets = {};
};

template <FunctionId Id, typename Function>
struct FetchedEntries;

template <FunctionId Id, typename Result, typename... Arguments>
struct FetchedEntries<Id, Result(Arguments...)> {
    template <std::size_t Slot>
    static Result enter(Arguments... arguments)
    {
        const auto target = reinterpret_cast<Result (*)(Arguments...)>(Slots<FetchedEntries>::targets[Slot].load());
        if constexpr (setsArgument(Id)) {
            const cl_int status = record<Id>(target, arguments...);
            if ((options & (withOverrides | trace::withChecks)) != 0) [[unlikely]]
                followCode({Id, 0, {trace::bitsOf(arguments)...}}, trace::bitsOf(status));
            return status;
        } else {
            return record<Id>(target, arguments...);
        }
    }
};

/// For a clCommand function from before it had properties. It is recorded as the newer one, with none.
template <FunctionId Id, typename Function>
struct EarlyCommandEntries;

template <FunctionId Id, typename... Rest>
struct EarlyCommandEntries<Id, cl_int(void*, cl_command_queue, const cl_properties*, Rest...)> {
    template <std::size_t Slot>
    static cl_int enter(void* buffer, cl_command_queue queue, Rest... rest)
    {
        return record<Id>(leave<Slot>, buffer, queue, static_cast<const cl_properties*>(nullptr), rest...);
    }

    template <std::size_t Slot>
    static cl_int leave(void* buffer, cl_command_queue queue, const cl_properties*, Rest... rest)
    {
        return reinterpret_cast<decltype(&enter<Slot>)>(Slots<EarlyCommandEntries>::targets[Slot].load())(buffer, queue,
                                                                                                          rest...);
    }
};

struct FetchedFunction {
    std::string_view name;
    void* (*wrap)(void* address);
    void* (*wrapEarly)(void* address) = nullptr;
};

template <FunctionId Id, typename Function>
constexpr FetchedFunction fetchedFunction(std::string_view name = functionOf<Id>.name)
{
    if constexpr (functionOf<Id>.recordsCommand() && Id != FunctionId::clCommandNDRangeKernelKHR)
        return {name, Slots<FetchedEntries<Id, Function>>::wrap, Slots<EarlyCommandEntries<Id, Function>>::wrap};
    else
        return {name, Slots<FetchedEntries<Id, Function>>::wrap};
}

} // namespace cldeck::recorder
