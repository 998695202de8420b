// The parts of a project as one line of text each, the way that they are typed into a form.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Splits a comma-separated list of expressions.
Result<std::vector<std::string>> parseTerms(std::string_view text);
/// "N, 2 * M". Empty text and "auto" give an empty extent.
Result<Extent> parseExtent(std::string_view text);
std::string formatExtent(const Extent& extent);

/// "2.5", "N - 1", "1, 2, 3, 4" or "{mass: 1, position: [0, 0, 0]}".
Result<Value> parseValue(std::string_view text);
std::string formatValue(const Value& value);

/// "random", "i % 7", "[1, 2, 3]", "1, 2, 3", "data/x.npy", "x.csv, header" or "x.csv, no header".
Result<Contents> parseContents(std::string_view text);
/// Like parseContents(), but also takes "= other" for what another variable holds after the run.
Result<Contents> parseExpected(std::string_view text);
std::string formatContents(const Contents& contents);

/// "ulp 2, abs 1e-6, rel 1e-4", or any part of it.
Result<Tolerance> parseTolerance(std::string_view text);
std::string formatTolerance(const Tolerance& tolerance);

} // namespace cldeck
