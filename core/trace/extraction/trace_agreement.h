// Judges whether two recordings of an application computed the same.
#pragma once

#include "core/data/verdict.h"
#include "core/trace/format/trace.h"

#include <stop_token>

namespace cldeck {

using KernelArguments = std::set<std::pair<std::string, std::size_t>>; // By name and position.

struct TraceAgreement {
    /// Numbers are those of the later trace. `index` counts the argument's elements.
    struct Place {
        std::uint64_t launch = 0;
        trace::CallIndex call = 0;
        std::string kernel;
        std::string argument;
        std::uint64_t index = 0;
    };

    Agreement agreement = Agreement::Unverified;
    Message explanation = {};
    std::optional<Place> firstDifference = {};
    bool needsRecordingWithData = false; // Whether recording both runs again, with data, may give a verdict.
    /// The outputs of the request's kernels that are used later and that the application had not initialised. They may
    /// agree by chance.
    KernelArguments unfilledOutputs = {};
    std::optional<Place> firstNan = {}; // Or infinity, in the later trace.
};

struct AgreementRequest {
    Tolerance tolerance = {}; // Empty for the default.
    /// Each of these kernels must be seen to change something. If the list is empty, some kernel must.
    std::vector<std::string> kernels = {};
    /// For a put-back: the calls of the later trace that launch edited code.
    std::optional<std::set<trace::CallIndex>> editedLaunches = {};
};

/// Whether the trace was recorded with memory contents for all launches.
bool hasAllData(const trace::FileHeader& header);

/// The verdict is on what the application read back, or on all outputs if it read none. A trace may be null.
Result<TraceAgreement> compareResults(const trace::Trace* before, const trace::Trace* after,
                                      const AgreementRequest& request, const std::stop_token& stop);

} // namespace cldeck
