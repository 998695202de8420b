// A program's types, worked out beforehand for a batch job, whose node has no libclang.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/device.h"
#include "core/model/project.h"
#include "core/protocol/messages.h"

namespace cldeck {

/// Names the file that holds what describeForJob() gave.
constexpr const char* shippedTypesVariable = "CLDECK_TYPES";

/// Describes the program with and without double precision, and with `tuning` for all values of the tuned defines that
/// change its types. Empty if it cannot be read, or if its types depend on the vendor.
Result<Bytes> describeForJob(const Project& project, const Overlay& overlay, bool tuning);

Result<protocol::Described> readShippedTypes(const fs::path& file, const Bundle& bundle, const Device& device);

} // namespace cldeck
