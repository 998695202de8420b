#include "core/devices/scan.h"

#include "core/api/names.h"
#include "core/base/encoding.h"
#include "core/base/guarded.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/devices/decode.h"
#include "core/remote/connection.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace cldeck {
namespace {

constexpr int deviceNotFound = -1;

Message emptyPlatformAdvice(const std::string& name, int status)
{
    if (status != 0 && status != deviceNotFound)
        return Message::tr("The driver could not list its devices: %1.").with(errorName(status));
    if (name == "rusticl")
        return Message::tr(
            "Rusticl shows a device only if the variable RUSTICL_ENABLE names its driver, such as llvmpipe, radeonsi or iris.");
    return Message::tr("This driver found no hardware that it supports.");
}

Platform decodePlatform(const Driver& driver, std::uint32_t index, const protocol::RawPlatform& raw)
{
    const auto orElse = [](const std::string& name, const std::string& other) { return name.empty() ? other : name; };
    Platform platform{{}, driver, decodeProperties(raw.properties), {}, {}};
    platform.name = orElse(platform.properties.text("CL_PLATFORM_NAME"), driver.library);
    for (const auto& properties : raw.devices) {
        const DeviceSlot slot{index, static_cast<std::uint32_t>(platform.devices.size())};
        Device device{{}, platform.name, driver, slot, decodeProperties(properties)};
        device.name =
            orElse(device.properties.text("CL_DEVICE_NAME"), platform.name + " #" + std::to_string(slot.device));
        platform.devices.push_back(std::move(device));
    }
    if (platform.devices.empty())
        platform.advice = emptyPlatformAdvice(platform.name, raw.deviceStatus);
    return platform;
}

Result<std::vector<Platform>> askDriver(Helper& worker, const Driver& driver, const Supervision& supervision)
{
    CLDECK_TRY(const auto reply, worker.ask(protocol::ListPlatforms{}, supervision));
    if (!reply.loadError.empty()) {
        return fail(Fault::Driver, Message::tr("The driver \"%1\", named by %2, does not load: %3")
                                       .with(driver.library, driver.origin, validUtf8(reply.loadError)));
    }
    if (reply.platforms.empty())
        return fail(Fault::Driver, Message::tr("The driver \"%1\" offers no platform.").with(driver.library));
    std::vector<Platform> platforms;
    platforms.reserve(reply.platforms.size());
    for (const auto& raw : reply.platforms)
        platforms.push_back(
            decodePlatform({driver.library, driver.origin, reply.file, driver.target, driver.connection},
                           static_cast<std::uint32_t>(platforms.size()), raw));
    return platforms;
}

struct DriverReply {
    Driver driver;
    Result<std::vector<Platform>> platforms;
};

void merge(Inventory& inventory, DriverReply answer)
{
    // An .icd file and a variable may well know one library by two names.
    const auto isSameDriver = [&answer](const Platform& known) {
        return known.driver.file == answer.platforms->front().driver.file;
    };
    if (!answer.platforms)
        inventory.failures.push_back({answer.driver, answer.platforms.error().message});
    else if (std::ranges::none_of(inventory.platforms, isSameDriver))
        std::ranges::move(*answer.platforms, std::back_inserter(inventory.platforms));
    for (Platform& platform : inventory.platforms) {
        for (Device& device : platform.devices)
            device.cpuinfo = inventory.cpuinfo;
    }
    // The order must not depend on which driver answered first, because "P:D" indexes into it.
    std::ranges::sort(inventory.platforms, {}, [](const Platform& platform) {
        return std::tuple(lowercase(platform.name), platform.driver.file,
                          platform.devices.empty() ? 0 : platform.devices.front().slot.platform);
    });
    std::ranges::sort(inventory.failures, {}, [](const DriverFailure& failure) { return failure.driver.library; });
}

} // namespace

Result<Inventory> scanDevices(const ScanOptions& options)
{
    CLDECK_TRY(
        auto found,
        Helper::worker({{}, {}, {}, {}, options.connection}, "").ask(protocol::ListDrivers{}, options.supervision));
    for (Driver& driver : found.drivers) {
        driver.target = options.connection ? options.connection->target().name : "";
        driver.connection = options.connection;
    }
    Inventory inventory{{}, std::move(found.unreadable), found.loader, found.cpuinfo};
    std::vector<Driver> pending = found.drivers;

    std::mutex mutex;
    std::condition_variable_any arrived;
    std::deque<DriverReply> answers;
    /// Declared last, so that the threads are joined before what they use is destroyed.
    std::vector<std::jthread> threads;
    threads.reserve(found.drivers.size());
    for (const Driver& driver : found.drivers) {
        threads.emplace_back([&, driver](const std::stop_token& stop) {
            Helper worker = Helper::worker(driver, driver.library);
            auto platforms = guarded([&] { return askDriver(worker, driver, {stop, options.supervision.timeout}); });
            const std::scoped_lock lock(mutex);
            answers.push_back({driver, std::move(platforms)});
            arrived.notify_one();
        });
    }

    auto giveUp = std::chrono::steady_clock::time_point::max();
    while (!pending.empty()) {
        if (options.onProgress)
            options.onProgress(inventory, pending);
        if (options.patience && !inventory.devices().empty())
            giveUp = std::min(giveUp, std::chrono::steady_clock::now() + *options.patience);
        std::unique_lock lock(mutex);
        if (!arrived.wait_until(lock, options.supervision.stop, giveUp, [&] { return !answers.empty(); }))
            break;
        std::erase(pending, answers.front().driver);
        merge(inventory, std::move(answers.front()));
        answers.pop_front();
    }
    for (const Driver& driver : pending) {
        const Message late = Message::tr("The driver \"%1\" was left out, because it did not answer.");
        merge(inventory, {driver, fail(Fault::Driver, late.with(driver.library))});
    }
    return inventory;
}

Message noDeviceAdvice(const Inventory& inventory)
{
    if (!inventory.failures.empty())
        return Message::tr("An OpenCL driver is installed, but it failed, and no other offers a device.");
    return joined(
        inventory.platforms.empty() ? Message::tr("No OpenCL driver is installed.")
                                    : Message::tr("No OpenCL driver offers a device."),
        " ",
        platform::isWindows
            ? Message::tr(
                  "Install your GPU vendor's own graphics driver, or Intel's CPU Runtime for OpenCL to use the processor.")
            : Message::tr(
                  "Install your GPU vendor's OpenCL driver, or PoCL to use the processor: on Debian and Ubuntu the package is pocl-opencl-icd."));
}

} // namespace cldeck
