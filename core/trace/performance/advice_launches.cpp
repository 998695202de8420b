// Advice on the sizes of launches.
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/project/sizes.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/performance/advice.h"

#include <CL/cl_ext.h>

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
/// Nor are a few outliers among its launches, or a kernel whose local size is not free to change.
class PerKernel : public AdviceRule {
public:
    explicit PerKernel(KernelSources sources) : m_sources(std::move(sources)) {}

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        for (auto& [name, kernel] : m_kernels) {
            const auto parsed = kernel.time * 20 >= m_total && kernel.advice.count * 10 >= m_launches[name.first]
                                    ? m_sources.read(kernel.object)
                                    : std::nullopt;
            if (parsed && !parsed->program.dependsOnLocalSize(parsed->kernel.name))
                into.push_back(std::move(kernel.advice));
        }
    }

protected:
    void count(const SeenCall& seen)
    {
        m_total += seen.deviceTime();
        if (seen.launch)
            ++m_launches[seen.launch->signature->name];
    }
    /// Adds the launch to its kernel's advice. `describe` is called only for the kernel's first such launch.
    void blame(const SeenCall& seen, std::uint64_t potentialSaving, const std::function<TimeAdvice()>& describe)
    {
        if (!seen.launch || !seen.launch->signature->requiredLocal.empty())
            return;
        const auto [place, isNew] =
            m_kernels.try_emplace({seen.launch->signature->name, seen.ledger.stateOf(seen.launch->kernel).owner});
        if (isNew)
            place->second = {describe(), seen.launch->kernel};
        place->second.advice.add(seen.call.index, potentialSaving);
        place->second.time += seen.deviceTime();
    }

private:
    struct Blamed {
        TimeAdvice advice;
        trace::ObjectIndex object = trace::none;
        std::uint64_t time = 0;
    };

    KernelSources m_sources;
    std::map<std::pair<std::string, trace::ObjectIndex>, Blamed> m_kernels; // By name and program.
    std::map<std::string, std::uint64_t> m_launches;
    std::uint64_t m_total = 0;
};

class OddLocalSize : public PerKernel {
public:
    using PerKernel::PerKernel;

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

/// How many work-groups the device needs to be busy, or 0 if that is not known. The compute units of Intel's GPUs are
/// execution units, and a work-group spreads over all those of a sub-slice.
std::uint64_t groupSlotsOf(const SeenCall& seen)
{
    constexpr std::uint64_t intel = 0x8086;
    const std::uint64_t units = seen.fact(CL_DEVICE_MAX_COMPUTE_UNITS);
    if ((seen.fact(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) == 0 ||
        (seen.fact(CL_DEVICE_VENDOR_ID) != intel &&
         !contains(nameOfDevice(seen.trace(), deviceOfQueue(seen.trace(), seen.queue)), "Intel")))
        return units;
    const std::uint64_t perSubSlice = seen.fact(CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL);
    return perSubSlice != 0 ? units / perSubSlice : 0;
}

class FewWorkGroups : public PerKernel {
public:
    using PerKernel::PerKernel;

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
        // An FPGA is meant to run a single work-item, and a launch this short would gain nothing.
        constexpr std::uint64_t shortest = 200'000;
        const std::uint64_t units = seen.deviceTime() >= shortest ? groupSlotsOf(seen) : 0;
        if (groups == 0 || groups >= units ||
            (seen.fact(CL_DEVICE_TYPE) & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU)) == 0)
            return;
        blame(seen, unusedPart(seen.deviceTime(), groups, units), [&] {
            return TimeAdvice{
                "few-work-groups", Message::tr("Too few work-groups for the device"),
                Message::tr("%1 has work for only %2 of the %3 work-groups that the device can run side by side.")
                    .with(shape.name(), groups, units),
                Message::tr("Use smaller work-groups, or give each work-item less to do and launch more of them.")};
        });
    }
};

/// Launches in which most work-items only find that they are out of range.
class Padding : public AdviceRule {
public:
    explicit Padding(KernelSources sources) : m_sources(std::move(sources)) {}

    void see(const SeenCall& seen) override
    {
        constexpr std::uint64_t shortest = 20'000;
        constexpr std::size_t launchLimit = 20'000;
        m_trace = &seen.trace();
        if (!seen.launch || seen.launch->signature == nullptr)
            return;
        m_total += seen.deviceTime();
        if (seen.deviceTime() < shortest || ++m_seen > launchLimit)
            return;
        Launches& same = m_launches[{seen.ledger.stateOf(seen.launch->kernel).owner, seen.launch->signature,
                                     dryLaunchOf(seen.trace(), seen.call.index)}];
        same.kernel = seen.launch->kernel;
        same.times.add(seen.call.index, seen.deviceTime());
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        constexpr std::size_t examinedLimit = 400;
        std::multimap<std::uint64_t, const decltype(m_launches)::value_type*, std::greater<>> longestFirst;
        for (const auto& entry : m_launches)
            longestFirst.emplace(entry.second.times.potentialSaving, &entry);
        TimeAdvice advice{
            "padding",
            Message::tr("Launches are mostly padding"),
            {},
            Message::tr(
                "Bring the global size down to what the data needs. Work-items out of range may do less than the others, so the gain may be smaller.")};
        Message longest;
        for (std::size_t examined = 0; const auto& [time, entry] : longestFirst) {
            const auto& [launch, same] = std::tie(std::get<DryLaunch>(entry->first), entry->second);
            const auto parsed =
                ++examined <= examinedLimit && time * 2000 >= m_total ? m_sources.read(same.kernel) : std::nullopt;
            const Sizes active = parsed ? parsed->program.activeSize(parsed->kernel, launch) : launch.global;
            if (saturatingProduct(active) >= saturatingProduct(launch.global) / 2 ||
                !m_trace->signatureOf(same.kernel)->requiredLocal.empty())
                continue;
            if (longest.empty())
                longest = Message::tr("In %1, only %2 of %3 work-items write a result.")
                              .with(nameOfObject(*m_trace, same.kernel), sizesText(active), sizesText(launch.global));
            advice.potentialSaving += unusedPart(time, saturatingProduct(active), saturatingProduct(launch.global));
            advice.count += same.times.count;
            advice.calls.insert(advice.calls.end(), same.times.calls.begin(), same.times.calls.end());
        }
        advice.calls.resize(std::min<std::size_t>(advice.calls.size(), 20));
        advice.evidence = joined(
            longest, " ", Message::tr("Launches in which most work-items are out of range: %1.").with(advice.count));
        if (advice.count > 0 && advice.potentialSaving * 20 >= m_total)
            into.push_back(std::move(advice));
    }

private:
    struct Launches {
        trace::ObjectIndex kernel = trace::none;
        TimeAdvice times; // With their whole time as the saving.
    };

    KernelSources m_sources;
    const trace::Trace* m_trace = nullptr;
    std::map<std::tuple<trace::ObjectIndex, const Kernel*, DryLaunch>, Launches> m_launches; // By program, too.
    std::uint64_t m_total = 0;
    std::size_t m_seen = 0;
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
        kernel.advice.add(seen.call.index,
                          std::max(seen.host.length(), std::min({Period{previous, seen.device->start}.length(),
                                                                 seen.host.length() + seen.deviceTime(), 5 * brief})));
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

void addLaunchRules(AdviceRules& rules, const KernelSources& sources)
{
    rules.push_back(std::make_unique<OddLocalSize>(sources));
    rules.push_back(std::make_unique<FewWorkGroups>(sources));
    rules.push_back(std::make_unique<Padding>(sources));
    rules.push_back(std::make_unique<TinyLaunches>());
}

} // namespace cldeck
