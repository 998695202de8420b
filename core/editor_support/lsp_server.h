// Serves other editors through the Language Server Protocol, with the answers that our own editor gets.
#pragma once

#include "core/editor_support/assistant.h"
#include "core/editor_support/lsp_stream.h"

namespace cldeck::lsp {

struct ServerOptions {
    Dialect dialect;
    std::string options; // Added to each project's.
    Supervision supervision;
    std::string encoding = {}; // In place of each project's, for the files that the client has not opened.
    bool trustsProjects = false;
};

/// Until the client says "exit" or closes the stream. Returns whether it said "shutdown" first.
Result<bool> serve(const Stream& stream, const ServerOptions& options);

} // namespace cldeck::lsp
