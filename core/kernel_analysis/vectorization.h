// Whether each loop of a source became vector code, read from the instructions that a CPU's driver made of its lines.
#pragma once

#include "core/compiler/bundle.h"
#include "core/compiler/listing.h"

namespace cldeck {

struct AnalysedLoop {
    Location place; // The line of its keyword.
    int lastLine = 0;
    /// The widest vectors that its arithmetic uses; 0 if it was not vectorized.
    std::uint64_t vectorBits = 0;
    /// If it was not: its lines that have scalar floating-point arithmetic. Those of an inner loop are that loop's.
    std::vector<int> scalarLines = {};
};

/// The loops that are written out in a file, in order, with no verdict.
std::vector<AnalysedLoop> loopsIn(const SourceFile& file);

/// `code` is a disassembly for x86 or AArch64. A loop whose instructions settle nothing is left out.
std::vector<AnalysedLoop> judgeLoops(std::span<const SourceFile> files, const Listing& code);

/// Whether any instruction does floating-point arithmetic on vectors.
bool hasVectorArithmetic(const Listing& code);

} // namespace cldeck
