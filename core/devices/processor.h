// A machine's processor: what it is, whether a driver makes full use of it, and what to tell a compiler about it.
#pragma once

#include "core/model/device.h"

namespace cldeck {

struct Processor {
    enum class Vendor : std::uint8_t { Other, Intel, Amd, Arm };

    Vendor vendor = Vendor::Other;
    std::string name = {};
    std::string architecture = {}; // As GCC and Clang call it; a generic level if it is not in our table.
    std::string compilers = {};    // The first compiler versions that know that name.
    std::vector<std::string> extensions = {};
    std::uint64_t vectorBits = 0;
    /// Set if the architecture's name would promise more than all cores have, as in a virtual machine: what does hold.
    std::string baseline = {};
};

/// Identifies the processor from the text of /proc/cpuinfo.
Processor identifyProcessor(std::string_view cpuinfo);
/// The processor of the machine that has the device. Nothing is known for a device from a saved report.
Processor processorOf(const Device& device);

struct Advice {
    std::string name; // The key in JSON.
    Message label;
    Message text;
    bool isWarning = false;
};

/// The optimisation flags for GCC and Clang.
std::string compilerFlagsFor(const Processor& processor);
/// Advice for a CPU device that runs on this processor. Empty for any other device.
std::vector<Advice> adviceFor(const Processor& processor, const Device& device);

} // namespace cldeck
