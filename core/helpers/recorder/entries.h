// How each system's way of getting in front of the loader reaches the entry points.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <functional>

/// For code that runs while the program is loaded, before any sanitizer is ready.
#define CLDECK_UNSANITIZED __attribute__((no_sanitize("address", "undefined", "thread")))

namespace cldeck::recorder {

/// Call once, when the library is loaded.
void start();
/// `find` gives the loader's function of a name, or null. The file's name must last.
void standInFront(const char* file, const std::function<void*(const char*)>& find);

/// choose_clFinish() and so on give a function's entry point, or null if the loader lacks the function.
#pragma GCC visibility push(hidden)
#define CLDECK_CHOOSE(name, ...)                                                                                       \
    decltype(&::name) choose_##name(); /* NOLINT(bugprone-macro-parentheses,readability-identifier-naming) */
CLDECK_FUNCTIONS(CLDECK_CHOOSE, CLDECK_IGNORE)
#undef CLDECK_CHOOSE
#pragma GCC visibility pop

} // namespace cldeck::recorder
