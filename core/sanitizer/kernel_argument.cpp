#include "core/sanitizer/kernel_argument.h"

#include "core/model/check_log.h"

namespace cldeck::sanitizer {
namespace {

ArgumentFacts imageFacts(const DriverCalls& cl, cl_mem image, std::uint32_t index)
{
    Sizes sides;
    for (const cl_image_info name :
         std::array<cl_image_info, 4>{CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH, CL_IMAGE_ARRAY_SIZE})
        sides.push_back(std::max<std::size_t>(infoOf<std::size_t>(cl.clGetImageInfo, image, name), 1));
    const auto shape = infoOf<cl_mem_object_type>(cl.clGetMemObjectInfo, image, CL_MEM_TYPE);
    const std::uint32_t count = shape == CL_MEM_OBJECT_IMAGE3D || shape == CL_MEM_OBJECT_IMAGE2D_ARRAY   ? 3
                                : shape == CL_MEM_OBJECT_IMAGE2D || shape == CL_MEM_OBJECT_IMAGE1D_ARRAY ? 2
                                                                                                         : 1;
    if (shape == CL_MEM_OBJECT_IMAGE1D_ARRAY || shape == CL_MEM_OBJECT_IMAGE2D_ARRAY)
        sides[count - 1] = sides[3];
    const cl_channel_type type =
        infoOf<cl_image_format>(cl.clGetImageInfo, image, CL_IMAGE_FORMAT).image_channel_data_type;
    std::uint32_t format = checklog::holdsFloats;
    if (type >= CL_SIGNED_INT8 && type <= CL_UNSIGNED_INT32)
        format = type <= CL_SIGNED_INT32 ? checklog::holdsSigned : checklog::holdsUnsigned;
    else if (type < CL_SNORM_INT8 || type > CL_UNORM_INT_101010_2) // An extension's format may be any.
        format |= checklog::holdsSigned | checklog::holdsUnsigned;
    return {sides[0] | sides[1] << 32U, sides[2], index | format, type, count};
}

ArgumentFacts samplerFacts(const DriverCalls& cl, cl_sampler sampler)
{
    const auto has = [&](cl_sampler_info name, cl_uint value) {
        return infoOf<cl_uint>(cl.clGetSamplerInfo, sampler, name) == value;
    };
    return {.tag = (has(CL_SAMPLER_NORMALIZED_COORDS, CL_TRUE) ? checklog::samplerNormalizes : 0) |
                   (has(CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_NONE) ? 0 : checklog::samplerAddressing) |
                   (has(CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR) ? checklog::samplerIsLinear : 0)};
}

} // namespace

cl_int KernelArgument::applyTo(const DriverCalls& cl, cl_kernel kernel, cl_uint index) const
{
    return shared != nullptr ? cl.clSetKernelArgSVMPointer(kernel, index, shared)
                             : cl.clSetKernelArg(kernel, index, size, value.empty() ? nullptr : value.data());
}

Result<ArgumentFacts> factsOf(const DriverCalls& cl, const KernelArgument& argument, const CheckedObject& parameter,
                              std::uint32_t index)
{
    using enum CheckedObject::Kind;
    if (parameter.kind == Plain || parameter.kind == Local)
        return ArgumentFacts{argument.size, 0, index};
    if (parameter.kind == Sampler && argument.value.size() == sizeof(cl_sampler))
        return samplerFacts(cl, std::bit_cast<cl_sampler>(loadAs<std::uintptr_t>(argument.value.data())));
    if (parameter.kind == Image && argument.memory != nullptr)
        return imageFacts(cl, argument.memory, index);
    if (parameter.kind == Buffer && argument.memory != nullptr) {
        const auto flags = infoOf<cl_mem_flags>(cl.clGetMemObjectInfo, argument.memory, CL_MEM_FLAGS);
        return ArgumentFacts{infoOf<std::size_t>(cl.clGetMemObjectInfo, argument.memory, CL_MEM_SIZE), 0,
                             index | ((flags & CL_MEM_WRITE_ONLY) != 0 ? checklog::forbidsReading : 0) |
                                 ((flags & CL_MEM_READ_ONLY) != 0 ? checklog::forbidsWriting : 0)};
    }
    if (parameter.kind == Buffer && argument.allocation.size > 0)
        return ArgumentFacts{argument.allocation.size,
                             std::bit_cast<std::uintptr_t>(argument.shared) - argument.allocation.start, index};
    if (parameter.kind == Buffer && argument.shared == nullptr && argument.value.find_first_not_of('\0') == Bytes::npos)
        return ArgumentFacts{0, 0, index};
    return fail(Fault::Code, Message::tr("The memory of its argument %1 is not known.").with(parameter.name));
}

} // namespace cldeck::sanitizer
