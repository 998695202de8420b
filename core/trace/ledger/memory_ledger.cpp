// Tracks the lifetime of memory, and what each command accesses. memory_clashes.cpp checks those accesses.
#include "core/trace/ledger/memory_ledger.h"

#include "core/api/memory_names.h"
#include "core/base/strings.h"
#include "core/trace/calls/call_text.h"

#include <CL/cl.h>
#include <fmt/format.h>

namespace cldeck {
namespace {

using trace::CallFields;
using trace::CallIndex;
using trace::none;

/// The byte range from the start of a rectangular region to its end.
Box spanOfRectangle(const CallFields& call, const std::string& side)
{
    const std::uint64_t width = call("region");
    const std::uint64_t givenRow = call(side + "row_pitch");
    const std::uint64_t row = givenRow != 0 ? givenRow : width;
    const std::uint64_t givenSlice = call(side + "slice_pitch");
    const std::uint64_t slice = givenSlice != 0 ? givenSlice : row * call("region", 1);
    const std::string origin = side + "origin";
    const std::uint64_t first = call(origin) + (call(origin, 1) * row) + (call(origin, 2) * slice);
    return {{first},
            {first + width + ((call("region", 1) - 1) * row) + ((call("region", 2) - 1) * slice), 1, 1},
            row,
            width};
}

} // namespace

MemoryIndex MemoryLedger::ofObject(trace::ObjectIndex object) const
{
    const auto found = m_byObject.find(object);
    return found != m_byObject.end() ? found->second : none;
}

MemoryIndex MemoryLedger::atAddress(CallIndex call, std::uint64_t address) const
{
    const Address place{&m_trace.processOf(call), address};
    const auto behind = m_allocations.upper_bound(place);
    if (behind == m_allocations.begin())
        return none;
    const auto& [start, memory] = *std::prev(behind);
    return start.first == place.first && address - start.second < m_memories[memory].size ? memory : none;
}

MemoryIndex MemoryLedger::atPastAddress(CallIndex call, std::uint64_t address) const
{
    const auto end = std::ranges::upper_bound(m_memories, call, {}, &Memory::created);
    for (auto memory = end; memory != m_memories.begin() && end - memory < 4096;) {
        if (--memory; memory->object == none && address - memory->handle < memory->size && call <= memory->freed)
            return memory->root;
    }
    return none;
}

bool MemoryLedger::isDevicesToo(CallIndex call, std::uint64_t address) const
{
    const Address place{&m_trace.processOf(call), address};
    const auto behind = m_hostMemory.upper_bound(place);
    return atAddress(call, address) != none ||
           (behind != m_hostMemory.begin() && std::prev(behind)->first.first == place.first &&
            address - std::prev(behind)->first.second < m_memories[std::prev(behind)->second].size);
}

bool MemoryLedger::isOpenToHost(MemoryIndex memory) const
{
    const Memory& found = m_memories[memory];
    const FunctionId creator = m_trace.calls()[found.created].function;
    return found.object == none && creator != FunctionId::clDeviceMemAllocINTEL &&
           (creator != FunctionId::clSVMAlloc || (found.flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) != 0);
}

std::string MemoryLedger::name(MemoryIndex memory) const
{
    const Memory& found = m_memories[memory];
    return found.object != none ? nameOfObject(m_trace, found.object) : fmt::format("shared@{:#x}", found.handle);
}

MemoryLevel& MemoryLedger::levelAt(CallIndex call)
{
    if (m_keepsHistory && m_levels.back().call != call)
        m_levels.push_back(m_levels.back());
    m_levels.back().call = call;
    return m_levels.back();
}

void MemoryLedger::describeImage(const CallFields& call, Memory& memory)
{
    const auto described = [&call](std::uint64_t member) { return call("image_desc", member); };
    const std::uint64_t type = described(0);
    const bool flat = type == CL_MEM_OBJECT_IMAGE1D || type == CL_MEM_OBJECT_IMAGE1D_BUFFER;
    const std::uint64_t height = type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? described(4) : flat ? 1 : described(2);
    const std::uint64_t depth = type == CL_MEM_OBJECT_IMAGE2D_ARRAY ? described(4)
                                : type == CL_MEM_OBJECT_IMAGE3D     ? described(3)
                                                                    : 1;
    memory.image = {described(1) + call("image_width"), height + call("image_height"),
                    std::max(depth, call("image_depth")), call("image_format"), call("image_format", 1)};
    const auto pixel = pixelLayout(memory.image);
    memory.size = memory.image[0] * memory.image[1] * memory.image[2] * (pixel ? pixel->size : 4);
    memory.viewed = ofObject(m_trace.processOf(call.index).handles.find(described(9), call.index));
    memory.isView = memory.viewed != none;
    if (memory.isView)
        markWritten(memory.viewed);
}

void MemoryLedger::create(const CallFields& call, trace::ObjectIndex object)
{
    const trace::HandleSpace& handles = m_trace.processOf(call.index).handles;
    const auto index = static_cast<MemoryIndex>(m_memories.size());
    const trace::ObjectIndex first = handles.find(call.at(0), call.index);
    Memory& memory = m_memories.emplace_back(Memory{object, first, call.result, call("size"), call("flags"), index});
    memory.created = call.index;
    if (const MemoryIndex parent = call.id == FunctionId::clCreateSubBuffer ? ofObject(first) : none; parent != none) {
        memory.context = m_memories[parent].context;
        memory.root = m_memories[parent].root;
        memory.flags |= m_memories[parent].flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY);
        memory.offset = call("buffer_create_info");
        memory.size = call("buffer_create_info", 1);
        memory.isView = true;
    } else if (call.function.find("image_format") >= 0) {
        describeImage(call, memory);
    } else if (call.id == FunctionId::clCreatePipe) {
        memory.size = call("pipe_packet_size") * call("pipe_max_packets");
    } else if (memory.size == SIZE_MAX) { // All of an imported allocation.
        memory.size = 0;
    }
    // Properties and vendors' flags can bring memory from elsewhere.
    if (call.function.find("host_ptr") >= 0 && call("host_ptr") == 0 && call("properties") == 0 &&
        memory.flags >> 13U == 0 && !memory.isView)
        memory.writtenEnd = 0;
    if (object != none)
        m_byObject[object] = index;
    else
        m_allocations[{&m_trace.processOf(call.index), call.result}] = index;

