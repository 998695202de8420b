// Converts our values to and from the Language Server Protocol's, with lines from 0 and columns in UTF-16 units.
#pragma once

#include "core/compiler/bundle.h"
#include "core/formats/json_reader.h"
#include "core/model/code_answer.h"

namespace cldeck::lsp {

std::string uriOf(const fs::path& file);
/// A document that is no file gets a path of its own, in a folder that does not exist.
fs::path pathOf(std::string_view uri);

/// The byte offset of a position, in a text with any line ends. A position past the end of its line means that end.
std::size_t offsetIn(std::string_view text, const Json& position);
Location locationIn(const fs::path& file, std::string_view text, const Json& position);

/// The range of the word that starts at the location.
Json rangeOf(const Location& location, const Bundle& bundle);
Json describeLocation(const Location& location, const Bundle& bundle);

/// An error in another file is put on the first line of this one, with a link.
Json describeDiagnostics(const Analysis& analysis, const fs::path& file, const Bundle& bundle);
Json describeSymbols(const Analysis& analysis, const fs::path& file, const Bundle& bundle);
Json describeKernels(const Analysis& analysis, const fs::path& file, const Bundle& bundle);
Json describeAnswer(Question question, const CodeAnswer& answer, const Bundle& bundle);
/// A WorkspaceEdit.
Json describeEdits(std::span<const TextEdit> edits, const Bundle& bundle);

} // namespace cldeck::lsp
