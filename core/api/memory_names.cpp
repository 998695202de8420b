#include "core/api/memory_names.h"

#include "core/api/named.h"
#include "core/base/lookup.h"

#include <CL/cl.h>

#include <array>

namespace cldeck {
namespace {

constexpr std::array memoryAccessRows = {NAMED(CL_MEM_READ_WRITE), NAMED(CL_MEM_READ_ONLY), NAMED(CL_MEM_WRITE_ONLY)};
constexpr std::array hostMemoryRows = {NamedValue{0, "none"}, NAMED(CL_MEM_ALLOC_HOST_PTR), NAMED(CL_MEM_USE_HOST_PTR)};
constexpr std::array imageTypesRows = {NamedValue{CL_MEM_OBJECT_IMAGE2D, "2d"},
                                       NamedValue{CL_MEM_OBJECT_IMAGE2D_ARRAY, "2d_array"},
                                       NamedValue{CL_MEM_OBJECT_IMAGE3D, "3d"},
                                       NamedValue{CL_MEM_OBJECT_IMAGE1D, "1d"},
                                       NamedValue{CL_MEM_OBJECT_IMAGE1D_ARRAY, "1d_array"},
                                       NamedValue{CL_MEM_OBJECT_IMAGE1D_BUFFER, "1d_buffer"}};
constexpr std::array channelOrdersRows = {NAMED(CL_RGBA),  NAMED(CL_R),         NAMED(CL_A),         NAMED(CL_RG),
                                          NAMED(CL_RA),    NAMED(CL_RGB),       NAMED(CL_BGRA),      NAMED(CL_ARGB),
                                          NAMED(CL_ABGR),  NAMED(CL_INTENSITY), NAMED(CL_LUMINANCE), NAMED(CL_Rx),
                                          NAMED(CL_RGx),   NAMED(CL_RGBx),      NAMED(CL_DEPTH),     NAMED(CL_sRGB),
                                          NAMED(CL_sRGBx), NAMED(CL_sRGBA),     NAMED(CL_sBGRA)};
constexpr std::array channelTypesRows = {
    NAMED(CL_UNORM_INT8),      NAMED(CL_UNORM_INT16),     NAMED(CL_SNORM_INT8),       NAMED(CL_SNORM_INT16),
    NAMED(CL_UNSIGNED_INT8),   NAMED(CL_UNSIGNED_INT16),  NAMED(CL_UNSIGNED_INT32),   NAMED(CL_SIGNED_INT8),
    NAMED(CL_SIGNED_INT16),    NAMED(CL_SIGNED_INT32),    NAMED(CL_HALF_FLOAT),       NAMED(CL_FLOAT),
    NAMED(CL_UNORM_SHORT_565), NAMED(CL_UNORM_SHORT_555), NAMED(CL_UNORM_INT_101010), NAMED(CL_UNORM_INT_101010_2)};
constexpr std::array coordinatesRows = {NamedValue{CL_FALSE, "pixels"}, NamedValue{CL_TRUE, "normalized"}};
constexpr std::array addressingModesRows = {NAMED(CL_ADDRESS_CLAMP_TO_EDGE), NAMED(CL_ADDRESS_CLAMP),
                                            NAMED(CL_ADDRESS_NONE), NAMED(CL_ADDRESS_REPEAT),
                                            NAMED(CL_ADDRESS_MIRRORED_REPEAT)};
constexpr std::array filterModesRows = {NAMED(CL_FILTER_NEAREST), NAMED(CL_FILTER_LINEAR)};
constexpr std::array svmGrainsRows = {NamedValue{0, "coarse"}, NamedValue{CL_MEM_SVM_FINE_GRAIN_BUFFER, "fine"}};

} // namespace

namespace names {
constinit const NameTable memoryAccess = memoryAccessRows;
constinit const NameTable hostMemory = hostMemoryRows;
constinit const NameTable imageTypes = imageTypesRows;
constinit const NameTable channelOrders = channelOrdersRows;
constinit const NameTable channelTypes = channelTypesRows;
constinit const NameTable coordinates = coordinatesRows;
constinit const NameTable addressingModes = addressingModesRows;
constinit const NameTable filterModes = filterModesRows;
constinit const NameTable svmGrains = svmGrainsRows;
} // namespace names

std::string pixelType(std::int64_t order, std::int64_t channelType)
{
    // In the order of channelTypes. The last four pack a whole pixel into one integer.
    static constexpr std::array<std::string_view, channelTypesRows.size()> scalars = {
        "uchar", "ushort", "char", "short", "uchar",  "ushort", "uint", "char",
        "short", "int",    "half", "float", "ushort", "ushort", "uint", "uint"};
    const auto index = static_cast<std::size_t>(std::ranges::find(channelTypesRows, channelType, &NamedValue::value) -
                                                channelTypesRows.begin());
    std::string type(scalars.at(index));
    if (index >= scalars.size() - 4 ||
        holds(std::array{CL_R, CL_A, CL_Rx, CL_INTENSITY, CL_LUMINANCE, CL_DEPTH}, order))
        return type;
    return type + (holds(std::array{CL_RG, CL_RA, CL_RGx}, order) ? "2" : "4");
}

std::size_t imageDimensions(std::string_view imageType)
{
    return static_cast<std::size_t>(imageType.front() - '0') + (imageType.ends_with("array") ? 1 : 0);
}

} // namespace cldeck
