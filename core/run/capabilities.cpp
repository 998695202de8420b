#include "core/run/capabilities.h"

#include "core/api/properties.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"

namespace cldeck {
namespace {

bool namesFeature(const ProgramText& program, Feature feature)
{
    const auto names = words(feature == Feature::Pipes ? "read_pipe write_pipe" : "enqueue_kernel queue_t");
    const auto isNamedIn = [&names](const std::string& text) {
        // The substring search is much quicker than tokenising, and rules out most sources.
        return std::ranges::any_of(names, [&text](const std::string& name) { return contains(text, name); }) &&
               std::ranges::any_of(tokenize(text), [&names](const Token& token) { return holds(names, token.text); });
    };
    return program.form == ProgramForm::Source && (std::ranges::any_of(program.units, isNamedIn) ||
                                                   std::ranges::any_of(program.headers, isNamedIn, &Header::text));
}

} // namespace

Result<> requireCapability(const Device& device, bool present, std::string_view capability)
{
    if (!present)
        return fail(Fault::Code, Message::tr("The device \"%1\" lacks %2.").with(device.name, capability));
    return {};
}

Result<> requireFeature(const Device& device, Feature feature)
{
    const char* name = std::array{"CL_DEVICE_PIPE_SUPPORT", "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
                                  "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT"}
                           .at(static_cast<std::size_t>(feature));
    // OpenCL 2.x demands all three, and 3.0 made them optional.
    const Properties& properties = device.properties;
    const int version = parseOpenClVersion(properties.text("CL_DEVICE_VERSION"));
    return requireCapability(
        device, version >= 300 ? properties.flag(name) || !properties.list(name).empty() : version >= 200, name);
}

Message obstacleTo(Feature feature, const Bundle& bundle, const Device& device)
{
    if (const auto present = requireFeature(device, feature); !present)
        return present.error().message;
    const auto isRecent = [](const std::string& word) {
        return word.starts_with("-cl-std=") && !word.starts_with("-cl-std=CL1");
    };
    if (bundle.program.form != ProgramForm::Source || std::ranges::any_of(bundle.options.words, isRecent))
        return {};
    return Message::tr("Pipes, device-side enqueue and uneven work-groups need the option -cl-std=CL2.0 or newer.");
}

std::vector<Message> obstaclesFor(const Bundle& bundle, const Device& device)
{
    std::vector<Message> obstacles;
    for (const Feature feature : {Feature::Pipes, Feature::DeviceEnqueue}) {
        Message obstacle = namesFeature(bundle.program, feature) ? obstacleTo(feature, bundle, device) : Message();
        if (!obstacle.empty() && !holds(obstacles, obstacle))
            obstacles.push_back(std::move(obstacle));
    }
    return obstacles;
}

bool needsDeviceQueue(const Bundle& bundle, const Device& device)
{
    return obstacleTo(Feature::DeviceEnqueue, bundle, device).empty() &&
           (bundle.program.form != ProgramForm::Source || namesFeature(bundle.program, Feature::DeviceEnqueue));
}

} // namespace cldeck
