// What a user should know about a run besides its times and checks.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct RunRemark {
    std::string kind; // As JSON has it.
    Severity severity = Severity::Warning;
    Message title;
    Message advice;
    std::string variable = {};
};

/// On the checked run, whose buffers the session must still hold.
Result<std::vector<RunRemark>> remarksOnData(Session& session, const Project& project, const RunResult& run,
                                             const Supervision& supervision);
std::vector<RunRemark> remarksOnTimes(const RunResult& run);

/// Hashes of a run's buffers.
struct RunDigests {
    std::string before;
    std::string after;          // Of those that changed; empty if none did.
    std::string unchecked = {}; // Of those among them that have no expectation.
};
Result<RunDigests> digestsOf(Session& session, const RunResult& run, const Supervision& supervision);

/// The floating-point operations of a run, if the project's `tune.flops` gives them for all of its launches.
std::optional<double> statedFlopsOf(const Project& project);

} // namespace cldeck
