// What a search has found so far, or in the end.
#pragma once

#include "core/model/timing.h"
#include "core/tuning/space.h"

#include <memory>

namespace cldeck {

enum class CandidateStatus : std::uint8_t { Ok, Unverified, Wrong, Unbuildable, Refused, Crashed, TimedOut };

/// As JSON and the saved results have them.
inline constexpr std::array statusNames = {"ok",      "unverified", "wrong",  "build-failed",
                                           "refused", "crashed",    "timeout"};

struct CandidateResult {
    CandidateStatus status = CandidateStatus::Ok;
    Message reason = {}; // Why it is not Ok.
    Timing timing = {};  // From the last race that it ran in. Only one that is Ok is ever timed.

    [[nodiscard]] bool isTimed() const { return !timing.nanoseconds.empty(); }
};

using TuningResults = std::map<std::size_t, CandidateResult>; // By the place among the space's candidates.

struct Tuning {
    enum class Ending : std::uint8_t { NotYet, Exhausted, Converged, OutOfTime };

    std::shared_ptr<const SearchSpace> space;
    Device device;
    bool guided = false;
    bool onOtherData = false; // Whether candidates are verified on other data too.
    Message unsaved = {};     // Why the results are not kept for a later search, if they are not.
    TuningResults results = {};
    std::size_t resumed = 0; // Of the results, those that an earlier search had saved.
    std::optional<std::size_t> best = {};
    std::vector<std::size_t> ties = {}; // The others that cannot be told from the best.
    bool confirmed = false;             // Whether the times of the best and the baseline are from the fresh round.
    Ending ending = Ending::NotYet;
    double seconds = 0;
    std::optional<double> secondsLeft = {};
    double flops = 0;      // Of one run, if the project says.
    double peakGflops = 0; // If it has been measured.

    /// What has no expectation must match the reference run.
    [[nodiscard]] bool hasExpectations() const;
    /// Null until it has been timed.
    [[nodiscard]] const Timing* timingOf(std::size_t candidate) const;
};

/// "Best", "Tied", "Wrong" and so on.
Message describeStanding(const Tuning& tuning, std::size_t candidate);
/// What a candidate is verified against.
Message describeJudge(const Tuning& tuning);
/// The same, after how large the space is and how it is searched.
Message describePlan(const Tuning& tuning);
Message describeProgress(const Tuning& tuning);
/// The best so far, against the baseline, with its ties and its share of the peak.
Message describeBest(const Tuning& tuning);

} // namespace cldeck
