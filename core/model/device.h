// Platforms and devices as plain values.
#pragma once

#include "core/base/message.h"
#include "core/model/program.h"

#include <cstdint>
#include <memory>
#include <variant>

namespace cldeck {

/// An enumeration is its name, and a bit field the list of its names.
using PropertyValue =
    std::variant<bool, std::uint64_t, std::string, std::vector<std::uint64_t>, std::vector<std::string>>;

struct Property {
    std::string name; // "CL_DEVICE_NAME"
    PropertyValue value;
    Message error; // If not empty, the query failed and there is no value.
};

/// The accessors give an empty value for a property that is missing or failed.
struct Properties {
    std::vector<Property> items;

    [[nodiscard]] bool flag(std::string_view name) const;
    [[nodiscard]] std::uint64_t number(std::string_view name) const;
    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] std::vector<std::uint64_t> numbers(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> list(std::string_view name) const;
};

class Connection;

struct Driver {
    std::string library;     // The library's name as the ICD loader is given it.
    std::string origin;      // The .icd file or environment variable that names it.
    std::string file = {};   // The path that the library's name resolved to, once it has been loaded.
    std::string target = {}; // The machine that has the driver; empty for this one.
    std::shared_ptr<Connection> connection = {}; // The connection to that machine.

    bool operator==(const Driver&) const = default;
};

/// Where a device is within the one driver that a worker loads.
struct DeviceSlot {
    std::uint32_t platform = 0;
    std::uint32_t device = 0;

    bool operator==(const DeviceSlot&) const = default;
};

struct Device {
    std::string name;
    std::string platformName;
    Driver driver;
    DeviceSlot slot;
    Properties properties;
    std::string cpuinfo = {}; // The /proc/cpuinfo text of the device's machine.

    [[nodiscard]] bool isGpu() const;
    [[nodiscard]] bool isCpu() const;
    [[nodiscard]] bool isSimulator() const;
    [[nodiscard]] bool hasExtension(std::string_view extension) const;
    /// The device's name, prefixed by its target's name if it is on a target.
    [[nodiscard]] std::string title() const;
    /// A key that is the same at every start, whichever other drivers are present.
    [[nodiscard]] std::string identity() const;
};

struct Platform {
    std::string name;
    Driver driver;
    Properties properties;
    std::vector<Device> devices;
    Message advice; // Why there is no device, and what to do about it.
};

struct DriverFailure {
    Driver driver;
    Message message;
};

struct Inventory {
    std::vector<Platform> platforms; // Sorted by name.
    std::vector<DriverFailure> failures;
    std::string loader = {}; // The ICD loader's path.
    std::string cpuinfo = {};

    [[nodiscard]] std::vector<const Device*> devices() const;
};

/// The largest work-group that may run, or 0 if it is not known. AMD's CL_DEVICE_MAX_WORK_GROUP_SIZE is only the size
/// that it prefers. `kernel` may be null.
std::uint64_t groupLimitOf(const Device& device, const Kernel* kernel);

} // namespace cldeck
