// Which launches or which build of a trace are to be extracted.
#pragma once

#include "core/data/compare.h"
#include "core/model/instrumentation.h"
#include "core/trace/format/trace.h"

namespace cldeck {

struct ExtractionOptions {
    /// Launches and builds are numbered separately, from 0. Call selects a launch or a build by its call number.
    enum class Kind : std::uint8_t { Launches, Slowest, Build, Call };

    Kind kind = Kind::Slowest;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    /// If given, a kernel that the launches must include. Otherwise Slowest takes the one with the most time in all.
    std::string kernel = {};

    /// In a second recording: the first trace, which an edit is compared with later.
    fs::path firstTrace = {};
    Tolerance tolerance = {};  // For the expected values of floats, which are exact without a tolerance.
    std::string encoding = {}; // The project's encoding. The files keep the bytes that the application gave the driver.
    std::pair<std::uint64_t, std::uint64_t> period = {0, UINT64_MAX}; // For Slowest, in nanoseconds.
    std::vector<std::string> binaries = {}; // Fingerprints under which another recording has loaded the program.
    std::optional<SourceLine> line = {};    // A line of the launch's program, whose place in the project is wanted.

    /// Accepts "3", "3-7" or "slowest".
    static Result<ExtractionOptions> parse(std::string_view text);
};

/// Doubles the number of records read. Returns false at the end of the trace.
Result<bool> readOn(trace::Trace& trace, const std::stop_token& stop);

/// The kernel's slowest launches, or the top kernel's, by their calls. They begin with those that are known to change
/// memory.
Result<std::vector<trace::CallIndex>> slowestLaunches(const trace::Trace& trace, const ExtractionOptions& options);

/// Resolves the selection to launch numbers, or to the call of a build. It reads no further than it must.
Result<ExtractionOptions> resolveSelection(trace::Trace& trace, ExtractionOptions selection,
                                           const std::stop_token& stop);

} // namespace cldeck
