#include "core/helpers/oclgrind/data_bytes.h"

namespace cldeck::sim {
namespace {

/// Clang emits some padding as byte members. Only the declaration of a variable tells those from real members.
std::vector<SourceType::Member> declaredMembersOf(const llvm::Type& record, const CodeMap& code)
{
    for (const SourceVariable& variable : code.variables()) {
        SourceType declared = variable.type;
        const llvm::Type* type = variable.address->getType()->getPointerElementType();
        for (; type->isPointerTy() || type->isArrayTy(); type = type->getContainedType(0))
            declared = declared.element();
        if (type == &record && declared.kind() == SourceType::Kind::Struct)
            return declared.members();
    }
    return {};
}

void markData(const llvm::Type& type, SourceType declared, std::uint64_t start, const CodeMap& code, DataBytes& bytes)
{
    if (const auto* record = llvm::dyn_cast<llvm::StructType>(&type)) {
        if (record->hasName() && record->getName().startswith("union.")) {
            bytes.hasUnion = true;
            return;
        }
        const auto members =
            declared.kind() == SourceType::Kind::Struct ? declared.members() : declaredMembersOf(type, code);
        for (unsigned index = 0; index < record->getNumElements(); ++index) {
            const llvm::Type& member = *record->getElementType(index);
            const std::uint64_t offset = oclgrind::getStructMemberOffset(record, index);
            const auto known = std::ranges::find(members, offset, &SourceType::Member::offset);
            if (known != members.end() || !(member.isArrayTy() ? *member.getArrayElementType() : member).isIntegerTy(8))
                markData(member, known != members.end() ? known->type : SourceType(), start + offset, code, bytes);
        }
    } else if (type.isArrayTy()) {
        const llvm::Type& element = *type.getArrayElementType();
        for (std::uint64_t index = 0, size = oclgrind::getTypeSize(&element); index < type.getArrayNumElements();
             ++index)
            markData(element, declared.element(), start + (index * size), code, bytes);
    } else {
        const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(&type);
        std::fill_n(bytes.isData.begin() + static_cast<std::ptrdiff_t>(start),
                    vector != nullptr ? vector->getNumElements() * oclgrind::getTypeSize(vector->getElementType())
                                      : oclgrind::getTypeSize(&type),
                    true);
    }
}

} // namespace

DataBytes dataBytesOf(const llvm::Type& type, const CodeMap& code)
{
    DataBytes bytes{std::vector<bool>(oclgrind::getTypeSize(&type))};
    markData(type, SourceType(), 0, code, bytes);
    return bytes;
}

} // namespace cldeck::sim
