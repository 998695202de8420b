#include "core/helpers/clang/clang_layout.h"

namespace cldeck {
namespace {

constexpr std::size_t componentLimit = std::size_t{1} << 16U;

bool flatten(CXType given, const std::string& path, std::uint64_t offset, std::vector<Component>& into);

bool flattenArray(CXType type, const std::string& path, std::uint64_t offset, std::vector<Component>& into)
{
    const CXType element = clang_getElementType(type);
    const auto size = static_cast<std::uint64_t>(clang_Type_getSizeOf(element));
    const auto count = static_cast<std::uint64_t>(clang_getNumElements(type));
    for (std::uint64_t index = 0; index < count; ++index) {
        if (size == 0 || !flatten(element, path + "[" + std::to_string(index) + "]", offset + (index * size), into))
            return false;
    }
    return true;
}

bool flattenRecord(CXType type, const std::string& path, std::uint64_t offset, std::vector<Component>& into)
{
    std::vector<CXCursor> fields = fieldsOf(type);
    // A union is shown as its first member, as C initialises it.
    if (fields.size() > 1 && clang_getTypeDeclaration(type).kind == CXCursor_UnionDecl)
        fields.resize(1);
    for (const CXCursor field : fields) {
        const long long bits = clang_Cursor_getOffsetOfField(field);
        const std::string name = takeString(clang_getCursorSpelling(field));
        const std::string inner = name.empty() ? path : std::string(path).append(".").append(name);
        if (bits < 0 ||
            !flatten(clang_getCursorType(field), inner, offset + (static_cast<std::uint64_t>(bits) / 8), into))
            return false;
    }
    return true;
}

bool flatten(CXType given, const std::string& path, std::uint64_t offset, std::vector<Component>& into)
{
    const CXType type = clang_getCanonicalType(given);
    if (type.kind == CXType_Enum)
        return flatten(clang_getEnumDeclIntegerType(clang_getTypeDeclaration(type)), path, offset, into);
    if (type.kind == CXType_Atomic)
        return flatten(clang_Type_getValueType(type), path, offset, into);
    if (type.kind == CXType_ConstantArray)
        return flattenArray(type, path, offset, into);
    if (type.kind == CXType_Record)
        return flattenRecord(type, path, offset, into);

    const bool isVector = type.kind == CXType_ExtVector || type.kind == CXType_Vector;
    const auto scalar = scalarOf(isVector ? clang_getCanonicalType(clang_getElementType(type)).kind : type.kind);
    if (!scalar || into.size() >= componentLimit)
        return false;
    const Layout lanes = vectorLayout(*scalar, isVector ? static_cast<unsigned>(clang_getNumElements(type)) : 1);
    for (const Component& lane : lanes.components)
        into.push_back({path + lane.path, lane.scalar, offset + lane.offset});
    return true;
}

} // namespace

std::vector<CXCursor> fieldsOf(CXType record)
{
    std::vector<CXCursor> fields;
    const auto collect = [](CXCursor field, CXClientData into) {
        static_cast<std::vector<CXCursor>*>(into)->push_back(field);
        return CXVisit_Continue;
    };
    clang_Type_visitFields(record, collect, &fields);
    return fields;
}

std::optional<Scalar> scalarOf(CXTypeKind kind)
{
    // clang-format off
    switch (kind) {
    case CXType_Char_S: case CXType_SChar: return Scalar::Char;
    case CXType_Char_U: case CXType_UChar: case CXType_Bool: return Scalar::UChar;
    case CXType_Short: return Scalar::Short;
    case CXType_UShort: return Scalar::UShort;
    case CXType_Int: return Scalar::Int;
    case CXType_UInt: return Scalar::UInt;
    case CXType_Long: return Scalar::Long;
    case CXType_ULong: return Scalar::ULong;
    case CXType_Half: case CXType_Float16: return Scalar::Half;
    case CXType_Float: return Scalar::Float;
    case CXType_Double: return Scalar::Double;
    default: return std::nullopt;
    }
    // clang-format on
}

std::optional<Layout> layoutOf(CXType type, const std::string& name)
{
    const long long size = clang_Type_getSizeOf(type);
    Layout layout{name, static_cast<std::uint64_t>(size), {}};
    if (size <= 0 || !flatten(type, "", 0, layout.components) || !layout.isSound())
        return std::nullopt;
    return layout;
}

} // namespace cldeck
