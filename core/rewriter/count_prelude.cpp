#include "core/rewriter/count_prelude.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

// The functions that are kept apart ask for no work-item's id and return no number, as in check_prelude.cpp. They never
// get the context's address, so the counters can stay in registers.
constexpr std::string_view countingCode = R"(
#define cldeck_add CLDECK_NAME(cldeck_add)
#define cldeck_flush CLDECK_NAME(cldeck_flush)
#define cldeck_ways CLDECK_NAME(cldeck_ways)
#define cldeck_meet CLDECK_NAME(cldeck_meet)
typedef struct {
    __global volatile uint* out;
    uint shard, group, subGroup, sample, sampleVisits, sampleItems;
    ulong n[CLDECK_REGIONS], visits[CLDECK_BRANCHES + 1];
    uint ways[CLDECK_BRANCHES + 1];
} cldeck_counters;

// Not every device has 64-bit atomics.
CLDECK_APART void cldeck_add(__global volatile uint* total, ulong more)
{
    const uint low = (uint)more;
    const uint high = (uint)(more >> 32) + (atomic_add(total, low) + low < low);
    if (high != 0)
        atomic_add(total + 1, high);
}
CLDECK_INLINE void cldeck_raise(__global volatile uint* most, ulong value)
{
    const uint capped = value < 0xFFFFFFFFUL ? (uint)value : 0xFFFFFFFFU;
    if (capped > *most)
        atomic_max(most, capped);
}
CLDECK_INLINE uint cldeck_bits(uint x)
{
    x = (x & 0x5555) + (x >> 1 & 0x5555);
    x = (x & 0x3333) + (x >> 2 & 0x3333);
    x = (x + (x >> 4)) & 0x0F0F;
    return (x + (x >> 8)) & 31;
}
// `ways` has a bit for each visit at which the condition was false, and 16 bits higher for each at which it was true.
// Whichever work-item of a sub-group sets a bit first counts it.
CLDECK_APART void cldeck_ways(__global volatile uint* out, uint shard, uint subGroup, uint branch, ulong window, uint ways)
{
    __global volatile uint* own = out + CLDECK_HEADER_WORDS + CLDECK_BRANCH_WORDS * branch;
    const uint windows = own[CLDECK_WINDOWS];
    cldeck_raise(own + CLDECK_WINDOWS_NEEDED, window + 1);
    if (window < windows) {
        __global volatile uint* word = out + own[CLDECK_WINDOWS_AT] + subGroup * windows + (uint)window;
        const uint before = (ways & ~*word) != 0 ? atomic_or(word, ways) : ways;
        const uint after = before | ways;
        if (after != before) {
            __global volatile uint* total = out + shard + 2 * (CLDECK_BRANCH_TOTALS_AT + CLDECK_BRANCH_TOTALS * branch);
            cldeck_add(total + 2 * CLDECK_VISITS, cldeck_bits((after | after >> 16) & ~(before | before >> 16)));
            cldeck_add(total + 2 * CLDECK_DIVERGENT, cldeck_bits(after & after >> 16 & ~(before & before >> 16)));
            cldeck_add(total + 2 * CLDECK_TAKEN, cldeck_bits((after & ~before) >> 16));
        }
    }
}
CLDECK_APART void cldeck_meet(__global volatile uint* out, uint shard, uint atomic, uint address, ulong visits)
{
    __global volatile uint* own = out + CLDECK_ATOMICS_AT + CLDECK_ATOMIC_WORDS * atomic;
    const uint key = (address + atomic * 0x9E3779B1U) | 0x80000000U;
    uint place = key * 0x85EBCA6BU;
    place ^= place >> 15;
    uint found = 0;
    cldeck_raise(own + CLDECK_MOST_OF_ITEM, visits);
    for (uint probe = 0; probe < 16 && !found; ++probe) {
        place += probe;
        __global volatile uint* entry = out + out[CLDECK_TABLE_AT] + 2 * (place & (out[CLDECK_TABLE_SIZE] - 1));
        uint held = *entry;
        if (held == 0)
            held = atomic_cmpxchg(entry, 0U, key);
        if (held == 0)
            cldeck_add(out + shard + 2 * (CLDECK_ADDRESS_TOTALS_AT + atomic), 1);
        found = held == 0 || held == key;
        if (found)
            cldeck_raise(own + CLDECK_MOST_ON_ADDRESS, (ulong)atomic_inc(entry + 1) + 1);
    }
    if (!found && out[CLDECK_TABLE_IS_FULL] == 0)
        out[CLDECK_TABLE_IS_FULL] = 1;
}
CLDECK_APART void cldeck_flush(__private const cldeck_counters* done)
{
    for (uint region = 0; region < CLDECK_REGIONS; ++region) {
        if (done->n[region] != 0)
            cldeck_add(done->out + done->shard + 2 * region, done->n[region]);
    }
    for (uint branch = 0; branch < CLDECK_BRANCHES; ++branch) {
        if (done->ways[branch] != 0)
            cldeck_ways(done->out, done->shard, done->subGroup, branch, done->visits[branch] / 16, done->ways[branch]);
    }
}
#define CLDECK_ITEM ((uint)(get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2))))
CLDECK_INLINE void cldeck_start(__private cldeck_counters* c, __global volatile uint* out)
{
    const uint group = get_group_id(0) + get_num_groups(0) * (get_group_id(1) + get_num_groups(1) * get_group_id(2));
    const uint item = CLDECK_ITEM, stride = out[CLDECK_SAMPLE_STRIDE], size = out[CLDECK_GROUP_SIZE];
    c->out = out;
    c->shard = CLDECK_TOTALS_AT + group % CLDECK_SHARDS * CLDECK_SHARD_WORDS;
    c->group = group;
    c->subGroup = group * out[CLDECK_SUB_GROUPS] + item / out[CLDECK_LANES];
    c->sample = out[CLDECK_SAMPLE_AT] + group / stride * size + item;
    c->sampleItems = out[CLDECK_SAMPLE_GROUPS] * size;
    c->sampleVisits = out[CLDECK_SAMPLE_VISITS] * ((group % stride == stride / 2) & (group / stride < out[CLDECK_SAMPLE_GROUPS]));
}
#define CLDECK_END { const cldeck_counters cldeck_done = *cldeck; cldeck_flush(&cldeck_done); }
CLDECK_INLINE int cldeck_branch(__private cldeck_counters* c, uint branch, int way)
{
    const ulong visit = c->visits[branch]++;
    c->ways[branch] |= 1U << ((uint)visit % 16 + 16 * way);
    if (__builtin_expect(visit % 16 == 15, 0)) {
        cldeck_ways(c->out, c->shard, c->subGroup, branch, visit / 16, c->ways[branch]);
        c->ways[branch] = 0;
    }
    return way;
}
CLDECK_INLINE void cldeck_touch(__private cldeck_counters* c, uint access, uint region, size_t address)
{
    const ulong visit = c->n[region] - 1;
    if (__builtin_expect(visit < c->sampleVisits, 0))
        c->out[c->sample + (access * c->sampleVisits + (uint)visit) * c->sampleItems] = (uint)address + 1;
}
// Each group has its own local memory, at whichever address.
CLDECK_INLINE void cldeck_atomic(__private cldeck_counters* c, uint atomic, uint region, size_t address, uint isLocal)
{
    cldeck_meet(c->out, c->shard, atomic, (uint)(address / 4) + isLocal * c->group * 0x2545F491U, c->n[region]);
}
)";

} // namespace

