#include "core/helpers/clang/syntax_types.h"

#include "core/helpers/clang/clang_layout.h"

namespace cldeck {

using rewriter::Space;

Space spaceOfType(CXType type)
{
    // In the order of clang's LangAS.
    constexpr std::array spaces = {Space::Private,  Space::Global,  Space::Local,
                                   Space::Constant, Space::Private, Space::Generic};
    const unsigned number = clang_getAddressSpace(clang_getCanonicalType(type));
    return number < spaces.size() ? spaces.at(number) : Space::Global;
}

const rewriter::Type* SyntaxTypes::of(CXType type)
{
    using Kind = rewriter::Type::Kind;
    if (const auto known = m_known.find(type.data[0]); known != m_known.end())
        return known->second;
    const CXType canonical = clang_getCanonicalType(type);
    rewriter::Type& made = m_unit.types.emplace_back();
    m_known[type.data[0]] = &made;
    if (canonical.kind == CXType_Invalid || canonical.kind == CXType_Dependent)
        return &made;
    made.name = plainTypeName(type);
    made.space = spaceOfType(canonical);
    made.size = static_cast<std::uint64_t>(std::max(clang_Type_getSizeOf(canonical), 0LL));
    const bool isVector = canonical.kind == CXType_ExtVector;
    if (canonical.kind == CXType_Pointer) {
        made.kind = Kind::Pointer;
        made.element = of(clang_getPointeeType(type.kind == CXType_Pointer ? type : canonical));
        made.space = made.element->space;
    } else if (canonical.kind == CXType_ConstantArray || canonical.kind == CXType_IncompleteArray) {
        made.kind = Kind::Array;
        made.element = of(clang_getArrayElementType(type.kind == canonical.kind ? type : canonical));
        made.count = static_cast<std::uint64_t>(std::max(clang_getArraySize(canonical), 0LL));
    } else if (canonical.kind == CXType_Bool || canonical.kind == CXType_Void || canonical.kind == CXType_Record) {
        made.kind = canonical.kind == CXType_Bool   ? Kind::Bool
                    : canonical.kind == CXType_Void ? Kind::Void
                                                    : Kind::Record;
        for (const CXCursor field : fieldsOf(canonical))
            made.fields.push_back(
                {takeString(clang_getCursorSpelling(field)), of(clang_getCursorType(field)),
                 static_cast<std::uint64_t>(std::max(clang_Cursor_getOffsetOfField(field), 0LL)) / 8});
    } else if (canonical.kind >= CXType_OCLImage1dRO && canonical.kind <= CXType_OCLSampler) {
        made.kind = canonical.kind == CXType_OCLSampler ? Kind::Sampler : Kind::Image;
        made.name = plainTypeName(canonical);
    } else if (const auto scalar = scalarOf(
                   clang_getCanonicalType(isVector ? clang_getElementType(canonical)
                                          : canonical.kind == CXType_Enum
                                              ? clang_getEnumDeclIntegerType(clang_getTypeDeclaration(canonical))
                                              : canonical)
                       .kind)) {
        made.kind = isReal(*scalar) ? Kind::Float : Kind::Integer;
        made.scalar = *scalar;
        made.width = isVector ? static_cast<unsigned>(clang_getNumElements(canonical)) : 1;
    }
    return &made;
}

const rewriter::Type* SyntaxTypes::decayed(CXType type)
{
    const rewriter::Type* written = of(type);
    if (!written->isArray())
        return written;
    const Space space = written->space == Space::Private && m_unit.hasGenericSpace ? Space::Generic : written->space;
    return &m_unit.types.emplace_back(rewriter::Type{
        .kind = rewriter::Type::Kind::Pointer, .size = sizeof(void*), .space = space, .element = written->element});
}

} // namespace cldeck
