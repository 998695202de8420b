// One pass over a trace. replay.cpp runs it, compared_launch.cpp and other_causes.cpp judge launches, and
// compared_read.cpp what the host has read.
#pragma once

#include "core/trace/replay/player.h"
#include "core/trace/replay/replay.h"

namespace cldeck {

/// The contents of one output on both sides.
struct ComparedOutput {
    LaunchMemory given;
    protocol::replay::TypedRows data;
    Bytes expected = {};
    Bytes actual = {};
    Comparison comparison = {};
    ReplayOutcome outcome = ReplayOutcome::Identical;
    Message note = {};
};

inline bool isSuspect(const ComparedOutput& output)
{
    return output.outcome == ReplayOutcome::Different;
}

inline std::string_view wholeElements(const ComparedOutput& output, std::string_view bytes)
{
    return bytes.substr(0, bytes.size() / output.data.layout.size * output.data.layout.size);
}

inline bool ranAll(const protocol::replay::Replayed& answers)
{
    return std::ranges::all_of(answers.launches, &Message::empty, &protocol::replay::Launched::refusal);
}

/// How far to nudge for a kernel with relaxed math. Results may move 16 times as far.
constexpr std::uint32_t relaxedReach = 2048;

class ReplayPass {
public:
    /// With one device, a first pass is quick and ends where it meets a doubt. A `careful` one then waits for each
    /// launch, and has a twin on the same device whose results are nudged and whose new memory is not zero.
    ReplayPass(const trace::Trace& trace, const ReplayOptions& options, ReplayResult& result,
               const Supervision& supervision, bool careful);

    /// Returns false if it takes a careful pass.
    Result<bool> run();

private:
    struct Nudged {
        std::vector<std::vector<Bytes>> results; // By output, and then by run.
        double noise = 0;                        // An error that is negligible beside the inputs.
    };

    /// What a step did on one device.
    struct Attempt {
        Message refusal = {};
        std::uint64_t nanoseconds = 0;
        std::vector<protocol::replay::Change> changes = {};
    };

    Result<> launch(const ReplayStep& step);
    Result<> launchQuickly(const ReplayStep& step, std::span<const LaunchMemory> given, ReplayRow row);
    Result<> launchAndCheckLater(const ReplayStep& step, std::span<const LaunchMemory> given, ReplayRow& row);
    /// The launch on the second device of a careful pass. Its program is nudged only if the device takes that.
    Result<> runTwin(const ReplayStep& step, bool isNudged);
    /// Takes the answers to the quick launches.
    Result<> drain();
    /// Gives the devices what the trace has of a launch's results, after they could not be computed.
    Result<> takeRecordedResults(const ReplayStep& step);
    void add(const ReplayRow& row);

    Result<Attempt> attempt(const ReplayStep& step, ReplayDevice& device, std::span<const ComparedOutput> outputs);
    Result<> compareLaunch(const ReplayStep& step, std::span<const LaunchMemory> given, ReplayRow& row);
    Result<> fetch(const ReplayStep& step, std::span<const Attempt> attempts, std::size_t index,
                   ComparedOutput& output);
    Result<> findOwnVariation(const ReplayStep& step, std::span<ComparedOutput> outputs);
    Result<Nudged> runNudged(const ReplayStep& step, std::span<const LaunchMemory> given,
                             std::span<const ComparedOutput> outputs, std::uint32_t reach);
    Result<> allowForRounding(const ReplayStep& step, std::span<const LaunchMemory> given,
                              std::span<ComparedOutput> outputs);
    Result<std::vector<ComparedOutput>> runPrecisely(const ReplayStep& step, std::span<const ComparedOutput> outputs);
    Result<> findCauses(const ReplayStep& step, std::span<const LaunchMemory> given, std::span<ComparedOutput> outputs);
    Result<> findNan(const ReplayStep& step, std::span<const LaunchMemory> given,
                     std::span<const ComparedOutput> outputs, std::span<const protocol::replay::Change> changes,
                     const Message& side);
    /// Why a device may rightly compute something else in this launch; or nothing.
    Message leewayOf(const ReplayStep& step);
    /// Whether the nudged variants of its program stand for this launch's rounding.
    bool roundsAsFloat(std::span<const LaunchMemory> given);
    /// The type that the kernel casts the output's pointer to, if both sides match as that type.
    std::optional<std::string> matchingCastOf(const ComparedOutput& output);
    void excuse(ComparedOutput& output, const Message& leeway);
    /// Adds the output's outcome to the row, and keeps a first difference and what is inspected.
    void conclude(const ComparedOutput& output, const Writer& writer, ReplayRow& row);

    Result<> compareRead(const ReplayStep& step, MemoryIndex memory, const Player::Rows& part, const Bytes& recorded,
                         ReplayRow& row);
    /// Whether a large read has the recorded bytes and no NaN or infinity. It goes piece by piece.
    Result<bool> isPlainlyIdentical(MemoryIndex memory, const trace::Snapshot& recorded);
    Result<> checkRead(const ReplayStep& step);
    bool isWithinOneRounding(const ComparedOutput& output, const Writer& writer);
    void explainRead(ComparedOutput& output, const Bytes& twin, const Writer& writer, trace::CallIndex call);

    [[nodiscard]] bool hasTwoDevices() const { return m_options.devices.size() == 2; }
    [[nodiscard]] bool isOnRecordedDevice(trace::CallIndex call) const;
    [[nodiscard]] Tolerance toleranceFor(const ComparedOutput& output);
    [[nodiscard]] std::string nameOfMemory(const LaunchMemory& given) const;
    [[nodiscard]] ReplayPlace placeOf(const Writer& writer, std::uint64_t index) const;

    const trace::Trace& m_trace;
    const ReplayOptions& m_options;
    ReplayResult& m_result;
    const Supervision& m_supervision;
    bool m_careful;
    bool m_hasDoubt = false;
    Player m_player;
    std::deque<std::pair<ReplayRow, std::size_t>> m_underWay;                    // Each with its number of launches.
    std::set<std::tuple<const Kernel*, std::uint32_t, Sizes, Sizes>> m_accepted; // Launches that the device has run.
};

/// Applies the comparison of `expected` and `actual`, in whole elements.
void compareOutput(ComparedOutput& output, const Tolerance& tolerance);

} // namespace cldeck
