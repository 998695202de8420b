// Runs an edit and its original alone, between guards and over poison, for what an application's run cannot show.
#pragma once

#include "core/trace/extraction/put_back.h"
#include "core/trace/extraction/trace_agreement.h"

#include <stop_token>

namespace cldeck {

struct EditTrial {
    Message strayAccess = {};   // One that the original does not make.
    std::string unwritten = {}; // The variable of which the edit leaves a part that the original writes.
};

/// Missing writes are looked for in `outputs`. It runs on the device that the application used, and fails if that is
/// gone, or cannot run both.
Result<EditTrial> tryEditAlone(const Substitution& edit, const KernelArguments& outputs, const std::stop_token& stop);

} // namespace cldeck
