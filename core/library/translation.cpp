#include "core/library/translation.h"

#include "core/base/digest.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/run/value_packing.h"
#include "core/workflows/build.h"
#include "core/workflows/device_choice.h"

#include <fmt/format.h>

namespace cldeck::library {
namespace {

std::string_view textOf(std::span<const std::byte> bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Checks the element type and size. Bytes match any type, and 16-bit integers may hold halves.
Result<> checkElements(const KernelArgument::Memory& memory, const Layout& layout)
{
    const auto scalar = layout.denseScalar();
    if (scalar && memory.numberSize > 1 &&
        (memory.numberSize != scalarSize(*scalar) ||
         memory.isFloatingPoint != (isReal(*scalar) && scalar != Scalar::Half)))
        return badInput(
            Message::verbatim(fmt::format("The memory holds {}-bit {}, which are no {}.", 8 * memory.numberSize,
                                          memory.isFloatingPoint ? "floats" : "integers", scalarName(*scalar))));
    if (memory.bytes.empty() || memory.bytes.size() % layout.size != 0)
        return badInput(
            Message::verbatim(fmt::format("The memory has {} bytes, and must hold one or more {} of {} bytes each.",
                                          memory.bytes.size(), layout.name, layout.size)));
    return {};
}

/// Memory that is passed twice is one buffer. Returns the variable's name.
Result<std::string> variableFor(const KernelArgument::Memory& memory, const Parameter& parameter, Project& project,
                                CallMemories& memories)
{
    if (!parameter.isBuffer())
        return badInput(Message::verbatim("This parameter takes no buffer."));
    const std::string type = parameter.layout ? parameter.elementType() : "uchar";
    if (parameter.layout || memory.bytes.empty())
        CLDECK_CHECK(checkElements(memory, parameter.layout.value_or(vectorLayout(Scalar::UChar, 1))));
    for (std::size_t index = 0; KernelArgument::Memory & known : memories) {
        const std::string_view earlier = textOf(known.bytes);
        const std::string_view given = textOf(memory.bytes);
        if (earlier.data() == given.data() && earlier.size() == given.size()) {
            known.writable = memory.writable != nullptr ? memory.writable : known.writable;
            if (project.variables[index].type != type) // No tolerance of either type is right for it.
                project.variables[index].type = "uchar";
            return project.variables[index].name;
        }
        const bool overlaps = std::less()(earlier.data(), given.data() + given.size()) &&
                              std::less()(given.data(), earlier.data() + earlier.size());
        if (overlaps && (known.writable != nullptr || memory.writable != nullptr))
            return badInput(Message::verbatim("The memory overlaps that of " + project.variables[index].name + "."));
        ++index;
    }
    memories.push_back(memory);
    project.variables.push_back({.name = parameter.name,
                                 .type = type,
                                 .contents = {.kind = Contents::Kind::Memory,
                                              .text = digestOf(textOf(memory.bytes)),
                                              .memory = std::make_shared<std::string>(textOf(memory.bytes))}});
    return parameter.name;
}

Result<Argument> argumentFor(const KernelArgument& given, const Parameter& parameter, Project& project,
                             CallMemories& memories)
{
    using Made = Result<Argument>;
    return std::visit(Overloaded{[&](const KernelArgument::Memory& memory) -> Made {
                                     CLDECK_TRY(std::string name, variableFor(memory, parameter, project, memories));
                                     return Argument{.kind = Argument::Kind::Variable, .text = std::move(name)};
                                 },
                                 [](std::nullptr_t) -> Made { return Argument{.kind = Argument::Kind::Null}; },
                                 [](const KernelArgument::Local& local) -> Made {
                                     return Argument{.kind = Argument::Kind::Local,
                                                     .text = std::to_string(local.bytes)};
                                 },
                                 [](const std::vector<std::byte>& bytes) -> Made {
                                     return Argument{.value = spellInBytes(textOf(bytes))};
                                 },
                                 [](auto number) -> Made { return Argument{.value = {.term = formatNumber(number)}}; }},
                      given.content());
}

} // namespace

Supervision supervisionFor(const CallOptions& options)
{
    if (options.timeout.count() < 0)
        throw Failure(Failure::Cause::Input, "The time-out is negative.");
    // A longer one would overflow the clock.
    Supervision supervision{options.stop, std::min<std::chrono::milliseconds>(options.timeout, std::chrono::years(1))};
    if (options.onProgress)
        supervision.onProgress = [&options](const Message& progress) {
            if (!progress.empty())
                options.onProgress(progress.render());
        };
    return supervision;
}

void raise(const Error& error)
{
    using enum Failure::Cause;
    throw Failure(error.fault == Fault::Stopped  ? Stopped
                  : error.fault == Fault::Driver ? Driver
                                                 : Input,
                  error.message.render());
}

workflows::ProjectInput inputFor(const Program& program, const Device& device, bool runsKernels)
{
    if (program.file.empty() && program.source.empty())
        throw Failure(Failure::Cause::Input, "The program has neither a file nor a source.");
    workflows::OpenRequest request{.file = program.file.empty() ? "kernel.cl" : program.file,
                                   .options = program.options,
                                   .trust = program.trust,
                                   .runsKernels = runsKernels};
    for (const auto& [name, value] : program.parameters)
        request.settings.push_back(fmt::format("{}={}", name, value));
    workflows::ProjectInput input = valueOrRaise(workflows::openInput(request));
    if (!program.source.empty())
        input.overlay[input.project.resolve(input.project.sources.front())] = replaced(program.source, "\r\n", "\n");
    input.device = device;
    input.session = input.sessionToUse();
    return input;
}

std::vector<Device> devicesNamed(const std::vector<std::string>& names, const Supervision& supervision)
{
    Connections connections;
    auto chosen = workflows::chooseDevices(connections, {}, names, supervision);
    if (supervision.stop.stop_requested()) // A stopped scan does not fail: it only lacks devices.
        raise({Fault::Stopped, Message::tr("Stopped.")});
    return valueOrRaise(std::move(chosen)).devices;
}

CallMemories applyCall(const KernelCall& call, workflows::ProjectInput& input, const Supervision& supervision)
{
    const workflows::BuildReport built = workflows::buildProject({input}, supervision);
    if (!built.build)
        raise(built.verdict.failure().value_or(Error()));
    input.build = built.build;
    if (!built.build->ok)
        return {};
    const Kernel* kernel = findNamed(built.build->kernels, call.kernel);
    if (kernel == nullptr)
        raise({Fault::Input, withSuggestion(Message::tr("The program has no kernel \"%1\".").with(call.kernel),
                                            call.kernel, namesOf(built.build->kernels))});
    const std::vector<Parameter>& parameters = kernel->parameters;
    if (call.arguments.size() != parameters.size())
        raise({Fault::Input,
               Message::tr("The number of arguments is %1, but the kernel \"%2\" takes %3: %4.")
                   .with(call.arguments.size(), call.kernel, parameters.size(), join(namesOf(parameters), ", "))});
    input.project.variables.clear();
    if (auto& space = input.project.tune) // These are about the launches that the call replaces.
        std::tie(space->kernel, space->flops, space->scratch) = std::tuple("", "", std::vector<std::string>());
    CallMemories memories;
    Launch launch{call.kernel, extentOf(call.global), extentOf(call.local)};
    for (std::size_t index = 0; index < parameters.size(); ++index)
        launch.arguments.push_back(valueOrRaise(at(
            parameters[index].name, argumentFor(call.arguments[index], parameters[index], input.project, memories))));
    input.project.steps = {std::move(launch)};
    return memories;
}

} // namespace cldeck::library
