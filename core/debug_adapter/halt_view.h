// A halted kernel as the Debug Adapter Protocol shows one: threads, stack frames, variables and memory.
#pragma once

#include "core/debug_adapter/client.h"
#include "core/kernel_debug/kernel_debugger.h"

namespace cldeck::dap {

/// Each work-item of the halted work-group is a thread. Its id lasts; those of frames and variables end with the halt.
class HaltView {
public:
    HaltView(KernelDebugger& debugger, const Client& client, Supervision supervision)
        : m_debugger(debugger), m_client(client), m_supervision(std::move(supervision))
    {
    }

    void reset(DebugState state);
    [[nodiscard]] bool isHalted() const { return m_state.halt.has_value(); }
    std::size_t threadOf(const Sizes& item);
    /// Makes the thread's work-item the debugger's chosen one.
    Result<> selectThread(const Json& id);
    /// Returns the frame's depth in its stack. Without a `frameId`, the innermost of the chosen work-item is meant.
    Result<std::uint32_t> selectFrame(const Json& arguments);

    // Each of these answers the request of its name.
    Result<Json> threads(const Json& arguments);
    Result<Json> stackTrace(const Json& arguments);
    Result<Json> scopes(const Json& arguments);
    Result<Json> variables(const Json& arguments);
    Result<Json> evaluate(const Json& arguments);
    Result<Json> readMemory(const Json& arguments);

private:
    struct Frame {
        Sizes item;
        std::uint32_t depth = 0;
    };
    struct Locals {
        Frame frame;
    };
    struct Ids {
        Frame frame;
    };
    struct Regions {};
    struct Elements {
        std::uint64_t region = 0;
    };
    struct Parts {
        std::vector<sim::Shown> values;
        std::string whole; // An expression for what they are parts of.
    };
    using Container = std::variant<Locals, Ids, Regions, Elements, Parts>;

    Result<> select(const Sizes& item);
    std::size_t referTo(Container container);
    Json describe(const sim::Shown& value, const std::string& expression);
    Result<Json> describeFrame(const Frame& frame, const sim::Evaluate& question);
    Json describeRegions();
    Result<Json> describeElements(std::uint64_t region, const Json& arguments);
    [[nodiscard]] const std::vector<sim::Region>& regions() const;
    [[nodiscard]] Layout layoutOf(const sim::Region& region) const;

    KernelDebugger& m_debugger;
    const Client& m_client;
    Supervision m_supervision;
    DebugState m_state;
    std::map<Sizes, std::size_t> m_threadIds;
    std::vector<Sizes> m_threads; // These three are indexed by an id less one.
    std::vector<Frame> m_frames;
    std::vector<Container> m_containers;
};

} // namespace cldeck::dap
