// Making a trace small enough to send.
#pragma once

#include "core/supervision/supervision.h"
#include "core/trace/capture/trim.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct TrimRequest {
    fs::path trace;
    fs::path output;
    TrimOptions options = {};
};

struct TrimReport {
    Verdict verdict;
    std::optional<Trimmed> trimmed = {};
};

TrimReport trimTrace(const TrimRequest& request, const Supervision& supervision);
/// What was written, and one line for each private thing in it.
Message describeTrimmed(const Trimmed& trimmed, const fs::path& output);
std::string formatJson(const TrimReport& report);

} // namespace cldeck::workflows
