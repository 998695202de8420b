#include "core/simulator/checker.h"

namespace cldeck::sim {
namespace {

/// Tells the variables of one line apart without looking up their names.
std::uint64_t variableKey(const Access& access)
{
    const std::uint64_t half = access.memory.extractOffset(~std::uint64_t{0}) / 2;
    // A wild address is in no allocation, and each would count as a variable of its own.
    const std::uint64_t allocation = access.memory.extractBuffer(access.address + half);
    const bool exists =
        access.memory.isAddressValid((access.address + half) - access.memory.extractOffset(access.address + half));
    return ((exists ? allocation : 0) * 4) + access.memory.getAddressSpace();
}

} // namespace

Checker::Checker(SimulatedLaunch& launch, const WorkGroup& group, RaceTable& globalRaces)
    : m_launch(launch), m_group(group), m_number(static_cast<std::uint32_t>(launch.numberOf(group))),
      m_globalRaces(globalRaces), m_unset(launch, group)
{
    for (const Owner& owner : launch.localsOf(group))
        m_localRaces.watch(*group.getLocalMemory(), owner.address);
}

void Checker::executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result)
{
    m_unset.executed(item, instruction, result);
    if (llvm::isa<llvm::CallInst>(instruction) && builtinCalledBy(instruction).starts_with("write_image"))
        checkPixel(item, instruction);
}

/// A column beyond the last would land in the next row unnoticed. Other coordinates leave the image's memory.
void Checker::checkPixel(const WorkItem& item, const llvm::Instruction& call)
{
    const oclgrind::Image& image = *imageIn(item.getOperand(call.getOperand(0)));
    const std::int64_t column = item.getOperand(call.getOperand(1)).getSInt();
    const Access access{*m_launch.invocation().getContext()->getGlobalMemory(), &item, image.address, 1, Use::Write};
    if (static_cast<std::uint64_t>(column) >= image.desc.image_width)
        reportSubscript(access, column, image.desc.image_width);
}

void Checker::reportSubscript(const Access& access, std::int64_t index, std::uint64_t size)
{
    m_launch.report({FindingKind::OutOfBounds, m_launch.deedOf(*access.item, access.use)}, variableKey(access),
                    [&](Finding& finding) {
                        name(finding, access, access.address);
                        finding.index = index;
                        finding.size = size;
                        finding.inner = true;
                    });
}

void Checker::passedBarrier(std::uint32_t fences)
{
    m_localEpoch += (fences & CLK_LOCAL_MEM_FENCE) != 0 ? 1 : 0;
    m_globalEpoch += (fences & CLK_GLOBAL_MEM_FENCE) != 0 ? 1 : 0;
}

bool Checker::isInBounds(const Access& access) const
{
    if (!access.memory.isAddressValid(access.address, access.size))
        return false;
    if (access.memory.getAddressSpace() != oclgrind::AddrSpaceGlobal)
        return true;
    // A sub-buffer ends before its allocation does.
    bool owned = false;
    for (const Owner& owner : m_launch.buffers()) {
        if (owner.covers(access.address, access.size))
            return true;
        owned = owned || access.memory.extractBuffer(owner.address) == access.memory.extractBuffer(access.address);
    }
    return !owned;
}

void Checker::accessed(const Access& access)
{
    if (!isInBounds(access)) {
        // An atomic is a read and then, unless a comparison fails, a write. It counts once.
        if (!access.atomic || access.use == Use::Read)
            reportAccess(FindingKind::OutOfBounds, {access.memory, access.item, access.address, access.size,
                                                    access.atomic ? Use::Write : access.use});
        return;
    }
    const cl_mem_flags forbidding = access.use == Use::Write ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY;
    if ((access.memory.getBuffer(access.address)->flags & forbidding) != 0)
        reportAccess(FindingKind::Forbidden, access);
    m_unset.accessed(access);
    if (access.item == nullptr)
        return;
    checkSubscripts(*access.item, access);
    if (access.memory.getAddressSpace() != oclgrind::AddrSpacePrivate && !(access.atomic && access.use == Use::Read))
        checkRace(access);
}

/// For a subscript that leaves its array, but stays within the struct or the array of arrays around it.
void Checker::checkSubscripts(const WorkItem& item, const Access& access)
{
    const llvm::Value* pointer = llvm::getLoadStorePointerOperand(item.getCurrentInstruction());
    while (const auto* step = llvm::dyn_cast_or_null<llvm::GetElementPtrInst>(pointer)) {
        pointer = step->getPointerOperand();
        if (!step->getSourceElementType()->isArrayTy() || step->getNumIndices() < 2)
            continue;
        const std::uint64_t size = step->getSourceElementType()->getArrayNumElements();
        const std::int64_t index = item.getOperand(step->getOperand(2)).getSInt();
        if (size > 1 && static_cast<std::uint64_t>(index) >= size)
            reportSubscript(access, index, size);
    }
}

void Checker::checkRace(const Access& access)
{
    const bool local = access.memory.getAddressSpace() == oclgrind::AddrSpaceLocal;
    const Touch now{m_number,
                    local ? m_localEpoch : m_globalEpoch,
                    m_launch.code().factsOf(access.item->getCurrentInstruction()).site,
                    static_cast<std::uint16_t>(m_launch.numberOf(*access.item)),
                    true,
                    access.use == Use::Write};
    const auto clash = (local ? m_localRaces : m_globalRaces).touch(access, now);
    if (!clash)
        return;
    // The write first, so that it is one finding whichever side happened to run earlier.
    std::array sides = {now, clash->earlier};
    std::ranges::sort(sides, {},
                      [](const Touch& side) { return std::tuple(!side.writes, side.site, side.group, side.item); });
    const auto deedOf = [this](const Touch& side) {
        return Deed{side.site, side.writes ? Use::Write : Use::Read, m_launch.idsOf(side.group, side.item)};
    };
    m_launch.report({FindingKind::DataRace, deedOf(sides[0]), deedOf(sides[1])}, variableKey(access),
                    [&](Finding& finding) { name(finding, access, clash->address); });
}

void Checker::reportAccess(FindingKind kind, const Access& access)
{
    const Deed deed = access.item != nullptr
                          ? m_launch.deedOf(*access.item, access.use)
                          : Deed{m_launch.code().factsOf(m_group.getCurrentBarrier()).site, access.use};
    m_launch.report({kind, deed}, variableKey(access), [&](Finding& finding) {
        name(finding, access, access.address);
        // A wide access may start inside. Then the first element outside is the one to name.
        if (kind == FindingKind::OutOfBounds && finding.index >= 0)
            finding.index = std::max(finding.index.value_or(0), static_cast<std::int64_t>(finding.size));
    });
}

void Checker::name(Finding& finding, const Access& access, std::uint64_t address) const
{
    const auto owner = m_launch.ownerOf(access.memory, address, m_group, access.item);
    if (!owner)
        return;
    finding.name = owner->region.name;
    finding.type = owner->region.type;
    finding.size = owner->region.bytes / owner->elementSize;
    if (!owner->isSingle || finding.kind == FindingKind::OutOfBounds)
        finding.index = owner->indexAt(address);
}

} // namespace cldeck::sim
