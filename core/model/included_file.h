// A header as an application's build has found it.
#pragma once

#include <span>
#include <string>

namespace cldeck {

struct IncludedFile {
    std::string name; // As spelt in the first #include of it.
    std::string path; // Empty for a header that was passed to clCompileProgram.
    std::string text;
    std::string macro = {}; // The operand of that #include, if it is no literal name.

    bool operator==(const IncludedFile&) const = default;
};

/// The header that this name means in the file at the path `includer`, which is empty for the source. May be null.
const IncludedFile* findIncluded(std::span<const IncludedFile> headers, const std::string& includer,
                                 std::string_view name);

/// Whether a header of this name lies below the folder that it is looked for in.
bool staysInFolder(std::string_view name);

} // namespace cldeck
