// Turns the caller's arguments and memory into a project's launch and variables.
#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/library/translation.h"
#include "core/model/variable_kinds.h"
#include "core/run/value_packing.h"
#include "core/workflows/build.h"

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
    const auto scalar = layout.commonScalar();
    if (scalar && memory.numberSize > 0 &&
        (memory.numberSize != scalarSize(*scalar)
             ? memory.numberSize > 1 || memory.itemSize > 0
             : memory.isFloatingPoint != isReal(*scalar) && scalar != Scalar::Half))
        return badInput(
            Message::verbatim(fmt::format("The memory holds {}-bit {}, which are no {}.", 8 * memory.numberSize,
                                          memory.isFloatingPoint ? "floats" : "integers", scalarName(*scalar))));
    if (scalar && !layout.denseScalar() && memory.numberSize == scalarSize(*scalar) &&
        memory.rowLength == layout.components.size())
        return badInput(Message::verbatim(fmt::format("A {} has padding, so each row needs {} numbers and not {}.",
                                                      layout.name, layout.size / memory.numberSize, memory.rowLength)));
    if (memory.numberSize == 0 && memory.itemSize > 1 && layout.components.size() > 1 &&
        memory.itemSize % layout.size != 0)
        return badInput(Message::verbatim(fmt::format("Each struct has {} bytes, but a {} has {}, with its padding.",
                                                      memory.itemSize, layout.name, layout.size)));
    if (memory.bytes.empty() || memory.bytes.size() % layout.size != 0)
        return badInput(
            Message::verbatim(fmt::format("The memory has {} bytes, and must hold one or more {} of {} bytes each.",
                                          memory.bytes.size(), layout.name, layout.size)));
    return {};
}

class ArgumentBinder {
public:
    ArgumentBinder(Project& project, const CallOptions& options) : m_project(project), m_options(options) {}

    [[nodiscard]] const CallMemories& memories() const { return m_memories; }

    Result<Argument> argumentFor(const KernelArgument& given, const Parameter& parameter)
    {
        using Made = Result<Argument>;
        const auto memory = [&](const KernelArgument::Memory& bytes) -> Made {
            CLDECK_TRY(std::string name, variableFor(bytes, parameter));
            return Argument{.kind = Argument::Kind::Variable, .text = std::move(name)};
        };
        const auto list = [&parameter](const KernelArgument::Numbers& numbers) -> Made {
            if (parameter.isBuffer())
                return badInput(Message::verbatim("This parameter takes a buffer, so pass an array."));
            Value value{Value::Kind::List};
            for (const auto& number : numbers)
                value.items.push_back({.term = std::visit([](auto one) { return formatNumber(one); }, number)});
            return Argument{.value = std::move(value)};
        };
        return std::visit(
            Overloaded{memory, list, [](std::nullptr_t) -> Made { return Argument{.kind = Argument::Kind::Null}; },
                       [](const KernelArgument::Local& local) -> Made {
                           return Argument{.kind = Argument::Kind::Local, .text = std::to_string(local.bytes)};
                       },
                       [](const std::vector<std::byte>& bytes) -> Made {
                           return Argument{.value = spellInBytes(textOf(bytes))};
                       },
                       [](auto number) -> Made { return Argument{.value = {.term = formatNumber(number)}}; }},
            given.content());
    }

