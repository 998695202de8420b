// Devices as a report: JSON that can be read back, a summary, and tables of several side by side.
#pragma once

#include "core/base/files.h"
#include "core/formats/json_reader.h"
#include "core/model/device.h"

namespace cldeck {

/// The report has the keys "format", "loader", "platforms" and "failures". With `only`, it lists just that device.
Json reportInJson(const Inventory& inventory, const Device* only = nullptr);
/// Parses our own JSON report, or the output of `clinfo --raw` or `clinfo --json`.
Result<Inventory> parseReport(std::string_view text);
Result<Inventory> readReport(const fs::path& file);

/// The properties that a kernel's author needs at a glance, as pairs of label and value.
std::vector<std::pair<Message, Message>> summaryOf(const Properties& properties);

struct ComparedProperty {
    std::string name; // A CL_ name, or one extension or feature.
    Message label;
    Message group;
    std::vector<Message> values; // One for each device.
    bool differs = false;
};

/// Each extension and OpenCL C feature has a row of its own.
std::vector<ComparedProperty> compareProperties(const std::vector<const Device*>& devices, bool differencesOnly);
std::string reportInMarkdown(const std::vector<const Device*>& devices, bool differencesOnly);

/// The device's extensions and then its OpenCL C features, each with its version if that is known.
std::vector<std::pair<std::string, std::string>> extensionsOf(const Properties& properties);

} // namespace cldeck
