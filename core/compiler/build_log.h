// Turns the logs of a build into diagnostics in the user's files.
#pragma once

#include "core/compiler/bundle.h"

namespace cldeck {

/// `logs` has one entry for each unit. Notes are attached to their error, and repeats dropped.
std::vector<Diagnostic> parseBuildLogs(const std::vector<std::string>& logs, const Bundle& bundle);

/// Matches diagnostics from two compilers, which may differ in their wording or in the column.
bool isSameDiagnostic(const Diagnostic& one, const Diagnostic& other);

} // namespace cldeck
