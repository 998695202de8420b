#include "core/helpers/clang/lookup.h"

#include "core/base/strings.h"

namespace cldeck {
namespace {

std::string_view sourceTextOf(const ClangUnit& unit, CXCursor cursor)
{
    const CXSourceRange extent = clang_getCursorExtent(cursor);
    CXFile file = nullptr;
    clang_getFileLocation(clang_getRangeStart(extent), &file, nullptr, nullptr, nullptr);
    std::size_t size = 0;
    const char* text = file != nullptr ? clang_getFileContents(unit.handle(), file, &size) : nullptr;
    const std::size_t start = offsetOf(clang_getRangeStart(extent));
    const std::size_t end = offsetOf(clang_getRangeEnd(extent));
    return text != nullptr && start <= end && end <= size ? std::string_view(text + start, end - start) : "";
}

/// libclang shows no macro expansion, so the preprocessor prints it, in a copy that ends where the macro is used.
std::string expansionOf(const ParsedSource& source, const std::string& header, std::size_t offset, std::string_view use)
{
    constexpr std::string_view mark = "cldeck:";
    UnitTexts texts = source.texts();
    std::string& text = texts.named(header);
    text.resize(std::string_view(text).substr(0, offset).rfind('\n') + 1);
    text += "\n#define CLDECK_QUOTED(...) #__VA_ARGS__\n#define CLDECK_EXPANDED(...) CLDECK_QUOTED(__VA_ARGS__)\n"
            "#define CLDECK_SAY(...) _Pragma(CLDECK_EXPANDED(message(\"cldeck:\" CLDECK_EXPANDED(__VA_ARGS__))))\n"
            "CLDECK_SAY(";
    text.append(use).append(")\n");
    std::vector<std::string> arguments = source.arguments();
    std::erase(arguments, "-w");
    if (const auto unit = ClangUnit::parse(arguments, texts, CXTranslationUnit_SkipFunctionBodies)) {
        for (const Diagnostic& diagnostic : unit->diagnostics()) {
            if (diagnostic.message.text.starts_with(mark))
                return abbreviated(diagnostic.message.text.substr(mark.size()), 2000);
        }
    }
    return {};
}

/// Returns the word that `offset` is in or just after, as a view into `text`.
std::string_view wordAt(std::string_view text, std::size_t offset)
{
    std::size_t start = offset;
    while (start > 0 && isWordCharacter(text[start - 1]))
        --start;
    return {text.begin() + start, std::find_if_not(text.begin() + offset, text.end(), isWordCharacter)};
}

/// What a cursor on this word refers to.
CXCursor subjectOf(const ClangUnit& unit, CXCursor cursor, std::string_view word)
{
    const auto definitionOf = [](CXCursor use) {
        const CXCursor definition = clang_getCursorDefinition(use);
        return clang_Cursor_isNull(definition) == 0 ? definition : clang_getCursorReferenced(use);
    };
    const auto isNamed = [word](CXCursor one) { return takeString(clang_getCursorSpelling(one)) == word; };
    CXCursor subject = definitionOf(cursor);
    // Clang drops a statement that has an error, and most are unfinished while they are typed.
    if (!word.empty() && !isNamed(subject) && clang_isExpression(cursor.kind) == 0) {
        forEachChild(unit.root(), [&](CXCursor declared) {
            if (clang_isDeclaration(declared.kind) != 0 && isNamed(declared))
                subject = definitionOf(declared);
        });
    }
    return subject;
}

std::string describeDeclaration(CXCursor cursor)
{
    if (cursor.kind == CXCursor_FunctionDecl)
        return signatureOf(cursor).text();
    if (cursor.kind == CXCursor_EnumConstantDecl)
        return takeString(clang_getCursorSpelling(cursor)) + " = " +
               std::to_string(clang_getEnumConstantDeclValue(cursor));
    const CXCursor record = clang_getTypeDeclaration(clang_getCanonicalType(clang_getCursorType(cursor)));
    if (cursor.kind == CXCursor_TypedefDecl &&
        (record.kind == CXCursor_StructDecl || record.kind == CXCursor_UnionDecl))
        return "typedef " + declarationOf(record) + " " + takeString(clang_getCursorSpelling(cursor));
    return declarationOf(cursor);
}

} // namespace

Result<CodeAnswer> hover(ParsedSource& source, const Builtins& builtins, const std::string& header, std::size_t offset)
{
    UnitTexts texts = source.texts();
    const std::string_view text = texts.named(header);
    const std::string_view word = wordAt(text, offset);
    CodeAnswer answer;
    if (word.empty())
        return answer;
    offset = static_cast<std::size_t>(word.data() - text.data());
    CLDECK_TRY(const ClangUnit* unit, source.unitAround(header, offset));
    const CXCursor cursor = clang_getCursor(unit->handle(), unit->place(header, offset));
    const CXCursor subject = subjectOf(*unit, cursor, word);
    const bool isNamed = takeString(clang_getCursorSpelling(subject)) == word;
    const auto builtin = builtins.all().find(word);

    if (builtin != builtins.all().end() && (!isNamed || clang_isCursorDefinition(subject) == 0) &&
        subject.kind != CXCursor_MacroDefinition) {
        answer.builtin = word;
        answer.signatures = builtin->second;
        if (isNamed && subject.kind == CXCursor_FunctionDecl)
            answer.declaration = signatureOf(subject).text();
    } else if (subject.kind == CXCursor_MacroDefinition || cursor.kind == CXCursor_MacroExpansion) {
        const std::string_view definition = sourceTextOf(*unit, subject);
        answer.declaration = "#define " + abbreviated(definition.empty() ? word : definition, 2000);
        if (cursor.kind == CXCursor_MacroExpansion) {
            const std::string_view use = sourceTextOf(*unit, cursor);
            answer.expansion = expansionOf(source, header, offset, use.starts_with(word) ? use : word);
        }
        if (!isUsers(clang_getCursorLocation(subject)))
            answer.builtin = word;
    } else if (isNamed && clang_isDeclaration(subject.kind) != 0) {
        answer.declaration = describeDeclaration(subject);
        if (isUsers(clang_getCursorLocation(subject)))
            answer.remark = Message::verbatim(takeString(clang_Cursor_getBriefCommentText(subject)));
    } else if (clang_isExpression(cursor.kind) != 0) {
        answer.declaration = withPlainQualifiers(takeString(clang_getTypeSpelling(clang_getCursorType(cursor))));
    }
    return answer;
}

Result<CodeAnswer> findDefinition(ParsedSource& source, const std::string& header, std::size_t offset)
{
    UnitTexts texts = source.texts();
    const std::string_view word = wordAt(texts.named(header), offset);
    offset = static_cast<std::size_t>(word.data() - texts.named(header).data());
    CLDECK_TRY(const ClangUnit* unit, source.unitAround(header, offset));
    const CXCursor cursor = clang_getCursor(unit->handle(), unit->place(header, offset));
    const CXCursor subject = subjectOf(*unit, cursor, word);
    CodeAnswer answer;
    if (cursor.kind == CXCursor_InclusionDirective) {
        if (CXFile file = clang_getIncludedFile(cursor))
            answer.definition = {takeString(clang_getFileName(file)), 1, 1};
    } else if (const Location place = locationOf(clang_getCursorLocation(subject)); place.line > 0) {
        // A built-in is declared implicitly where it is first used.
        const bool implicit = subject.kind == CXCursor_FunctionDecl && !contains(sourceTextOf(*unit, subject), "(") &&
                              clang_isCursorDefinition(subject) == 0;
        if (!implicit)
            answer.definition = place;
    }
    return answer;
}

} // namespace cldeck
