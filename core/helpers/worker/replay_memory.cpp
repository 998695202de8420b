#include "core/helpers/worker/replay_memory.h"

#include "core/api/names.h"

namespace cldeck {

Message refusalOf(const char* call, cl_int status)
{
    return status == CL_SUCCESS ? Message() : Message::tr("%1 returned %2.").with(call, errorName(status));
}

ReplayMemory::ReplayMemory(OpenDevice device, sanitizer::Shadows& shadows)
    : m_device(std::move(device)), m_shadows(shadows)
{
    cl_device_svm_capabilities capabilities = 0;
    m_device.device.getInfo(CL_DEVICE_SVM_CAPABILITIES, &capabilities);
    m_hasSharedMemory = capabilities != 0;
}

ReplayMemory::~ReplayMemory()
{
    while (!m_held.empty())
        free(m_held.begin()->first);
}

std::pair<std::array<std::size_t, 3>, std::array<std::size_t, 3>> ReplayMemory::Held::boxOf(const Rows& part) const
{
    if (!isImage())
        return {{part.offset, 0, 0}, {part.width, part.rows, part.slices}};
    const std::uint64_t pixel = std::max<std::uint64_t>(plan.size / plan.image[0] / plan.image[1] / plan.image[2], 1);
    const std::uint64_t first = part.offset / pixel;
    return {{first % plan.image[0], first / plan.image[0] % plan.image[1], first / plan.image[0] / plan.image[1]},
            {part.width / pixel, part.rows, part.slices}};
}

ReplayMemory::Held* ReplayMemory::find(const Rows& part)
{
    const auto found = m_held.find(part.memory);
    if (found == m_held.end() || !found->second.refusal.empty())
        return nullptr;
    const std::uint64_t size = found->second.plan.size;
    const bool fits = std::ranges::all_of(std::array{part.offset, part.width, part.rows, part.slices, part.size()},
                                          [size](std::uint64_t number) { return number <= size; }) &&
                      part.size() > 0 && part.offsetOfRow((part.rows * part.slices) - 1) <= size - part.width;
    return fits ? &found->second : nullptr;
}

ReplayMemory::Held* ReplayMemory::findToWrite(const Rows& part)
{
    Held* held = find(part);
    if (held != nullptr && held->plan.watchesReads)
        m_shadows.noteWritten(held->object(), part.offset,
                              part.offsetOfRow((part.rows * part.slices) - 1) + part.width - part.offset);
    return held;
}

void ReplayMemory::createImage(Held& held)
{
    const auto& [id, size, flags, address, image, parent, offset, rowPitch, filling, mayBePointedTo, watchesReads] =
        held.plan;
    const cl_image_format format{static_cast<cl_channel_order>(image[3]), static_cast<cl_channel_type>(image[4])};
    cl_image_desc description{};
    description.image_type = static_cast<cl_mem_object_type>(image[5]);
    std::tie(description.image_width, description.image_height, description.image_depth) =
        std::tuple(image[0], image[1], image[2]);
    description.image_array_size = image[5] == CL_MEM_OBJECT_IMAGE1D_ARRAY ? image[1] : image[2];
    cl_int status = CL_SUCCESS;
    cl::Memory viewed;
    if (const auto buffer = m_held.find(parent); buffer != m_held.end()) {
        m_shadows.forget(buffer->second.object()); // Writes through the image are not seen.
        const cl_buffer_region region{offset, buffer->second.plan.size - offset};
        viewed = offset == 0 ? buffer->second.object
                             : cl::Memory(clCreateSubBuffer(buffer->second.object(), 0, CL_BUFFER_CREATE_TYPE_REGION,
                                                            &region, &status),
                                          false);
        std::tie(description.buffer, description.image_row_pitch) = std::pair(viewed(), rowPitch);
    }
    if (status == CL_SUCCESS)
        held.object =
            cl::Memory(clCreateImage(m_device.context(), flags, &format, &description, nullptr, &status), false);
    held.refusal = refusalOf("clCreateImage", status);
    if (viewed() == nullptr && status == CL_SUCCESS)
        write({id, 0, size / image[1] / image[2], image[1], image[2]}, Bytes(size, static_cast<char>(filling)));
}

void ReplayMemory::create(const protocol::replay::NewMemory& plan)
{
    free(plan.id);
    Held& held = m_held[plan.id] = {plan};
    if (held.isImage()) {
        if (plan.image.size() == 6 && std::min({plan.image[0], plan.image[1], plan.image[2]}) > 0)
            createImage(held);
        else
            held.refusal = refusalOf("clCreateImage", CL_INVALID_IMAGE_SIZE);
        return;
    }
    cl_int status = CL_SUCCESS;
    if (plan.address != 0 && m_hasSharedMemory) {
        held.shared = static_cast<char*>(clSVMAlloc(m_device.context(), CL_MEM_READ_WRITE, plan.size, 0));
        held.refusal = refusalOf("clSVMAlloc", held.shared != nullptr ? CL_SUCCESS : CL_OUT_OF_RESOURCES);
    } else {
        held.object = cl::Memory(clCreateBuffer(m_device.context(), plan.flags, plan.size, nullptr, &status), false);
        held.refusal = refusalOf("clCreateBuffer", status);
    }
    if (held.shared != nullptr)
        m_allocations[0][std::bit_cast<std::uint64_t>(held.shared) + plan.size] = &held;
    if (plan.address != 0)
        m_allocations[1][plan.address + plan.size] = &held;
    // Long patterns are much quicker on some drivers.
    const std::uint64_t bulk = plan.size / 128 * 128;
    fill({plan.id, 0, bulk}, Bytes(128, static_cast<char>(plan.filling)));
    fill({plan.id, bulk, plan.size - bulk}, Bytes(1, static_cast<char>(plan.filling)));
    if (plan.watchesReads && held.object() != nullptr)
        m_shadows.watch(held.object(), plan.size);
}

void ReplayMemory::free(std::uint32_t id)
{
    const auto node = m_held.extract(id);
    if (node)
        m_shadows.forget(node.mapped().object());
    if (!node || node.mapped().plan.address == 0)
        return;
    const Held& held = node.mapped();
    for (auto& allocations : m_allocations)
        std::erase_if(allocations, [&held](const auto& entry) { return entry.second == &held; });
    if (held.shared != nullptr) {
        finish();
        clSVMFree(m_device.context(), held.shared);
    }
}

void ReplayMemory::translate(Bytes& bytes, bool toDevice)
{
    const auto& allocations = m_allocations.at(toDevice ? 1 : 0);
    for (std::size_t at = 0; !allocations.empty() && at + sizeof(void*) <= bytes.size(); at += sizeof(void*)) {
        const auto address = loadAs<std::uint64_t>(&bytes[at]);
        const auto around = allocations.upper_bound(address);
        if (around == allocations.end() || around->first - address > around->second->plan.size ||
            !around->second->plan.mayBePointedTo)
            continue;
        const Held& held = *around->second;
        const std::uint64_t shift = std::bit_cast<std::uint64_t>(held.shared) - held.plan.address;
        if (held.shared != nullptr)
            storeAs(&bytes[at], toDevice ? address + shift : address - shift);
        else
            m_hasLostPointers = true;
    }
}

cl_int ReplayMemory::transfer(const Held& held, const Rows& part, char* bytes, bool toDevice)
{
    cl_command_queue queue = m_device.queue();
    cl_mem memory = held.object();
    const auto [origin, region] = held.boxOf(part);
    if (held.isImage())
        return toDevice ? clEnqueueWriteImage(queue, memory, CL_FALSE, origin.data(), region.data(), 0, 0, bytes, 0,
                                              nullptr, nullptr)
                        : clEnqueueReadImage(queue, memory, CL_FALSE, origin.data(), region.data(), 0, 0, bytes, 0,
                                             nullptr, nullptr);
    if (const std::array<std::size_t, 3> start = {}; held.shared == nullptr && part.rows * part.slices > 1)
        return toDevice ? clEnqueueWriteBufferRect(queue, memory, CL_FALSE, origin.data(), start.data(), region.data(),
                                                   part.rowPitch, part.slicePitch, 0, 0, bytes, 0, nullptr, nullptr)
                        : clEnqueueReadBufferRect(queue, memory, CL_FALSE, origin.data(), start.data(), region.data(),
                                                  part.rowPitch, part.slicePitch, 0, 0, bytes, 0, nullptr, nullptr);
    if (held.shared == nullptr)
        return toDevice
                   ? clEnqueueWriteBuffer(queue, memory, CL_FALSE, part.offset, part.width, bytes, 0, nullptr, nullptr)
                   : clEnqueueReadBuffer(queue, memory, CL_FALSE, part.offset, part.width, bytes, 0, nullptr, nullptr);
    cl_int status = CL_SUCCESS;
    for (std::uint64_t row = 0; row < part.rows * part.slices && status == CL_SUCCESS; ++row) {
        char* const ours = held.shared + part.offsetOfRow(row);
        char* const theirs = bytes + (row * part.width);
        status = clEnqueueSVMMemcpy(queue, CL_FALSE, toDevice ? ours : theirs, toDevice ? theirs : ours, part.width, 0,
                                    nullptr, nullptr);
    }
    return status;
}

void ReplayMemory::write(const Rows& to, Bytes bytes)
{
    if (Held* held = bytes.size() == to.size() ? findToWrite(to) : nullptr) {
        translate(bytes, true);
        held->refusal = refusalOf("clEnqueueWriteBuffer",
                                  transfer(*held, to, m_writes.emplace_back(std::move(bytes)).data(), true));
    }
}

cl_int ReplayMemory::finish()
{
    // rusticl 22 waits only for the commands that have not been flushed yet.
    m_device.queue.enqueueMarkerWithWaitList();
    const cl_int status = m_device.queue.finish();
    m_writes.clear();
    return status;
}

Bytes ReplayMemory::read(const Rows& from)
{
    const Held* held = find(from);
    Bytes bytes(held != nullptr ? from.size() : 0, '\0');
    const cl_int status = held != nullptr ? transfer(*held, from, bytes.data(), false) : CL_INVALID_MEM_OBJECT;
    if (finish() != CL_SUCCESS || status != CL_SUCCESS)
        return {};
    translate(bytes, false);
    return bytes;
}

void ReplayMemory::copy(const Rows& from, const Rows& to)
{
    const Held* source = find(from);
    Held* target = findToWrite(to);
    if (target != nullptr && source == nullptr && m_held.contains(from.memory))
        target->refusal = m_held[from.memory].refusal;
    if (source == nullptr || target == nullptr)
        return;
    if (source->shared != nullptr || target->shared != nullptr) {
        write(to, read(from));
        return;
    }
    cl_command_queue queue = m_device.queue();
    const auto [start, extent] = source->boxOf(from);
    const auto [origin, region] = target->boxOf(to);
    cl_int status = CL_SUCCESS;
    if (source->isImage() && target->isImage())
        status = clEnqueueCopyImage(queue, source->object(), target->object(), start.data(), origin.data(),
                                    region.data(), 0, nullptr, nullptr);
    else if (source->isImage())
        status = clEnqueueCopyImageToBuffer(queue, source->object(), target->object(), start.data(), extent.data(),
                                            to.offset, 0, nullptr, nullptr);
    else if (target->isImage())
        status = clEnqueueCopyBufferToImage(queue, source->object(), target->object(), from.offset, origin.data(),
                                            region.data(), 0, nullptr, nullptr);
    else if (from.rows * from.slices == 1)
        status = clEnqueueCopyBuffer(queue, source->object(), target->object(), from.offset, to.offset, from.width, 0,
                                     nullptr, nullptr);
    else
        status = clEnqueueCopyBufferRect(queue, source->object(), target->object(), start.data(), origin.data(),
                                         region.data(), from.rowPitch, from.slicePitch, to.rowPitch, to.slicePitch, 0,
                                         nullptr, nullptr);
    if (status != CL_SUCCESS) // Drivers differ in the copies that they take.
        write(to, read(from));
}

void ReplayMemory::fill(const Rows& to, const Bytes& pattern)
{
    Held* held = pattern.empty() ? nullptr : findToWrite(to);
    if (held == nullptr)
        return;
    cl_command_queue queue = m_device.queue();
    if (held->isImage()) {
        const auto [origin, region] = held->boxOf(to);
        std::array<cl_uint, 4> colour = {};
        std::memcpy(colour.data(), pattern.data(), std::min(pattern.size(), sizeof colour));
        held->refusal =
            refusalOf("clEnqueueFillImage", clEnqueueFillImage(queue, held->object(), colour.data(), origin.data(),
                                                               region.data(), 0, nullptr, nullptr));
    } else if (held->shared != nullptr) {
        held->refusal =
            refusalOf("clEnqueueSVMMemFill", clEnqueueSVMMemFill(queue, held->shared + to.offset, pattern.data(),
                                                                 pattern.size(), to.width, 0, nullptr, nullptr));
    } else {
        held->refusal =
            refusalOf("clEnqueueFillBuffer", clEnqueueFillBuffer(queue, held->object(), pattern.data(), pattern.size(),
                                                                 to.offset, to.width, 0, nullptr, nullptr));
    }
}

Message ReplayMemory::bindPart(const Rows& part, bool isAlone, sanitizer::KernelArgument& into)
{
    const Held* held = find(part);
    if (held == nullptr)
        return m_held.contains(part.memory) && !m_held[part.memory].refusal.empty()
                   ? m_held[part.memory].refusal
                   : refusalOf("clSetKernelArg", CL_INVALID_MEM_OBJECT);
    if (held->shared != nullptr) {
        into = {.shared = held->shared + part.offset,
                .allocation = {std::bit_cast<std::uintptr_t>(held->shared), held->plan.size}};
        return {};
    }
    if (held->plan.address != 0 && m_hasLostPointers)
        return Message::tr("The data has pointers into shared memory, which this device lacks.");
    cl::Memory object = held->object;
    cl_int status = CL_SUCCESS;
    if (const cl_buffer_region region{part.offset, part.width}; !held->isImage() && part.width != held->plan.size) {
        object =
            cl::Memory(clCreateSubBuffer(held->object(), 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status), false);
        const bool copies = status != CL_SUCCESS && isAlone; // Devices differ in the alignment that they ask for.
        if (copies) {
            object =
                cl::Memory(clCreateBuffer(m_device.context(), held->plan.flags, part.width, nullptr, &status), false);
            clEnqueueCopyBuffer(m_device.queue(), held->object(), object(), part.offset, 0, part.width, 0, nullptr,
                                nullptr);
        }
        m_parts.emplace_back(object, copies ? part : Rows());
    }
    into = sanitizer::KernelArgument::ofHandle(object());
    return refusalOf("clCreateSubBuffer", status);
}

Message ReplayMemory::bind(const std::vector<protocol::replay::Argument>& arguments,
                           std::vector<sanitizer::KernelArgument>& into)
{
    using protocol::replay::Argument;
    m_parts.clear();
    Message refusal;
    for (cl_uint index = 0; index < arguments.size() && refusal.empty(); ++index) {
        const Argument& argument = arguments[index];
        const auto overlaps = [&part = argument.part](const Argument& other) {
            return other.kind == Argument::Kind::Memory && other.part.memory == part.memory &&
                   other.part.offset < part.offset + part.width && part.offset < other.part.offset + other.part.width;
        };
        if (argument.kind == Argument::Kind::Memory) {
            refusal = bindPart(argument.part, std::ranges::count_if(arguments, overlaps) == 1, into[index]);
        } else if (argument.kind == Argument::Kind::Value) {
            into[index] = {argument.value.size(), argument.value};
            translate(into[index].value, true);
        }
    }
    return refusal;
}

std::vector<sanitizer::SharedRange> ReplayMemory::sharedAllocations() const
{
    std::vector<sanitizer::SharedRange> ranges;
    ranges.reserve(m_allocations[0].size());
    for (const auto& [end, held] : m_allocations[0])
        ranges.push_back({end - held->plan.size, held->plan.size});
    return ranges;
}

void ReplayMemory::declareSharedAllocations(cl_kernel kernel) const
{
    std::vector<void*> pointers;
    for (const auto& [end, held] : m_allocations[0])
        pointers.push_back(held->shared); // NOLINT(performance-inefficient-vector-operation): mostly there is none
    if (!pointers.empty())
        cl::Kernel(kernel, true).setSVMPointers(pointers);
}

void ReplayMemory::unbind()
{
    for (const auto& [copy, part] : std::exchange(m_parts, {})) {
        if (const Held* held = findToWrite(part))
            clEnqueueCopyBuffer(m_device.queue(), copy(), held->object(), 0, part.offset, part.width, 0, nullptr,
                                nullptr);
    }
}

} // namespace cldeck
