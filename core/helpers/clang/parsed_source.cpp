#include "core/helpers/clang/parsed_source.h"

#include "core/base/strings.h"
#include "core/compiler/dialect.h"
#include "core/compiler/tokens.h"
#include "core/helpers/clang/outline.h"
#include "core/protocol/server.h"

namespace cldeck {
namespace {

/// Whether the text can be left out with no effect on what follows it.
bool isSelfContained(std::string_view body)
{
    for (auto at = body.find('#'); at != std::string_view::npos; at = body.find('#', at + 1)) {
        const auto directive = words(body.substr(at + 1, body.find('\n', at) - at - 1));
        if (directive.size() < 2 || directive[0] != "pragma" || !contains(directive[1], "unroll"))
            return false;
    }
    return !contains(body, "_Pragma");
}

/// For one kind of bracket, such as "()".
bool isBalanced(std::span<const Token> tokens, std::string_view pair)
{
    int depth = 0;
    for (const Token& token : tokens) {
        depth += (token.text == pair.substr(0, 1) ? 1 : 0) - (token.text == pair.substr(1) ? 1 : 0);
        if (depth < 0)
            return false;
    }
    return depth == 0;
}

enum class BodyState : std::uint8_t { Closed, OpenBracket, Entangled };

BodyState stateOf(std::string_view body)
{
    const auto tokens = tokenize(body);
    if (!isSelfContained(body) || !isBalanced(tokens, "{}"))
        return BodyState::Entangled;
    return isBalanced(tokens, "()") && isBalanced(tokens, "[]") ? BodyState::Closed : BodyState::OpenBracket;
}

std::pair<int, int> placeOfOffset(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    return {1 + static_cast<int>(std::ranges::count(before, '\n')),
            static_cast<int>(before.size() - (before.rfind('\n') + 1) + 1)};
}

/// The places from a body's opening brace to its closing one.
struct BodyExtent {
    std::string file;
    std::pair<int, int> first;
    std::pair<int, int> last;

    [[nodiscard]] bool precedes(const Location& at) const
    {
        return at.file == file && std::pair(at.line, at.column) > last;
    }
    [[nodiscard]] bool covers(const Location& at) const
    {
        return at.file == file && std::pair(at.line, at.column) >= first && !precedes(at);
    }
};

void moveBehind(Diagnostic& diagnostic, const BodyExtent& before, const BodyExtent& after)
{
    if (Location& at = diagnostic.location; before.precedes(at)) {
        at.column += at.line == before.last.first ? after.last.second - before.last.second : 0;
        at.line += after.last.first - before.last.first;
    }
    for (Diagnostic& note : diagnostic.notes)
        moveBehind(note, before, after);
}

} // namespace

Result<> ParsedSource::update(const protocol::SourceView& view)
{
    if (view.unit >= view.program.units.size())
        return protocol::unexpectedRequest();
    CLDECK_TRY(auto arguments, clangArguments(view.program, view.dialect));
    CLDECK_TRY(const auto options, parseOptions(view.program.options));
    if (arguments != m_arguments) {
        m_unit.reset();
        m_parsed.reset();
    }
    m_arguments = std::move(arguments);
    m_isCxx = isCxxForOpenCl(options);
    m_texts = {view.program.units[view.unit], view.program.headers};
    return {};
}

Result<> ParsedSource::load(const UnitTexts& texts)
{
    if (m_unit && m_unit->reparse(texts))
        return {};
    m_unit.reset();
    m_parsed.reset();
    CLDECK_TRY(m_unit,
               ClangUnit::parse(m_arguments, texts,
                                CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_PrecompiledPreamble |
                                    CXTranslationUnit_CreatePreambleOnFirstParse));
    return {};
}

std::vector<ParsedSource::Body> ParsedSource::findBodies() const
{
    std::vector<Body> bodies;
    const std::string_view text = m_texts.main;
    const auto noteBody = [&](CXCursor child) {
        const CXSourceRange extent = clang_getCursorExtent(child);
        // A brace that comes from a macro is in no file.
        if (child.kind != CXCursor_CompoundStmt || clang_Location_isFromMainFile(clang_getRangeStart(extent)) == 0)
            return;
        const std::size_t open = offsetOf(clang_getRangeStart(extent));
        const std::size_t close = offsetOf(clang_getRangeEnd(extent)) - 1;
        if (open < close && close < text.size() && text[open] == '{' && text[close] == '}')
            bodies.push_back({open + 1, close});
    };
    if (m_unit && !m_isCxx) {
        forEachChild(m_unit->root(), [&](CXCursor cursor) {
            if (cursor.kind == CXCursor_FunctionDecl &&
                clang_Location_isFromMainFile(clang_getCursorLocation(cursor)) != 0)
                forEachChild(cursor, noteBody);
        });
    }
    return bodies;
}

Result<> ParsedSource::parseAll()
{
    CLDECK_CHECK(load(m_texts));
    m_parsed = m_texts;
    m_bodies = findBodies();
    m_kept.reset();
    m_openBody.reset();
    m_diagnostics = m_unit ? m_unit->diagnostics() : std::vector<Diagnostic>();
    return {};
}

Result<bool> ParsedSource::parseOnly(const std::vector<Body>& bodies, std::size_t kept)
{
    UnitTexts sparse = m_texts;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const std::span text =
            std::span(sparse.main).subspan(bodies[index].start, bodies[index].end - bodies[index].start);
        if (index != kept && isSelfContained({text.data(), text.size()}))
            std::ranges::replace_if(text, [](char c) { return c != '\n'; }, ' ');
    }
    CLDECK_CHECK(load(sparse));
    m_kept = kept;
    return std::ranges::equal(findBodies(), bodies, {}, &Body::end, &Body::end);
}

