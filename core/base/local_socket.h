// A Unix socket in the file system, between processes of one user.
#pragma once

#include "core/base/files.h"

namespace cldeck {

Result<Descriptor> listenAt(const fs::path& socket);
/// Waits for the next client.
Result<Descriptor> acceptClient(const Descriptor& listener);
Result<Descriptor> connectTo(const fs::path& socket);
/// Like Descriptor::writeAll(), but a peer that has gone raises no SIGPIPE.
[[nodiscard]] bool sendAll(const Descriptor& socket, std::string_view bytes);

} // namespace cldeck
