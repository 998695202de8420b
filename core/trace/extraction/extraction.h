// Lifts launches, or a build, out of a trace and into a project that stands alone.
#pragma once

#include "core/data/compare.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/origin.h"
#include "core/trace/extraction/selection.h"

#include <stop_token>

namespace cldeck {

struct Extraction {
    fs::path project = {}; // Empty if the trace lacks the contents of memory. Nothing has been written then.
    Provenance provenance = {};
    std::vector<std::string> kernels = {};
    std::vector<Message> remarks = {};
    std::int32_t buildStatus = 0; // Of an extracted build.
    std::string buildOptions = {};
    std::optional<Location> place = {}; // That of ExtractionOptions::line.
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
