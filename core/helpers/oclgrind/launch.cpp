#include "core/helpers/oclgrind/launch.h"

#include "core/base/lookup.h"

#include <llvm/IR/Function.h>

namespace cldeck::sim {
namespace {

Owner ownerOfVariable(const SourceVariable& variable, std::uint64_t address)
{
    const SourceType type = variable.type;
    const SourceType element = type.innermost();
    return {{variable.name(), element.name(), type.size(), variable.space() == oclgrind::AddrSpaceLocal},
            address,
            std::max<std::uint64_t>(element.size(), 1),
            false,
            variable.address,
            type.kind() != SourceType::Kind::Array};
}

/// Oclgrind's addresses have the allocation in their high bits, so one just below an allocation lies in the one before.
std::uint64_t allocationNear(const Memory& memory, std::uint64_t address)
{
    return memory.extractBuffer(address + (memory.extractOffset(~std::uint64_t{0}) / 2));
}

} // namespace

std::int64_t Owner::indexAt(std::uint64_t where) const
{
    const auto distance = static_cast<std::int64_t>(where - address);
    const auto size = static_cast<std::int64_t>(elementSize);
    return (distance / size) - (distance % size < 0 ? 1 : 0);
}

SimulatedLaunch::SimulatedLaunch(const oclgrind::KernelInvocation& invocation)
    : m_invocation(invocation), m_local(invocation.getLocalSize()),
      m_code(*invocation.getKernel()->getFunction()->getParent())
{
}

Owner SimulatedLaunch::ownerOf(const llvm::Argument& argument, std::uint64_t address, std::uint64_t bytes) const
{
    const oclgrind::Kernel& kernel = *m_invocation.getKernel();
    const unsigned index = argument.getArgNo();
    const llvm::Type* element = argument.getType()->getPointerElementType();
    const unsigned space = argument.getType()->getPointerAddressSpace();
    return {{kernel.getArgumentName(index).str(), kernel.getArgumentTypeName(index).rtrim("* ").str(), bytes,
             space == oclgrind::AddrSpaceLocal, index},
            address,
            element->isSized() ? std::max(oclgrind::getTypeSize(element), 1U) : 1,
            space == oclgrind::AddrSpaceConstant ||
                (kernel.getArgumentTypeQualifier(index) & CL_KERNEL_ARG_TYPE_CONST) != 0,
            &argument};
}

void SimulatedLaunch::setOptions(LaunchOptions orders)
{
    m_orders = std::move(orders);
    const oclgrind::Kernel& kernel = *m_invocation.getKernel();
    for (auto value = kernel.values_begin(); value != kernel.values_end(); ++value) {
        const auto* argument = llvm::dyn_cast<llvm::Argument>(value->first);
        if (argument == nullptr || !argument->getType()->isPointerTy() ||
            argument->getArgNo() >= m_orders.bytes.size() || m_orders.bytes[argument->getArgNo()] == 0)
            continue;
        Owner owner = ownerOf(*argument, value->second.getPointer(), m_orders.bytes[argument->getArgNo()]);
        if (owner.region.type.starts_with("image")) {
            const oclgrind::Image* image = imageIn(value->second);
            owner.address = image->address;
            owner.isConst = kernel.getArgumentAccessQualifier(argument->getArgNo()) == CL_KERNEL_ARG_ACCESS_READ_ONLY;
            std::uint64_t pixels = 1;
            for (const std::size_t side : {image->desc.image_width, image->desc.image_height, image->desc.image_depth,
                                           image->desc.image_array_size})
                pixels *= std::max<std::size_t>(side, 1);
            owner.elementSize = std::max<std::uint64_t>(owner.region.bytes / pixels, 1);
            owner.region.type = "pixel";
        }
        owner.isSharedPointer = holds(m_orders.sharedPointers, argument->getArgNo());
        m_buffers.push_back(std::move(owner));
    }
    std::ranges::sort(m_buffers, {}, [](const Owner& owner) { return owner.region.argument; });
    if (m_orders.groups.empty())
        return;
    std::vector<Size3>& groups = groupsToRun(m_invocation);
    groups.clear();
    for (const std::uint64_t number : m_orders.groups)
        groups.emplace_back(number, m_invocation.getNumGroups());
}

std::uint64_t SimulatedLaunch::numberOf(const WorkGroup& group) const
{
    const Size3 id = group.getGroupID();
    const Size3 all = m_invocation.getNumGroups();
    return id.x + (all.x * (id.y + (all.y * id.z)));
}

std::uint32_t SimulatedLaunch::numberOf(const WorkItem& item) const
{
    const Size3 id = item.getLocalID();
    return static_cast<std::uint32_t>(id.x + (m_local.x * (id.y + (m_local.y * id.z))));
}

Ids SimulatedLaunch::idsOf(std::uint64_t group, std::uint32_t item) const
{
    const Size3 outer(group, m_invocation.getNumGroups());
    const Size3 inner(item, m_local);
    Ids ids;
    for (unsigned axis = 0; axis < m_invocation.getWorkDim(); ++axis)
        ids.push_back(m_invocation.getGlobalOffset()[axis] + (outer[axis] * m_local[axis]) + inner[axis]);
    return ids;
}

Ids SimulatedLaunch::idsOf(const WorkItem& item) const
{
    return idsOf(numberOf(*item.getWorkGroup()), numberOf(item));
}

AccessSite SimulatedLaunch::accessSiteOf(const WorkItem& item, AccessUse use) const
{
    return {m_code.factsOf(item.getCurrentInstruction()).site, use, idsOf(item)};
}

std::vector<Owner> SimulatedLaunch::localsOf(const WorkGroup& group) const
{
    std::vector<Owner> owners;
    const oclgrind::Kernel& kernel = *m_invocation.getKernel();
    for (auto value = kernel.values_begin(); value != kernel.values_end(); ++value) {
        const llvm::Type* type = value->first->getType();
        if (!type->isPointerTy() || type->getPointerAddressSpace() != oclgrind::AddrSpaceLocal)
            continue;
        const std::uint64_t address = group.getLocalMemoryAddress(value->first);
        const auto variable = std::ranges::find(m_code.variables(), value->first, &SourceVariable::address);
        if (const auto* argument = llvm::dyn_cast<llvm::Argument>(value->first))
            owners.push_back(ownerOf(*argument, address, value->second.size));
        else if (variable != m_code.variables().end())
            owners.push_back(ownerOfVariable(*variable, address));
    }
    std::ranges::sort(owners, {}, [](const Owner& owner) { return owner.region.name; });
    return owners;
}

std::optional<Owner> SimulatedLaunch::ownerOf(const Memory& memory, std::uint64_t address, const WorkGroup& group,
                                              const WorkItem* item) const
{
    const unsigned space = memory.getAddressSpace();
    std::vector<Owner> owners = space == oclgrind::AddrSpaceLocal    ? localsOf(group)
                                : space == oclgrind::AddrSpaceGlobal ? m_buffers
                                                                     : std::vector<Owner>();
    if (item != nullptr && space != oclgrind::AddrSpaceLocal) {
        // The allocations of a function that has returned are used again.
        std::vector<const llvm::Function*> active = {nullptr, item->getCurrentBlock()->getParent()};
        for (auto calls = item->getCallStack(); !calls.empty(); calls.pop())
            active.push_back(calls.top()->getFunction());
        for (const SourceVariable& variable : m_code.variables()) {
            const bool inPrivate = variable.space() == oclgrind::AddrSpacePrivate;
            if (variable.declaration == nullptr || variable.space() == oclgrind::AddrSpaceLocal ||
                inPrivate != (space == oclgrind::AddrSpacePrivate) || !holds(active, variable.function))
                continue;
            if (const auto start = variable.addressIn(*item))
                owners.push_back(ownerOfVariable(variable, *start));
        }
    }
    std::erase_if(owners, [&](const Owner& owner) {
        return memory.extractBuffer(owner.address) != allocationNear(memory, address);
    });
    const auto nearest = std::ranges::min_element(owners, {}, [address](const Owner& owner) {
        return owner.covers(address, 1)  ? 0
               : address < owner.address ? owner.address - address + 1
                                         : address - owner.address - owner.region.bytes + 1;
    });
    return nearest != owners.end() ? std::optional(*nearest) : std::nullopt;
}

void SimulatedLaunch::report(FindingFacts finding, std::uint64_t variable,
                             const std::function<void(FindingFacts&)>& complete)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<FindingFacts>& findings = m_outcome.findings;
    const auto [sort, isNew] = m_findingByKey.try_emplace(
        {finding.kind, finding.access.site, finding.access.use, finding.other ? finding.other->site : 0, variable},
        findings.size());
    if (isNew)
        findings.emplace_back().count = 0;
    FindingFacts& kept = findings[sort->second];
    finding.count = ++kept.count;
    const auto order = [](const Ids& ids) { return Ids(ids.rbegin(), ids.rend()); };
    if (!isNew && order(finding.access.item) >= order(kept.access.item))
        return;
    if (complete)
        complete(finding);
    kept = std::move(finding);
}

std::optional<FindingFacts> SimulatedLaunch::takeNewFinding()
{
    const std::scoped_lock lock(m_mutex);
    return m_taken < m_outcome.findings.size() ? std::optional(m_outcome.findings[m_taken++]) : std::nullopt;
}

void SimulatedLaunch::noteGap(Gap gap)
{
    if (!m_noted.at(static_cast<std::size_t>(gap)).exchange(true))
        update([gap](Outcome& outcome) { outcome.gaps.push_back(gap); });
}

void SimulatedLaunch::update(const std::function<void(Outcome&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_outcome);
}

} // namespace cldeck::sim
