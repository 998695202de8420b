// Settles the ledger's suspicions, by the types in a kernel's source and by dry runs of its launches.
#pragma once

#include "core/trace/ledger/kernel_sources.h"

namespace cldeck {

/// Holds no reference to the trace, so the slow part can be done on another thread.
class SourceChecks {
public:
    SourceChecks(const Ledger& ledger, SourceFinder& finder);

    [[nodiscard]] bool empty() const { return m_cases.empty(); }

    /// Returns the ledger's problems together with the suspicions that prove right, sorted.
    [[nodiscard]] std::vector<Problem> settle(SourceReader& reader, const std::stop_token& stop) const;

private:
    struct Instance : Suspicion::Instance {
        DryLaunch launch;
        std::string memoryName;
        trace::ObjectIndex object = trace::none;
        trace::CallIndex created = trace::none;
        bool changed = false; // Whether the recorded contents differ before and after the launch.
        bool hasSeveralTypes = false;
    };

    struct Case {
        Suspicion suspicion;
        KernelSource source;
        std::vector<Instance> instances = {};
    };

    /// Returns an empty message unless the instance is surely a problem.
    static Message judge(const Case& one, const Instance& instance, const std::optional<ParsedKernel>& parsed);

    ProblemLog m_known;
    std::vector<Case> m_cases;
};

} // namespace cldeck
