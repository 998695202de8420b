// Lets programs start whose libraries need much static thread-local storage, such as jemalloc and ThreadSanitizer.
//
// With an auditor, glibc sizes static TLS before it has seen the libraries, and refuses any that does not fit. So the
// auditor re-executes the program, before any of its code has run, with a tunable that reserves enough.
#pragma once

#include <link.h>

namespace cldeck::audit {

/// Call for each library that is loaded at start-up. Does not return if the program has to be re-executed.
void reserveStaticTls(const link_map& library);
/// Call when all libraries are loaded. Resets the tunable, which would take stack from every thread of every child.
void resetStaticTlsTunable();

} // namespace cldeck::audit
