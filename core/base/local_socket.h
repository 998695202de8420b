// A stream between processes of one user, named by a path: a Unix socket, or on Windows a named pipe.
#pragma once

#include "core/base/files.h"

namespace cldeck {

class Listener {
public:
    static Result<Listener> at(const fs::path& socket);
    /// Waits for the next client.
    Result<Descriptor> accept();

    [[nodiscard]] const fs::path& path() const { return m_path; }

private:
    Listener(fs::path path, Descriptor waiting) : m_path(std::move(path)), m_waiting(std::move(waiting)) {}

    fs::path m_path;
    Descriptor m_waiting;
};

Result<Descriptor> connectTo(const fs::path& socket);
/// Like Descriptor::writeAll(), but a peer that has gone raises no SIGPIPE.
[[nodiscard]] bool sendAll(const Descriptor& socket, std::string_view bytes);

} // namespace cldeck
