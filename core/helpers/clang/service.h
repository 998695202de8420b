// Answers the requests that reach cldeck-lsp. libclang can crash, so this runs in that program only.
#pragma once

#include "core/helpers/clang/builtins.h"
#include "core/helpers/clang/parsed_source.h"
#include "core/helpers/clang/syntax_reader.h"
#include "core/rewriter/rewriter.h"

namespace cldeck {

class LanguageService {
public:
    protocol::Response answer(const protocol::Request& request);

private:
    Result<> open(const protocol::SourceView& view);
    Result<CodeAnswer> ask(const protocol::AskAboutCode& request);

    ParsedSource m_source;
    Builtins m_builtins;
    rewriter::Rewriter m_rewriter{readSyntax};
};

} // namespace cldeck
