#include "core/profiling/counting_run.h"

#include "core/base/units.h"
#include "core/kernel_debug/geometry.h"
#include "core/project/sizes.h"
#include "core/protocol/frames.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace cldeck {
namespace {

using namespace counting;

// In words. A launch that needs more than the first try has is counted once more.
constexpr std::uint64_t firstWindowWords = 8 * mebibyte;
constexpr std::uint64_t mostWindowWords = 48 * mebibyte;
constexpr std::uint64_t mostSampleWords = 2 * mebibyte;
constexpr std::uint64_t firstTableSize = 1U << 16U;
constexpr std::uint64_t mostTableSize = 8 * mebibyte;

/// The sizes of the parts of the buffer that depend on the launch.
struct Room {
    std::uint64_t lanes = 1;
    std::uint64_t groups = 0;
    std::uint64_t subGroups = 0; // Of one group.
    AddressSample sample = {};
    std::vector<std::uint64_t> windows = {}; // For each branch.
    std::uint64_t tableSize = 0;

    /// Halves the most windows that a branch has, until all fit.
    void limitWindows(std::uint64_t words)
    {
        const auto total = [this] { return std::reduce(windows.begin(), windows.end()) * groups * subGroups; };
        while (total() > words) {
            const std::uint64_t most = std::ranges::max(windows) / 2;
            for (std::uint64_t& count : windows)
                count = std::min(count, most);
        }
    }
};

Room firstRoomFor(const LaunchPlan& launch, const Legend& legend, std::uint64_t lanes)
{
    const std::uint64_t size = saturatingProduct(launch.local);
    Room room{lanes, groupCount(launch), (size + lanes - 1) / lanes};
    room.sample = {std::min<std::uint64_t>(room.groups, 8), size, 32};
    const auto words = [&] { return legend.accesses.size() * room.sample.visits * room.sample.groups * size; };
    while (words() > mostSampleWords && room.sample.visits > 1)
        (room.sample.groups > 2 ? room.sample.groups : room.sample.visits) /= 2;
    room.windows.assign(legend.branches.size(), 1024);
    room.limitWindows(
        std::clamp(room.groups * room.subGroups * legend.branches.size(), firstWindowWords, mostWindowWords));
    room.tableSize = legend.atomics.empty() ? 1 : firstTableSize;
    return room;
}

Result<RawCounts> countOnce(Session& session, const RunPlan& plan, const Build& copy, const LaunchInstance& instance,
                            const Legend& legend, const Room& room, const Supervision& supervision)
{
    RawCounts raw{BufferLayout(legend), {}, {}, room.sample};
    const BufferLayout& layout = raw.layout;
    const AddressSample& sample = room.sample;
    const std::uint64_t tableAt =
        layout.end + (legend.accesses.size() * sample.visits * sample.groups * sample.groupSize);
    // An odd stride keeps the sample off a single column of groups.
    const std::uint64_t stride = ((room.groups / sample.groups) - 1) | 1U;
    std::vector<std::uint64_t> given = {room.lanes,    room.subGroups, sample.groupSize, stride,         sample.groups,
                                        sample.visits, layout.end,     tableAt,          room.tableSize, 0};
    std::uint64_t words = tableAt + (2 * room.tableSize);
    for (const std::uint64_t windows : room.windows) {
        given.insert(given.end(), {words, windows, 0});
        words += windows * room.groups * room.subGroups;
    }
    const std::vector<std::uint32_t> header(given.begin(), given.end());
    CLDECK_TRY(RunResult run, runInstrumented(session, plan, copy, instance, header, words, supervision));
    CLDECK_TRY(const Bytes bytes, session.read(run.id, run.plan.buffers.size() - 1, 0, 4 * tableAt, supervision));
    if (bytes.size() != 4 * tableAt)
        return protocol::damaged();
    const auto word = [&bytes](std::uint64_t index) { return loadAs<std::uint32_t>(&bytes[4 * index]); };
    raw.header.resize(layout.totalsAt);
    for (std::uint64_t index = 0; index < layout.totalsAt; ++index)
        raw.header[index] = word(index);
    raw.totals.resize(layout.shardWords / 2);
    for (std::uint64_t at = 0; at < shards * layout.shardWords; at += 2)
        raw.totals[at % layout.shardWords / 2] +=
            word(layout.totalsAt + at) + (std::uint64_t{word(layout.totalsAt + at + 1)} << 32U);
    raw.sample.words = bytes.substr(4 * layout.end);
    raw.run = std::move(run);
    return raw;
}

} // namespace

std::optional<std::uint64_t> AddressSample::at(std::uint64_t access, std::uint64_t visit, std::uint64_t group,
                                               std::uint64_t item) const
{
    const auto word =
        loadAs<std::uint32_t>(&words[4 * ((((((access * visits) + visit) * groups) + group) * groupSize) + item)]);
    return word != 0 ? std::optional(word - 1) : std::nullopt;
}

std::uint64_t RawCounts::ofBranch(std::size_t branch, BranchWord word) const
{
    return header.at(HeaderWords + (BranchWords * branch) + word);
}

std::uint64_t RawCounts::ofBranch(std::size_t branch, BranchTotal total) const
{
    return totals.at(layout.firstBranchTotal + (BranchTotals * branch) + total);
}

std::uint64_t RawCounts::ofAtomic(std::size_t atomic, AtomicWord word) const
{
    return header.at(layout.atomicsAt + (AtomicWords * atomic) + word);
}

Result<RawCounts> runCounting(Session& session, const RunPlan& plan, const Build& copy, const LaunchInstance& instance,
                              const Legend& legend, std::uint64_t lanes, const Supervision& supervision)
{
    Room room = firstRoomFor(plan.launches.at(instance.launch), legend, lanes);
    CLDECK_TRY(RawCounts first, countOnce(session, plan, copy, instance, legend, room, supervision));
    const std::vector<std::uint64_t> had = room.windows;
    for (std::size_t branch = 0; branch < had.size(); ++branch)
        room.windows[branch] = first.ofBranch(branch, WindowsNeeded);
    room.limitWindows(mostWindowWords);
    const bool tableIsFull = first.header[TableIsFull] != 0;
    if (!tableIsFull && std::ranges::equal(room.windows, had, std::less_equal()))
        return first;
    std::uint64_t atomics = 0;
    for (const Access& atomic : legend.atomics)
        atomics += first.totals.at(atomic.region);
    if (tableIsFull)
        room.tableSize = std::bit_ceil(std::clamp(4 * atomics, firstTableSize, mostTableSize));
    return countOnce(session, plan, copy, instance, legend, room, supervision);
}

} // namespace cldeck
