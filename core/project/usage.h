// Hints at how a kernel expects to be launched, from its parsed statements. They feed guesses only, which are marked as
// such.
#pragma once

#include "core/compiler/bundle.h"

#include <set>

namespace cldeck {

struct PointerUsage {
    bool read = false;
    std::uint64_t stride = 1;             // 4 for p[4 * i] or vload4(i, p).
    std::string channelType = "CL_FLOAT"; // For an image, by the function that reads or writes it.
};

struct Usage {
    using Names = std::set<std::string, std::less<>>;

    std::size_t dimensions = 1;
    bool usesGroups = false;
    std::uint64_t tile = 0;       // The side of a work-group that its first local array has room for; 0 without one.
    std::uint64_t fixedPitch = 0; // A large constant that multiplies inside a subscript.
    std::map<std::string, PointerUsage, std::less<>> pointers;
    /// For each dimension, the parameters whose product its global id is compared with.
    std::array<std::vector<std::string>, 3> extents;
    Names pitches; // Parameters that multiply an id or a counter in a subscript.
    Names moduli;  // Parameters that divide a global id.
    Names bounds;  // Parameters that end a loop that counts in ones.
};

/// `expanded` is as SymbolicProgram takes it.
std::vector<Usage> findUsage(const Bundle& bundle, std::string_view expanded, const std::vector<Kernel>& kernels);

} // namespace cldeck
