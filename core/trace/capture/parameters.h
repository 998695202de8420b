// Finds the names and types of kernels' parameters in their source, and adds them to a trace.
//
// Most drivers tell them only for a program that was built with -cl-kernel-arg-info. Adding that option would make a
// driver pass over its cache and compile everything again.
#pragma once

#include "core/protocol/messages.h"
#include "core/trace/format/trace.h"

namespace cldeck {

/// By the offset of the build's entry record. A build without a source has no request.
using ParameterRequests = std::map<std::uint64_t, std::optional<protocol::Describe>>;

ParameterRequests parameterRequestsOf(const trace::Trace& trace, std::span<const trace::CallIndex> builds);

/// Each build gets its record, also if libclang fails.
Result<> addParameters(const fs::path& trace, const ParameterRequests& requests, const std::stop_token& stop);

/// Does both for a recording that has ended, and for those of its programs that were used.
Result<> completeParameters(const fs::path& trace);

} // namespace cldeck
