// The roofs of a device: how fast it computes, and how fast each level of its memory delivers.
#pragma once

#include "core/model/device.h"
#include "core/model/peak.h"

namespace cldeck {

/// All are 0 until the device's peaks have been measured.
struct Roofline {
    double gflops = 0;
    double gbps = 0;
    double doubleGflops = 0;
    double nearGbps = 0; // Of local memory, which on a CPU is the first-level cache.
    bool hasLocalMemory = false;
    double cacheGbps = 0; // Of the cache of global memory. 0 if it is not known.
};

struct Roof {
    const char* name; // In JSON.
    Message label;    // With its height.
    double height = 0;
    bool isBandwidth = false;
};

Roofline rooflineOf(const Device& device, const Peaks& peaks);
/// Those that are known.
std::vector<Roof> roofsOf(const Roofline& roofline);

} // namespace cldeck
