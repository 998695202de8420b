// Reads the output that clinfo gives without any option, into the terms of `clinfo --raw`.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace cldeck {

/// Each property's value as --raw spells it.
using Printed = std::map<std::string, std::string, std::less<>>;

struct PrintedPlatform {
    Printed values;
    std::map<std::uint32_t, Printed> devices;
    bool listed = false; // Whether the section with this platform's devices has begun.
};
using PrintedReport = std::vector<PrintedPlatform>;

/// Empty if the text is no such output. A line whose label is not known is left out.
PrintedReport readPlainClinfo(std::string_view text);

} // namespace cldeck
