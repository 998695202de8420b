// What every workflow has in common.
//
// A workflow is one blocking function for one job. It takes a request and a Supervision, and returns a report that
// holds the verdict, with whatever had been found when it ended. It throws nothing. formatJson() gives the document
// that `cldeck-cli --json` prints for the report.
#pragma once

#include "core/base/guarded.h"
#include "core/supervision/supervision.h"

namespace cldeck::workflows {

struct Verdict {
    std::optional<Fault> fault = {}; // The gravest fault, if anything is wrong.
    Message error = {};              // The cause, unless the report's results explain the fault.

    [[nodiscard]] bool ok() const { return !fault; }
    [[nodiscard]] bool stopped() const { return fault == Fault::Stopped; }
    /// The error, if there is one.
    [[nodiscard]] std::optional<Error> failure() const
    {
        return fault && !error.empty() ? std::optional(Error{*fault, error}) : std::nullopt;
    }

    void blame(Fault other) { fault = std::max(fault.value_or(other), other); }
    void add(const Error& cause)
    {
        blame(cause.fault);
        error = cause.message;
    }
};

/// For a request that could not even be made.
std::string formatJson(const Verdict& verdict);

/// Runs a workflow's body, catching exceptions. `fill` adds to the report, and returns an error if it cannot go on.
template <typename Report, typename Fill>
Report makeReport(const Fill& fill)
{
    Report report;
    if (const Result<> outcome = guarded([&] { return fill(report); }); !outcome)
        report.verdict.add(outcome.error());
    return report;
}

} // namespace cldeck::workflows
