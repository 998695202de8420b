#include "core/helpers/worker/memory.h"

#include "core/base/lookup.h"
#include "core/data/fill.h"
#include "core/helpers/worker/fold.h"

#include <memory>

namespace cldeck {

DeviceMemory::DeviceMemory(const OpenDevice& device, const BufferPlan& plan, const Announce& announce,
                           std::uint64_t seed)
    : m_device(device), m_plan(plan), m_announce(announce), m_seed(seed)
{
}

DeviceMemory::~DeviceMemory()
{
    if (m_svm != nullptr && m_plan.memory.kind == MemoryKind::Svm)
        clSVMFree(m_device.context(), m_svm - m_plan.guardBytes);
    if (m_allocation() != nullptr) {
        const Folding folding(trace::Fold::Guard);
        m_buffer = cl::Buffer();
    }
}

void DeviceMemory::begin(const char* call)
{
    m_call = call;
    m_announce({call});
}

cl::Buffer DeviceMemory::allocationFor(const BufferPlan& later) const
{
    const auto traitsOf = [](const BufferPlan& plan) {
        return std::tuple(plan.memory.kind, plan.memory.flags, plan.size(), plan.guardBytes);
    };
    if (later.memory.kind != MemoryKind::Buffer || !m_hostMemory.empty() || traitsOf(later) != traitsOf(m_plan))
        return {};
    return later.guardBytes > 0 ? m_allocation : m_buffer;
}

cl_int DeviceMemory::create(const DeviceMemory* parent, const cl::Buffer& reused)
{
    const MemoryPlan& memory = m_plan.memory;
    cl_int status = CL_SUCCESS;
    if (memory.kind == MemoryKind::Image)
        return createImage();
    if (memory.kind == MemoryKind::Sampler) {
        begin("clCreateSampler");
        m_sampler = cl::Sampler(
            clCreateSampler(m_device.context(), memory.normalized, memory.addressing, memory.filter, &status));
    } else if (memory.kind == MemoryKind::SubBuffer && parent->m_svm != nullptr) {
        m_svm = parent->m_svm + memory.offset;
        m_shared = parent->m_shared;
    } else if (memory.kind == MemoryKind::SubBuffer) {
        // OpenCL has no sub-buffer of a sub-buffer.
        status = createSubBuffer(parent->m_allocation() != nullptr ? parent->m_allocation : parent->m_buffer,
                                 memory.flags, {parent->m_plan.guardBytes + memory.offset, m_plan.size()});
    } else if (memory.kind == MemoryKind::Pipe) {
        begin("clCreatePipe");
        m_object = cl::Memory(clCreatePipe(m_device.context(), 0, static_cast<cl_uint>(m_plan.layout.size),
                                           memory.packets, nullptr, &status),
                              false);
    } else if (memory.kind == MemoryKind::Svm) {
        begin("clSVMAlloc");
        void* allocation = clSVMAlloc(m_device.context(), memory.flags, m_plan.size() + (2 * m_plan.guardBytes), 0);
        if (allocation == nullptr)
            return CL_MEM_OBJECT_ALLOCATION_FAILURE;
        m_svm = static_cast<char*>(allocation) + m_plan.guardBytes;
        m_shared = {std::bit_cast<std::uintptr_t>(m_svm), m_plan.size()};
    } else {
        status = createBuffer(reused);
    }
    return status != CL_SUCCESS ? status : writeGuards(GuardPattern::Usual);
}

cl_int DeviceMemory::createBuffer(const cl::Buffer& reused)
{
    const std::size_t size = m_plan.size() + (2 * m_plan.guardBytes);
    void* host = nullptr;
    if ((m_plan.memory.flags & CL_MEM_USE_HOST_PTR) != 0) {
        constexpr std::size_t page = 4096; // Drivers copy memory that is not page-aligned.
        std::size_t room = size + page;
        m_hostMemory.resize(room);
        host = m_hostMemory.data();
        std::align(page, size, host, room);
    }
    cl_int status = CL_SUCCESS;
    begin("clCreateBuffer");
    (m_plan.guardBytes > 0 ? m_allocation : m_buffer) =
        reused() != nullptr ? reused : cl::Buffer(m_device.context, m_plan.memory.flags, size, host, &status);
    if (status != CL_SUCCESS || m_plan.guardBytes == 0)
        return status;
    const Folding folding(trace::Fold::Guard);
    return createSubBuffer(m_allocation, 0, {m_plan.guardBytes, size - m_plan.guardBytes});
}

cl_int DeviceMemory::createSubBuffer(const cl::Buffer& allocation, cl_mem_flags flags, const cl_buffer_region& region)
{
    cl_int status = CL_SUCCESS;
    begin("clCreateSubBuffer");
    m_buffer = cl::Buffer(clCreateSubBuffer(allocation(), flags, CL_BUFFER_CREATE_TYPE_REGION, &region, &status));
    return status;
}

cl_int DeviceMemory::createImage()
{
    const MemoryPlan& memory = m_plan.memory;
    const bool array =
        memory.imageType == CL_MEM_OBJECT_IMAGE1D_ARRAY || memory.imageType == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    Sizes sizes = m_plan.shape;
    cl_image_desc description{};
    if (array)
        description.image_array_size = std::exchange(sizes.back(), 0);
    sizes.resize(3);
    description.image_type = memory.imageType;
    description.image_width = sizes[0];
    description.image_height = sizes[1];
    description.image_depth = sizes[2];
    cl_int status = CL_SUCCESS;
    begin("clCreateImage");
    const cl_image_format format{memory.order, memory.channelType};
    // Oclgrind creates any format, and fails only in the kernel.
    std::vector<cl::ImageFormat> offered;
    m_device.context.getSupportedImageFormats(memory.flags, memory.imageType, &offered);
    if (!offered.empty() && std::ranges::none_of(offered, [&format](const cl::ImageFormat& one) {
            return one.image_channel_order == format.image_channel_order &&
                   one.image_channel_data_type == format.image_channel_data_type;
        }))
        return CL_IMAGE_FORMAT_NOT_SUPPORTED;
    if (memory.imageType == CL_MEM_OBJECT_IMAGE1D_BUFFER) {
        m_buffer = cl::Buffer(m_device.context, memory.flags, m_plan.size(), nullptr, &status);
        description.buffer = m_buffer();
    }
    if (status == CL_SUCCESS)
        m_object =
            cl::Memory(clCreateImage(m_device.context(), memory.flags, &format, &description, nullptr, &status), false);
    // If the driver's pixel were larger than ours, it would read and write past the end of our bytes.
    std::size_t pixel = m_plan.layout.size;
    if (status == CL_SUCCESS)
        clGetImageInfo(m_object(), CL_IMAGE_ELEMENT_SIZE, sizeof pixel, &pixel, nullptr);
    return pixel == m_plan.layout.size ? status : CL_IMAGE_FORMAT_NOT_SUPPORTED;
}

cl_int DeviceMemory::transfer(bool toDevice, std::int64_t offset, char* bytes, std::uint64_t size)
{
    cl_command_queue queue = m_device.queue();
    if (m_svm != nullptr) {
        begin("clEnqueueSVMMemcpy");
        char* shared = m_svm + offset;
        return clEnqueueSVMMemcpy(queue, CL_TRUE, toDevice ? shared : bytes, toDevice ? bytes : shared, size, 0,
                                  nullptr, nullptr);
    }
    if (m_buffer() != nullptr) {
        begin(toDevice ? "clEnqueueWriteBuffer" : "clEnqueueReadBuffer");
        const cl::Buffer& buffer = offset < 0 ? m_allocation : m_buffer;
        const std::size_t start = static_cast<std::size_t>(offset) + (offset < 0 ? m_plan.guardBytes : 0);
        return toDevice ? m_device.queue.enqueueWriteBuffer(buffer, CL_TRUE, start, size, bytes)
                        : m_device.queue.enqueueReadBuffer(buffer, CL_TRUE, start, size, bytes);
    }
    const std::array<std::size_t, 3> origin{};
    std::array<std::size_t, 3> region{1, 1, 1};
    std::ranges::copy(m_plan.shape, region.begin());
    begin(toDevice ? "clEnqueueWriteImage" : "clEnqueueReadImage");
    return toDevice ? clEnqueueWriteImage(queue, m_object(), CL_TRUE, origin.data(), region.data(), 0, 0, bytes, 0,
                                          nullptr, nullptr)
                    : clEnqueueReadImage(queue, m_object(), CL_TRUE, origin.data(), region.data(), 0, 0, bytes, 0,
                                         nullptr, nullptr);
}

cl_int DeviceMemory::write(std::string_view bytes)
{
    return transfer(true, 0, const_cast<char*>(bytes.data()), bytes.size());
}

cl_int DeviceMemory::read(const std::function<void(std::string_view)>& receive)
{
    const std::uint64_t size = m_plan.size();
    cl_int status = CL_SUCCESS;
    if (m_buffer() == nullptr) {
        Bytes bytes(size, '\0');
        status = transfer(false, 0, bytes.data(), size);
        receive(bytes);
        return status;
    }
    // Mapped, which on a CPU saves a copy of every input that turns out to be unchanged.
    begin("clEnqueueMapBuffer");
    void* mapped = m_device.queue.enqueueMapBuffer(m_buffer, CL_TRUE, CL_MAP_READ, 0, size, nullptr, nullptr, &status);
    if (status != CL_SUCCESS)
        return status;
    receive({static_cast<const char*>(mapped), size});
    return m_device.queue.enqueueUnmapMemObject(m_buffer, mapped);
}

cl_int DeviceMemory::copyFrom(DeviceMemory& source)
{
    if (m_buffer() != nullptr && source.m_buffer() != nullptr) {
        begin("clEnqueueCopyBuffer");
        return m_device.queue.enqueueCopyBuffer(source.m_buffer, m_buffer, 0, 0, m_plan.size());
    }
    Bytes bytes;
    const cl_int status = source.read([&bytes](std::string_view contents) { bytes = contents; });
    return status != CL_SUCCESS ? status : write(bytes);
}

/// Copies through the host, which works for every pair of memory kinds. Only launches are timed.
cl_int DeviceMemory::copyPart(DeviceMemory& source, const CopyPart& part)
{
    Bytes bytes;
    cl_int status = read([&bytes](std::string_view contents) { bytes = contents; });
    if (status == CL_SUCCESS)
        status = source.read([&](std::string_view contents) { part.apply(contents, bytes); });
    return status != CL_SUCCESS ? status : write(bytes);
}

sanitizer::KernelArgument DeviceMemory::asArgument() const
{
    if (m_svm != nullptr)
        return {.shared = m_svm, .allocation = m_shared};
    if (m_sampler() != nullptr)
        return sanitizer::KernelArgument::ofHandle(m_sampler());
    return sanitizer::KernelArgument::ofHandle(m_object() != nullptr ? m_object() : m_buffer());
}

/// The usual pattern is small and finite as floats, and large as integers. The opposite is negative, or else zero.
Bytes DeviceMemory::makeGuards(GuardPattern pattern) const
{
    Bytes bytes(2 * m_plan.guardBytes, '\0');
    const bool opposite = pattern == GuardPattern::Opposite;
    if (opposite &&
        holds(std::array{Scalar::UChar, Scalar::UShort, Scalar::UInt, Scalar::ULong}, m_plan.layout.commonScalar()))
        return bytes;
    for (std::uint64_t at = 0; at < bytes.size(); ++at) {
        const std::uint64_t usual = (splitMix64(m_seed, at) % 32) + 16;
        bytes[at] = static_cast<char>(opposite ? ~usual : usual);
    }
    return bytes;
}

cl_int DeviceMemory::transferGuards(bool toDevice, Bytes& guards)
{
    const std::uint64_t size = m_plan.guardBytes;
    if (size == 0)
        return CL_SUCCESS;
    const Folding folding(trace::Fold::Guard);
    const cl_int status = transfer(toDevice, -static_cast<std::int64_t>(size), guards.data(), size);
    return status != CL_SUCCESS ? status
                                : transfer(toDevice, static_cast<std::int64_t>(m_plan.size()), &guards[size], size);
}

cl_int DeviceMemory::writeGuards(GuardPattern pattern)
{
    m_guards = makeGuards(pattern);
    return transferGuards(true, m_guards);
}

std::optional<std::int64_t> DeviceMemory::findOverrun()
{
    Bytes found = m_guards;
    if (transferGuards(false, found) != CL_SUCCESS || found == m_guards)
        return std::nullopt;
    const auto size = static_cast<std::int64_t>(m_plan.guardBytes);
    const auto behind = std::mismatch(found.begin() + size, found.end(), m_guards.begin() + size).first;
    if (behind != found.end())
        return static_cast<std::int64_t>(m_plan.size()) + (behind - found.begin()) - size;
    return (std::mismatch(found.rbegin(), found.rend(), m_guards.rbegin()).first.base() - found.begin()) - 1 - size;
}

} // namespace cldeck
