#include "core/trace/capture/recording.h"

#include "core/base/consent.h"
#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/supervision/libclang.h"
#include "core/trace/capture/attachment.h"
#include "core/trace/capture/parameters.h"
#include "core/trace/capture/relay.h"
#include "core/trace/capture/symbols.h"
#include "core/trace/format/control.h"
#include "core/trace/format/notes.h"
#include "core/trace/ledger/commands.h"
#include <fmt/format.h>

namespace cldeck {
namespace {

using trace::Obstacle;

/// Returns what is needed to run the command again. Other inherited variables may be secrets, and are not stored.
Invocation repeatable(const Invocation& invocation)
{
    constexpr std::array prefixes = {
        "OCL_ICD_",         "POCL_",      "RUSTICL_", "CL_CONFIG_", "ONEAPI_DEVICE_", "SYCL_", "CUDA_VISIBLE_DEVICES=",
        "LD_LIBRARY_PATH=", "PYTHONPATH="};
    Invocation stored{invocation.command, normalized(invocation.folder.empty() ? "." : invocation.folder),
                      invocation.environment};
    for (const std::string& variable : environmentWith({})) {
        const std::size_t equals = variable.find('=');
        // Many applications have a switch such as GEGL_USE_OPENCL.
        const std::string name = variable.substr(0, equals);
        if ((contains(name, "OPENCL") && name != "OPENCL_LAYERS") ||
            std::ranges::any_of(prefixes, [&variable](const char* prefix) { return variable.starts_with(prefix); }))
            stored.environment.try_emplace(name, variable.substr(equals + 1));
    }
    return stored;
}

std::vector<std::string> consentKeyOf(const Invocation& invocation)
{
    std::vector<std::string> parts = {"command", invocation.folder, std::to_string(invocation.command.size())};
    parts.insert(parts.end(), invocation.command.begin(), invocation.command.end());
    for (const auto& [name, value] : invocation.environment)
        parts.insert(parts.end(), {name, value});
    return parts;
}

/// Gives the application an empty folder for its caches. The drivers keep theirs, and so have little to compile.
Invocation withOtherCache(Invocation invocation, const fs::path& folder)
{
    const auto variable = [&invocation](const char* name) {
        return invocation.environment.contains(name) ? invocation.environment[name]
                                                     : environmentVariable(name).value_or("");
    };
    const fs::path usual =
        variable("XDG_CACHE_HOME").empty() ? variable("HOME") + "/.cache" : variable("XDG_CACHE_HOME");
    std::error_code ignored;
    for (const char* driver : {"pocl", "mesa_shader_cache", "mesa_shader_cache_db", "neo_compiler_cache", "comgr"}) {
        if (isFolder(usual / driver))
            fs::create_directory_symlink(usual / driver, folder / driver, ignored);
    }
    invocation.environment["XDG_CACHE_HOME"] = folder;
    return invocation;
}

Message describeUnlaunched(const fs::path& path, std::set<std::string> kernels)
{
    if (kernels.empty())
        return {};
    const auto recorded = trace::Trace::read(path, {});
    if (!recorded)
        return recorded.error().message;
    for (const trace::CallIndex launch : (*recorded)->launches()) {
        if (const Kernel* kernel = shapeOf(**recorded, trace::CallFields(**recorded, launch)).signature)
            kernels.erase(kernel->name);
    }
    return kernels.empty() ? Message()
                           : Message::tr("Data was wanted for these kernels, but none of that name was launched: %1")
                                 .with(join({kernels.begin(), kernels.end()}, ", "));
}

} // namespace

bool asksForArgumentInfo(const RecordOptions& options)
{
    return options.argumentInfo.value_or(!findLibclang());
}

std::string formatInvocation(const Invocation& invocation)
{
    std::vector<std::string> parts;
    if (!invocation.folder.empty())
        parts = {platform::isWindows ? "cd /d" : "cd",
                 quotedForCommand(invocation.folder) + (platform::isWindows ? " &&" : ";")};
    for (const auto& [name, value] : invocation.environment)
        parts.push_back(platform::isWindows ? fmt::format("set \"{}={}\" &&", name, value)
                                            : name + "=" + quotedIfNeeded(value));
    std::ranges::transform(invocation.command, std::back_inserter(parts), quotedForCommand);
    return withVisibleControls(join(parts, " "));
}

Message describeUntrusted(const Invocation& invocation)
{
    if (invocation.command.empty() || hasConsent(consentKeyOf(invocation)))
        return {};
    return Message::tr("This command comes from a file, and was not recorded here: %1")
        .with(formatInvocation(invocation));
}

void trust(const Invocation& invocation)
{
    rememberConsent(consentKeyOf(invocation));
}

Message describeIdleRerun(ExitStatus status)
{
    return joined(
        joined(Message::tr("Run again, the application launches no kernel."), " ", describeEnd(status)), " ",
        Message::tr(
            "A trace keeps neither its input nor most variables. If it needs those, record a script that provides them."));
}

Message describeEnd(ExitStatus status)
{
    return status.signal != 0 ? Message::tr("The program was ended by %1.").with(signalName(status.signal))
                              : Message::tr("The program ended with status %1.").with(status.code);
}

Invocation withoutCaches(Invocation invocation)
{
    invocation.environment["PYOPENCL_NO_CACHE"] = "1";
    invocation.environment["OPENCV_OPENCL_CACHE_ENABLE"] = "0";
    return invocation;
}

Result<Recording> Recording::create(const RecordOptions& options, Invocation& invocation)
{
    CLDECK_TRY(const fs::path library, findRecorder());
    Recording recording;
    // These are set even if empty, in case this process is itself being recorded.
    Environment variables = {{trace::controlVariable, options.control},
                             {trace::kernelsVariable, " " + join(options.dataKernels, " ") + " "},
                             {trace::recorderVariable, library}};
    if (options.checks && options.relay.empty()) {
        CLDECK_TRY(recording.m_relay, Relay::open(nullptr, {}));
    }
    variables[trace::relayVariable] = recording.m_relay ? recording.m_relay->socket() : options.relay.native();
    CLDECK_CHECK(options.trace.empty() ? Result<>() : recording.startTrace(options, invocation));
    CLDECK_CHECK(recording.provideOverrides(options, invocation));
    variables[trace::fileVariable] = recording.m_path;
    variables.merge(invocation.environment);
    invocation.environment = std::move(variables);
    addToList(invocation.environment, "OPENCL_LAYERS", library);
    const Obstacle obstacle = attachRecorder(invocation, options.layerOnly);
    recording.m_obstacle = obstacle == Obstacle::None && options.layerOnly ? Obstacle::NoLayers : obstacle;
    if (options.fromSource || options.checks) {
        CLDECK_TRY(recording.m_cache, TemporaryFolder::create());
        invocation = withOtherCache(withoutCaches(invocation), recording.m_cache->path());
    }
    return recording;
}

Result<> Recording::startTrace(const RecordOptions& options, const Invocation& invocation)
{
    const bool hasContents = options.data || options.inputs;
    trace::FileHeader header{
        .options = (options.data ? trace::withData : 0) | (options.stacks ? trace::withStacks : 0) |
                   (hasContents ? trace::withInputs : 0) | (options.dataKernels.empty() ? 0 : trace::withSomeKernels) |
                   (asksForArgumentInfo(options) ? trace::withArgumentInfo : 0) |
                   (options.checks ? trace::withChecks : 0),
        .dataBudget = hasContents || !options.control.empty() ? options.dataBudget : 0};
    trace::startClock(header);
    if (options.pause > 0)
        header.pausedUntil =
            options.pause > 1e6
                ? UINT64_MAX
                : header.startTicks + static_cast<std::uint64_t>(options.pause * 1e9 / header.nanosecondsPerTick);
    if (options.launches)
        std::tie(header.firstLaunch, header.endLaunch) =
            std::pair(options.launches->first, options.launches->second + 1);
    m_path = normalized(options.trace);
    const Invocation stored = repeatable(invocation);
    CLDECK_CHECK(trace::createTrace(m_path, header, stored));
    if (options.isRepeatable)
        trust(stored);
    m_file = std::make_unique<trace::Destination>(m_path, true);
    if (m_file->header() == nullptr)
        return badInput(Message::tr("Cannot write %1: %2.").with(m_path.string(), systemError(m_file->error())));
    m_dataKernels = {options.dataKernels.begin(), options.dataKernels.end()};
    return {};
}

Result<> Recording::provideOverrides(const RecordOptions& options, Invocation& invocation)
{
    const bool isWatched = !options.watchedOverrides.empty() || !options.control.empty();
    invocation.environment[overridesVariable] = "";
    if (!options.overrides && !isWatched)
        return {};
    CLDECK_TRY(m_overridesFolder, TemporaryFolder::create());
    invocation.environment[overridesVariable] = options.watchedOverrides.empty()
                                                    ? m_overridesFolder->path() / "overrides.json"
                                                    : normalized(options.watchedOverrides);
    invocation.environment[overridesFolderVariable] = m_overridesFolder->path();
    invocation.environment[overridesWatchVariable] = isWatched ? "1" : "";
    return swapIn(options.overrides.value_or(Overrides()));
}

Result<> Recording::swapIn(const Overrides& overrides)
{
    if (!m_overridesFolder)
        return badInput(Message::tr("No application is running in the Trace mode."));
    m_overrides = overrides;
    return writeFileAtomically(m_overridesFolder->path() / "overrides.json", formatOverrides(overrides));
}

std::vector<OverrideNotice> Recording::takeNotices()
{
    auto notices = m_overridesFolder ? readNotices(m_overridesFolder->path()) : std::vector<OverrideNotice>();
    const std::size_t taken = std::min(std::exchange(m_noticesTaken, notices.size()), notices.size());
    notices.erase(notices.begin(), notices.begin() + static_cast<std::ptrdiff_t>(taken));
    return notices;
}

std::vector<Message> Recording::unusedOverrides() const
{
    return m_overridesFolder ? describeUnused(m_overrides, readNotices(m_overridesFolder->path()))
                             : std::vector<Message>();
}

void Recording::resume()
{
    if (!m_file)
        return;
    const trace::FileHeader& header = *m_file->header();
    trace::shared(header.pausedUntil) = std::min(header.pausedUntil, trace::readClock(header.clock));
}

Message Recording::finish(ExitStatus status)
{
    if (!m_file)
        return {};
    trace::FileHeader& header = *m_file->header();
    header.exitCode = status.code;
    header.signal = status.signal;
    header.obstacle = m_obstacle;
    trace::shared(header.state) |= trace::applicationEnded;
    // If resolving fails, the trace still has the frames' addresses.
    if ((header.options & trace::withStacks) != 0)
        (void)resolveStacks(m_path);
    const Result<> described = completeParameters(m_path);
    m_file.reset();
    m_cache.reset();
    m_relay.reset();
    trace::sealTrace(m_path);
    Message unlaunched = describeUnlaunched(m_path, m_dataKernels);
    if (described)
        return unlaunched;
    return joined(
        Message::tr(
            "The parameters of kernels have no names and types. To ask the driver for them, record with --argument-info. %1")
            .with(described.error().message),
        " ", unlaunched);
}

tl::expected<RecordedApplication, StartFailure> RecordedApplication::start(const RecordOptions& options,
                                                                           Invocation invocation)
{
    const auto refused = [&invocation](int error) {
        return tl::unexpected(
            StartFailure{error == ENOENT ? 127 : 126,
                         Message::tr("Cannot start %1: %2.").with(invocation.command.front(), systemError(error))});
    };
    if (!invocation.folder.empty() && !isFolder(invocation.folder))
        return tl::unexpected(StartFailure{
            125, Message::tr("Cannot read %1: %2.").with(invocation.folder.string(), systemError(ENOENT))});
    const auto program = findProgram(invocation);
    if (!program)
        return refused(program.error());
    auto recording = Recording::create(options, invocation);
    if (!recording)
        return tl::unexpected(StartFailure{125, recording.error().message});
    auto application = Application::start(*program, invocation);
    if (!application) {
        recording->finish({refused(application.error()).value().status, 0});
        return refused(application.error());
    }
    return RecordedApplication{std::move(*recording), *application};
}

} // namespace cldeck
