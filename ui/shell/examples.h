// The examples that are built into the program.
#pragma once

#include "core/base/files.h"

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

} // namespace cldeck
