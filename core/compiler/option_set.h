// A line of build options, parsed for the options form and formatted back.
#pragma once

#include "core/compiler/options.h"

namespace cldeck {

struct StandardOption {
    std::string name;
    Message meaning;
};

/// The switches of the OpenCL specification.
const std::vector<StandardOption>& standardOptions();
/// The values of -cl-std.
const std::vector<StandardOption>& languageVersions();

struct OptionRow {
    enum class Kind : std::uint8_t { Define, Include };

    Kind kind = Kind::Define;
    std::string text; // "NAME=VALUE", or a folder.
    bool used = true;

    bool operator==(const OptionRow&) const = default;
};

struct OptionSet {
    std::string language; // Empty for the driver's default.
    std::vector<std::string> switches;
    std::vector<OptionRow> rows;
    std::string others; // The remaining options, as they were typed.

    /// `unused` holds the rows that are not ticked.
    static Result<OptionSet> parse(std::string_view options, std::string_view unused);

    /// Adds the recognised options of a compiler's command line, and drops the rest: the program, its files, its own
    /// options.
    Result<> paste(std::string_view commandLine);

    [[nodiscard]] std::string options() const;
    [[nodiscard]] std::string unused() const;
};

} // namespace cldeck
