// Finds the string literals of a C, C++ or Python file, and decodes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck {

enum class HostLanguageKind : std::uint8_t { C, Python };

/// Literals that the host program joins into one string.
struct HostString {
    std::string text;
    std::vector<std::size_t> offsets; // Where each byte of the text is in the host file.
    bool isPart = false;              // Whether the host program seems to add to it or to change it.
};

struct HostStrings {
    std::vector<HostString> strings;
    std::string code; // The file with blanks in place of its literals and comments.
};

/// The fields of a Python template, such as {N} and %(N)d, become plain names, which a build option can define.
HostStrings findHostStrings(std::string_view file, HostLanguageKind language);

} // namespace cldeck
