#include "core/helpers/oclgrind/simulated_frame.h"

namespace cldeck::sim {

const Memory& SimulatedFrame::memoryOf(unsigned space) const
{
    if (space == oclgrind::AddrSpacePrivate)
        return *m_item.getPrivateMemory();
    return space == oclgrind::AddrSpaceLocal ? *m_item.getWorkGroup()->getLocalMemory()
                                             : *m_launch.invocation().getContext()->getGlobalMemory();
}

std::optional<std::uint64_t> SimulatedFrame::query(std::string_view function, std::uint64_t axis) const
{
    const oclgrind::KernelInvocation& invocation = m_launch.invocation();
    const std::map<std::string_view, Size3> all = {{"get_global_id", m_item.getGlobalID()},
                                                   {"get_local_id", m_item.getLocalID()},
                                                   {"get_group_id", m_item.getWorkGroup()->getGroupID()},
                                                   {"get_global_size", invocation.getGlobalSize()},
                                                   {"get_local_size", m_item.getWorkGroup()->getGroupSize()},
                                                   {"get_num_groups", invocation.getNumGroups()},
                                                   {"get_global_offset", invocation.getGlobalOffset()}};
    const auto found = all.find(function);
    return found != all.end() && axis < 3 ? std::optional(found->second[static_cast<unsigned>(axis)]) : std::nullopt;
}

std::vector<FrameView::Named> SimulatedFrame::variables() const
{
    std::vector<Named> all;
    for (const SourceVariable* one : m_variables) {
        if (const auto address = one->addressIn(m_item))
            all.push_back({one->name(),
                           {one->type, one->space(), *address},
                           llvm::isa<llvm::DILocalScope>(one->declaration->getScope())});
    }
    return all;
}

Result<Bytes> SimulatedFrame::bytesOf(const Object& object) const
{
    const Memory& memory = memoryOf(object.space);
    if (!memory.isAddressValid(object.address, object.type.size()))
        return outOfBounds(object);
    if (m_uninitialized.isUninitialized(m_item, memory, object.address, object.type.size()))
        return uninitialized();
    return Bytes(static_cast<const char*>(memory.getPointer(object.address)), object.type.size());
}

std::optional<Neighbour> SimulatedFrame::neighbourOf(const Object& target) const
{
    const auto owner = m_launch.ownerOf(memoryOf(target.space), target.address, *m_item.getWorkGroup(), &m_item);
    return owner ? std::optional(Neighbour{owner->region.name, owner->address, owner->elementSize, owner->isSingle})
                 : std::nullopt;
}

} // namespace cldeck::sim
