#include "core/helpers/oclgrind/checker.h"

#include "core/helpers/oclgrind/image_bounds.h"

namespace cldeck::sim {
namespace {

/// To the table of races, each asynchronous copy is a work-item with a number that no real one has.
constexpr std::uint16_t firstCopy = 0xF000;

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
      m_globalRaces(globalRaces), m_uninitialized(launch, group), m_paths(launch, group), m_origins(launch)
{
    for (const Owner& owner : launch.localsOf(group))
        m_localRaces.watch(*group.getLocalMemory(), owner.address);
}

void Checker::executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result)
{
    m_uninitialized.executed(item, instruction, result);
    m_origins.executed(item, instruction, result);
    if (const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&instruction))
        m_paths.branched(item, *branch);
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    if (call == nullptr)
        return;
    if (item.getState() == WorkItem::BARRIER) {
        m_paths.arrived(item, instruction);
        if (m_copies.empty())
            m_copies = pendingCopies(m_group);
    } else if (const std::string_view builtin = builtinCalledBy(instruction); builtin.starts_with("write_image")) {
        checkPixel(item, *call, AccessUse::Write);
    } else if (builtin.starts_with("read_image")) {
        checkPixel(item, *call, AccessUse::Read);
    }
}

void Checker::checkPixel(const WorkItem& item, const llvm::CallInst& call, AccessUse use)
{
    const oclgrind::Image& image = *imageIn(item.getOperand(call.getOperand(0)));
    if (const auto stray = strayCoordinateOf(item, call, use))
        reportSubscript({*m_launch.invocation().getContext()->getGlobalMemory(), &item, image.address, 1, use},
                        stray->index, stray->size);
}

void Checker::reportSubscript(const Access& access, std::int64_t index, std::uint64_t size)
{
    m_launch.report({FindingKind::OutOfBounds, m_launch.accessSiteOf(*access.item, access.use)}, variableKey(access),
                    [&](FindingFacts& finding) {
                        name(finding, access, access.address);
                        finding.index = index;
                        finding.size = size;
                        finding.inner = true;
                    });
}

/// A device may make the copy at any time until it is waited for, so it touches its memory before each barrier.
void Checker::checkCopy(const AsyncCopy& copy)
{
    const auto touch = [&](bool local, std::uint64_t start, std::uint64_t stride, AccessUse use) {
        const Memory& memory =
            *(local ? m_group.getLocalMemory() : m_launch.invocation().getContext()->getGlobalMemory());
        for (std::uint64_t element = 0; element < copy.count; ++element) {
            const Access access{memory, nullptr, start + (element * stride * copy.elementSize), copy.elementSize, use};
            if (!isInBounds(access))
                return;
            checkRace(access, copy.call, static_cast<std::uint16_t>(firstCopy | copy.number));
        }
    };
    touch(!copy.toLocal, copy.source, copy.sourceStride, AccessUse::Read);
    touch(copy.toLocal, copy.destination, copy.destinationStride, AccessUse::Write);
}

void Checker::passedBarrier(std::uint32_t fences)
{
    m_paths.passed();
    for (const AsyncCopy& copy : std::exchange(m_copies, {}))
        checkCopy(copy);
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
        if (access.memory.extractBuffer(owner.address) != access.memory.extractBuffer(access.address))
            continue;
        if (owner.isSharedPointer)
            return true;
        owned = true;
    }
    return !owned;
}

