// Lifts launches, or a build, out of a trace and into a project that stands alone.
#pragma once

#include "core/data/compare.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/origin.h"

#include <stop_token>

namespace cldeck {

struct ExtractionOptions {
    /// Launches and builds are numbered separately, from 0. Call selects a launch or a build by its call number.
    enum class Kind : std::uint8_t { Launches, Slowest, Build, Call };

    Kind kind = Kind::Slowest;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::string kernel = {}; // If given, a kernel that the launches must include.

    /// In a second recording: the first trace, which an edit is compared with later.
    fs::path firstTrace = {};
    Tolerance tolerance = {};  // For the expected values of floats, which are exact without a tolerance.
    std::string encoding = {}; // The project's encoding. The files keep the bytes that the application gave the driver.

    /// Accepts "3", "3-7" or "slowest".
    static Result<ExtractionOptions> parse(std::string_view text);
};

struct Extraction {
    fs::path project = {}; // Empty if the trace lacks the contents of memory. Nothing has been written then.
    Provenance provenance = {};
    std::vector<std::string> kernels = {};
    std::vector<Message> remarks = {};
};

/// Reads no further into the trace than it must, and only the contents that it extracts.
Result<Extraction> extract(const fs::path& file, const ExtractionOptions& given, const fs::path& folder,
                           const std::stop_token& stop);

constexpr std::uint64_t secondRecordingBudget = 16384 * mebibyte;

/// How to record once more, with the contents of these launches alone and with programs built from source.
struct SecondRecording {
    SecondRecording(const Extraction& first, const fs::path& trace);

    RecordOptions options;
    Invocation invocation;
    ExtractionOptions selection;
};

} // namespace cldeck
