#include "core/devices/doctor.h"

#include "core/api/names.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/mapped_file.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/base/tool.h"
#include "core/devices/hardware.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/remote/connection.h"

namespace cldeck {
namespace {

Message repairFor(const DriverFailure& failure)
{
    const std::string cause = failure.message.render();
    const std::string& origin = failure.driver.origin;
    const std::string library = fs::path(failure.driver.library).filename();
    if (origin == failure.driver.library)
        return Message::tr(
                   "An .icd file must be readable, and hold the name of a driver's library. Correct or remove %1.")
            .with(origin);
    if (contains(cause, library + ": cannot open"))
        return Message::tr("Install the driver again, or remove the entry that is left of it: %1.").with(origin);
    if (contains(cause, "cannot open shared object") || contains(cause, "not found") ||
        contains(cause, "undefined symbol"))
        return Message::tr(
                   "The driver needs a library that is missing or too old. Install it, or add its folder to %1.")
            .with(platform::isWindows ? "PATH" : "LD_LIBRARY_PATH");
    if (contains(cause, "does not load"))
        return Message::
            tr("That file is no library for this machine. Install the driver's package for this architecture, or remove %1.")
                .with(origin);
    if (contains(cause, "offers no platform"))
        return Message::
            tr("The library is no OpenCL driver, or it found no hardware or kernel module of its own. If the hardware is gone, remove %1.")
                .with(origin);
    return Message::tr("Until the driver is updated or %1 is removed, it can take down any program that lists devices.")
        .with(origin);
}

/// Whether the loader's binary contains the variable's name. If it does not, the loader cannot read the variable.
bool mentions(const std::string& loader, std::string_view variable)
{
    const auto file = MappedFile::open(loader);
    return file && contains(file->bytes(), variable);
}

void examineVariables(const std::string& loader, const OnFinding& tell)
{
    for (const char* name : {"OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"}) {
        const auto value = environmentVariable(name);
        std::error_code ignored;
        if (platform::isWindows) // Its loader reads neither.
            break;
        if (value && contains(*value, "/") && !fs::exists(*value, ignored))
            tell({"variable", false, Message::tr("%1 names %2, which does not exist.").with(name, *value),
                  Message::tr("Correct or unset it.")});
        else if (value)
            tell({"variable", true, Message::verbatim(std::string(name) + "=" + *value),
                  Message::tr("It hides the drivers in /etc/OpenCL/vendors that it does not name.")});
    }
    if (const auto value = environmentVariable("OCL_ICD_FILENAMES")) {
        const bool read = mentions(loader, "OCL_ICD_FILENAMES");
        tell(
            {"variable", read, Message::verbatim("OCL_ICD_FILENAMES=" + *value),
             read ? Message()
             : platform::isWindows
                 ? Message::tr(
                       "This loader ignores it, so other programs do not see those drivers. Name each in the registry instead.")
                 : Message::tr(
                       "This loader ignores it, so other programs do not see those drivers. Name each in an .icd file instead.")});
    }
    const std::string layers = environmentVariable("OPENCL_LAYERS").value_or("");
    for (const std::string_view layer : split(layers, platform::listSeparator)) {
        if (fs::path(layer).has_parent_path() && !isFile(layer))
            tell({"variable", false, Message::tr("%1 names %2, which does not exist.").with("OPENCL_LAYERS", layer),
                  Message::tr("Correct or unset it.")});
    }
    for (const char* name :
         {"RUSTICL_ENABLE", "POCL_DEVICES", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL",
          "ZE_AFFINITY_MASK", "OCL_ICD_DEFAULT_PLATFORM", "OCL_ICD_PLATFORM_SORT"}) {
        const char* raw = std::getenv(name); // NOLINT(concurrency-mt-unsafe): here an empty value is not an unset one
        if (raw == nullptr)
            continue;
        const std::string value = raw;
        const bool hidesAll = contains(name, "VISIBLE") && (value.empty() || value == "-1");
        tell({"variable", !hidesAll, Message::verbatim(std::string(name) + "=" + value),
              hidesAll ? Message::tr("It hides every GPU of that vendor. Unset it.")
                       : Message::tr("It decides which devices a program sees, or their order.")});
    }
}

void examineDrivers(const Inventory& inventory, const OnFinding& tell)
{
    for (const DriverFailure& failure : inventory.failures)
        tell({"driver", false, failure.message, repairFor(failure)});
    for (const Platform& platform : inventory.platforms)
        tell({"driver", true,
              Message::tr("%1 names %2: %3. Devices: %4.")
                  .with(platform.driver.origin, platform.driver.file, platform.name, platform.devices.size()),
              platform.advice});
    if (inventory.devices().empty())
        tell({"device", false, Message::tr("No device"), noDeviceAdvice(inventory)});
}

void examineFpga(const Supervision& supervision, const OnFinding& tell)
{
    const auto sdk = environmentVariable("INTELFPGAOCLSDKROOT");
    const fs::path program = findProgram(sdk && isFile(*sdk + "/bin/aocl") ? *sdk + "/bin/aocl" : "aocl");
    const auto tool = program.empty() ? nullptr : Process::start({program, "diagnose"}).value_or(nullptr);
    if (!tool)
        return;
    const auto deadline = supervision.timeout.count() > 0
                              ? Process::Deadline(std::chrono::steady_clock::now() + supervision.timeout)
                              : std::nullopt;
    while (tool->wait(deadline, supervision.stop) == Process::Wake::Output && tool->output().size() < 1'000'000) {
    }
    const std::string output = validUtf8(tool->output() + tool->takeErrors());
    const bool passed = tool->end().code == 0 && contains(output, "PASSED") && !contains(output, "FAILED");
    tell({"aocl", passed, Message::verbatim("aocl diagnose: " + abbreviated(trimmed(output), 1500)),
          passed
              ? Message()
              : Message::tr(
                    "Install the board's support package with \"aocl install\", and then run \"aocl initialize\".")});
}

Result<> tryKernel(const Device& device, const Supervision& supervision)
{
    constexpr std::uint64_t count = 256;
    Helper worker = Helper::worker(device.driver, device.platformName);
    const ProgramText program{
        {"kernel void k(global float* out, float value) { size_t i = get_global_id(0); out[i] = out[i] * value + i; }"},
        {},
        {},
        {}};
    CLDECK_TRY(const auto built, worker.ask(protocol::Build{device.slot, program}, supervision));
    if (built.status != 0)
        return fail(Fault::Driver, joined(Message::tr("The build failed with %1.").with(errorName(built.status)), " ",
                                          Message::verbatim(abbreviated(trimmed(join(built.logs, " ")), 400))));
    Bytes two(sizeof(float), '\0');
    storeAs(two.data(), 2.0F);
    const BufferPlan buffer{.name = "out",
                            .layout = vectorLayout(Scalar::Float, 1),
                            .count = count,
                            .contents = {"index"},
                            .expected = Origin{"3 * i"},
                            .writable = true};
    const LaunchPlan launch{"k", {count}, {}, {}, {{ArgumentPlan::Kind::Buffer}, {ArgumentPlan::Kind::Value, two}}};
    CLDECK_TRY(const auto ran, worker.ask(protocol::Run{{{}, {buffer}, {launch}, {PlannedLaunch()}}}, supervision));
    if (ran.refusal)
        return fail(Fault::Driver,
                    Message::tr("%1 returned %2.").with(ran.refusal->call, errorName(ran.refusal->code)));
    if (ran.checks.empty() || !ran.checks.front().ok())
        return fail(Fault::Driver, Message::tr("A simple kernel gave a wrong result."));
    return {};
}

} // namespace

Result<> examineInstallation(const Supervision& supervision, const std::shared_ptr<Connection>& connection,
                             const std::string& only, const OnFinding& onFinding,
                             const std::function<void(const Device&)>& onWorking)
{
    const auto stopped = [&supervision] {
        return supervision.stop.stop_requested() ? fail(Fault::Stopped, Message::tr("Stopped.")) : Result<>();
    };
    const auto inventory = scanDevices({.supervision = supervision, .connection = connection});
    CLDECK_CHECK(stopped());
    if (connection) {
        onFinding(
            {"target", inventory.has_value(),
             inventory ? Message::tr("%1 answers.").with(connection->target().name) : inventory.error().message,
             inventory
                 ? Message()
                 : Message::tr("See that the target's settings are right, and that you can log in there by hand.")});
        if (!inventory)
            return {};
        examineDrivers(*inventory, onFinding);
    } else if (inventory) {
        const std::string& loader = inventory->loader;
        if (platform::isWindows && loader.empty()) // The worker needs none there, but every other program does.
            onFinding({"loader", false,
                       Message::tr("Windows has no OpenCL.dll, so programs that use OpenCL do not start."),
                       Message::tr("Install your GPU vendor's own graphics driver, which brings it.")});
        else
            onFinding({"loader", true, Message::tr("The loader is %1.").with(loader)});
        examineVariables(loader, onFinding);
        examineDrivers(*inventory, onFinding);
    } else {
        onFinding(
            {"loader", false, inventory.error().message,
             platform::isWindows
                 ? Message::tr("Unpack cldeck again, and see that no virus scanner has removed cldeck-worker.exe.")
                 : Message::tr("Install the loader, and see that LD_LIBRARY_PATH names no broken copy of it.")});
    }
    const Inventory found = inventory.value_or(Inventory());
    if (!connection) {
        std::ranges::for_each(examineHardware("/", found), onFinding);
        examineFpga(supervision, onFinding);
    }
    CLDECK_TRY(const auto chosen, only.empty() ? Device() : selectDevice(found, only));
    for (const Device* device : only.empty() ? found.devices() : std::vector{&chosen}) {
        supervision.announce(Message::tr("Running on %1…").with(device->title()));
        const auto outcome = tryKernel(*device, supervision);
        CLDECK_CHECK(stopped());
        if (outcome && onWorking)
            onWorking(*device);
        if (outcome)
            onFinding({"device", true, Message::tr("%1 builds and runs a kernel correctly.").with(device->name)});
        else
            onFinding(
                {"device", false, at(device->name, outcome).error().message,
                 Message::tr(
                     "See that the driver's cache and temporary folders can be written, and that no other program holds the device. Then update the driver.")});
    }
    return stopped();
}

} // namespace cldeck