void Checker::accessed(const Access& access)
{
    const Owner* origin = m_origins.originOf(access);
    if (!isInBounds(access) || (origin != nullptr && !origin->covers(access.address, access.size))) {
        // An atomic is a read and then, unless a comparison fails, a write. It counts once.
        if (!access.atomic || access.use == AccessUse::Read)
            reportAccess(FindingKind::OutOfBounds,
                         {access.memory, access.item, access.address, access.size,
                          access.atomic ? AccessUse::Write : access.use},
                         origin);
        return;
    }
    const cl_mem_flags forbidding = access.use == AccessUse::Write ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY;
    if ((access.memory.getBuffer(access.address)->flags & forbidding) != 0)
        reportAccess(FindingKind::Forbidden, access);
    m_uninitialized.accessed(access);
    if (access.item == nullptr)
        return;
    checkSubscripts(*access.item, access);
    if (access.memory.getAddressSpace() != oclgrind::AddrSpacePrivate &&
        !(access.atomic && access.use == AccessUse::Read))
        checkRace(access, access.item->getCurrentInstruction(),
                  static_cast<std::uint16_t>(m_launch.numberOf(*access.item)));
}

/// Reports a subscript that leaves its array, but stays within the struct or the array of arrays around it.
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

void Checker::checkRace(const Access& access, const llvm::Instruction* instruction, std::uint16_t item)
{
    const bool local = access.memory.getAddressSpace() == oclgrind::AddrSpaceLocal;
    RaceTable& table = local ? m_localRaces : m_globalRaces;
    if (!table.watches(access)) {
        const auto covers = [&access](const Owner& owner) { return owner.covers(access.address, access.size); };
        if (!local && access.use == AccessUse::Write)
            m_launch.noteGap(std::ranges::any_of(m_launch.buffers(), covers) ? Gap::WriteThroughConst
                                                                             : Gap::ProgramScopeVariable);
        return;
    }
    const auto* load = llvm::dyn_cast_or_null<llvm::LoadInst>(instruction);
    const PastAccess now{m_number,
                         local ? m_localEpoch : m_globalEpoch,
                         m_launch.code().factsOf(instruction).site,
                         item,
                         true,
                         access.use == AccessUse::Write,
                         access.atomic ? builtinCalledBy(*instruction).ends_with("_cmpxchg")
                                       : load != nullptr && load->isVolatile()};
    const auto clash = table.touch(access, now);
    if (!clash)
        return;
    // Put the write first, so that the race is one finding whichever side happened to run earlier.
    std::array sides = {now, clash->earlier};
    std::ranges::sort(
        sides, {}, [](const PastAccess& side) { return std::tuple(!side.writes, side.site, side.group, side.item); });
    const auto accessSiteOf = [this](const PastAccess& side) {
        return AccessSite{side.site, side.writes ? AccessUse::Write : AccessUse::Read,
                          side.item >= firstCopy ? Ids() : m_launch.idsOf(side.group, side.item)};
    };
    m_launch.report({FindingKind::DataRace, accessSiteOf(sides[0]), accessSiteOf(sides[1])}, variableKey(access),
                    [&](FindingFacts& finding) { name(finding, access, clash->address); });
}

void Checker::reportAccess(FindingKind kind, const Access& access, const Owner* origin)
{
    const AccessSite where = access.item != nullptr
                                 ? m_launch.accessSiteOf(*access.item, access.use)
                                 : AccessSite{m_launch.code().factsOf(m_group.getCurrentBarrier()).site, access.use};
    m_launch.report({kind, where}, variableKey(access), [&](FindingFacts& finding) {
        name(finding, access, access.address, origin);
        // A wide access may start in bounds. Then name the first element that is out of bounds.
        if (kind == FindingKind::OutOfBounds && finding.index >= 0)
            finding.index = std::max(finding.index.value_or(0), static_cast<std::int64_t>(finding.size));
    });
}

void Checker::name(FindingFacts& finding, const Access& access, std::uint64_t address, const Owner* origin) const
{
    const auto owner = origin != nullptr ? *origin : m_launch.ownerOf(access.memory, address, m_group, access.item);
    if (!owner)
        return;
    finding.name = owner->region.name;
    finding.type = owner->region.type;
    finding.size = owner->region.bytes / owner->elementSize;
    if (!owner->isSingle || finding.kind == FindingKind::OutOfBounds)
        finding.index = owner->indexAt(address);
}

} // namespace cldeck::sim
