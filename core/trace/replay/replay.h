// Replays a trace, and finds the first launch that goes wrong.
//
// With one device the reference is the recording, and with two it is the first device.
#pragma once

#include "core/data/verdict.h"
#include "core/model/device.h"
#include "core/protocol/replay.h"
#include "core/supervision/supervision.h"
#include "core/trace/ledger/memory_ledger.h"

namespace cldeck {

/// Ordered from best to worst.
enum class ReplayOutcome : std::uint8_t {
    NotCompared,
    Identical,
    Close,
    NotDeterministic,
    Unverified,
    Refused,
    Different
};
constexpr std::size_t replayOutcomeCount = 7;

struct ReplayOutcomeName {
    const char* key; // In JSON.
    Message label;
};
ReplayOutcomeName nameOf(ReplayOutcome outcome);

/// A launch, or a transfer by which the host has read something.
struct ReplayRow {
    trace::CallIndex call = 0;
    std::optional<std::uint64_t> launch = {}; // A command buffer has no number either.
    std::string name = {};
    bool isRead = false;
    ReplayOutcome outcome = ReplayOutcome::NotCompared;
    std::array<std::uint64_t, 2> nanoseconds = {}; // Of the reference and of the other side; 0 if not known.
    Message note = {};
};

/// `index` counts the elements of the argument's memory.
struct ReplayPlace {
    std::optional<std::uint64_t> launch;
    trace::CallIndex call = 0;
    std::string kernel;
    std::string argument;
    std::uint64_t index = 0;
    Message explanation = {};
    trace::CallIndex seenAt = 0; // The launch itself, or the read that has shown it.
};

/// What some memory holds after a launch, or what the host has read of it.
struct ReplayOutput {
    std::string name;
    MemoryIndex memory = trace::none;
    protocol::replay::Rows part; // Of that memory.
    Layout layout;
    std::vector<std::uint64_t> shape = {};
    Tolerance tolerance = {};
    std::array<Bytes, 2> sides = {}; // Either may be empty.
    ReplayOutcome outcome = ReplayOutcome::NotCompared;
    std::optional<std::uint64_t> firstMismatch = {};

    [[nodiscard]] std::uint64_t elementInMemory(std::uint64_t element) const
    {
        return part.offsetOfByte(element * layout.size) / layout.size;
    }
};

struct ReplayKernel {
    std::uint64_t launches = 0;
    ReplayOutcome worst = ReplayOutcome::NotCompared;
    std::array<std::uint64_t, 2> nanoseconds = {};
};

struct ReplayOptions {
    std::vector<Device> devices;
    Tolerance tolerance = {};  // Empty for the default, which also allows for what rounding is seen to do.
    bool keepsAllRows = false; // Otherwise only the first of those that do not match.
    /// A call to end with, whose outputs are kept.
    std::optional<trace::CallIndex> inspected = {};
    bool findsNan = false; // After each launch, even if it is not compared and the host reads no NaN.
};

struct ReplayResult {
    std::array<Message, 2> sides = {};
    std::uint64_t launches = 0;
    std::uint64_t reads = 0;                                     // Those that were compared.
    std::array<std::uint64_t, replayOutcomeCount> outcomes = {}; // Of the launches and of those reads.
    std::optional<ReplayPlace> firstDifference = {};
    std::optional<ReplayPlace> firstNan = {};
    std::vector<ReplayRow> rows = {};
    std::map<std::string, ReplayKernel> kernels = {};
    std::vector<ReplayOutput> outputs = {};
    bool isWhole = false; // Whether it has reached the end, of a trace that has all that the application did.

    [[nodiscard]] std::uint64_t countOf(ReplayOutcome outcome) const
    {
        return outcomes.at(static_cast<std::size_t>(outcome));
    }
    [[nodiscard]] Agreement agreement() const;
    /// The verdict in a sentence or two.
    [[nodiscard]] Message explanation() const;
};

bool hasInputs(const trace::FileHeader& header);

/// After a failure, `result` has what was found up to there.
Result<> replay(const trace::Trace& trace, const ReplayOptions& options, ReplayResult& result,
                const Supervision& supervision);

} // namespace cldeck
