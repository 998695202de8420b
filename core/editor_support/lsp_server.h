// Serves other editors through the Language Server Protocol, with the answers that our own editor gets.
#pragma once

#include "core/editor_support/assistant.h"
#include "core/editor_support/editor_stream.h"

namespace cldeck::lsp {

struct ServerOptions {
    Dialect dialect;
    std::string options; // Compiler options, added to each project's.
    Supervision supervision;
    std::string encoding = {}; // Overrides each project's encoding, for files that the client has not opened.
    bool trustsProjects = false;
};

/// Serves until the client sends "exit" or closes the stream. Returns whether it sent "shutdown" first.
Result<bool> serve(const EditorStream& stream, const ServerOptions& options);

} // namespace cldeck::lsp
