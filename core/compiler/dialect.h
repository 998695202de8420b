// Sets clang up to read a source as a device's own compiler would.
#pragma once

#include "core/compiler/options.h"
#include "core/model/device.h"
#include "core/model/program.h"

namespace cldeck {

Dialect dialectOf(const Device& device);

/// The options that decide the meaning of a source. A vendor's own would stop clang.
std::vector<std::string> semanticOptions(const Options& options);
/// semanticOptions(), plus the device's target, extensions and macros.
std::vector<std::string> dialectArguments(const Dialect& dialect, const Options& options);

bool isCxxForOpenCl(const Options& options);

/// Whether the name is one by which a source tells vendors or processors apart.
bool isVendorMacro(std::string_view name);

} // namespace cldeck
