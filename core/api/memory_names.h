// The names that describe memory objects and samplers, and what an image format means for its pixels.
#pragma once

#include "core/api/names.h"

namespace cldeck {

/// The first row of each table is the default.
namespace names {
extern const NameTable memoryAccess;
extern const NameTable hostMemory;
extern const NameTable imageTypes; // Spelled as in OpenCL C: "2d_array" for image2d_array_t.
extern const NameTable channelOrders;
extern const NameTable channelTypes;
extern const NameTable coordinates;
extern const NameTable addressingModes;
extern const NameTable filterModes;
extern const NameTable svmGrains;
} // namespace names

/// The OpenCL C type that has a pixel's bytes: "uchar4" for CL_RGBA with CL_UNORM_INT8.
std::string pixelType(std::int64_t order, std::int64_t channelType);
/// How many sizes an image of this type has. The layers of an array count as one.
std::size_t imageDimensions(std::string_view imageType);

} // namespace cldeck
