// The Language Server Protocol's messages on a pair of streams: a Content-Length header, and then JSON.
#pragma once

#include "core/base/own_process.h"
#include "core/formats/json_reader.h"

#include <chrono>

namespace cldeck::lsp {

class Stream {
public:
    explicit Stream(PrivateStreams streams) : m_streams(std::move(streams)) {}

    /// Whether something arrives within that time.
    [[nodiscard]] bool waitForInput(std::chrono::milliseconds time) const;
    /// The next message's text; nullopt at the end of the input. After an error, the stream is out of sync.
    [[nodiscard]] Result<std::optional<std::string>> read() const;
    void write(Json message) const;

private:
    PrivateStreams m_streams;
};

} // namespace cldeck::lsp
