#include "core/helpers/oclgrind/debug_types.h"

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

Scalar scalarOfBasic(const llvm::DIBasicType& type)
{
    const unsigned encoding = type.getEncoding();
    const auto doublings =
        static_cast<unsigned>(std::countr_zero(std::clamp<std::uint64_t>(type.getSizeInBits() / 8, 1, 8)));
    if (encoding == DW_ATE_float)
        return std::array{Scalar::Half, Scalar::Half, Scalar::Float, Scalar::Double}.at(doublings);
    return static_cast<Scalar>((2 * doublings) + (encoding == DW_ATE_signed || encoding == DW_ATE_signed_char ? 0 : 1));
}

} // namespace

std::uint32_t DebugTypes::indexOf(const llvm::DIType* type)
{
    const llvm::DIType* written = stripped(type, false);
    const llvm::DIType* plain = stripped(type, true);
    if (plain == nullptr)
        return 0;
    const auto [known, isNew] = m_known.try_emplace(written, static_cast<std::uint32_t>(m_table.size()));
    if (isNew) {
        const std::string name = written->getName().str();
        m_table.push_back({.name = name}); // A struct's members may point to it.
        TypeEntry entry = describe(*plain);
        entry.name = name.empty() ? entry.name : name;
        m_table[known->second] = std::move(entry);
    }
    return known->second;
}

TypeEntry DebugTypes::describeArray(const llvm::DICompositeType& array, unsigned dimension)
{
    const auto* range = llvm::dyn_cast<llvm::DISubrange>(array.getElements()[dimension]);
    const auto* number = range != nullptr ? range->getCount().dyn_cast<llvm::ConstantInt*>() : nullptr;
    TypeEntry entry{.kind = array.isVector() ? TypeEntry::Kind::Vector : TypeEntry::Kind::Array,
                    .element = indexOf(array.getBaseType())};
    entry.count = number != nullptr ? static_cast<std::uint64_t>(std::max<std::int64_t>(number->getSExtValue(), 0)) : 0;
    if (dimension + 1 < array.getElements().size()) {
        TypeEntry row = describeArray(array, dimension + 1);
        entry.element = static_cast<std::uint32_t>(m_table.size());
        m_table.push_back(std::move(row));
    }
    const std::string count = std::to_string(entry.count);
    entry.name = m_table[entry.element].name;
    entry.name.insert(std::min(entry.name.find('['), entry.name.size()), array.isVector() ? count : "[" + count + "]");
    entry.size = array.isVector() ? array.getSizeInBits() / 8 : entry.count * m_table[entry.element].size;
    return entry;
}

TypeEntry DebugTypes::describe(const llvm::DIType& plain)
{
    TypeEntry entry{.name = "", .size = plain.getSizeInBits() / 8};
    const auto* composite = llvm::dyn_cast<llvm::DICompositeType>(&plain);
    if (const auto* basic = llvm::dyn_cast<llvm::DIBasicType>(&plain)) {
        entry.kind = TypeEntry::Kind::Scalar;
        entry.scalar = scalarOfBasic(*basic);
    } else if (const auto* pointer = llvm::dyn_cast<llvm::DIDerivedType>(&plain)) {
        entry.element = indexOf(pointer->getBaseType());
        entry.space = pointer->getDWARFAddressSpace().getValueOr(oclgrind::AddrSpacePrivate);
        const std::string& target = m_table[entry.element].name;
        // Images, samplers and events point to such structs.
        const bool isOpaque = target.starts_with("opencl_");
        entry.kind = isOpaque ? TypeEntry::Kind::Opaque : TypeEntry::Kind::Pointer;
        entry.name = isOpaque ? target.substr(7)
                              : std::array{"", "global ", "constant ", "local ", ""}.at(std::min(entry.space, 4U)) +
                                    target + "*";
    } else if (composite != nullptr && plain.getTag() == DW_TAG_array_type) {
        return describeArray(*composite, 0);
    } else if (composite != nullptr && !plain.isForwardDecl()) {
        entry.kind = TypeEntry::Kind::Struct;
        entry.name = "struct";
        for (const llvm::DINode* node : composite->getElements()) {
            if (const auto* member = llvm::dyn_cast<llvm::DIDerivedType>(node);
                member != nullptr && member->getTag() == DW_TAG_member)
                entry.fields.push_back(
                    {member->getName().str(), indexOf(member->getBaseType()), member->getOffsetInBits() / 8});
        }
    }
    return entry;
}

} // namespace cldeck::sim
