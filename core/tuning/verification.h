// What the candidates of one search are built from, and what they are verified against.
#pragma once

#include "core/run/session.h"
#include "core/tuning/space.h"

#include <memory>
#include <set>

namespace cldeck {

/// Inputs, and the outputs that the reference candidate computed from them.
struct Dataset {
    struct Answer {
        Bytes bytes;
        Tolerance tolerance;
        double noise = 0; // An error that the rounding of the inputs alone may cause, as in a sum that cancels.
    };

    bool isOwn = true;                          // The project's own data, on which its expectations hold too.
    std::map<std::size_t, Bytes> contents = {}; // By variable index, as are `ones` and `answers`.
    std::set<std::size_t> ones = {};            // The variables that are filled with 1, whatever their size.
    std::map<std::size_t, Answer> answers = {};
    std::map<std::pair<std::size_t, std::size_t>, Bytes> arguments = {}; // By launch and argument index.
    /// The variables whose new contents a correct candidate might not accept. Then a mismatch proves nothing.
    std::vector<std::string> possiblyConstrained = {};

    [[nodiscard]] bool isChanged() const { return !contents.empty() || !ones.empty() || !arguments.empty(); }
    /// Fails if a variable has another size than its contents or its answer.
    [[nodiscard]] Result<RunPlan> applyTo(RunPlan plan) const;
};

struct BuiltCandidate {
    Project project;
    std::shared_ptr<const Build> build;
};

struct Verification {
    Overlay overlay;
    std::shared_ptr<const SearchSpace> space;
    Device device;
    Supervision building;
    Supervision running = building;
    TimeSource clock = TimeSource::Device;
    /// The project's own data comes first. Until there is a reference, this is empty and only expectations are checked.
    std::vector<Dataset> datasets = {};

    [[nodiscard]] Result<BuiltCandidate> build(std::size_t candidate, Session& session) const;
    /// Makes this candidate the reference that all others must match: on the project's data, and on other data on which
    /// a candidate that skips work cannot pass. Fails unless the candidate meets the expectations.
    Result<> takeReference(std::size_t candidate);
};

} // namespace cldeck
