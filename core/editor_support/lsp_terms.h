// Our values in the Language Server Protocol's terms, whose lines count from 0 and whose columns count UTF-16 units.
#pragma once

#include "core/compiler/bundle.h"
#include "core/formats/json_reader.h"
#include "core/model/code_answer.h"

namespace cldeck::lsp {

std::string uriOf(const fs::path& file);
/// A document that is no file gets a path of its own, in a folder that does not exist.
fs::path pathOf(std::string_view uri);

/// Into a text with any line ends. A position behind the end of its line means that end.
std::size_t offsetIn(std::string_view text, const Json& position);
Location locationIn(const fs::path& file, std::string_view text, const Json& position);

/// Around the word that starts there.
Json rangeOf(const Location& location, const Bundle& bundle);
Json describeLocation(const Location& location, const Bundle& bundle);

/// What is wrong in another file is put on the first line of this one, with a link.
Json describeDiagnostics(const Analysis& analysis, const fs::path& file, const Bundle& bundle);
Json describeSymbols(const Analysis& analysis, const fs::path& file, const Bundle& bundle);
Json describeAnswer(Question question, const CodeAnswer& insight, const Bundle& bundle);

} // namespace cldeck::lsp
