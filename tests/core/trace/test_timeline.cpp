// Folding, adding up and comparing, on seeded timelines.
#include "core/model/kernel_names.h"
#include "core/trace/performance/summary.h"
#include "core/trace/performance/totals.h"
#include "tests/support/unit/unit.h"

#include <random>

namespace cldeck::test {

namespace {

/// One thread and one queue, whose commands overlap now and then.
Timeline randomTimeline(std::uint64_t seed, std::uint64_t slowness = 1)
{
    std::mt19937_64 random(seed);
    TimelineBuilder builder;
    const std::uint32_t thread = builder.addLane({}, trace::none);
    const std::uint32_t queue = builder.addLane({}, builder.addDevice({"device"}));
    std::uint64_t time = 0;
    for (trace::CallIndex call = 0; call < 300; ++call) {
        const std::uint64_t length = random() % 20 == 0 ? 4000 : random() % 50;
        builder.addCall(
            thread, {{time, time + length}, call, builder.groupOf({call % 9 == 0 ? Work::Build : Work::Call, "f"})});
        if (call % 3 == 0)
            builder.addCommand({{{time, time + (slowness * (3000 + (random() % 100)))},
                                 call,
                                 builder.groupOf({call % 2 == 0 ? Work::Kernel : Work::Upload, "k"})},
                                8,
                                time,
                                thread,
                                queue},
                               {});
        time += length + (random() % 10 == 0 ? 9000 : random() % 30);
    }
    return builder.finish({});
}

} // namespace

TEST_CASE("folding keeps every span and every wide one")
{
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Timeline timeline = randomTimeline(seed);
        const Period shown{seed * 500, (seed * 500) + 150'000};
        const std::uint64_t least = seed * seed / 8;
        for (const TimelineRow& row : timeline.rows) {
            std::vector<Block> blocks;
            foldRow(row, shown, least, blocks);
            const Span* next = row.during(shown).data();
            for (const Block& block : blocks) {
                REQUIRE_UNARY(block.first == std::exchange(next, next + block.count));
                REQUIRE_UNARY(block.count == 1 || std::all_of(block.first, next, [least](const Span& span) {
                                  return span.length() < least;
                              }));
                REQUIRE_UNARY(&block == &blocks.back() || next->start >= block.end + least || next->length() >= least ||
                              block.first->length() >= least);
            }
            REQUIRE_EQ(next - row.during(shown).data(),
                       std::ranges::count_if(row.spans, [&shown](const Span& span) { return span.touches(shown); }));
        }
    }
}

TEST_CASE("each moment counts once for the first that is going on")
{
    const Timeline timeline = randomTimeline(7);
    REQUIRE_UNARY(timeline.rows.size() > 2);
    const Period period{10'000, 200'000};
    std::vector<std::size_t> moments(period.end, 4);
    for (const TimelineRow& row : timeline.rows) {
        for (const Span& span : row.spans) {
            const auto share = std::array<std::size_t, 6>{3, 3, 4, 2, 0, 1}.at(
                static_cast<std::size_t>(timeline.groups[span.group].work));
            for (std::uint64_t time = span.start; time < std::min(span.end, period.end); ++time)
                moments[time] = std::min(moments[time], share);
        }
    }
    const TimeSummary summary = summaryOf(timeline, period);
    for (std::size_t share = 0; share < 5; ++share)
        REQUIRE_EQ(static_cast<std::ptrdiff_t>(summary.shares[share].nanoseconds),
                   std::count(moments.begin() + 10'000, moments.end(), share));
}

TEST_CASE("a change must stand out of the noise")
{
    REQUIRE_UNARY(compareKernels(randomTimeline(1), randomTimeline(2)).at(0).trend == Trend::Same);
    const KernelChange change = compareKernels(randomTimeline(1, 2), randomTimeline(2)).at(0);
    REQUIRE_UNARY(change.trend == Trend::Faster);
    REQUIRE_CONTAINS(describeChange(change, Agreement::Identical).render(), "times as fast");
}

TEST_CASE("SYCL names are readable")
{
    for (const auto& [symbol, name] :
         {std::pair{"saxpy", "saxpy"},
          {"_Znonsense", "_Znonsense"},
          {"_ZTS9VectorAdd", "VectorAdd"},
          {"_ZTSZZ4mainENKUlRN4sycl3_V17handlerEE_clES2_E8AddIndex", "AddIndex"},
          {"_ZTSN4sycl3_V16detail19__pf_kernel_wrapperI3AddIfEEE", "Add<float>"},
          {"_ZTSZ4mainEUlN4sycl3_V12idILi1EEEE0_", "main::{lambda#2}"},
          {"_ZTSN4sycl3_V16detail18RoundedRangeKernelINS0_4itemILi1ELb1EEELi1EZ4mainEUlNS0_2idILi1EEEE_EE",
           "main::{lambda#1}"}})
        REQUIRE_EQ(readableKernelName(symbol), name);
}

} // namespace cldeck::test
