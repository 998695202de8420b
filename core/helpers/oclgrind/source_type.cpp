#include "core/helpers/oclgrind/source_type.h"

#include <llvm/BinaryFormat/Dwarf.h>

#include <bit>

namespace cldeck::sim {
namespace {

using namespace llvm::dwarf;

const llvm::DIType* stripped(const llvm::DIType* type, bool typedefs)
{
    while (const auto* derived = llvm::dyn_cast_or_null<llvm::DIDerivedType>(type)) {
        if (derived->getTag() == DW_TAG_pointer_type || (derived->getTag() == DW_TAG_typedef && !typedefs))
            break;
        type = derived->getBaseType();
    }
    if (type != nullptr && type->getTag() == DW_TAG_enumeration_type && typedefs)
        return stripped(llvm::cast<llvm::DICompositeType>(type)->getBaseType(), true);
    return type;
}

} // namespace

SourceType::SourceType(const llvm::DIType* type, unsigned dimension)
    : m_written(stripped(type, false)), m_plain(stripped(type, true)), m_dimension(dimension)
{
}

SourceType::Kind SourceType::kind() const
{
    switch (m_plain != nullptr ? m_plain->getTag() : DW_TAG_null) {
    case DW_TAG_base_type:
        return Kind::Scalar;
    case DW_TAG_pointer_type: // Images, samplers and events point to such structs.
        return element().name().starts_with("opencl_") ? Kind::Opaque : Kind::Pointer;
    case DW_TAG_array_type:
        return m_plain->isVector() ? Kind::Vector : Kind::Array;
    case DW_TAG_structure_type:
    case DW_TAG_union_type:
    case DW_TAG_class_type:
        return m_plain->isForwardDecl() ? Kind::Opaque : Kind::Struct;
    default:
        return Kind::Opaque;
    }
}

std::string SourceType::name() const
{
    if (m_written == nullptr)
        return "void";
    if (m_dimension == 0 && !m_written->getName().empty())
        return m_written->getName().str();
    switch (kind()) {
    case Kind::Pointer:
        return std::array{"", "global ", "constant ", "local ", ""}.at(std::min(space(), 4U)) + element().name() + "*";
    case Kind::Vector:
        return element().name() + std::to_string(count());
    case Kind::Array: {
        std::string text = innermost().name();
        for (SourceType level = *this; level.kind() == Kind::Array; level = level.element())
            text += "[" + std::to_string(level.count()) + "]";
        return text;
    }
    case Kind::Struct:
        return "struct";
    default:
        return m_plain != nullptr && m_plain->getTag() == DW_TAG_pointer_type ? element().name().substr(7) : "";
    }
}

std::uint64_t SourceType::size() const
{
    if (kind() == Kind::Array)
        return count() * element().size();
    return m_plain != nullptr ? m_plain->getSizeInBits() / 8 : 0;
}

Scalar SourceType::scalar() const
{
    const unsigned encoding = llvm::cast<llvm::DIBasicType>(m_plain)->getEncoding();
    const auto doublings = static_cast<unsigned>(std::countr_zero(std::clamp<std::uint64_t>(size(), 1, 8)));
    if (encoding == DW_ATE_float)
        return std::array{Scalar::Half, Scalar::Half, Scalar::Float, Scalar::Double}.at(doublings);
    return static_cast<Scalar>((2 * doublings) + (encoding == DW_ATE_signed || encoding == DW_ATE_signed_char ? 0 : 1));
}

unsigned SourceType::space() const
{
    return llvm::cast<llvm::DIDerivedType>(m_plain)->getDWARFAddressSpace().getValueOr(oclgrind::AddrSpacePrivate);
}

SourceType SourceType::element() const
{
    if (const auto* pointer = llvm::dyn_cast_or_null<llvm::DIDerivedType>(m_plain))
        return SourceType(pointer->getBaseType());
    const auto* array = llvm::dyn_cast_or_null<llvm::DICompositeType>(m_plain);
    if (array == nullptr)
        return SourceType();
    return m_dimension + 1 < array->getElements().size() ? SourceType(m_plain, m_dimension + 1)
                                                         : SourceType(array->getBaseType());
}

SourceType SourceType::innermost() const
{
    return kind() == Kind::Array ? element().innermost() : *this;
}

std::uint64_t SourceType::count() const
{
    const auto* range =
        llvm::dyn_cast<llvm::DISubrange>(llvm::cast<llvm::DICompositeType>(m_plain)->getElements()[m_dimension]);
    const auto* number = range != nullptr ? range->getCount().dyn_cast<llvm::ConstantInt*>() : nullptr;
    return number != nullptr ? static_cast<std::uint64_t>(std::max<std::int64_t>(number->getSExtValue(), 0)) : 0;
}

std::vector<SourceType::Member> SourceType::members() const
{
    std::vector<Member> all;
    if (kind() == Kind::Vector) {
        const SourceType lane = element();
        for (std::uint64_t index = 0; index < std::min<std::uint64_t>(count(), 16); ++index) {
            const std::string name =
                count() <= 4 ? std::string{"xyzw"[index]} : std::string{'s', "0123456789abcdef"[index]};
            all.push_back({name, lane, index * lane.size()});
        }
    } else if (kind() == Kind::Struct) {
        for (const llvm::DINode* node : llvm::cast<llvm::DICompositeType>(m_plain)->getElements()) {
            if (const auto* member = llvm::dyn_cast<llvm::DIDerivedType>(node);
                member != nullptr && member->getTag() == DW_TAG_member)
                all.push_back(
                    {member->getName().str(), SourceType(member->getBaseType()), member->getOffsetInBits() / 8});
        }
    }
    return all;
}

} // namespace cldeck::sim
