// The features of OpenCL 2.0 that a device may lack, and whether a program uses them.
#pragma once

#include "core/base/result.h"
#include "core/compiler/bundle.h"
#include "core/model/device.h"

namespace cldeck {

enum class Feature : std::uint8_t { Pipes, DeviceEnqueue, UnevenGroups };

/// Fails with the name of the capability, unless it is present.
Result<> requireCapability(const Device& device, bool present, std::string_view capability);
Result<> requireFeature(const Device& device, Feature feature);
/// What keeps this program from using the feature there: the device, or the language version. Empty if nothing does.
Message obstacleTo(Feature feature, const Bundle& bundle, const Device& device);
/// The obstacles to the features that the source names, for a build that has failed.
std::vector<Message> obstaclesFor(const Bundle& bundle, const Device& device);

/// A compiled program cannot be read, so it gets a queue on any device that has them.
bool needsDeviceQueue(const Bundle& bundle, const Device& device);

} // namespace cldeck
