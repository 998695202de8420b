// Says how a helper process died or hung: who, in which call, and with which signal.
#pragma once

#include "core/base/process.h"
#include "core/base/result.h"
#include "core/protocol/messages.h"

namespace cldeck {

/// `subject` starts a sentence. `errors` is what the process wrote to stderr.
Message describeExit(const Message& subject, const protocol::Activity& activity, ExitStatus status,
                     std::string_view errors);
Message describeTimeout(const Message& subject, const protocol::Activity& activity, std::chrono::milliseconds timeout);

/// Whether the error comes from a full disk, by our words or by those of a driver.
bool isDiskFull(const Error& error);

} // namespace cldeck
