// Has libclang parse the pieces of a unit that a kernel needs, and maps its places back to the unit's tokens.
#pragma once

#include "core/helpers/clang/clang_unit.h"
#include "core/rewriter/syntax.h"

namespace cldeck {

class SyntaxSource {
public:
    static Result<SyntaxSource> parse(const rewriter::Unit& unit, const Dialect& dialect, const std::string& options);

    [[nodiscard]] CXCursor root() const { return m_parsed.root(); }
    /// Nothing for a place that is not in the unit.
    [[nodiscard]] std::optional<rewriter::TokenIndex> tokenAt(CXSourceLocation place) const;
    /// Empty for a cursor that is not in the unit.
    [[nodiscard]] rewriter::Range rangeOf(CXCursor cursor) const;
    [[nodiscard]] bool hasError(rewriter::Range range) const;

private:
    using Offsets = std::vector<std::pair<unsigned, rewriter::TokenIndex>>;

    SyntaxSource(ClangUnit parsed, Offsets offsets);

    ClangUnit m_parsed;
    CXFile m_file = nullptr;
    Offsets m_offsets; // Of each token that clang has got, in order.
    std::vector<rewriter::TokenIndex> m_errors;
};

} // namespace cldeck
