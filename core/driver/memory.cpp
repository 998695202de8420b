#include "core/driver/memory.h"

#include "core/data/fill.h"
#include "core/driver/fold.h"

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
        clSVMFree(m_device.context(), m_svm);
}

void DeviceMemory::begin(const char* call)
{
    m_call = call;
    m_announce({call});
}

cl_int DeviceMemory::create(const DeviceMemory* parent)
{
    const MemoryPlan& memory = m_plan.memory;
    const std::size_t size = m_plan.size() + m_plan.guardBytes;
    cl_int status = CL_SUCCESS;
    if (memory.kind == MemoryKind::Image)
        return createImage();
    if (memory.kind == MemoryKind::Sampler) {
        begin("clCreateSampler");
        m_sampler = cl::Sampler(
            clCreateSampler(m_device.context(), memory.normalized, memory.addressing, memory.filter, &status));
    } else if (memory.kind == MemoryKind::SubBuffer && parent->m_svm != nullptr) {
        m_svm = static_cast<char*>(parent->m_svm) + memory.offset;
    } else if (memory.kind == MemoryKind::SubBuffer) {
        begin("clCreateSubBuffer");
        const cl_buffer_region region{memory.offset, size};
        m_buffer = cl::Buffer(
            clCreateSubBuffer(parent->m_buffer(), memory.flags, CL_BUFFER_CREATE_TYPE_REGION, &region, &status));
    } else if (memory.kind == MemoryKind::Pipe) {
        begin("clCreatePipe");
        m_object = cl::Memory(clCreatePipe(m_device.context(), 0, static_cast<cl_uint>(m_plan.layout.size),
                                           memory.packets, nullptr, &status),
                              false);
    } else if (memory.kind == MemoryKind::Svm) {
        begin("clSVMAlloc");
        m_svm = clSVMAlloc(m_device.context(), memory.flags, size, 0);
        status = m_svm != nullptr ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE;
    } else {
        void* host = nullptr;
        if ((memory.flags & CL_MEM_USE_HOST_PTR) != 0) {
            constexpr std::size_t page = 4096; // Drivers copy memory that is aligned less well.
            std::size_t room = size + page;
            m_hostMemory.resize(room);
            host = m_hostMemory.data();
            std::align(page, size, host, room);
        }
        begin("clCreateBuffer");
        m_buffer = cl::Buffer(m_device.context, memory.flags, size, host, &status);
    }
    if (status != CL_SUCCESS || m_plan.guardBytes == 0)
        return status;
    const Folding folding(trace::Fold::Guard);
    return transfer(true, m_plan.size(), guardPattern().data(), m_plan.guardBytes);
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
    // Were the driver's pixel larger than ours, it would read and write behind our bytes.
    std::size_t pixel = m_plan.layout.size;
    if (status == CL_SUCCESS)
        clGetImageInfo(m_object(), CL_IMAGE_ELEMENT_SIZE, sizeof pixel, &pixel, nullptr);
    return pixel == m_plan.layout.size ? status : CL_IMAGE_FORMAT_NOT_SUPPORTED;
}

cl_int DeviceMemory::transfer(bool toDevice, std::uint64_t offset, char* bytes, std::uint64_t size)
{
    cl_command_queue queue = m_device.queue();
    if (m_svm != nullptr) {
        begin("clEnqueueSVMMemcpy");
        char* shared = static_cast<char*>(m_svm) + offset;
        return clEnqueueSVMMemcpy(queue, CL_TRUE, toDevice ? shared : bytes, toDevice ? bytes : shared, size, 0,
                                  nullptr, nullptr);
    }
    if (m_buffer() != nullptr) {
        begin(toDevice ? "clEnqueueWriteBuffer" : "clEnqueueReadBuffer");
        return toDevice ? m_device.queue.enqueueWriteBuffer(m_buffer, CL_TRUE, offset, size, bytes)
                        : m_device.queue.enqueueReadBuffer(m_buffer, CL_TRUE, offset, size, bytes);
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

/// Through the host, which serves every pair of kinds. Only launches are timed.
cl_int DeviceMemory::copyPart(DeviceMemory& source, const CopyPart& part)
{
    Bytes bytes;
    cl_int status = read([&bytes](std::string_view contents) { bytes = contents; });
    if (status == CL_SUCCESS)
        status = source.read([&](std::string_view contents) { part.apply(contents, bytes); });
    return status != CL_SUCCESS ? status : write(bytes);
}

cl_int DeviceMemory::setAsArgument(cl::Kernel& kernel, cl_uint index) const
{
    if (m_svm != nullptr)
        return clSetKernelArgSVMPointer(kernel(), index, m_svm);
    if (m_sampler() != nullptr)
        return kernel.setArg(index, m_sampler);
    return kernel.setArg(index, m_object() != nullptr ? m_object : static_cast<const cl::Memory&>(m_buffer));
}

Bytes DeviceMemory::guardPattern() const
{
    Bytes pattern(m_plan.guardBytes, '\0');
    for (std::uint64_t at = 0; at < pattern.size(); ++at)
        pattern[at] = static_cast<char>((splitMix64(m_seed, at) % 32) + 16); // Small and finite as floats.
    return pattern;
}

std::optional<std::uint64_t> DeviceMemory::findOverrun()
{
    const Folding folding(trace::Fold::Guard);
    const Bytes pattern = guardPattern();
    Bytes found = pattern;
    if (pattern.empty() || transfer(false, m_plan.size(), found.data(), found.size()) != CL_SUCCESS || found == pattern)
        return std::nullopt;
    return static_cast<std::uint64_t>(std::ranges::mismatch(found, pattern).in1 - found.begin());
}

} // namespace cldeck
