#include "core/helpers/clang/outline.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

/// libclang has no query for kernels, but prints the qualifier.
bool isKernel(CXCursor function)
{
    const auto parts = words(declarationOf(function));
    return holds(parts, "kernel") || holds(parts, "__kernel");
}

void collectSymbols(CXCursor parent, std::vector<Symbol>& symbols)
{
    forEachChild(parent, [&symbols](CXCursor cursor) {
        if (cursor.kind == CXCursor_Namespace)
            collectSymbols(cursor, symbols);
        const auto kind = symbolKindOf(cursor.kind);
        if (!kind || !isUsers(clang_getCursorLocation(cursor)) ||
            (kind == SymbolKind::Function && clang_isCursorDefinition(cursor) == 0))
            return;
        if (std::string name = takeString(clang_getCursorSpelling(cursor)); isIdentifier(name))
            symbols.push_back({std::move(name),
                               kind == SymbolKind::Function && isKernel(cursor) ? SymbolKind::Kernel : *kind,
                               locationOf(clang_getCursorLocation(cursor))});
    });
}

} // namespace

std::optional<SymbolKind> symbolKindOf(CXCursorKind kind)
{
    switch (kind) {
    case CXCursor_FunctionDecl:
    case CXCursor_FunctionTemplate:
    case CXCursor_CXXMethod:
        return SymbolKind::Function;
    case CXCursor_StructDecl:
    case CXCursor_UnionDecl:
    case CXCursor_EnumDecl:
    case CXCursor_ClassDecl:
    case CXCursor_ClassTemplate:
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl:
        return SymbolKind::Type;
    case CXCursor_VarDecl:
    case CXCursor_ParmDecl:
        return SymbolKind::Variable;
    case CXCursor_FieldDecl:
        return SymbolKind::Field;
    case CXCursor_EnumConstantDecl:
        return SymbolKind::Constant;
    case CXCursor_MacroDefinition:
        return SymbolKind::Macro;
    default:
        return std::nullopt;
    }
}

std::vector<Symbol> outlineOf(const ClangUnit& unit)
{
    std::vector<Symbol> symbols;
    collectSymbols(unit.root(), symbols);
    std::ranges::sort(symbols, {}, [](const Symbol& symbol) {
        return std::tie(symbol.location.file, symbol.location.line, symbol.location.column, symbol.name);
    });
    return symbols;
}

std::vector<SourceRange> inactiveRanges(const ClangUnit& unit)
{
    const std::unique_ptr<CXSourceRangeList, void (*)(CXSourceRangeList*)> list(
        clang_getAllSkippedRanges(unit.handle()), clang_disposeSourceRangeList);
    std::vector<SourceRange> ranges;
    for (const CXSourceRange& skipped : std::span(list->ranges, list->count)) {
        const CXSourceLocation start = clang_getRangeStart(skipped);
        SourceRange range{locationOf(start), locationOf(clang_getRangeEnd(skipped))};
        if (!isUsers(start) || holds(ranges, range))
            continue;
        // A header that is included again may skip code that was active the first time.
        CXFile file = nullptr;
        clang_getFileLocation(start, &file, nullptr, nullptr, nullptr);
        if (clang_equalLocations(start, clang_getLocationForOffset(unit.handle(), file, offsetOf(start))) != 0 ||
            range.start.file == locationOf(unit.place({}, 0)).file)
            ranges.push_back(std::move(range));
    }
    return ranges;
}

} // namespace cldeck
