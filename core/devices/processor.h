// A machine's processor: what it is, whether a driver makes full use of it, and what to tell a compiler about it.
#pragma once

#include "core/model/device.h"

namespace cldeck {

struct Processor {
    enum class Vendor : std::uint8_t { Other, Intel, Amd, Arm };

    Vendor vendor = Vendor::Other;
    std::string name = {};
    std::string architecture = {}; // As GCC and Clang call it; a generic level if it is not in our table.
    std::string compilers = {};    // The first that know that name.
    std::vector<std::string> extensions = {};
    std::uint64_t vectorBits = 0;
};

/// From the text of /proc/cpuinfo.
Processor identifyProcessor(std::string_view cpuinfo);
/// Of the machine that has it. Nothing is known for a device from a report.
Processor processorOf(const Device& device);

struct Advice {
    std::string name; // The key in JSON.
    Message label;
    Message text;
    bool isWarning = false;
};

/// For GCC and Clang.
std::string compilerFlagsFor(const Processor& processor);
/// For a device that is this processor.
std::vector<Advice> adviceFor(const Processor& processor, const Device& device);

} // namespace cldeck
