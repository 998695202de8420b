// A compiler's output as text, each line tied to the line of source that it came from.
#pragma once

#include "core/base/tool.h"
#include "core/model/diagnostic.h"

namespace cldeck {

struct ListingLine {
    /// In a difference. Renumbered lines differ only in their addresses and the numbers of registers and labels.
    enum class Mark : std::uint8_t { Same, Added, Removed, Renumbered };

    std::string text;
    Location source = {}; // Its line is 0 if there is none.
    Mark mark = Mark::Same;
};

using Listing = std::vector<ListingLine>;

/// From a compiler's name for a file, and a line there. The result has no line unless the file is the user's.
using PlaceFinder = std::function<Location(std::string_view name, int line)>;

// Each of these leaves out the debug information that it has read.
Listing readAssembly(std::string_view text, const PlaceFinder& find); // PTX too.
Listing readLlvmIr(std::string_view text, const PlaceFinder& find);
Listing readSpirvDisassembly(std::string_view text, const PlaceFinder& find);
Listing readObjdump(std::string_view text, const PlaceFinder& find);
Listing readPreprocessed(std::string_view text, const PlaceFinder& find);

/// Dumps only the first 64 KiB.
Listing hexDump(std::string_view bytes);

/// Each line of both, marked, and with +, - or ~ in front.
Listing differenceOf(const Listing& before, const Listing& after);

std::string textOf(const Listing& listing);

} // namespace cldeck
