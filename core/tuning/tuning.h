// What a search has found so far, or in the end.
#pragma once

#include "core/model/timing.h"
#include "core/tuning/space.h"

#include <memory>

namespace cldeck {

enum class CandidateStatus : std::uint8_t { Ok, Unverified, Wrong, Unbuildable, Refused, Crashed, TimedOut };

/// The names of CandidateStatus in JSON and in the saved results.
inline constexpr std::array statusNames = {"ok",      "unverified", "wrong",  "build-failed",
                                           "refused", "crashed",    "timeout"};

struct CandidateResult {
    CandidateStatus status = CandidateStatus::Ok;
    Message reason = {};      // Why the status is not Ok.
    Timing timing = {};       // From the candidate's last race. Only an Ok candidate is ever timed.
    double fastestInRace = 0; // The best median of that race; 0 if it is not known.
    bool isScaled = false;    // See Tuning::makeTimesComparable().
    bool isFinal = true;      // False for a failure that may not be the candidate's, which a later search tries again.

    [[nodiscard]] bool isTimed() const { return !timing.nanoseconds.empty(); }
};

using TuningResults = std::map<std::size_t, CandidateResult>; // By index into the space's candidates.

struct Tuning {
    enum class Ending : std::uint8_t { NotYet, Exhausted, Converged, OutOfTime };

    std::shared_ptr<const SearchSpace> space;
    Device device;
    bool guided = false;
    bool onOtherData = false; // Whether candidates are verified on other data too.
    Message unsaved = {};     // Why the results are not kept for a later search, if they are not.
    TuningResults results = {};
    std::size_t resumed = 0; // How many of the results an earlier search had saved.
    std::optional<std::size_t> best = {};
    std::vector<std::size_t> ties = {}; // The other candidates that tie with the best.
    bool confirmed = false;             // Whether the times of the best and the baseline are from the confirming race.
    Ending ending = Ending::NotYet;
    double seconds = 0;
    std::optional<double> secondsLeft = {};
    double flops = 0;      // Floating-point operations of one run, if the project gives them.
    double peakGflops = 0; // The device's fp32 peak, if it has been measured.

    /// Whether any variable has an expectation. A variable without one must match the reference run.
    [[nodiscard]] bool hasExpectations() const;
    /// A candidate that ran while the machine was quicker can look better than the best. Its times are scaled, so that
    /// it is as far behind the best as it was behind the fastest of its own race.
    void makeTimesComparable();
    /// Null until it has been timed.
    [[nodiscard]] const Timing* timingOf(std::size_t candidate) const;
};

/// "Best", "Tied", "Wrong" and so on.
Message describeStanding(const Tuning& tuning, std::size_t candidate);
/// What a candidate is verified against.
Message describeVerification(const Tuning& tuning);
/// The size of the space and how it is searched, followed by describeVerification().
Message describePlan(const Tuning& tuning);
Message describeProgress(const Tuning& tuning);
/// The best so far, against the baseline, with its ties and its share of the peak.
Message describeBest(const Tuning& tuning);

} // namespace cldeck
