// Advice on the sizes of launches.
#include "core/base/units.h"
#include "core/project/sizes.h"
#include "core/trace/performance/advice.h"

#include <CL/cl.h>

namespace cldeck {

namespace {

/// The part of a time that `used` of `offered` leaves unused.
std::uint64_t unusedPart(std::uint64_t time, std::uint64_t used, std::uint64_t offered)
{
    return static_cast<std::uint64_t>(static_cast<double>(time) *
                                      (1 - (static_cast<double>(used) / static_cast<double>(offered))));
}

/// One piece of advice for each kernel. A small share of the kernels' time is not worth any: the last pass of a
/// reduction is small by design.
class PerKernel : public AdviceRule {
public:
    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        for (auto& [name, kernel] : m_kernels) {
            if (kernel.time * 20 >= m_total)
                into.push_back(std::move(kernel.advice));
        }
    }

protected:
    void count(const SeenCall& seen) { m_total += seen.deviceTime(); }
    /// Adds the launch to its kernel's advice. `describe` is called only for the kernel's first such launch.
    void blame(const SeenCall& seen, std::uint64_t potentialSaving, const std::function<TimeAdvice()>& describe)
    {
        if (!seen.launch)
            return;
        const auto [place, isNew] = m_kernels.try_emplace(seen.launch->signature->name);
        if (isNew)
            place->second.advice = describe();
        place->second.advice.add(seen.call.index, potentialSaving);
        place->second.time += seen.deviceTime();
    }

private:
    struct Blamed {
        TimeAdvice advice;
        std::uint64_t time = 0;
    };
    std::map<std::string, Blamed> m_kernels;
    std::uint64_t m_total = 0;
};

class OddLocalSize : public PerKernel {
public:
    void see(const SeenCall& seen) override
    {
        if (!seen.launch || seen.launch->signature == nullptr)
            return;
        count(seen);
        const std::uint64_t multiple = seen.launch->signature->preferredMultiple;
        const std::uint64_t size = saturatingProduct(seen.launch->local);
        if (seen.launch->local.empty() || multiple < 2 || size % multiple == 0 ||
            saturatingProduct(seen.launch->global) <= multiple)
            return;
        blame(seen, unusedPart(seen.deviceTime(), size, size + multiple - (size % multiple)), [&] {
            return TimeAdvice{
                "local-size", Message::tr("A local size is off the preferred multiple"),
                Message::tr("%1 has work-groups of %2, and the device prefers a multiple of %3.")
                    .with(seen.launch->name(), size, multiple),
                Message::tr(
                    "Choose such a multiple and round the global size up, or leave the local size to the driver.")};
        });
    }
};

class FewWorkGroups : public PerKernel {
public:
    void see(const SeenCall& seen) override
    {
        if (!seen.launch || seen.launch->signature == nullptr)
            return;
        count(seen);
        const LaunchShape& shape = *seen.launch;
        Sizes counts = shape.global;
        for (std::size_t axis = 0; axis < std::min(counts.size(), shape.local.size()); ++axis)
            counts[axis] = shape.local[axis] != 0 ? (counts[axis] + shape.local[axis] - 1) / shape.local[axis] : 0;
        const std::uint64_t groups = saturatingProduct(counts);
        const std::uint64_t units = seen.fact(CL_DEVICE_MAX_COMPUTE_UNITS);
        // An FPGA is meant to run a single work-item, and a launch this short would gain nothing.
        constexpr std::uint64_t shortest = 200'000;
        if (groups == 0 || groups >= units || seen.deviceTime() < shortest ||
            (seen.fact(CL_DEVICE_TYPE) & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU)) == 0)
            return;
        blame(seen, unusedPart(seen.deviceTime(), groups, units), [&] {
            return TimeAdvice{
                "few-work-groups", Message::tr("Too few work-groups for the device"),
                Message::tr("%1 can keep only %2 of the device's %3 compute units busy.")
                    .with(shape.name(), groups, units),
                Message::tr("Use smaller work-groups, or give each work-item less to do and launch more of them.")};
        });
    }
};

class TinyLaunches : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        constexpr std::uint64_t brief = 10'000; // About what a launch itself costs.
        if (!seen.launch || !seen.device || seen.launch->signature == nullptr)
            return;
        const std::uint64_t previous = std::exchange(m_lastEnd, seen.device->end);
        if (seen.deviceTime() >= (saturatingProduct(seen.launch->global) <= 256 ? 100 * brief : brief))
            return;
        Tiny& kernel = m_kernels[seen.launch->signature->name];
        if (kernel.advice.count == 0)
            kernel.name = seen.launch->name();
        kernel.advice.add(
            seen.call.index,
            std::max(seen.host.length(), std::min(Period{previous, seen.device->start}.length(), 5 * brief)));
        kernel.time += seen.deviceTime();
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        constexpr std::uint64_t least = 100;
        for (auto& [symbol, kernel] : m_kernels) {
            TimeAdvice& advice = kernel.advice;
            if (advice.count < least)
                continue;
            advice.kind = "tiny-launches";
            advice.title = Message::tr("Many tiny launches");
            advice.evidence = Message::tr("Small launches of %1: %2. Each runs for %3, and costs %4 to make.")
                                  .with(kernel.name, advice.count, formatDuration(kernel.time / advice.count),
                                        formatDuration(advice.potentialSaving / advice.count));
            advice.remedy =
                Message::tr("Do the work of many in one launch, with another dimension or a loop in the kernel.");
            into.push_back(std::move(advice));
        }
    }

private:
    struct Tiny {
        std::string name;
        TimeAdvice advice;
        std::uint64_t time = 0;
    };
    std::map<std::string, Tiny> m_kernels;
    std::uint64_t m_lastEnd = 0;
};

} // namespace

void addLaunchRules(AdviceRules& rules)
{
    rules.push_back(std::make_unique<OddLocalSize>());
    rules.push_back(std::make_unique<FewWorkGroups>());
    rules.push_back(std::make_unique<TinyLaunches>());
}

} // namespace cldeck
