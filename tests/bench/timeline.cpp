// A frame of the timeline at ten million events, beside a hundred thousand; and an extraction from a trace that is
// full of other data, beside one that has nothing else. It needs a display.
#include "core/trace/extraction/extraction.h"
#include "tests/bench/bench.h"
#include "ui/analysis/timeline_view.h"

#include <QApplication>
#include <QRandomGenerator>

namespace cldeck::bench {

namespace {

Result<> record(const RecordOptions& options, const char* kind, int turns)
{
    auto recorded =
        RecordedApplication::start(options, {{programFolder() / "bench-host", kind, std::to_string(turns)}});
    if (!recorded)
        return badInput(recorded.error().message);
    recorded->recording.finish(recorded->application.wait());
    return {};
}

struct Side {
    TimelineView view;
    Period busy; // Without the start of the driver, which has few events.
    std::size_t events = 0;
    QRandomGenerator random{1};

    Result<> load(const fs::path& file, int turns)
    {
        CLDECK_CHECK(record({file}, "busy", turns));
        CLDECK_TRY(auto hotspots, loadHotspots(file, {}));
        busy = {hotspots.timeline.commands.at(20).start, hotspots.timeline.commands.back().end};
        for (const TimelineRow& row : hotspots.timeline.rows)
            events += row.spans.size();
        view.resize(1366, 300);
        view.show();
        view.display(std::make_shared<Hotspots>(std::move(hotspots)));
        return {};
    }

    /// Twenty frames, each anywhere.
    Result<> paint(std::uint64_t length)
    {
        for (int frame = 0; frame < 20; ++frame) {
            const std::uint64_t start =
                busy.start + random.bounded(quint64{Period{length, busy.length()}.length() + 1});
            view.showPeriod({start, start + length});
            (void)view.grab();
        }
        return {};
    }
};

Result<> benchFrames(const fs::path& folder)
{
    Side large;
    Side small;
    CLDECK_CHECK(large.load(folder / "large.cltrace", 8'800'000));
    CLDECK_CHECK(small.load(folder / "small.cltrace", 88'000));
    fmt::print("Events: {} and {}\n", large.events, small.events);
    for (std::uint64_t zoom = 1; zoom <= 1'000'000; zoom *= 10) {
        CLDECK_CHECK(race(
            fmt::format("20 frames of 1/{} of the large", zoom),
            [&] { return large.paint(large.busy.length() / zoom); }, "of the small",
            [&] { return small.paint(small.busy.length() / zoom); }, 9));
    }
    for (std::uint64_t length = 10'000; length < small.busy.length(); length *= 10) {
        CLDECK_CHECK(race(
            fmt::format("20 frames of {} in the large", formatDuration(length).render()),
            [&] { return large.paint(length); }, "in the small", [&] { return small.paint(length); }, 9));
    }
    return {};
}

Result<> benchExtraction(const fs::path& folder)
{
    const auto last = [&folder](const char* name, std::uint64_t launch) {
        return TemporaryFolder::create().and_then([&](const TemporaryFolder& into) {
            return extract(folder / name, {ExtractionOptions::Kind::Launches, launch, launch}, into.path(), {})
                .map([](const Extraction&) {});
        });
    };
    // The application warms up with twenty launches.
    CLDECK_CHECK(record({.trace = folder / "full.cltrace", .data = true, .dataBudget = 4096 * mebibyte}, "noise", 256));
    CLDECK_CHECK(record({.trace = folder / "single.cltrace", .data = true}, "noise", 1));
    return race(
        fmt::format("The last launch out of {}", formatBytes(fs::file_size(folder / "full.cltrace")).render()),
        [&] { return last("full.cltrace", 276); },
        "out of " + formatBytes(fs::file_size(folder / "single.cltrace")).render(),
        [&] { return last("single.cltrace", 21); }, 9);
}

} // namespace

} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    using namespace cldeck;
    const QApplication application(argc, argv);
    return bench::exitStatus(TemporaryFolder::create().and_then([](const TemporaryFolder& folder) {
        return bench::benchFrames(folder.path()).and_then([&folder] { return bench::benchExtraction(folder.path()); });
    }));
}
