#include "core/helpers/oclgrind/image_bounds.h"

#include <bit>
#include <cmath>

namespace cldeck::sim {
namespace {

/// A read clamps the layer of an image array, so only a write can be out of bounds there.
std::vector<std::uint64_t> sidesOf(const cl_image_desc& image, AccessUse use)
{
    std::vector<std::uint64_t> sides = {image.image_width};
    const cl_mem_object_type type = image.image_type;
    if (type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY || type == CL_MEM_OBJECT_IMAGE3D)
        sides.push_back(image.image_height);
    if (type == CL_MEM_OBJECT_IMAGE3D)
        sides.push_back(image.image_depth);
    if (use == AccessUse::Write && (type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY))
        sides.push_back(image.image_array_size);
    return sides;
}

} // namespace

std::optional<StrayCoordinate> strayCoordinateOf(const WorkItem& item, const llvm::CallInst& call, AccessUse use)
{
    const bool hasSampler = use == AccessUse::Read && call.arg_size() > 2;
    // In Oclgrind, a sampler is the address of the constant that has its bits.
    const std::uint64_t sampler =
        hasSampler ? std::bit_cast<const llvm::ConstantInt*>(item.getOperand(call.getArgOperand(1)).getPointer())
                         ->getZExtValue()
                   : 0;
    if ((sampler & CLK_ADDRESS_MASK) != CLK_ADDRESS_NONE)
        return std::nullopt;
    const llvm::Value* operand = call.getArgOperand(hasSampler ? 2 : 1);
    const TypedValue coordinates = item.getOperand(operand);
    const auto sides = sidesOf(imageIn(item.getOperand(call.getArgOperand(0)))->desc, use);
    for (unsigned axis = 0; axis < std::min<std::size_t>(sides.size(), coordinates.num); ++axis) {
        const auto side = static_cast<double>(sides[axis]);
        const double given = operand->getType()->isFPOrFPVectorTy() ? coordinates.getFloat(axis)
                                                                    : static_cast<double>(coordinates.getSInt(axis));
        const double pixel = std::floor((sampler & CLK_NORMALIZED_COORDS_TRUE) != 0 ? given * side : given);
        if (std::isnan(pixel) || pixel < 0 || pixel >= side)
            return StrayCoordinate{static_cast<std::int64_t>(std::fmax(-1e18, std::fmin(pixel, 1e18))), sides[axis]};
    }
    return std::nullopt;
}

} // namespace cldeck::sim
