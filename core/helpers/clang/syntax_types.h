// Turns libclang's types into the rewriter's.
#pragma once

#include "core/helpers/clang/clang_unit.h"
#include "core/rewriter/syntax.h"

#include <unordered_map>

namespace cldeck {

class SyntaxTypes {
public:
    explicit SyntaxTypes(rewriter::Unit& unit) : m_unit(unit) {}

    const rewriter::Type* of(CXType type);
    /// The same, but a pointer in place of an array. libclang has a parameter's type as it was written.
    const rewriter::Type* decayed(CXType type);

private:
    rewriter::Unit& m_unit;
    std::unordered_map<void*, const rewriter::Type*> m_known;
};

rewriter::Space spaceOfType(CXType type);

} // namespace cldeck
