// One translation unit of libclang, read from texts in memory.
#pragma once

#include "core/base/result.h"
#include "core/model/code_answer.h"
#include "core/model/program.h"

#include <clang-c/Index.h>

#include <memory>

namespace cldeck {

/// Copies the string, and disposes of the CXString.
std::string takeString(CXString text);

/// A place in the compiler's terms: the unit's name or a header's, and a column in bytes.
Location locationOf(CXSourceLocation location);
unsigned offsetOf(CXSourceLocation location);
void forEachChild(CXCursor parent, const std::function<void(CXCursor)>& visit);
/// Prints a declaration without its body, and without the implicit qualifiers.
std::string declarationOf(CXCursor cursor);
std::string withPlainQualifiers(std::string text);
/// The type's name without any qualifier.
std::string plainTypeName(CXType type);

struct UnitTexts {
    std::string main;
    std::vector<Header> headers;

    /// The main text, unless a header has this name.
    std::string& named(const std::string& name);
};

Result<std::vector<std::string>> clangArguments(const ProgramText& program, const Dialect& dialect);

class ClangUnit {
public:
    using Completions = std::unique_ptr<CXCodeCompleteResults, void (*)(CXCodeCompleteResults*)>;

    /// `flags` are CXTranslationUnit_Flags.
    static Result<ClangUnit> parse(const std::vector<std::string>& arguments, const UnitTexts& texts, unsigned flags);
    /// After a failure the unit is of no use.
    Result<> reparse(const UnitTexts& texts);

    [[nodiscard]] CXTranslationUnit handle() const { return m_unit.get(); }
    [[nodiscard]] CXCursor root() const { return clang_getTranslationUnitCursor(handle()); }
    /// `header` is empty for the main text.
    [[nodiscard]] CXSourceLocation place(const std::string& header, std::size_t offset) const;
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
    /// Null if libclang fails. The texts need not be those that were parsed.
    [[nodiscard]] Completions complete(UnitTexts texts, const std::string& header, std::size_t offset) const;

private:
    ClangUnit() = default;

    std::unique_ptr<void, void (*)(CXIndex)> m_index = {clang_createIndex(0, 0), clang_disposeIndex};
    std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> m_unit = {nullptr,
                                                                                  clang_disposeTranslationUnit};
};

/// Whether a place is in the user's files, rather than in clang's own or on the command line.
bool isUsers(CXSourceLocation location);

} // namespace cldeck
