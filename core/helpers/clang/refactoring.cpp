#include "core/helpers/clang/refactoring.h"

#include "core/base/strings.h"
#include "core/compiler/tokens.h"

#include <set>

namespace cldeck {
namespace {

/// The declaration that a word refers to, or a null cursor if clang has not resolved the word.
CXCursor declarationAt(const ClangUnit& unit, CXSourceLocation place, std::string_view word)
{
    CXCursor declaration = clang_getCursorReferenced(clang_getCursor(unit.handle(), place));
    if (takeString(clang_getCursorSpelling(declaration)) != word)
        return clang_getNullCursor();
    if (const CXCursor pattern = clang_getSpecializedCursorTemplate(declaration); clang_Cursor_isNull(pattern) == 0)
        declaration = pattern;
    return clang_getCanonicalCursor(declaration);
}

bool isSameDeclaration(CXCursor one, CXCursor other)
{
    // A macro may be defined anew, and "typedef struct A {} A" is one name to its user.
    const auto isType = [](CXCursor cursor) {
        return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_TypedefDecl;
    };
    return (one.kind == CXCursor_MacroDefinition && other.kind == one.kind) ||
           (isType(one) && isType(other) && one.kind != other.kind) ||
           clang_equalLocations(clang_getCursorLocation(one), clang_getCursorLocation(other)) != 0;
}

/// Where a name can be seen: in one function, or everywhere.
class NameScope {
public:
    explicit NameScope(CXCursor declaration)
    {
        const CXCursor owner = clang_getCursorSemanticParent(declaration);
        if (owner.kind == CXCursor_FunctionDecl || owner.kind == CXCursor_FunctionTemplate ||
            owner.kind == CXCursor_CXXMethod) {
            const CXSourceRange extent = clang_getCursorExtent(owner);
            m_file = locationOf(clang_getRangeStart(extent)).file;
            m_offsets = {offsetOf(clang_getRangeStart(extent)), offsetOf(clang_getRangeEnd(extent))};
        }
    }

    [[nodiscard]] bool holds(const std::string& file, std::size_t offset) const
    {
        return m_file.empty() || (file == m_file && offset >= m_offsets.first && offset <= m_offsets.second);
    }

private:
    std::string m_file;
    std::pair<std::size_t, std::size_t> m_offsets;
};

void collectUses(const ClangUnit& unit, const Header& text, CXCursor subject, CodeAnswer& answer,
                 std::set<std::string_view>& taken)
{
    const NameScope scope(subject);
    const std::string file = locationOf(unit.place(text.name, 0)).file;
    std::string_view before;
    for (const Token& token : file.empty() ? std::vector<Token>() : tokenize(text.text)) {
        const auto offset = static_cast<std::size_t>(token.text.data() - text.text.data());
        const bool isMember = before == "." || (before == ">" && offset > 1 && text.text[offset - 2] == '-');
        before = token.text;
        if (!isIdentifier(token.text) || !scope.holds(file, offset))
            continue;
        if (token.text != answer.name) {
            taken.insert(token.text);
            continue;
        }
        const CXSourceLocation place = unit.place(text.name, offset);
        const CXCursor declaration = declarationAt(unit, place, token.text);
        if (clang_Cursor_isNull(declaration) == 0 ? isSameDeclaration(declaration, subject)
                                                  : isMember == (subject.kind == CXCursor_FieldDecl))
            answer.uses.push_back(locationOf(place));
    }
}

/// libclang does not resolve the name in a #define of the preamble, so a use of that macro stands in for it.
CXCursor subjectAt(const ClangUnit& unit, const Header& file, std::size_t offset, const std::string& name)
{
    const CXCursor own = declarationAt(unit, unit.place(file.name, offset), name);
    if (clang_Cursor_isNull(own) == 0 || name.empty() ||
        !trimmed(std::string_view(file.text).substr(0, offset)).ends_with("define"))
        return own;
    while ((offset = file.text.find(name, offset + 1)) != std::string::npos) {
        if (const CXCursor use = declarationAt(unit, unit.place(file.name, offset), name);
            use.kind == CXCursor_MacroDefinition)
            return use;
    }
    return own;
}

void collectFixes(CXDiagnosticSet set, const Location& line, bool onLine, std::vector<Fix>& fixes)
{
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(set); ++index) {
        const std::unique_ptr<void, void (*)(CXDiagnostic)> diagnostic(clang_getDiagnosticInSet(set, index),
                                                                       clang_disposeDiagnostic);
        const Location place = locationOf(clang_getDiagnosticLocation(diagnostic.get()));
        if (!onLine && (place.file != line.file || place.line != line.line))
            continue;
        Fix fix{takeString(clang_getDiagnosticSpelling(diagnostic.get())), {}};
        for (unsigned part = 0; part < clang_getDiagnosticNumFixIts(diagnostic.get()); ++part) {
            CXSourceRange range;
            std::string text = takeString(clang_getDiagnosticFixIt(diagnostic.get(), part, &range));
            fix.edits.push_back(
                {{locationOf(clang_getRangeStart(range)), locationOf(clang_getRangeEnd(range))}, std::move(text)});
        }
        if (!fix.edits.empty())
            fixes.push_back(std::move(fix));
        collectFixes(clang_getChildDiagnostics(diagnostic.get()), line, true, fixes);
    }
}

} // namespace

Result<CodeAnswer> findUses(ParsedSource& source, const std::string& header, std::size_t offset)
{
    UnitTexts texts = source.texts();
    const std::string_view text = texts.named(header);
    while (offset > 0 && isWordCharacter(text[offset - 1]))
        --offset;
    CodeAnswer answer;
    answer.name = {text.begin() + offset, std::find_if_not(text.begin() + offset, text.end(), isWordCharacter)};
    CLDECK_TRY(const ClangUnit* unit, source.wholeUnit());
    const CXCursor subject = subjectAt(*unit, {header, std::string(text)}, offset, answer.name);
    if (!isIdentifier(answer.name) || clang_Cursor_isNull(subject) != 0)
        return answer;
    texts.headers.insert(texts.headers.begin(), {{}, texts.main});
    std::set<std::string_view> taken;
    for (const Header& one : texts.headers)
        collectUses(*unit, one, subject, answer, taken);
    // A built-in is declared, unseen, where it is first used. So a function counts only with its definition.
    if (isUsers(clang_getCursorLocation(subject)) &&
        (subject.kind != CXCursor_FunctionDecl || clang_Cursor_isNull(clang_getCursorDefinition(subject)) == 0))
        answer.taken.assign(taken.begin(), taken.end());
    return answer;
}

Result<CodeAnswer> findFixes(ParsedSource& source, const std::string& header, std::size_t offset)
{
    CLDECK_TRY(const ClangUnit* unit, source.wholeUnit());
    CodeAnswer answer;
    collectFixes(clang_getDiagnosticSetFromTU(unit->handle()), locationOf(unit->place(header, offset)), false,
                 answer.fixes);
    return answer;
}

} // namespace cldeck
