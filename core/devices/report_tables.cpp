// The summary of a device, and the comparison of several.
#include "core/api/properties.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/devices/decode.h"
#include "core/devices/report.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

Message yesOrNo(bool yes)
{
    return yes ? Message::tr("Yes") : Message::tr("No");
}

std::string markdownCell(std::string_view text)
{
    std::string cell;
    for (const char c : text) {
        if (contains("\\|<>*`[]&", {&c, 1}))
            cell += '\\';
        cell += c == '\n' || c == '\r' ? ' ' : c;
    }
    return cell;
}

bool allEqual(const auto& values)
{
    return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
}

ComparedProperty compareProperty(const std::vector<const Device*>& devices, const PropertySpec& spec)
{
    ComparedProperty row{std::string(spec.name), spec.label, groupTitle(spec.group), {}};
    std::vector<std::optional<PropertyValue>> values;
    for (const Device* device : devices) {
        const Property* property = findNamed(device->properties.items, spec.name);
        row.values.push_back(property != nullptr ? describeValueBriefly(*property) : Message::verbatim("—"));
        values.push_back(property != nullptr && property->error.empty() ? std::optional(property->value)
                                                                        : std::nullopt);
    }
    row.differs = !allEqual(values);
    // Where rounding makes different sizes look the same, show the exact numbers.
    for (std::size_t index = 0, alike = row.differs && allEqual(row.values) ? values.size() : 0; index < alike;
         ++index) {
        const auto& value = values[index];
        if (const auto* number = value ? std::get_if<std::uint64_t>(&*value) : nullptr)
            row.values[index] = Message::verbatim(std::to_string(*number));
    }
    return row;
}

} // namespace

std::vector<std::pair<std::string, std::string>> extensionsOf(const Properties& properties)
{
    std::map<std::string, std::string> versions;
    for (const std::string& name : properties.list("CL_DEVICE_EXTENSIONS"))
        versions[name];
    for (const char* list : {"CL_DEVICE_EXTENSIONS_WITH_VERSION", "CL_DEVICE_OPENCL_C_FEATURES"}) {
        for (const std::string& entry : properties.list(list))
            versions[entry.substr(0, entry.find(' '))] = entry.substr(std::min(entry.find(' '), entry.size() - 1) + 1);
    }
    std::vector<std::pair<std::string, std::string>> all(versions.begin(), versions.end());
    std::ranges::sort(all, {}, [](const auto& entry) {
        return std::pair(entry.first.starts_with('_'), std::string_view(entry.first));
    });
    return all;
}

std::vector<std::pair<Message, Message>> summaryOf(const Properties& properties)
{
    std::vector<std::pair<Message, Message>> summary;
    const auto add = [&](const std::vector<std::string>& alternatives) {
        for (const std::string& name : alternatives) {
            if (const Property* property = findNamed(properties.items, name);
                property != nullptr && property->error.empty()) {
                summary.emplace_back(findPropertySpec(name)->label, describeValueBriefly(*property));
                return;
            }
        }
    };
    for (const char* names :
         {"CL_DEVICE_MAX_COMPUTE_UNITS", "CL_DEVICE_MAX_CLOCK_FREQUENCY", "CL_DEVICE_MAX_WORK_GROUP_SIZE",
          "CL_DEVICE_WARP_SIZE_NV CL_DEVICE_WAVEFRONT_WIDTH_AMD CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
          "CL_DEVICE_GLOBAL_MEM_SIZE", "CL_DEVICE_MAX_MEM_ALLOC_SIZE", "CL_DEVICE_LOCAL_MEM_SIZE",
          "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"})
        add(words(names));
    if (summary.empty())
        return summary;
    // An OpenCL 3.0 device reports 1.2 in the older property, CL_DEVICE_OPENCL_C_VERSION.
    int version = parseOpenClVersion(properties.text("CL_DEVICE_OPENCL_C_VERSION"));
    for (const std::string& entry : properties.list("CL_DEVICE_OPENCL_C_ALL_VERSIONS"))
        version = std::max(version, parseOpenClVersion(entry));
    const auto extensions = properties.list("CL_DEVICE_EXTENSIONS");
    summary.emplace_back(Message::verbatim("OpenCL C"),
                         Message::verbatim(fmt::format("{}.{}", version / 100, version % 100 / 10)));
    summary.emplace_back(Message::verbatim("fp64 / fp16"), joined(yesOrNo(holds(extensions, "cl_khr_fp64")), " / ",
                                                                  yesOrNo(holds(extensions, "cl_khr_fp16"))));
    add({"CL_DEVICE_IMAGE_SUPPORT"});
    add({"CL_DEVICE_HOST_UNIFIED_MEMORY"});
    return summary;
}

std::vector<ComparedProperty> compareProperties(const std::vector<const Device*>& devices, bool differencesOnly)
{
    std::vector<ComparedProperty> rows;
    for (const PropertySpec& spec : deviceProperties()) {
        const auto hasIt = [&spec](const Device* device) {
            return findNamed(device->properties.items, spec.name) != nullptr;
        };
        if (std::ranges::any_of(devices, hasIt) && !spec.name.starts_with("CL_DEVICE_EXTENSIONS") &&
            spec.name != "CL_DEVICE_OPENCL_C_FEATURES")
            rows.push_back(compareProperty(devices, spec));
    }
    std::ranges::sort(rows, {}, [](const ComparedProperty& row) {
        const PropertySpec* spec = findPropertySpec(row.name);
        return std::pair(spec->group, spec);
    });
    std::map<std::pair<bool, std::string>, std::vector<Message>> offers;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        for (const auto& [name, version] : extensionsOf(devices[index]->properties))
            offers.try_emplace({name.starts_with('_'), name}, devices.size(), yesOrNo(false)).first->second[index] =
                yesOrNo(true);
    }
    for (const auto& [key, values] : offers)
        rows.push_back({key.second, Message::verbatim(key.second),
                        key.first ? Message::tr("OpenCL C features") : Message::tr("Extensions"), values,
                        !allEqual(values)});
    std::erase_if(rows, [differencesOnly](const ComparedProperty& row) { return differencesOnly && !row.differs; });
    return rows;
}

std::string reportInMarkdown(const std::vector<const Device*>& devices, bool differencesOnly)
{
    std::string header = "| Property |";
    std::string rule = "|---|";
    for (const Device* device : devices) {
        header += fmt::format(" {} ({}) |", markdownCell(device->title()), markdownCell(device->platformName));
        rule += "---|";
    }
    std::string text;
    Message group;
    for (const ComparedProperty& row : compareProperties(devices, differencesOnly)) {
        if (std::exchange(group, row.group) != row.group)
            text += fmt::format("{}## {}\n\n{}\n{}\n", text.empty() ? "" : "\n", row.group.render(), header, rule);
        text += fmt::format("| `{}` |", replaced(replaced(row.name, "`", "'"), "|", "\\|"));
        for (const Message& value : row.values)
            text += fmt::format(" {} |", markdownCell(value.render()));
        text += '\n';
    }
    return text;
}

} // namespace cldeck
