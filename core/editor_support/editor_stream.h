// The messages of a language server or a debug adapter: a Content-Length header, and then JSON.
#pragma once

#include "core/base/own_process.h"
#include "core/formats/json_reader.h"

#include <chrono>

namespace cldeck {

class EditorStream {
public:
    explicit EditorStream(PrivateStreams streams) : m_streams(std::move(streams)) {}

    /// Whether something arrives within that time.
    [[nodiscard]] bool waitForInput(std::chrono::milliseconds time) const;
    /// The next message's text; nullopt at the end of the input. After an error, the stream is out of sync.
    [[nodiscard]] Result<std::optional<std::string>> read() const;
    void write(const Json& message) const;

private:
    PrivateStreams m_streams;
};

} // namespace cldeck
