#include "core/trace/extraction/selection.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/ledger/commands.h"

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::Trace;

CallIndex nthBuild(const Trace& trace, std::uint64_t number, std::uint64_t& count)
{
    for (CallIndex call = 0; call < trace.calls().size(); ++call) {
        if (isBuild(trace.calls()[call].function) && count++ == number)
            return call;
    }
    return trace::none;
}

/// Nothing if the trace does not tell.
std::optional<bool> changesMemory(const Trace& trace, CallIndex launch)
{
    const std::vector<trace::Snapshot> all = snapshotsOf(trace, launch);
    if (all.empty())
        return std::nullopt;
    return std::ranges::any_of(all, [&all](const trace::Snapshot& one) {
        return std::ranges::any_of(all, [&one](const trace::Snapshot& other) {
            return other.handle == one.handle && other.blocks != one.blocks && !one.blocks.empty() &&
                   !other.blocks.empty();
        });
    });
}

} // namespace

Result<ExtractionOptions> ExtractionOptions::parse(std::string_view text)
{
    if (text == "slowest")
        return ExtractionOptions();
    const auto ends = split(text, '-');
    const auto first = parseWhole<std::uint64_t>(ends.front());
    const auto last = parseWhole<std::uint64_t>(ends.back());
    if (!first || !last || ends.size() > 2 || *last < *first)
        return badInput(Message::tr("Write it as %1.").with("3, 3-7, slowest"));
    return ExtractionOptions{Kind::Launches, *first, *last};
}

Result<bool> readOn(Trace& trace, const std::stop_token& stop)
{
    constexpr std::uint64_t batchSize = 4096;
    for (std::uint64_t left = 1 + (trace.recordsRead() / batchSize); left > 0; --left) {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (!trace.advance(batchSize))
            return false;
    }
    return true;
}

Result<std::vector<CallIndex>> slowestLaunches(const Trace& trace, const ExtractionOptions& options)
{
    constexpr std::size_t kept = 16;
    struct Launches {
        std::uint64_t total = 0;
        std::vector<std::pair<std::uint64_t, CallIndex>> times;
    };
    std::map<const Kernel*, std::string> names;
    std::map<std::string, Launches> kernels;
    for (const CallIndex call : trace.launches()) {
        const trace::DeviceTimes times = trace.timesOf(call).value_or(trace::DeviceTimes{-1});
        if (times.status != 0 || times.ended < options.period.first || times.started > options.period.second ||
            trace.calls()[call].fold != trace::Fold::None)
            continue;
        const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, call));
        const auto [name, isNew] = names.try_emplace(shape.signature);
        Launches& own = kernels[isNew ? name->second = shape.name() : name->second];
        own.total += times.ended - times.started;
        own.times.emplace_back(times.ended - times.started, call);
    }
    for (CallIndex call = 0; kernels.empty() && call < trace.calls().size(); ++call) {
        if (trace.calls()[call].function == FunctionId::clEnqueueCommandBufferKHR)
            return std::vector{call}; // It is refused with its reason.
    }
    if (kernels.empty())
        return badInput(Message::tr("The trace has no launch that was seen to end."));
    const auto chosen =
        options.kernel.empty()
            ? std::ranges::max_element(kernels, {}, [](const auto& kernel) { return kernel.second.total; })
            : kernels.find(options.kernel);
    if (chosen == kernels.end()) {
        std::vector<std::string> all;
        std::ranges::transform(kernels, std::back_inserter(all), [](const auto& kernel) { return kernel.first; });
        return badInput(
            withSuggestion(Message::tr("The trace has no launch of \"%1\" that was seen to end.").with(options.kernel),
                           options.kernel, all));
    }
    std::ranges::sort(chosen->second.times, std::greater());
    std::array<std::vector<CallIndex>, 3> ranks;
    for (auto launch = chosen->second.times.begin(); launch != chosen->second.times.end() && ranks[0].size() < kept;
         ++launch) {
        const auto changes = changesMemory(trace, launch->second);
        ranks.at(!changes ? 1 : *changes ? 0 : 2).push_back(launch->second);
    }
    for (const std::vector<CallIndex>& worse : std::span(ranks).subspan(1))
        ranks[0].insert(ranks[0].end(), worse.begin(), worse.end());
    ranks[0].resize(std::min(ranks[0].size(), kept));
    return ranks[0];
}

Result<ExtractionOptions> resolveSelection(Trace& trace, ExtractionOptions selection, const std::stop_token& stop)
{
    using enum ExtractionOptions::Kind;
    for (bool more = true; more && (selection.kind != Launches || selection.last >= trace.launches().size());) {
        CLDECK_TRY(more, readOn(trace, stop));
    }
    const auto& launches = trace.launches();
    if (std::uint64_t count = 0; selection.kind == Build) {
        const CallIndex call = nthBuild(trace, selection.first, count);
        if (call == trace::none)
            return badInput(Message::tr("Builds count from 0, and the trace has %1.").with(count));
        return ExtractionOptions{Build, call};
    }
    if (selection.kind == Call && selection.first < trace.calls().size() &&
        isBuild(trace.calls()[selection.first].function))
        return ExtractionOptions{Build, selection.first};
    if (selection.kind == Slowest) {
        CLDECK_TRY(const auto slowest, slowestLaunches(trace, selection));
        selection.first = slowest.front();
    }
    if (selection.kind != Launches) {
        const auto found = std::ranges::lower_bound(launches, selection.first);
        if (selection.first < trace.calls().size() &&
            trace.calls()[selection.first].function == FunctionId::clEnqueueCommandBufferKHR)
            return badInput(Message::tr("Call %1 runs a command buffer, whose launches cannot be extracted.")
                                .with(selection.first));
        if (found == launches.end() || *found != selection.first)
            return badInput(
                Message::tr("Call %1 is no build, and no launch that the driver accepted.").with(selection.first));
        const auto number = static_cast<std::uint64_t>(found - launches.begin());
        return ExtractionOptions{Launches, number, number};
    }
    if (selection.last >= launches.size())
        return badInput(Message::tr("Launches count from 0, and the trace has %1.").with(launches.size()));
    return selection;
}

} // namespace cldeck
