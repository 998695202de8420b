#include "core/devices/selection.h"

#include "core/base/strings.h"
#include "core/devices/scan.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck {
namespace {

struct Candidate {
    const Device* device;
    std::string position; // "P:D"
};

std::vector<Candidate> candidatesOf(const Inventory& inventory)
{
    std::vector<Candidate> candidates;
    for (std::size_t platform = 0; platform < inventory.platforms.size(); ++platform) {
        for (const Device& device : inventory.platforms[platform].devices)
            candidates.push_back({&device, fmt::format("{}:{}", platform, device.slot.device)});
    }
    return candidates;
}

std::string listOf(const std::vector<Candidate>& candidates)
{
    std::string list;
    for (const auto& [device, position] : candidates)
        list += fmt::format("\n  {}  {} ({})", position, device->name, device->platformName);
    return list;
}

/// Appends the drivers' failures and advice, since a missing device may well be one whose driver failed.
Message withCauses(Message message, const Inventory& inventory)
{
    for (const DriverFailure& failure : inventory.failures)
        message = joined(message, "\n", failure.message);
    for (const Platform& platform : inventory.platforms) {
        if (!platform.advice.empty())
            message = joined(message, "\n", joined(Message::verbatim(platform.name), ": ", platform.advice));
    }
    return message;
}

} // namespace

const Device* defaultDevice(const Inventory& inventory)
{
    const auto devices = inventory.devices();
    const auto rank = [](const Device* device) {
        return std::tuple(device->isSimulator(), !device->isGpu(), !device->isCpu());
    };
    return devices.empty() ? nullptr : *std::ranges::min_element(devices, {}, rank);
}

Result<Device> selectDevice(const Inventory& inventory, std::string_view text)
{
    const Device* preferred = defaultDevice(inventory);
    if (preferred == nullptr)
        return fail(Fault::Driver, withCauses(noDeviceAdvice(inventory), inventory));
    if (text.empty())
        return *preferred;

    const std::string wanted = lowercase(text);
    const auto matchingBy = [&](auto test) {
        auto matches = candidatesOf(inventory);
        std::erase_if(matches, std::not_fn(test));
        return matches;
    };
    auto matches =
        matchingBy([&](const Candidate& c) { return c.position == wanted || lowercase(c.device->name) == wanted; });
    if (matches.empty()) {
        matches = matchingBy([&](const Candidate& c) {
            // PoCL is the one driver that is known by a name that it never reports.
            const bool pocl = wanted == "pocl" && c.device->platformName == "Portable Computing Language";
            return pocl || contains(lowercase(c.device->name), wanted) ||
                   contains(lowercase(c.device->platformName), wanted);
        });
    }
    if (matches.size() == 1)
        return *matches.front().device;
    if (!matches.empty())
        return badInput(Message::tr("\"%1\" is ambiguous. It matches these devices:%2").with(text, listOf(matches)));
    const Message missing =
        Message::tr("No device matches \"%1\". These are present:%2").with(text, listOf(candidatesOf(inventory)));
    return fail(Fault::Driver, withCauses(missing, inventory));
}

} // namespace cldeck
