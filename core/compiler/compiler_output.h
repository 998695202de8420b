// The result of compiling a program to one form, with a driver or without one.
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
    Bytes bytes = {};     // The output to save as a file.
    Listing listing = {}; // The output to display.
};

/// A listing's source lines need debug information, which a saved file should not have. So a request gives only one.
enum class Wanted : std::uint8_t { File, Lines };

/// The name that an offline compiler gets for a unit.
std::string unitFileName(std::size_t unit);
/// A file name that is neither a header's nor a numbered unit's means the unit, if there is only one. The bundle must
/// outlive the finder.
PlaceFinder placeFinderFor(const Bundle& bundle);

/// Adds a warning, unless there are none.
void warnOfIgnoredOptions(const Bundle& bundle, const std::vector<std::string>& ignored, CompilerOutput& output);

// The disassemblers work in a scratch folder, and each needs an external tool.
Result<std::string> disassembleBitcode(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);
Result<std::string> disassembleSpirv(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);
Result<std::string> disassembleIntelGpu(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);
Result<std::string> disassembleElf(const fs::path& folder, std::string_view bytes, const ToolLimits& limits);

} // namespace cldeck