std::string countPrelude(const counting::Legend& legend)
{
    using namespace counting;
    const BufferLayout layout(legend);
    const std::initializer_list<std::pair<const char*, std::uint64_t>> numbers = {
        {"REGIONS", legend.regions.size()},
        {"BRANCHES", legend.branches.size()},
        {"LANES", Lanes},
        {"SUB_GROUPS", SubGroups},
        {"GROUP_SIZE", GroupSize},
        {"SAMPLE_STRIDE", SampleStride},
        {"SAMPLE_GROUPS", SampleGroups},
        {"SAMPLE_VISITS", SampleVisits},
        {"SAMPLE_AT", SampleAt},
        {"TABLE_AT", TableAt},
        {"TABLE_SIZE", TableSize},
        {"TABLE_IS_FULL", TableIsFull},
        {"HEADER_WORDS", HeaderWords},
        {"WINDOWS_AT", WindowsAt},
        {"WINDOWS", Windows},
        {"WINDOWS_NEEDED", WindowsNeeded},
        {"BRANCH_WORDS", BranchWords},
        {"MOST_ON_ADDRESS", MostOnAddress},
        {"MOST_OF_ITEM", MostOfItem},
        {"ATOMIC_WORDS", AtomicWords},
        {"VISITS", Visits},
        {"DIVERGENT", Divergent},
        {"TAKEN", Taken},
        {"BRANCH_TOTALS", BranchTotals},
        {"SHARDS", shards},
        {"ATOMICS_AT", layout.atomicsAt},
        {"TOTALS_AT", layout.totalsAt},
        {"BRANCH_TOTALS_AT", layout.firstBranchTotal},
        {"ADDRESS_TOTALS_AT", layout.firstAddressTotal},
        {"SHARD_WORDS", layout.shardWords}};
    std::string text;
    for (const auto& [name, number] : numbers)
        text += fmt::format("#define CLDECK_{} {}U\n", name, number);
    return text.append(countingCode);
}

} // namespace cldeck::rewriter
