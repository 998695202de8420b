// The names of OpenCL's error codes, enumerations and bit fields.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cldeck {

struct NamedValue {
    std::int64_t value;
    std::string_view name;
};
using NameTable = std::span<const NamedValue>;

/// The value's name, or its number in hexadecimal.
std::string enumName(NameTable table, std::int64_t value);
/// The names of the bits that are set. Unknown ones come last, as one number.
std::vector<std::string> bitNames(NameTable table, std::uint64_t bits);
/// "CL_INVALID_VALUE (-30)".
std::string errorName(std::int32_t code);

namespace names {
extern const NameTable deviceTypes;
extern const NameTable floatingPointConfig;
extern const NameTable cacheTypes;
extern const NameTable localMemoryTypes;
extern const NameTable executionCapabilities;
extern const NameTable queueProperties;
extern const NameTable svmCapabilities;
extern const NameTable atomicCapabilities;
extern const NameTable enqueueCapabilities;
extern const NameTable partitionTypes;
extern const NameTable affinityDomains;

// The tables below belong to extensions.
extern const NameTable platformCommandBuffers;
extern const NameTable commandBuffers;
extern const NameTable mutableDispatch;
extern const NameTable svmTypeCapabilities;
extern const NameTable memoryHandles;
extern const NameTable semaphoreTypes;
extern const NameTable semaphoreHandles;
extern const NameTable kernelClocks;
extern const NameTable fissionTypes;
extern const NameTable fissionDomains;
extern const NameTable floatAtomics;
extern const NameTable dotProductInputs;
extern const NameTable dotProductAcceleration;
extern const NameTable termination;
extern const NameTable intelFeatures;
extern const NameTable usmCapabilities;
extern const NameTable interops;
extern const NameTable armScheduling;
extern const NameTable armTermination;
} // namespace names

} // namespace cldeck