    MemoryLevel& level = levelAt(call.index);
    level.allocated += memory.isView ? 0 : memory.size;
    if (const std::uint64_t host = call("host_ptr"); host != 0 && hostPointerIsData(memory.flags)) {
        level.uploaded += (memory.flags & CL_MEM_COPY_HOST_PTR) != 0 ? memory.size : 0;
        if (m_keepsHistory)
            memory.uses.push_back({call.index, index, none, 0, true});
        if ((memory.flags & CL_MEM_USE_HOST_PTR) != 0)
            claimHostMemory(index, host);
    }
    m_peak = level.allocated > m_peak.allocated ? level : m_peak;
}

void MemoryLedger::free(MemoryIndex index, CallIndex call)
{
    if (index == none || m_memories[index].freed != none)
        return;
    Memory& memory = m_memories[index];
    memory.freed = call;
    levelAt(call).allocated -= memory.isView ? 0 : memory.size;
    m_activity.erase(index);
    if (memory.object == none)
        m_allocations.erase({&m_trace.processOf(memory.created), memory.handle});
    if (const auto host = m_hostPointers.extract(index))
        m_hostMemory.erase(host.mapped());
}

Box MemoryLedger::wholeOf(MemoryIndex memory) const
{
    const Memory& found = m_memories[memory];
    if (!found.image.empty())
        return {{}, {found.image[0], found.image[1], found.image[2]}};
    return {{found.offset}, {found.size != 0 ? found.offset + found.size : UINT64_MAX, 1, 1}};
}

std::optional<MemoryLedger::Access> MemoryLedger::accessOf(const CallFields& call, int position) const
{
    const ApiParameter& parameter = call.function.places[static_cast<std::size_t>(position)];
    const bool isPointer =
        parameter.meaning == Meaning::Pointer && parameter.name.ends_with("ptr") && parameter.name != "mapped_ptr";
    if (parameter.wire() != Wire::Single || (!isPointer && parameter.meaning != Meaning::MemoryHandle))
        return std::nullopt;
    const std::uint64_t value = call.at(position);
    const MemoryIndex index = isPointer ? atAddress(call.index, value)
                                        : ofObject(m_trace.processOf(call.index).handles.find(value, call.index));
    if (index == none)
        return std::nullopt;
    const Memory& memory = m_memories[index];
    // A read command writes to its host pointer.
    const bool writes = parameter.isChanged || (parameter.name == "ptr" && contains(call.function.name, "Read"));
    Access access{{call.index, index, none, 0, writes}, wholeOf(index)};
    const std::string side(
        parameter.name.starts_with("src_") || parameter.name.starts_with("dst_") ? parameter.name.substr(0, 4) : "");
    if (!memory.image.empty() && call.function.find("region") >= 0) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            access.box.first[axis] = call(side + "origin", axis);
            access.box.end[axis] = access.box.first[axis] + call("region", axis);
        }
        return access;
    }
    if (!isPointer && contains(call.function.name, "Rect")) {
        access.box = spanOfRectangle(call, side.empty() ? "buffer_" : side);
        access.exact = call("region", 1) * call("region", 2) == 1;
    } else if (call.function.find("size") >= 0) {
        const std::uint64_t first = isPointer ? value - memory.handle : call(side + "offset");
        access.box = {{first}, {first + call("size"), 1, 1}};
    } else {
        access.exact = false;
        return access;
    }
    access.box.first[0] += memory.offset;
    access.box.end[0] += memory.offset;
    return access;
}

