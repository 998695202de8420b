#include "core/profiling/line_profile.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck {
namespace {

std::optional<double> ratioOf(std::uint64_t part, std::uint64_t whole)
{
    return whole > 0 ? std::optional(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

double scaleOf(const Coverage& coverage)
{
    return ratioOf(coverage.groupsTotal, coverage.groupsRun).value_or(0);
}

} // namespace

double LaunchCost::flops() const
{
    return static_cast<double>(counts.flops) * scaleOf(coverage);
}

double LaunchCost::globalBytes() const
{
    return static_cast<double>(counts.globalBytes) * scaleOf(coverage);
}

LineCost& LaunchCost::lineAt(const Location& line)
{
    const auto keyOf = [](const Location& one) { return std::tie(one.file, one.line); };
    const auto found =
        std::ranges::lower_bound(lines, keyOf(line), {}, [&keyOf](const LineCost& one) { return keyOf(one.place); });
    return found != lines.end() && keyOf(found->place) == keyOf(line) ? *found : *lines.insert(found, {line});
}

void LaunchCost::total()
{
    std::erase_if(lines, [](const LineCost& line) {
        return line.counts.operations + line.counts.globalBytes + line.counts.localBytes + line.counts.branches == 0;
    });
    for (const LineCost& line : lines)
        counts += line.counts;
    for (LineCost& line : lines)
        line.share = ratioOf(line.counts.operations, counts.operations).value_or(0);
}

std::vector<LineCost> linesOf(std::span<const LaunchCost> launches)
{
    LaunchCost all;
    double operations = 0;
    for (const LaunchCost& launch : launches) {
        for (const LineCost& line : launch.lines) {
            LineCost& sum = all.lineAt(line.place);
            const double weight = static_cast<double>(line.counts.operations) * scaleOf(launch.coverage);
            sum.counts += line.counts;
            sum.share += weight;
            operations += weight;
            if (line.contention.mostOnAddress > sum.contention.mostOnAddress)
                sum.contention = line.contention;
        }
    }
    for (LineCost& line : all.lines)
        line.share /= std::max(operations, 1.0);
    return std::move(all.lines);
}

std::optional<double> coalescingOf(const LineCounts& counts)
{
    return ratioOf(counts.wantedBytes, counts.sectorBytes);
}

std::optional<double> bankConflictsOf(const LineCounts& counts)
{
    return ratioOf(counts.passes, counts.leastPasses);
}

std::optional<double> divergenceOf(const LineCounts& counts)
{
    return ratioOf(counts.divergentBranches, counts.branches);
}

std::vector<Message> costHeaders()
{
    return {Message::tr("Share"),      Message::tr("Executions"),     Message::tr("Operations"),
            Message::tr("Flops"),      Message::tr("Global bytes"),   Message::tr("Local bytes"),
            Message::tr("Coalescing"), Message::tr("Bank conflicts"), Message::tr("Divergence"),
            Message::tr("Atomics"),    Message::tr("Contention")};
}

std::vector<std::pair<std::string, double>> costCells(const LineCost& line)
{
    const LineCounts& counts = line.counts;
    std::vector<std::pair<std::string, double>> cells = {{formatShare(line.share, 1), line.share}};
    const auto addCounts = [&cells](std::initializer_list<std::uint64_t> numbers) {
        for (const std::uint64_t count : numbers)
            cells.emplace_back(count > 0 ? std::to_string(count) : "", static_cast<double>(count));
    };
    const auto addShare = [&cells](std::optional<double> ratio) {
        cells.emplace_back(ratio ? formatShare(*ratio, 1) : "", ratio.value_or(-1));
    };
    const auto passes = bankConflictsOf(counts);
    addCounts({counts.executions, counts.operations, counts.flops, counts.globalBytes, counts.localBytes});
    addShare(coalescingOf(counts));
    cells.emplace_back(passes ? fmt::format("{:.2f}×", *passes) : "", passes.value_or(0));
    addShare(divergenceOf(counts));
    addCounts({counts.atomics, line.contention.mostOnAddress});
    return cells;
}

Message describeRates(const LaunchCost& launch, const LineProfile& profile)
{
    if (launch.coverage.failure)
        return {};
    const std::string& kernel = launch.coverage.kernel;
    if (!launch.nanoseconds)
        return Message::tr("%1 has no time on a real device. %2").with(kernel, profile.untimed);
    const double gflops = launch.flops() / *launch.nanoseconds;
    const double gbps = launch.globalBytes() / *launch.nanoseconds;
    const Message time = formatDuration(*launch.nanoseconds);
    const std::string traffic = formatRate(gbps * 1e9, "B");
    const Message rates =
        gflops > 0
            ? Message::tr("%1 takes %2, does %3 and asks for %4 of global memory, counting every access.")
                  .with(kernel, time, formatRate(gflops * 1e9, "FLOP"), traffic)
            : Message::tr(
                  "%1 takes %2, has no floating-point work, and asks for %3 of global memory, counting every access.")
                  .with(kernel, time, traffic);
    const Roofline& roofs = profile.roofline;
    if (roofs.gflops == 0)
        return joined(rates, " ", Message::tr("Measure the device's peaks to compare that with its roofs."));
    if (gflops == 0)
        return joined(rates, " ",
                      gbps > roofs.gbps
                          ? Message::tr("That is more than memory delivers, so caches or registers serve a part.")
                          : Message::tr("That is %1 of the memory bandwidth.").with(formatShare(gbps, roofs.gbps)));
    const Message shares =
        gbps > roofs.gbps
            ? Message::tr(
                  "That is %1 of the fp32 peak, and more than memory delivers, so caches or registers serve a part.")
                  .with(formatShare(gflops, roofs.gflops))
            : Message::tr("That is %1 of the fp32 peak and %2 of the memory bandwidth.")
                  .with(formatShare(gflops, roofs.gflops), formatShare(gbps, roofs.gbps));
    return joined(rates, " ", shares);
}

Message describeEngine(const LineProfile& profile)
{
    if (profile.engine == Engine::Device)
        return Message::tr("Counted on %1.").with(profile.device);
    return profile.withoutDevice.empty() ? Message::tr("The counts are simulated.")
                                         : Message::tr("The counts are simulated, since the device could not count. %1")
                                               .with(profile.withoutDevice);
}

std::optional<double> flopsOfRun(const LineProfile& profile, const Project& project)
{
    const auto isLoop = [](const Step& step) { return std::holds_alternative<LoopStart>(step); };
    if (profile.launches.size() != project.launches().size() || std::ranges::any_of(project.steps, isLoop))
        return std::nullopt;
    double flops = 0;
    for (const LaunchCost& launch : profile.launches) {
        if (launch.coverage.failure)
            return std::nullopt;
        flops += launch.flops();
    }
    return flops;
}

} // namespace cldeck
