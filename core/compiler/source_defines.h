// Where a program's own files #define a name, and whether they could be using it.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"

namespace cldeck {

struct SourceDefine {
    fs::path file;
    std::size_t offset = 0; // The value's offset in the file's text; without a value, the end of the name.
    std::string value = {};
    bool isDefault = false; // Under a condition on its own name, such as #ifndef, so that a -D overrides it.
    bool isConditional = false;
    bool hasParameters = false;
    /// The tokens of the conditions around the define; "-DX" for an #ifdef or #ifndef.
    std::string conditions = {};
};

/// One of the places that findDefines() gives for a file and a name.
struct DefineSite {
    fs::path file;
    std::string name;
    std::size_t ordinal = 0;

    bool operator==(const DefineSite&) const = default;
};

/// Returns the defines in the order of the text.
std::vector<SourceDefine> findDefines(std::span<const SourceFile> files, std::string_view name);

/// The value that the files give this name whatever the options are, if that is certain.
std::optional<std::string> fixedValueOf(std::span<const SourceFile> files, std::string_view name);

/// The project's tuned defines that have a fixedValueOf(), with that value.
std::vector<Define> tunedInSource(const Project& project, std::span<const SourceFile> files);

/// False only if it is certain that no value of this macro can change the program.
bool mayUseMacro(std::span<const SourceFile> files, std::string_view name);

/// The new texts of the files that change when these macros get other values. Default and `spared` defines are kept.
Overlay withDefines(std::span<const SourceFile> files, const std::vector<Define>& defines,
                    const std::vector<DefineSite>& spared);

} // namespace cldeck
