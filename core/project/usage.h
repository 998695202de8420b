// Hints, from a kernel's tokens, at how it expects to be launched. They feed guesses only, which are marked as such.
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
    std::size_t dimensions = 1;
    bool usesGroups = false;
    std::uint64_t tile = 0;       // The first extent of the kernel's first local array; 0 without one.
    bool tileIsFlat = false;      // That array has one dimension and a plain size.
    std::uint64_t fixedPitch = 0; // A large constant that multiplies inside a subscript.
    std::map<std::string, PointerUsage, std::less<>> pointers;
    std::set<std::string, std::less<>> pitches; // Names that multiply another name.
    std::set<std::string, std::less<>> moduli;  // Names that follow '%', or that divide a global id.
    std::set<std::string, std::less<>> bounds;  // Names in the head of a `for` loop that steps by one.
    std::set<std::string, std::less<>> guards;  // Names in the condition of an `if`.
    std::set<std::pair<std::string, std::string>> products;
};

/// Looks at each kernel, and at every function and macro that it reaches.
std::vector<Usage> scanUsage(const Bundle& bundle, const std::vector<Kernel>& kernels);

} // namespace cldeck
