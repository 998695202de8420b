// A search's results as files: JSON, CSV, and a header with the winner's defines.
#pragma once

#include "core/formats/json_reader.h"
#include "core/tuning/tuning.h"

namespace cldeck {

Json tuningInJson(const Tuning& tuning);
/// The best first, then its ties, the others by their times, and those that failed.
std::vector<std::size_t> rankedCandidates(const Tuning& tuning);

/// Fails unless the extension is .json, .csv or .h.
Result<> checkTuningExport(const fs::path& file);
Result<> exportTuning(const Tuning& tuning, const fs::path& file);
/// "blur-nvidia-h200.h", so that each device has a header of its own.
std::string headerNameFor(const Tuning& tuning);

} // namespace cldeck
