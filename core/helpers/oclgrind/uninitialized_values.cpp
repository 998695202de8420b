#include "core/helpers/oclgrind/uninitialized_values.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IntrinsicInst.h>

namespace cldeck::sim {
namespace {

using llvm::Instruction;

constexpr std::uint32_t allLanes = ~0U;

std::vector<std::uint16_t>& slotIn(std::vector<std::vector<std::uint16_t>>& shadow, std::size_t allocation)
{
    if (allocation >= shadow.size())
        shadow.resize(allocation + 16);
    return shadow[allocation];
}

/// A variable is allocated once for each call, but begins anew wherever its declaration is passed, as in a loop.
const llvm::AllocaInst* variableBegunBy(const Instruction& instruction)
{
    const auto* declaration = llvm::dyn_cast<llvm::DbgDeclareInst>(&instruction);
    if (declaration != nullptr && !declaration->getVariable()->isParameter())
        return llvm::dyn_cast_or_null<llvm::AllocaInst>(declaration->getAddress());
    return llvm::dyn_cast<llvm::AllocaInst>(&instruction);
}

} // namespace

UninitializedValues::UninitializedValues(SimulatedLaunch& launch, const WorkGroup& group)
    : m_launch(launch), m_group(group), m_locals(launch.localsOf(group)), m_items(launch.groupSize())
{
    for (std::size_t origin = launch.code().variables().size(); const Owner& owner : m_locals) {
        std::vector<Origin>& bytes = slotIn(m_localMemory, group.getLocalMemory()->extractBuffer(owner.address));
        bytes.resize(group.getLocalMemory()->getBuffer(owner.address)->size);
        ++origin;
        if (const llvm::Type& type = *owner.value->getType()->getPointerElementType(); type.isSized())
            markUninitialized(type, bytes, static_cast<Origin>(origin));
    }
}

void UninitializedValues::markUninitialized(const llvm::Type& type, std::span<Origin> bytes, Origin origin)
{
    const auto [entry, isNew] = m_types.try_emplace(&type);
    if (isNew)
        entry->second = dataBytesOf(type, m_launch.code());
    const auto& [isData, hasUnion] = entry->second;
    if (hasUnion)
        m_launch.noteGap(Gap::Union);
    for (std::size_t at = 0; !isData.empty() && at < bytes.size(); ++at)
        bytes[at] = isData[at % isData.size()] ? origin : 0;
}

UninitializedValues::ItemState& UninitializedValues::stateOf(const WorkItem& item)
{
    if (std::exchange(m_lastItem, &item) != &item)
        m_lastState = &m_items[m_launch.numberOf(item)];
    return *m_lastState;
}

std::span<UninitializedValues::Origin> UninitializedValues::shadowOf(const WorkItem* item, const Memory& memory,
                                                                     std::uint64_t address, std::uint64_t size)
{
    const unsigned space = memory.getAddressSpace();
    if (space == oclgrind::AddrSpaceGlobal)
        return {};
    std::vector<Origin>& bytes = slotIn(space == oclgrind::AddrSpaceLocal ? m_localMemory : stateOf(*item).memory,
                                        memory.extractBuffer(address));
    const std::uint64_t offset = memory.extractOffset(address);
    return offset + size <= bytes.size() ? std::span(bytes).subspan(offset, size) : std::span<Origin>();
}

bool UninitializedValues::isUninitialized(const WorkItem& item, const Memory& memory, std::uint64_t address,
                                          std::uint64_t size)
{
    return std::ranges::any_of(shadowOf(&item, memory, address, size), std::identity());
}

void UninitializedValues::allocatedPrivate(const WorkItem& item, std::uint64_t address)
{
    slotIn(stateOf(item).memory, item.getPrivateMemory()->extractBuffer(address)).clear();
}

void UninitializedValues::accessed(const Access& access)
{
    const std::span<Origin> shadow = shadowOf(access.item, access.memory, access.address, access.size);
    if (access.item == nullptr) {
        // An asynchronous copy reads local memory only to write it to global memory.
        if (access.use == AccessUse::Write) {
            std::ranges::fill(shadow, 0);
        } else if (std::ranges::any_of(shadow, std::identity())) {
            const std::uint32_t site = m_launch.code().factsOf(m_group.getCurrentBarrier()).site;
            report({site, AccessUse::Write}, {allLanes, std::ranges::max(shadow), site});
        }
    } else if (access.use == AccessUse::Write) {
        store(access, shadow);
    } else if (std::ranges::any_of(shadow, std::identity())) {
        m_loaded.assign(shadow.begin(), shadow.end());
    }
}

void UninitializedValues::store(const Access& access, std::span<Origin> shadow)
{
    const auto& values = stateOf(*access.item).values;
    if (values.empty() && m_loaded.empty()) {
        std::ranges::fill(shadow, 0);
        return;
    }
    const Instruction& instruction = *access.item->getCurrentInstruction();
    const std::string_view builtin = builtinCalledBy(instruction);
    Taint taint;
    if (m_loaded.size() == access.size && !(access.atomic && builtin.ends_with("_xchg"))) {
        // A memory copy, or an atomic update of an uninitialized value.
        std::copy_n(m_loaded.begin(), shadow.size(), shadow.begin());
        taint = {allLanes, std::ranges::max(m_loaded), m_launch.code().factsOf(&instruction).site};
    } else {
        const bool first = builtin.empty() || builtin.starts_with("vstore");
        const llvm::Value* source = instruction.getOperand(
            first ? 0 : static_cast<unsigned>(llvm::cast<llvm::CallInst>(instruction).arg_size() - 1));
        taint = values.lookup(source);
        const std::size_t lanes = lanesOf(*source);
        const std::size_t laneSize =
            std::max<std::size_t>(access.size / (lanes == 3 && access.size % 3 != 0 ? 4 : lanes), 1);
        for (std::size_t byte = 0; byte < shadow.size(); ++byte)
            shadow[byte] = (taint.lanes >> (byte / laneSize % 32) & 1U) != 0 ? taint.origin : 0;
    }
    if (access.memory.getAddressSpace() == oclgrind::AddrSpaceGlobal)
        report(*access.item, taint, AccessUse::Write);
}

UninitializedValues::Taint UninitializedValues::loadedTaint(const Instruction& instruction,
                                                            const TypedValue& result) const
{
    Taint taint{0, std::ranges::max(m_loaded), m_launch.code().factsOf(&instruction).site};
    const std::size_t laneSize = std::max<std::size_t>(m_loaded.size() / std::max(result.num, 1U), 1);
    for (std::size_t byte = 0; byte < m_loaded.size(); ++byte)
        taint.lanes |= m_loaded[byte] != 0 ? 1U << (byte / laneSize % 32) : 0;
    return taint;
}

void UninitializedValues::set(const WorkItem& item, const llvm::Value* value, const Taint& taint)
{
    if (const std::uint32_t lanes = taint.lanes & ((1U << lanesOf(*value)) - 1); lanes != 0)
        stateOf(item).values[value] = {lanes, taint.origin, taint.site};
    else
        stateOf(item).values.erase(value);
}

void UninitializedValues::executed(const WorkItem& item, const Instruction& instruction, const TypedValue& result)
{
    if (const llvm::AllocaInst* allocation = variableBegunBy(instruction)) {
        const std::uint64_t address = (allocation == &instruction ? result : item.getOperand(allocation)).getPointer();
        std::vector<Origin>& bytes = slotIn(stateOf(item).memory, item.getPrivateMemory()->extractBuffer(address));
        bytes.assign(oclgrind::getTypeSize(allocation->getAllocatedType()), 0);
        markUninitialized(*allocation->getAllocatedType(), bytes,
                          static_cast<Origin>(m_launch.code().factsOf(allocation).variable.value_or(0) + 1));
        return;
    }
    if (m_loaded.empty() && stateOf(item).values.empty())
        return;
    Taint taint = propagate(item, instruction);
    if (!m_loaded.empty())
        taint = loadedTaint(instruction, result);
    m_loaded.clear();
    if (!instruction.getType()->isVoidTy())
        set(item, &instruction, taint);
}

UninitializedValues::Taint UninitializedValues::propagate(const WorkItem& item, const Instruction& instruction)
{
    const auto taintOf = [&](unsigned operand) { return stateOf(item).values.lookup(instruction.getOperand(operand)); };
    switch (instruction.getOpcode()) {
    case Instruction::Load:
    case Instruction::Store:
        report(item, taintOf(instruction.getNumOperands() - 1), AccessUse::Address);
        return {};
    case Instruction::Br:
    case Instruction::Switch:
        report(item, taintOf(0), AccessUse::Branch);
        return {};
    case Instruction::PHI:
        return stateOf(item).values.lookup(
            llvm::cast<llvm::PHINode>(instruction).getIncomingValueForBlock(item.getPreviousBlock()));
    case Instruction::Ret: // The work-item is back at the call by now.
        if (instruction.getNumOperands() > 0)
            set(item, item.getCurrentInstruction(), taintOf(0));
        return {};
    case Instruction::Call:
        if (const llvm::Function* callee = llvm::cast<llvm::CallInst>(instruction).getCalledFunction();
            callee != nullptr && !callee->isDeclaration()) {
            for (const llvm::Argument& argument : callee->args())
                set(item, &argument, taintOf(argument.getArgNo()));
            return {};
        }
        [[fallthrough]];
    default:
        return combine(item, instruction);
    }
}

/// For an instruction that only computes: which lanes of its result come from an uninitialized lane.
UninitializedValues::Taint UninitializedValues::combine(const WorkItem& item, const Instruction& instruction)
{
    Taint all;
    std::array<std::uint32_t, 3> lanes = {};
    for (unsigned operand = 0; operand < instruction.getNumOperands(); ++operand) {
        const Taint one = stateOf(item).values.lookup(instruction.getOperand(operand));
        if (one.lanes == 0)
            continue;
        const bool alike = lanesOf(*instruction.getOperand(operand)) == lanesOf(instruction);
        all = {all.lanes | (alike ? one.lanes : allLanes), one.origin, one.site};
        lanes.at(std::min(operand, 2U)) |= one.lanes;
    }
    if (all.lanes == 0)
        return all;
    const auto number = [&](unsigned operand, unsigned lane = 0) {
        return item.getOperand(instruction.getOperand(operand)).getSInt(lane);
    };
    const auto bit = [](std::uint32_t bits, std::int64_t lane) {
        return bits >> (static_cast<std::uint64_t>(lane) % 32) & 1U;
    };
    const auto eachLane = [&](const auto& isUninitializedLane) {
        all.lanes = 0;
        for (unsigned lane = 0; lane < lanesOf(instruction); ++lane)
            all.lanes |= isUninitializedLane(lane) << lane;
    };
    if (llvm::isa<llvm::ExtractElementInst>(instruction)) {
        all.lanes = lanes[1] | bit(lanes[0], number(1));
    } else if (llvm::isa<llvm::InsertElementInst>(instruction) && lanes[2] == 0) {
        eachLane([&](unsigned lane) { return lane == number(2) ? lanes[1] : bit(lanes[0], lane); });
    } else if (const auto* shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(&instruction)) {
        const std::uint32_t both = lanes[0] | lanes[1] << lanesOf(*shuffle->getOperand(0));
        eachLane([&](unsigned lane) {
            return shuffle->getMaskValue(lane) < 0 ? 0 : bit(both, shuffle->getMaskValue(lane));
        });
    } else if (llvm::isa<llvm::SelectInst>(instruction) && lanes[0] == 0 && lanesOf(*instruction.getOperand(0)) == 1) {
        all.lanes = number(0) != 0 ? lanes[1] : lanes[2];
    } else if (llvm::isa<llvm::BitCastInst>(instruction)) {
        const unsigned from = lanesOf(*instruction.getOperand(0));
        const unsigned to = lanesOf(instruction);
        eachLane([&](unsigned lane) {
            return (lanes[0] >> (lane * from / to) & ((1U << std::max(from / to, 1U)) - 1)) != 0 ? 1U : 0U;
        });
    } else if (builtinCalledBy(instruction).starts_with("shuffle")) {
        const unsigned width = lanesOf(*instruction.getOperand(0));
        const unsigned sources = instruction.getNumOperands() - 2; // The mask and the callee follow the sources.
        const std::uint32_t both = lanes[0] | (sources == 2 ? lanes[1] << width : 0);
        eachLane([&](unsigned lane) {
            return bit(lanes.at(sources), lane) | bit(both, number(sources, lane) & ((sources * width) - 1));
        });
    } else if (builtinCalledBy(instruction) == "select" && lanes[2] == 0) {
        eachLane([&](unsigned lane) {
            return bit(lanes.at((lanesOf(instruction) > 1 ? number(2, lane) < 0 : number(2) != 0) ? 1 : 0), lane);
        });
    }
    return all;
}

void UninitializedValues::report(const WorkItem& item, const Taint& taint, AccessUse use)
{
    if (taint.lanes != 0)
        report(m_launch.accessSiteOf(item, use), taint);
}

void UninitializedValues::report(const AccessSite& access, const Taint& taint)
{
    const std::vector<SourceVariable>& variables = m_launch.code().variables();
    const std::size_t place = taint.origin - 1U;
    m_launch.report({FindingKind::Uninitialized, access, AccessSite{taint.site}}, taint.origin,
                    [&](FindingFacts& finding) {
                        finding.name = place < variables.size() ? variables[place].name()
                                                                : m_locals.at(place - variables.size()).region.name;
                    });
}

} // namespace cldeck::sim
