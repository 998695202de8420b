// What came of compiling a program to one form, on a driver or without one.
#pragma once

#include "core/compiler/bundle.h"
#include "core/compiler/listing.h"
#include "core/compiler/resources.h"

namespace cldeck {

struct CompilerOutput {
    bool ok = false;
    std::string compiler = {}; // A program's name, or a device's.
    std::string log = {};
    std::vector<Diagnostic> diagnostics = {}; // The vectoriser's remarks are notes.
    std::vector<KernelResources> kernels = {};
    Bytes bytes = {};     // To keep as a file.
    Listing listing = {}; // To read.
};

/// Lines for a listing take debug information, which a file is better without. So one request gives one of them.
enum class Wanted : std::uint8_t { File, Lines };

/// The name that an offline compiler gets for a unit.
std::string unitFileName(std::size_t unit);
/// A name that is no header's or numbered unit's means the unit, if there is only one. The bundle must outlive it.
PlaceFinder placeFinderFor(const Bundle& bundle);

// These work in a scratch folder, and each needs a tool.
Result<std::string> disassembleBitcode(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);
Result<std::string> disassembleSpirv(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);
Result<std::string> disassembleElf(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);

} // namespace cldeck
