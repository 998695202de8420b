// What a Cache keeps between the library's calls. Without one, each of these functions makes its result anew.
#pragma once

#include "core/base/shared_memory.h"
#include "core/library/cldeck.h"
#include "core/run/session.h"

namespace cldeck::library {

std::vector<Device> devicesNamed(const std::vector<std::string>& names, const CallOptions& options);
/// A session or a block is free for another call once the caller has let go of it.
std::shared_ptr<Session> sessionFor(const Device& device, const CallOptions& options);
Result<std::shared_ptr<SharedMemory>> blockOf(std::size_t size, const CallOptions& options);

} // namespace cldeck::library
