// Runs an edit and its original standalone, with guards and poisoned outputs, to find what an application's run hides.
#pragma once

#include "core/trace/extraction/put_back.h"
#include "core/trace/extraction/trace_agreement.h"

#include <stop_token>

namespace cldeck {

struct EditTrial {
    Message strayAccess = {};   // An out-of-bounds access that the original does not make.
    std::string unwritten = {}; // A variable that the edit leaves partly unwritten where the original writes.
    Message remark = {};        // If the original goes out of bounds itself.
};

/// Looks for missing writes in `outputs`. The trial runs on the device that the application used, and fails if that
/// device is gone or cannot run both versions.
Result<EditTrial> tryEditAlone(const Substitution& edit, const KernelArguments& outputs, const std::stop_token& stop);

} // namespace cldeck
