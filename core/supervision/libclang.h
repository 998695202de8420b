// Whether cldeck-lsp can run on this machine, and what to install if it cannot.
#pragma once

#include "core/base/child.h"

namespace cldeck {

/// Returns the variables with which cldeck-lsp finds libclang.
Result<Environment> findLibclang();

/// For a cldeck-lsp that is missing, or whose libclang is.
Message libclangAdvice();

} // namespace cldeck
