// The examples that are built into the program.
#pragma once

#include "core/base/files.h"

#include <map>

namespace cldeck {

struct Example {
    const char* name; // The project file's name, without the extension.
    Message title;
    Message summary;
};

const std::vector<Example>& examples();

/// Copies the examples to the user's data folder, where they can be edited; a file that is there already stays as it
/// is. Returns the example's project file.
Result<fs::path> unpackExample(const Example& example);
bool isExample(const fs::path& project);
/// Writes the original of an example's project file. Returns the original texts of its sources, for the editor to take.
Result<std::map<fs::path, std::string>> restoreExample(const fs::path& project);

} // namespace cldeck
