// What each launch of a trace left in memory, and which of that the application went on to read.
#pragma once

#include "core/trace/extraction/recorded_steps.h"

#include <stop_token>

namespace cldeck {

/// The smallest span of bytes that holds all that were added.
struct ByteSpan {
    std::uint64_t from = UINT64_MAX;
    std::uint64_t to = 0;

    static constexpr ByteSpan all() { return {0, UINT64_MAX}; }
    [[nodiscard]] bool empty() const { return from >= to; }
    [[nodiscard]] bool covers(std::uint64_t start, std::uint64_t end) const { return from <= start && end <= to; }
    void add(const ByteSpan& other) { *this = {std::min(from, other.from), std::max(to, other.to)}; }
};

struct RecordedOutput {
    std::size_t argument = 0;
    trace::Snapshot before = {};
    trace::Snapshot after = {};
    /// The contents before the first launch that was given this memory.
    std::shared_ptr<const trace::Snapshot> first = {};
    /// The bytes written by the host or a copy. Elsewhere, what no launch has written is undefined.
    ByteSpan filled = {};
    ByteSpan read = {};      // The bytes that reach the host.
    bool isPassedOn = false; // Whether another kernel, or another argument of this one, gets the output.
};

struct RecordedLaunch {
    std::uint64_t number = 0;
    trace::CallIndex call = 0;
    LaunchShape shape = {};
    trace::ObjectIndex program = trace::none;
    bool isWhole = false; // Whether the trace has all of the launch's inputs and outputs.
    std::vector<RecordedOutput> outputs = {};
    std::map<std::size_t, Bytes> values = {}; // By argument.
};

struct RecordedResults {
    std::vector<RecordedLaunch> launches;
    bool anyRead = false;
    /// The first launch that may have accessed memory other than its arguments.
    std::optional<std::uint64_t> indirectLaunch;
    bool hasUnlistedLaunches = false; // In command buffers, or through functions that are not recorded.
};

Result<RecordedResults> resultsOf(const trace::Trace& trace, const std::stop_token& stop);

} // namespace cldeck
