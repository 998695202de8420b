// Keeps programs starting whose libraries have much static thread-local storage, such as jemalloc and ThreadSanitizer.
//
// With an auditor, glibc sizes that storage before it has seen the libraries, and refuses any that does not fit. So the
// auditor starts the program again, before any of its code has run, with a tunable that makes as much room as is
// needed.
#pragma once

#include <link.h>

namespace cldeck::audit {

/// For each library that is loaded at the start. It does not return if the program has to start again.
void makeRoomFor(const link_map& library);
/// When all are loaded. The room would be taken from the stack of every thread of every child.
void forgetRoom();

} // namespace cldeck::audit
