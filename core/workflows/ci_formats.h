// Reports in the formats that CI services read: findings as SARIF 2.1.0, and a run as JUnit XML.
#pragma once

#include "core/base/path.h"
#include <string>

namespace cldeck::workflows {

struct AnalyseReport;
struct CheckReport;
struct RecordReport;
struct RunReport;
struct TraceCheckReport;

// A file below `root` is named relative to it. What was not covered is a notification, and so is a failure.
std::string formatSarif(const CheckReport& report, const fs::path& root);
std::string formatSarif(const TraceCheckReport& report, const fs::path& root);
std::string formatSarif(const RecordReport& report, const fs::path& root);
std::string formatSarif(const AnalyseReport& report, const fs::path& root);

/// There is a test for the build, for each launch and for each expectation. One that proves nothing is skipped.
std::string formatJunit(const RunReport& report);

} // namespace cldeck::workflows
