// Finds the files that an application puts before a source that does not compile alone, as CLBlast does with
// common.opencl.
#pragma once

#include "core/compiler/build.h"

namespace cldeck {

/// Files of the first source's type, beside it or in the folder above, that hold no kernel and define names that the
/// program lacks. In the order in which they should come. None unless the compiler has complained of such a name.
std::vector<fs::path> findPrerequisites(const Build& build);

} // namespace cldeck