void MemoryLedger::transfer(const CallFields& call, Ordering::Step step)
{
    const std::string_view function = call.function.name;
    if (contains(function, "Migrate") || contains(function, "Advise"))
        return;
    int sides = 0;
    std::optional<Access> last;
    for (int position = 1; position < call.function.waitList; ++position) {
        std::optional<Access> access = accessOf(call, position);
        if (!access)
            continue;
        access->step = step;
        followWrites(call, *access);
        std::vector<Access>& mappings = m_activity[m_memories[access->use.memory].root].mappings;
        if (contains(function, "Unmap")) {
            const auto mapping = std::ranges::find(mappings, call("mapped_ptr") + call("svm_ptr"), &Access::pointer);
            if (mapping == mappings.end())
                continue;
            access = *mapping;
            access->use.call = call.index;
            access->step = step;
            mappings.erase(mapping);
            if (!access->use.writes)
                continue;
            checkOrder(*access);
        } else if (contains(function, "Map")) {
            Access mapping = *access;
            mapping.use.writes = ((call("map_flags") | call("flags")) & ~std::uint64_t{CL_MAP_READ}) != 0;
            mapping.pointer = call.result + call("svm_ptr");
            checkOrder(*access);
            if ((m_memories[access->use.memory].flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) == 0 && mappings.size() < 256)
                mappings.push_back(mapping);
        } else {
            checkMappings(*access);
            checkOrder(*access);
        }
        touch(*access);
        last = access;
        ++sides;
    }
    // A copy between two tracked memories, or a fill, moves nothing to or from the host.
    if (sides != 1 || !last || contains(function, "Fill") || contains(function, "Memset"))
        return;
    const Memory& memory = m_memories[last->use.memory];
    std::uint64_t bytes =
        memory.image.empty()
            ? 1
            : memory.size / std::max<std::uint64_t>(memory.image[0] * memory.image[1] * memory.image[2], 1);
    for (std::size_t axis = 0; axis < 3; ++axis)
        bytes *= function.ends_with("Rect") ? call("region", axis) : last->box.end[axis] - last->box.first[axis];
    MemoryLevel& level = levelAt(call.index);
    (last->use.writes ? level.uploaded : level.downloaded) += bytes;
}

void MemoryLedger::runBuffered(const CallFields& command, CallIndex call, Ordering::Step step)
{
    for (int position = 0; std::cmp_less(position, command.function.count); ++position) {
        if (std::optional<Access> access = accessOf(command, position)) {
            access->use.call = call;
            access->step = step;
            followWrites(command, *access);
            checkMappings(*access);
            checkOrder(*access);
            touch(*access);
        }
    }
}

void MemoryLedger::launch(const MemoryUse& use, Ordering::Step step)
{
    Memory& memory = m_memories[use.memory];
    const Parameter* parameter = &m_trace.signatureOf(use.kernel)->parameters[use.position];
    if (const Parameter* earlier = std::exchange(memory.boundAs, parameter); earlier != nullptr && earlier != parameter)
        memory.hasSeveralTypes = memory.hasSeveralTypes || earlier->type != parameter->type;
    Access access{use, wholeOf(use.memory), false, memory.image.empty() && (memory.flags & CL_MEM_WRITE_ONLY) == 0,
                  step};
    access.use.writes = use.writes && (memory.flags & CL_MEM_READ_ONLY) == 0;
    checkMappings(access);
    checkOrder(access);
    touch({use, access.box}); // The history ignores CL_MEM_READ_ONLY: most devices let a kernel write anyway.
}

void MemoryLedger::touch(const Access& access)
{
    if (!m_keepsHistory)
        return;
    std::vector<MemoryUse>& uses = m_memories[m_memories[access.use.memory].root].uses;
    if (uses.empty() || uses.back().call != access.use.call)
        uses.push_back(access.use);
    else if (access.use.writes)
        uses.back() = access.use;
}

void MemoryLedger::noteSnapshots(CallIndex call)
{
    for (const trace::Record& note : m_trace.notesOf(call)) {
        const std::uint64_t handle = note.is(trace::Code::Snapshot) ? trace::readSnapshot(note.fields).handle : 0;
        const MemoryIndex index =
            std::min(ofObject(m_trace.processOf(call).handles.find(handle, call)), atAddress(call, handle));
        if (index != none)
            touch({{call, index}, {}});
    }
}

} // namespace cldeck
