#include "core/run/session.h"

#include "core/api/names.h"
#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/base/shared_memory.h"
#include "core/base/strings.h"
#include "core/compiler/build_log.h"
#include "core/compiler/dialect.h"
#include "core/compiler/function_index.h"
#include "core/compiler/program_tokens.h"
#include "core/compiler/source_defines.h"
#include "core/compiler/spirv.h"
#include "core/formats/data_file.h"
#include "core/project/guess.h"
#include "core/project/prerequisites.h"
#include "core/project/settings.h"
#include "core/project/shipped_types.h"
#include "core/run/capabilities.h"
#include "core/run/device_macros.h"
#include "core/run/planner.h"
#include "core/run/refusals.h"

#include <atomic>

namespace cldeck {
namespace {

RunPlan withoutBytes(RunPlan& plan)
{
    // Moved out and back, so that a large file's contents are never copied.
    std::vector<Bytes> parked;
    const auto eachOrigin = [&plan](auto visit) {
        for (BufferPlan& buffer : plan.buffers) {
            visit(buffer.contents.bytes);
            if (buffer.expected)
                visit(buffer.expected->bytes);
        }
    };
    eachOrigin([&](Bytes& bytes) { parked.push_back(std::exchange(bytes, {})); });
    RunPlan light = plan;
    eachOrigin([&, next = std::size_t{0}](Bytes& bytes) mutable { bytes = std::move(parked[next++]); });
    return light;
}

/// Oclgrind reports an out-of-bounds access on stderr, and returns success.
Message simulatorFinding(std::string_view errors)
{
    for (const auto line : split(errors, '\n')) {
        if (line.starts_with("Invalid read") || line.starts_with("Invalid write"))
            return Message::tr("The simulator reports an access out of bounds: %1").with(line);
    }
    return {};
}

} // namespace

Session::Session(Device device, Environment environment)
    : m_device(std::move(device)),
      m_worker(Helper::worker(m_device.driver, m_device.platformName, std::move(environment)))
{
}

Result<protocol::Built> Session::load(const ProgramText& program, const Supervision& supervision)
{
    if (m_held.generation != m_worker.generation())
        m_held = {};
    if (m_held.program != program) {
        m_held.program.reset();
        CLDECK_TRY(m_held.built, m_worker.ask(protocol::Build{m_device.slot, program}, supervision));
        m_held.generation = m_worker.generation();
        if (m_held.built.status == 0)
            m_held.program = program;
    }
    return m_held.built;
}

Result<ProgramText> Session::withDriversMacros(const Bundle& bundle, const Supervision& supervision)
{
    ProgramText program = bundle.program;
    std::set<std::string> names = macrosTestedBy(bundle);
    std::erase_if(names, [own = FunctionIndex(bundle.files).macroBodies()](const std::string& name) {
        return own.contains(name) && !name.starts_with('_') && !name.starts_with("cl_");
    });
    if (names.empty())
        return program;
    const std::string key = program.options + "\n" + join({names.begin(), names.end()}, " ");
    if (!m_macros.contains(key)) {
        Session other(m_device); // Ours holds the user's program, and may be recorded.
        const auto macros = macrosOfDevice(other, bundle, names, {supervision.stop, supervision.timeout});
        if (!macros && macros.error().fault == Fault::Stopped)
            return fail(macros.error());
        m_macros[key] = macros.value_or("");
    }
    for (std::string& unit : program.units)
        unit.insert(0, m_macros[key]);
    return program;
}

Result<protocol::Described> Session::describe(const Bundle& bundle, std::vector<std::string> types,
                                              const Supervision& supervision)
{
    const ProgramText& program = bundle.program;
    if (program.form != ProgramForm::Source)
        return protocol::Described{
            program.form == ProgramForm::SpirV ? kernelsInSpirv(program.units.front()) : std::vector<Kernel>(), {}};
    if (const auto shipped = environmentVariable(shippedTypesVariable))
        return readShippedTypes(*shipped, bundle, m_device);
    CLDECK_TRY(auto asBuilt, withDriversMacros(bundle, supervision));
    CLDECK_TRY(auto described,
               m_language.ask(protocol::Describe{std::move(asBuilt), dialectOf(m_device), std::move(types)},
                              {supervision.stop, supervision.timeout}));
    std::erase_if(described.layouts, std::not_fn(&Layout::isSound));
    return described;
}

Result<std::vector<Guess>> Session::guess(const Build& build, const Supervision& supervision)
{
    const ProgramText& program = build.bundle.program;
    const auto described = program.form != ProgramForm::Source
                               ? protocol::Described()
                               : m_language.ask(protocol::Describe{program, dialectOf(m_device), {}, true},
                                                {supervision.stop, supervision.timeout});
    if (!described && described.error().fault == Fault::Stopped)
        return fail(described.error());
    return guessLaunches(build, m_device, described ? described->functions : "");
}

Result<> Session::completeSignatures(Build& build, const Supervision& supervision)
{
    // A worker gives no more than the name of a kernel that it could not create without running code.
    const auto isNameOnly = [](const Kernel& kernel) { return kernel == Kernel{kernel.name, {}}; };
    bool complete = std::ranges::none_of(build.kernels, isNameOnly);
    for (Kernel& kernel : build.kernels) {
        for (Parameter& parameter : kernel.parameters) {
            parameter.layout = builtinLayout(parameter.elementType());
            complete = complete && !parameter.name.empty() && canGenerate(parameter);
        }
    }
    // Without libclang the build still stands, and only an argument of such a type will be refused.
    const auto described = complete ? protocol::Described() : describe(build.bundle, {}, supervision);
    if (!described && described.error().fault == Fault::Stopped)
        return fail(described.error());
    if (!described) {
        const Message warning =
            Message::tr("Only built-in types can be arguments, because the source could not be analysed: %1");
        build.diagnostics.push_back(
            {Severity::Warning, {build.bundle.files.front().path}, warning.with(described.error().message)});
    }
    for (Kernel& kernel : build.kernels) {
        const Kernel* parsed = described ? findNamed(described->kernels, kernel.name) : nullptr;
        if (parsed != nullptr && isNameOnly(kernel))
            kernel.parameters = parsed->parameters;
        for (std::size_t index = 0; index < kernel.parameters.size(); ++index) {
            Parameter& parameter = kernel.parameters[index];
            if (parsed != nullptr && parsed->parameters.size() == kernel.parameters.size() &&
                (!canGenerate(parameter) || parameter.name.empty()))
                parameter = parsed->parameters[index];
            if (parameter.name.empty())
                parameter.name = "arg" + std::to_string(index);
        }
    }
    return {};
}

Result<std::shared_ptr<const Build>> Session::build(Bundle bundle, const Supervision& supervision)
{
    // A driver may abort if it is given a program form that it does not support.
    const ProgramForm form = bundle.program.form;
    CLDECK_CHECK(
        requireCapability(m_device, form != ProgramForm::Spir || m_device.hasExtension("cl_khr_spir"), "cl_khr_spir"));
    CLDECK_CHECK(requireCapability(
        m_device, form != ProgramForm::SpirV || !m_device.properties.list("CL_DEVICE_IL_VERSION").empty(),
        "SPIR-V (CL_DEVICE_IL_VERSION)"));
    CLDECK_TRY(auto built, load(bundle.program, supervision));
    auto build = std::make_shared<Build>();
    build->bundle = std::move(bundle);
    build->device = m_device.name;
    build->ok = built.status == 0;
    build->log = join(built.logs, "");
    build->diagnostics = parseBuildLogs(built.logs, build->bundle);
    for (const SourceFile& file : build->bundle.files) {
        if (file.partAtLine > 0)
            build->diagnostics.push_back(
                {Severity::Warning,
                 {file.path, file.partAtLine},
                 Message::tr(
                     "The host program adds to this string or changes it, so it may build another text. To get that text, record the program and extract the launch.")});
    }
    build->nanoseconds = built.nanoseconds;
    if (build->ok) {
        build->kernels = std::move(built.kernels);
        CLDECK_CHECK(completeSignatures(*build, supervision));
        return build;
    }
    build->prerequisites = findPrerequisites(*build);
    for (const fs::path& file : build->prerequisites)
        build->diagnostics.push_back(
            {Severity::Note,
             {file},
             Message::tr(
                 "This file defines names that are missing. List it before the source, in the project's sources.")});
    // The obstacles go first, because the compiler's own errors are then only about unknown names.
    for (Message& obstacle : obstaclesFor(build->bundle, m_device))
        build->diagnostics.insert(build->diagnostics.begin(),
                                  {Severity::Error, {build->bundle.files.front().path}, std::move(obstacle)});
    if (std::ranges::count(build->diagnostics, Severity::Error, &Diagnostic::severity) == 0) {
        const Message failure = Message::tr("The build failed with %1.").with(errorName(built.status));
        const std::string& options = build->bundle.options.rest;
        build->unexplained =
            joined(failure, " ",
                   trimmed(build->log).empty() ? Message::tr("The driver's log is empty.")
                                               : Message::verbatim(abbreviated(trimmed(build->log), 400)));
        if (!options.empty())
            build->unexplained = joined(build->unexplained, " ",
                                        Message::tr("The driver may not know one of these options: %1").with(options));
    }
    return build;
}

Result<Bytes> Session::binaryOf(const Build& build, const Supervision& supervision)
{
    CLDECK_CHECK(load(build.bundle.program, supervision));
    CLDECK_TRY(auto chunk, m_worker.ask(protocol::FetchBinary(), supervision));
    if (chunk.bytes.empty())
        return fail(Fault::Driver, Message::tr("The driver gives no binary for this program."));
    return std::move(chunk.bytes);
}

Result<RunPlan> Session::plan(const Project& project, const Build& build, const Supervision& supervision)
{
    const std::vector<std::string> ownTypes = ownTypesOf(project);
    CLDECK_TRY(const auto described,
               ownTypes.empty() ? protocol::Described() : describe(build.bundle, ownTypes, supervision));
    CLDECK_TRY(const Project followed, withValuesInSource(project, build.bundle.files));
    return makePlan(followed, build, m_device, described.layouts);
}

Result<RunResult> Session::run(const Project& project, const Build& build, const Supervision& supervision,
                               std::optional<std::uint64_t> stepLimit)
{
    CLDECK_TRY(RunPlan planned, plan(project, build, supervision));
    planned.stepLimit = stepLimit;
    return run(std::move(planned), build, supervision);
}

Result<RunResult> Session::run(RunPlan planned, const Build& build, const Supervision& supervision, bool isInstrumented)
{
    // Only a new process has the initial values of program-scope variables: PoCL keeps them past the program's release.
    const bool isStateful = keepsState(build.bundle.program);
    if (isStateful)
        m_worker.abandon({});
    CLDECK_CHECK(load(build.bundle.program, supervision));

    RunPlan light = withoutBytes(planned);
    if (isStateful && !planned.stepLimit) // With a limit, the worker makes no second pass for the guards.
        planned.stepLimit = UINT64_MAX;
    m_held.run = 0;
    CLDECK_TRY(auto ran,
               m_worker.ask(protocol::Run{std::move(planned), isInstrumented ? sourcesOf(build.bundle.program)
                                                                             : std::vector<InstrumentRequest>()},
                            supervision));
    CLDECK_TRY(RunResult result, interpret(std::move(ran), std::move(light), build));
    static std::atomic<std::uint64_t> runs;
    m_held.run = result.id = ++runs;
    return result;
}

Result<RunResult> Session::interpret(protocol::Ran ran, RunPlan plan, const Build& build)
{
    RunResult result;
    result.plan = std::move(plan);
    result.driverOutput = m_worker.takeErrors();
    if (ran.refusal) {
        const Error error = explainRefusal(*ran.refusal, result.plan, build);
        // After a GPU fault, no OpenCL call works in that process again.
        return fail(error.fault == Fault::Driver ? m_worker.abandon(error.message) : error);
    }
    const bool whole = !result.plan.stepLimit;
    if (ran.samples.size() != result.plan.launches.size() ||
        (whole && std::ranges::any_of(ran.samples, &std::vector<Sample>::empty)))
        return protocol::damaged();
    result.checks = std::move(ran.checks);
    result.changed = std::move(ran.changed);
    result.transfers = ran.transfers;
    result.checkedLaunches = std::move(ran.checkedLaunches);
    result.finding =
        ran.overrun ? explainOverrun(*ran.overrun, result.plan, build) : simulatorFinding(result.driverOutput);
    for (std::size_t index = 0; whole && index < ran.samples.size(); ++index)
        result.timings.push_back(summarize(result.plan.launches[index].kernel, ran.samples[index]));
    return result;
}

Result<RunResult> Session::tryVariant(protocol::TryVariant request, const Build& build, const Supervision& supervision)
{
    CLDECK_CHECK(load(build.bundle.program, supervision));
    RunPlan light = withoutBytes(request.plan);
    if (std::ranges::any_of(m_held.variants, [&](const auto& held) { return held.second == request.inputs; }))
        request.plan = light;
    std::erase_if(m_held.variants, [&](const auto& held) { return !holds(request.keep, held.first); });
    m_held.variants[request.variant] = request.inputs;
    auto ran = m_worker.ask(std::move(request), supervision);
    if (!ran)
        return fail(m_worker.abandon(ran.error().message, ran.error().fault));
    CLDECK_TRY(RunResult result, interpret(std::move(*ran), std::move(light), build));
    // An out-of-bounds write may have hit anything that the other variants use.
    if (!result.finding.empty())
        m_worker.abandon(result.finding);
    return result;
}

bool Session::holdsVariant(std::uint64_t variant) const
{
    return m_held.generation == m_worker.generation() && m_held.variants.contains(variant);
}

Result<std::vector<std::vector<Sample>>> Session::timeVariant(std::uint64_t variant, std::uint64_t repeats,
                                                              const Supervision& supervision)
{
    CLDECK_TRY(auto repeated, m_worker.ask(protocol::TimeVariant{variant, repeats}, supervision));
    if (repeated.refusal)
        return fail(m_worker.abandon(explainRefusal(*repeated.refusal, {}, {}).message));
    if (repeated.samples.empty() || std::ranges::any_of(repeated.samples, &std::vector<Sample>::empty))
        return protocol::damaged();
    return std::move(repeated.samples);
}

Result<> Session::checkHeld(std::uint64_t run) const
{
    if (m_held.run != run || m_held.generation != m_worker.generation())
        return fail(Fault::Driver, Message::tr("The data of this run is gone. Run again to see it."));
    return {};
}

Result<std::vector<Timing>> Session::measure(const RunResult& run, std::optional<std::uint64_t> repeats,
                                             const Supervision& supervision)
{
    constexpr std::uint64_t second = 1'000'000'000;
    // A kernel that writes out of bounds is not run again, and a slow one has been measured well enough.
    const auto isSlow = [](const Timing& timing) {
        return timing.median * static_cast<double>(timing.nanoseconds.size()) > second;
    };
    const bool isStateful = m_held.program && keepsState(*m_held.program);
    if (!run.finding.empty() || repeats == 0 || (!repeats && (isStateful || std::ranges::any_of(run.timings, isSlow))))
        return run.timings;
    CLDECK_CHECK(checkHeld(run.id));
    CLDECK_TRY(const auto repeated,
               m_worker.ask(protocol::Repeat{repeats.value_or(3), repeats.value_or(500), second / 4}, supervision));
    if (repeated.refusal)
        return fail(m_worker.abandon(explainRefusal(*repeated.refusal, run.plan, {}).message));
    if (repeated.samples.size() != run.timings.size() ||
        std::ranges::any_of(repeated.samples, &std::vector<Sample>::empty))
        return protocol::damaged();
    std::vector<Timing> timings;
    timings.reserve(run.timings.size());
    for (std::size_t index = 0; index < run.timings.size(); ++index)
        timings.push_back(summarize(run.timings[index].kernel, repeated.samples[index]));
    return timings;
}

Result<Bytes> Session::read(std::uint64_t run, std::uint64_t buffer, std::uint64_t offset, std::uint64_t size,
                            const Supervision& supervision)
{
    CLDECK_CHECK(checkHeld(run));
    CLDECK_TRY(auto chunk, m_worker.ask(protocol::Read{buffer, offset, size}, supervision));
    return std::move(chunk.bytes);
}

Result<> Session::readInto(std::uint64_t run, std::uint64_t buffer, SharedMemory& memory,
                           const Supervision& supervision)
{
    CLDECK_CHECK(checkHeld(run));
    const std::span<char> whole = memory.bytes();
    if (!m_device.driver.connection) {
        CLDECK_CHECK(m_worker.ask(protocol::Read{buffer, 0, whole.size(), memory.path()}, supervision));
        return {};
    }
    constexpr std::uint64_t piece = 16 * mebibyte;
    for (std::uint64_t offset = 0; offset < whole.size(); offset += piece) {
        CLDECK_TRY(const Bytes bytes, read(run, buffer, offset, piece, supervision));
        if (bytes.size() != std::min(piece, whole.size() - offset))
            return protocol::damaged();
        bytes.copy(&whole[offset], bytes.size());
    }
    return {};
}

Result<Bytes> Session::readBefore(const RunResult& run, std::uint64_t buffer, const Supervision& supervision)
{
    const BufferPlan& plan = run.plan.buffers.at(buffer);
    const std::uint64_t piece = std::max<std::uint64_t>(1, 16 * mebibyte / plan.layout.size);
    Bytes bytes;
    for (std::uint64_t first = 0; first < plan.count; first += piece) {
        const Query query = Query::range(plan.layout, first, std::min(piece, plan.count - first));
        CLDECK_TRY(const Answer answer, inspect(run.id, {buffer, Moment::Before, query}, supervision));
        bytes += answer.bytes;
    }
    return bytes;
}

Result<Answer> Session::inspect(std::uint64_t run, protocol::Inspect request, const Supervision& supervision)
{
    CLDECK_CHECK(checkHeld(run));
    return m_worker.ask(std::move(request), supervision);
}

Result<Layout> Session::layoutOf(const Build& build, const std::string& type, const Supervision& supervision)
{
    CLDECK_TRY(auto described, describe(build.bundle, {type}, supervision));
    if (described.layouts.empty())
        return badInput(Message::tr("The source has no type \"%1\" that a buffer can hold.").with(abbreviated(type)));
    return std::move(described.layouts.front());
}

Result<> Session::save(const RunResult& run, std::uint64_t buffer, const fs::path& file, const Supervision& supervision)
{
    constexpr std::uint64_t piece = 16 * mebibyte;
    const BufferPlan& variable = run.plan.buffers.at(buffer);
    if (variable.size() == 0)
        return badInput(Message::tr("The variable \"%1\" is of another kind: %2.")
                            .with(variable.name, variable.memory.kind == MemoryKind::Pipe ? "pipe" : "sampler"));
    DataArray data{{}, variable.shape};
    data.bytes.reserve(variable.size());
    for (std::uint64_t offset = 0; offset < variable.size(); offset += piece) {
        CLDECK_TRY(const Bytes bytes, read(run.id, buffer, offset, piece, supervision));
        data.bytes += bytes;
    }
    return writeDataFile(file, variable.layout, data);
}

} // namespace cldeck
