// A compiler's output as text, each line tied to the line of source that it came from.
#pragma once

#include "core/base/tool.h"
#include "core/model/diagnostic.h"

namespace cldeck {

struct ListingLine {
    /// A line's state in a diff. Renumbered lines differ only in their addresses and register and label numbers.
    enum class Mark : std::uint8_t { Same, Added, Removed, Renumbered };

    std::string text;
    Location source = {}; // `source.line` is 0 if the line has no source.
    Mark mark = Mark::Same;
};

using Listing = std::vector<ListingLine>;

/// Maps a compiler's file name and line to a location. The result has no line unless the file is the user's.
using PlaceFinder = std::function<Location(std::string_view name, int line)>;

// Each reader omits from the listing the debug information that it has used.
Listing readAssembly(std::string_view text, const PlaceFinder& find); // PTX too.
Listing readLlvmIr(std::string_view text, const PlaceFinder& find);
Listing readSpirvDisassembly(std::string_view text, const PlaceFinder& find);
Listing readObjdump(std::string_view text, const PlaceFinder& find);
Listing readPreprocessed(std::string_view text, const PlaceFinder& find);

/// Dumps only the first 64 KiB.
Listing hexDump(std::string_view bytes);

/// Merges the lines of both listings, each marked, and with +, - or ~ in front if it differs.
Listing differenceOf(const Listing& before, const Listing& after);

std::string textOf(const Listing& listing);

} // namespace cldeck