    Result<> replaceContents(const std::string& name, const KernelArgument& given)
    {
        Variable* variable = findNamed(m_project.variables, name);
        if (variable == nullptr)
            return badInput(withSuggestion(Message::tr("The project has no variable \"%1\".").with(name), name,
                                           namesOf(m_project.variables)));
        const auto* memory = std::get_if<KernelArgument::Memory>(&given.content());
        if (memory == nullptr || !kindOf(*variable).hasElements || variable->kind == MemoryKind::SubBuffer)
            return badInput(Message::verbatim("Only a variable with contents of its own can be given memory."));
        const auto layout =
            builtinLayout(variable->kind == MemoryKind::Image
                              ? pixelType(optionValue(*variable, "order"), optionValue(*variable, "channel"))
                              : variable->type);
        if (layout || memory->bytes.empty())
            CLDECK_CHECK(checkElements(*memory, layout.value_or(vectorLayout(Scalar::UChar, 1))));
        CLDECK_TRY(variable->contents, contentsFor(name, {memory->bytes}));
        return {};
    }

private:
    Result<Contents> contentsFor(const std::string& variable, const KernelArgument::Memory& memory)
    {
        CLDECK_TRY(const auto copy, blockOf(memory.bytes.size(), m_options));
        std::memcpy(copy->bytes().data(), memory.bytes.data(), memory.bytes.size());
        m_memories[variable] = {memory, copy};
        return Contents{.kind = Contents::Kind::Memory, .memory = copy};
    }

    /// Memory that is passed twice is one buffer. Returns the variable's name.
    Result<std::string> variableFor(const KernelArgument::Memory& memory, const Parameter& parameter)
    {
        if (!parameter.isBuffer())
            return badInput(Message::verbatim(parameter.takesVariable()
                                                  ? "A parameter of this type needs a project."
                                                  : "This parameter takes a value, and no buffer."));
        const std::string type = parameter.layout ? parameter.elementType() : "uchar";
        if (parameter.layout || memory.bytes.empty())
            CLDECK_CHECK(checkElements(memory, parameter.layout.value_or(vectorLayout(Scalar::UChar, 1))));
        for (Variable& variable : m_project.variables) {
            KernelArgument::Memory& known = m_memories.at(variable.name).given;
            const std::string_view earlier = textOf(known.bytes);
            const std::string_view given = textOf(memory.bytes);
            if (earlier.data() == given.data() && earlier.size() == given.size()) {
                known.writable = memory.writable != nullptr ? memory.writable : known.writable;
                if (variable.type != type) // No tolerance of either type is right for it.
                    variable.type = "uchar";
                return variable.name;
            }
            const bool overlaps = std::less()(earlier.data(), given.data() + given.size()) &&
                                  std::less()(given.data(), earlier.data() + earlier.size());
            if (overlaps && (known.writable != nullptr || memory.writable != nullptr))
                return badInput(Message::verbatim("The memory overlaps that of " + variable.name + "."));
        }
        CLDECK_TRY(Contents contents, contentsFor(parameter.name, memory));
        m_project.variables.push_back({.name = parameter.name, .type = type, .contents = std::move(contents)});
        return parameter.name;
    }

    Project& m_project;
    const CallOptions& m_options;
    CallMemories m_memories;
};

void applyCall(const KernelCall& call, workflows::ProjectInput& input, ArgumentBinder& binder,
               const Supervision& supervision)
{
    const workflows::BuildReport built = workflows::buildProject({input}, supervision);
    if (!built.build)
        raise(built.verdict.failure().value_or(Error()));
    input.build = built.build;
    if (!built.build->ok)
        return;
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
    Launch launch{call.kernel, extentOf(call.global), extentOf(call.local)};
    for (std::size_t index = 0; index < parameters.size(); ++index)
        launch.arguments.push_back(
            valueOrRaise(at(parameters[index].name, binder.argumentFor(call.arguments[index], parameters[index]))));
    input.project.steps = {std::move(launch)};
}

} // namespace

CallMemories applyMemory(const Program& program, workflows::ProjectInput& input, const CallOptions& options)
{
    ArgumentBinder binder(input.project, options);
    if (program.call && !program.inputs.empty())
        throw Failure(Failure::Cause::Input, "A call has its memory among its arguments, and takes no inputs.");
    if (program.call)
        applyCall(*program.call, input, binder, supervisionFor(options));
    for (const auto& [name, given] : program.inputs)
        valueOrRaise(at(name, binder.replaceContents(name, given)));
    for (Variable& variable : input.project.variables) {
        if (!program.inputs.empty() && variable.expect && variable.expect->contents.kind != Contents::Kind::Variable)
            variable.expect.reset();
    }
    return binder.memories();
}

} // namespace cldeck::library
