// The features of OpenCL 2.0 that a device may lack, and whether a program uses them.
#pragma once

#include "core/base/result.h"
#include "core/compiler/bundle.h"
#include "core/model/device.h"

namespace cldeck {

enum class Feature : std::uint8_t { Pipes, DeviceEnqueue, UnevenGroups };

/// Fails with a message that names the capability, unless `present` is true.
Result<> requireCapability(const Device& device, bool present, std::string_view capability);
Result<> requireFeature(const Device& device, Feature feature);
/// What keeps the program from using the feature: the device, or the language version. Empty if nothing does.
Message obstacleTo(Feature feature, const Bundle& bundle, const Device& device);
/// For a failed build: the obstacles to the features that the source uses.
std::vector<Message> obstaclesFor(const Bundle& bundle, const Device& device);

/// A binary program cannot be scanned for enqueue_kernel, so it gets a device queue wherever the device supports one.
bool needsDeviceQueue(const Bundle& bundle, const Device& device);

} // namespace cldeck
