// Where an application loses time in a way that has a known remedy.
#pragma once

#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/kernel_sources.h"
#include "core/trace/performance/timeline.h"

namespace cldeck {

struct TimeAdvice {
    const char* kind = ""; // In JSON.
    Message title = {};
    Message evidence = {};
    Message remedy = {};
    std::uint64_t potentialSaving = 0; // The most that the remedy could save, in nanoseconds.
    std::uint64_t count = 0;
    std::vector<trace::CallIndex> calls = {}; // The first few calls concerned.

    void add(trace::CallIndex call, std::uint64_t nanoseconds)
    {
        constexpr std::size_t kept = 20;
        potentialSaving += nanoseconds;
        if (++count <= kept)
            calls.push_back(call);
    }
};

/// A successful call, with the data that the rules need. The rules do not see calls that set arguments.
struct SeenCall {
    const Ledger& ledger;
    const trace::CallFields& call;
    Period host;
    trace::ObjectIndex queue = trace::none;
    Transfer transfer = {};
    std::optional<LaunchShape> launch = {};
    std::optional<Period> device = {};
    std::uint64_t queueFreeAt = 0; // When the command before this one on its queue ended.

    [[nodiscard]] const trace::Trace& trace() const { return ledger.trace(); }
    [[nodiscard]] std::uint64_t fact(std::uint64_t name) const
    {
        return deviceFact(trace(), deviceOfQueue(trace(), queue), name);
    }
    [[nodiscard]] std::uint64_t deviceTime() const { return device ? device->length() : 0; }
    /// The call's time, without what a blocking one has spent on waiting for earlier commands.
    [[nodiscard]] std::uint64_t ownTime() const
    {
        if (!isBlocking(call) || !device)
            return host.length();
        const bool waitsForEvents = call.at(call.function.waitList) != 0;
        return std::min(
            host.length(),
            std::max(deviceTime(),
                     Period{std::max(host.start, waitsForEvents ? device->start : queueFreeAt), host.end}.length()));
    }

    /// The memory that the call made, or null.
    [[nodiscard]] const Memory* made() const
    {
        const auto& all = ledger.memory().all();
        return !all.empty() && all.back().created == call.index ? &all.back() : nullptr;
    }
};

class AdviceRule {
public:
    virtual ~AdviceRule() = default;
    /// Called for each call, in chronological order.
    virtual void see(const SeenCall& seen) = 0;
    virtual void conclude(const Timeline& timeline, std::vector<TimeAdvice>& into) = 0;
};

struct KernelSources {
    SourceFinder& finder;
    SourceReader& reader;
    std::stop_token stop;

    [[nodiscard]] std::optional<ParsedKernel> read(trace::ObjectIndex kernel) const
    {
        return reader.read(finder.sourceOf(kernel), stop);
    }
};

using AdviceRules = std::vector<std::unique_ptr<AdviceRule>>;
void addCallRules(AdviceRules& rules);
void addMemoryRules(AdviceRules& rules, const KernelSources& sources);
void addLaunchRules(AdviceRules& rules, const KernelSources& sources);

} // namespace cldeck