Result<bool> ParsedSource::parseEdit()
{
    // At the error limit, clang has not reported all errors.
    if (!m_parsed || m_parsed->headers != m_texts.headers || m_diagnostics.size() >= 200)
        return false;
    const std::string before = m_parsed->main;
    const std::string_view after = m_texts.main;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto found = std::ranges::find_if(m_bodies, [same](const Body& body) { return body.end >= same; });
    if (found == m_bodies.end() || found->start > same || found->start + (before.size() - found->end) > after.size() ||
        !after.ends_with(std::string_view(before).substr(found->end)))
        return false;

    const Body old = *found;
    const auto kept = static_cast<std::size_t>(found - m_bodies.begin());
    std::vector<Body> bodies = m_bodies;
    for (std::size_t index = kept; index < bodies.size(); ++index) {
        bodies[index].start += index > kept ? after.size() - before.size() : 0;
        bodies[index].end += after.size() - before.size();
    }
    // To recover from an open bracket, clang may skip into the next function. What it says there is noise, which is
    // left out here; but after a parse of everything, that noise is among the diagnostics that would be kept.
    const BodyState then = stateOf(std::string_view(before).substr(old.start, old.end - old.start));
    const BodyState now = stateOf(after.substr(old.start, bodies[kept].end - old.start));
    if (then == BodyState::Entangled || now == BodyState::Entangled ||
        (then == BodyState::OpenBracket && m_openBody != kept))
        return false;
    CLDECK_TRY(const bool held, parseOnly(bodies, kept));
    if ((!held && now == BodyState::Closed) || !m_unit)
        return false;
    if (now == BodyState::OpenBracket || m_openBody == kept)
        m_openBody = now == BodyState::OpenBracket ? std::optional(kept) : std::nullopt;

    const std::string file = locationOf(m_unit->place({}, 0)).file;
    const BodyExtent was{file, placeOfOffset(before, old.start - 1), placeOfOffset(before, old.end)};
    const BodyExtent is{file, was.first, placeOfOffset(after, bodies[kept].end)};
    std::erase_if(m_diagnostics, [&was](const Diagnostic& diagnostic) { return was.covers(diagnostic.location); });
    auto position =
        std::ranges::find_if(m_diagnostics, [&was](const Diagnostic& d) { return was.precedes(d.location); });
    for (Diagnostic& diagnostic : m_diagnostics)
        moveBehind(diagnostic, was, is);
    for (Diagnostic& diagnostic : m_unit->diagnostics()) {
        if (is.covers(diagnostic.location))
            position = m_diagnostics.insert(position, std::move(diagnostic)) + 1;
    }
    m_parsed = m_texts;
    m_bodies = std::move(bodies);
    return true;
}

Result<const ClangUnit*> ParsedSource::unitAround(const std::string& header, std::size_t offset)
{
    bool current = m_parsed && m_parsed->main == m_texts.main && m_parsed->headers == m_texts.headers;
    if (!current) {
        CLDECK_TRY(current, parseEdit());
    }
    const auto around = std::ranges::find_if(
        m_bodies, [&](const Body& body) { return header.empty() && body.start <= offset && offset <= body.end; });
    if (const auto wanted = static_cast<std::size_t>(around - m_bodies.begin());
        current && around != m_bodies.end() && m_kept.value_or(wanted) != wanted)
        CLDECK_CHECK(parseOnly(m_bodies, wanted));
    if (!current)
        CLDECK_CHECK(parseAll());
    return anyUnit();
}

Result<const ClangUnit*> ParsedSource::wholeUnit()
{
    if (m_kept || !m_parsed || m_parsed->main != m_texts.main || m_parsed->headers != m_texts.headers)
        CLDECK_CHECK(parseAll());
    return anyUnit();
}

Result<const ClangUnit*> ParsedSource::anyUnit()
{
    if (!m_unit)
        CLDECK_CHECK(parseAll());
    if (!m_unit)
        return protocol::unexpectedRequest();
    return &*m_unit;
}

Result<Analysis> ParsedSource::analyse()
{
    CLDECK_CHECK(unitAround({}, 0));
    // With the unclosed body blanked, the outline includes the functions after it too.
    if (m_openBody && m_openBody == m_kept)
        CLDECK_CHECK(parseOnly(m_bodies, m_bodies.size()));
    CLDECK_TRY(const ClangUnit* unit, anyUnit());
    return Analysis{m_diagnostics, inactiveRanges(*unit), outlineOf(*unit)};
}

} // namespace cldeck
