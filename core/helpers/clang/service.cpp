#include "core/helpers/clang/service.h"

#include "core/helpers/clang/completion.h"
#include "core/helpers/clang/describe.h"
#include "core/helpers/clang/lookup.h"
#include "core/helpers/clang/refactoring.h"
#include "core/protocol/server.h"

namespace cldeck {

Result<> LanguageService::open(const protocol::SourceView& view)
{
    CLDECK_CHECK(m_source.update(view));
    m_builtins.prepare(m_source.arguments());
    return {};
}

Result<CodeAnswer> LanguageService::ask(const protocol::AskAboutCode& request)
{
    CLDECK_CHECK(open(request.view));
    const std::size_t offset =
        std::min<std::size_t>(request.offset, UnitTexts(m_source.texts()).named(request.header).size());
    switch (request.question) {
    case Question::Complete:
        return complete(m_source, m_builtins, request.header, offset);
    case Question::SignatureHelp:
        return helpWithCall(m_source, m_builtins, request.header, offset);
    case Question::Hover:
        return hover(m_source, m_builtins, request.header, offset);
    case Question::Definition:
        return findDefinition(m_source, request.header, offset);
    case Question::Uses:
        return findUses(m_source, request.header, offset);
    case Question::Fixes:
        return findFixes(m_source, request.header, offset);
    }
    return protocol::unexpectedRequest();
}

protocol::Response LanguageService::answer(const protocol::Request& request)
{
    if (const auto* describe = std::get_if<protocol::Describe>(&request))
        return protocol::respond(describeProgram(*describe));
    if (const auto* analyse = std::get_if<protocol::Analyse>(&request))
        return protocol::respond(open(analyse->view).and_then([this] { return m_source.analyse(); }));
    if (const auto* question = std::get_if<protocol::AskAboutCode>(&request))
        return protocol::respond(ask(*question));
    if (const auto* wanted = std::get_if<protocol::Instrument>(&request))
        return protocol::respond(m_rewriter.instrument(wanted->request));
    return protocol::unexpectedRequest().value();
}

} // namespace cldeck
