#include "core/trace/extraction/extracted_launches.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"
#include "core/project/settings.h"
#include "core/run/session.h"
#include "core/run/value_packing.h"
#include "core/trace/extraction/extracted_memory.h"
#include "core/trace/extraction/program_files.h"

#include <CL/cl.h>
#include <fmt/format.h>

#include <set>

namespace cldeck {

namespace {

using trace::none;

bool hasPadding(const Layout& layout)
{
    std::uint64_t used = 0;
    for (const Component& component : layout.components)
        used += scalarSize(component.scalar);
    return used != layout.size;
}

class StepWriter {
public:
    StepWriter(Draft& draft, const Ledger& ledger, const std::vector<RecordedStep>& steps)
        : m_draft(draft), m_trace(ledger.trace()), m_steps(steps), m_memory(ledger, draft)
    {
    }

    Result<> write(const std::stop_token& stop)
    {
        CLDECK_CHECK(findPrograms());
        CLDECK_CHECK(addPrograms(m_draft, m_programs));
        findTypes(stop);
        for (const RecordedStep& step : m_steps) {
            for (std::size_t index = 0; index < step.arguments.size(); ++index) {
                if (step.arguments[index].kind == RecordedArgument::Kind::Memory)
                    m_memory.declare(step.arguments[index].view, nameFor(step, index), elementOf(step, index));
            }
        }
        for (const RecordedStep& step : m_steps) {
            if (step.shape.signature == nullptr)
                m_memory.declare({step.transfer.to.memory}, "staging", {});
        }
        CLDECK_CHECK(m_memory.addVariables());
        for (const RecordedStep& step : m_steps) {
            if (stop.stop_requested())
                return fail(Fault::Stopped, Message::tr("Stopped."));
            CLDECK_CHECK(step.shape.signature != nullptr ? addLaunch(step) : m_memory.transfer(step));
        }
        m_memory.finish();
        if (m_exchanges)
            allowForAtomicSums();
        return {};
    }

private:
    Result<> findPrograms()
    {
        for (const RecordedStep& step : m_steps) {
            if (step.shape.signature == nullptr || m_programOf.contains(step.shape.kernel))
                continue;
            const auto device = deviceOfQueue(m_trace, m_trace.queueOf(step.call));
            const auto build = m_trace.buildOf(step.shape.kernel);
            if (build == none)
                return badInput(Message::tr("The trace has no build of the kernel %1.").with(step.shape.name()));
            RecordedProgram program =
                programOfBuild(m_trace, build, device != none ? m_trace.objects()[device].handle : 0);
            const auto index = static_cast<std::size_t>(std::ranges::find(m_programs, program, &UsedProgram::program) -
                                                        m_programs.begin());
            if (index == m_programs.size()) {
                m_programs.push_back({std::move(program)});
                m_draft.provenance.binaries = fetchedBinariesOf(m_trace, build);
            }
            m_programs[index].kernels[step.shape.signature->name] = step.shape.signature->name;
            m_programOf[step.shape.kernel] = index;
            m_draft.provenance.device = nameOfDevice(m_trace, device);
        }
        return {};
    }

    [[nodiscard]] const std::string& kernelOf(const RecordedStep& step) const
    {
        return m_programs[m_programOf.at(step.shape.kernel)].kernels.at(step.shape.signature->name);
    }

    /// Drivers give only the name of a typedef or struct, and know no casts, so libclang finds the layout. Without it,
    /// they stay bytes.
    void findTypes(const std::stop_token& stop)
    {
        if (m_programs.front().program.units.empty())
            return;
        const auto isOpaque = [](const Parameter& parameter) {
            return parameter.pointsToBytes() ||
                   (!parameter.layout && parameter.imageType().empty() && !parameter.isSampler());
        };
        for (const auto& [name, text] : m_draft.files) {
            m_hasUnions = m_hasUnions || contains(text, "union");
            m_exchanges = m_exchanges || std::ranges::any_of(tokenize(text), isAtomicExchange, &Token::text);
        }
        if (m_exchanges || std::ranges::any_of(m_steps, [&](const RecordedStep& step) {
                return step.shape.signature != nullptr &&
                       std::ranges::any_of(step.shape.signature->parameters, isOpaque);
            }))
            m_parsed = parseKernels(m_draft, stop);
    }

    [[nodiscard]] Parameter parameterOf(const RecordedStep& step, std::size_t index) const
    {
        Parameter parameter = step.shape.signature->parameters[index];
        if (const Kernel* parsed = findNamed(m_parsed, kernelOf(step));
            parsed != nullptr && parsed->parameters.size() == step.arguments.size()) {
            parameter = parameter.layout ? parameter : parsed->parameters[index];
            parameter.use = parsed->parameters[index].use;
            parameter.layout = parameter.contentLayout();
        }
        // What looks like padding may be the rest of a union.
        if (parameter.layout && (!parameter.layout->isSound() || parameter.layout->components.empty() ||
                                 (m_hasUnions && hasPadding(*parameter.layout))))
            parameter.layout.reset();
        return parameter;
    }

    [[nodiscard]] std::string nameFor(const RecordedStep& step, std::size_t index) const
    {
        const std::string name = parameterOf(step, index).name;
        return isIdentifier(name) ? name.substr(0, 60) : "arg" + std::to_string(index);
    }

    [[nodiscard]] std::optional<Layout> elementOf(const RecordedStep& step, std::size_t index) const
    {
        const Parameter parameter = parameterOf(step, index);
        if (!parameter.layout)
            return std::nullopt;
        Layout layout = *parameter.layout;
        for (const unsigned width : {1U, 2U, 3U, 4U, 8U, 16U}) {
            if (Layout builtin = vectorLayout(layout.components.front().scalar, width);
                builtin.components == layout.components && builtin.size == layout.size)
                return builtin;
        }
        // Linked units may each define a different type under the same name.
        layout.name = parameter.elementType();
        return m_draft.project.link.empty() ? std::optional(layout) : std::nullopt;
    }

    /// Spells the argument in its own type if that gives the same bits back, and else as bytes.
    [[nodiscard]] Value valueOf(const RecordedStep& step, std::size_t index) const
    {
        const Bytes& bytes = step.arguments[index].value;
        const auto layout = parameterOf(step, index).layout;
        const RecordedProgram& program = m_programs.front().program;
        // The driver told the types of the program that it built, but may not tell those of its binary.
        if (!layout || layout->size != bytes.size() ||
            (program.form == ProgramForm::DeviceBinary && !program.loadedAsBinary))
            return spellInBytes(bytes);
        Value value = unpackValue(bytes, *layout);
        const auto packed = packValue(value, *layout, {});
        const bool same = packed && std::ranges::all_of(layout->components, [&](const Component& one) {
                              return bytes.compare(one.offset, scalarSize(one.scalar), *packed, one.offset,
                                                   scalarSize(one.scalar)) == 0;
                          });
        // A project file cannot tell -0 from 0.
        return same && value.term != "-0" ? value : spellInBytes(bytes);
    }

    std::string samplerFor(trace::ObjectIndex sampler, const std::string& name)
    {
        if (const auto known = m_samplers.find(sampler); known != m_samplers.end())
            return known->second;
        const auto settings = settingsOfSampler(m_trace, sampler);
        const auto nameIn = [&settings](NameTable table, std::uint64_t key) {
            return enumName(table, static_cast<std::int64_t>(settings.at(key)));
        };
        m_draft.project.variables.push_back({.name = m_draft.claimName(name),
                                             .type = {},
                                             .kind = MemoryKind::Sampler,
                                             .options = {{"coordinates", nameIn(names::coordinates, 0)},
                                                         {"addressing", nameIn(names::addressingModes, 1)},
                                                         {"filter", nameIn(names::filterModes, 2)}}});
        return m_samplers[sampler] = m_draft.project.variables.back().name;
    }

    Argument argumentOf(const RecordedStep& step, std::size_t index)
    {
        switch (const RecordedArgument& recorded = step.arguments[index]; recorded.kind) {
        case RecordedArgument::Kind::Null:
            return {Argument::Kind::Null};
        case RecordedArgument::Kind::Local:
            return {Argument::Kind::Local, {}, std::to_string(recorded.localBytes)};
        case RecordedArgument::Kind::Memory:
            return {Argument::Kind::Variable, {}, m_memory.nameOf(recorded.view)};
        case RecordedArgument::Kind::Sampler:
            return {Argument::Kind::Variable, {}, samplerFor(recorded.sampler, nameFor(step, index))};
        default:
            return {Argument::Kind::Value, valueOf(step, index)};
        }
    }

    Result<> addLaunch(const RecordedStep& step)
    {
        CLDECK_CHECK(m_memory.beforeLaunch(step));
        Launch launch{kernelOf(step), extentOf(step.shape.global), extentOf(step.shape.local),
                      extentOf(step.shape.offset)};
        for (std::size_t index = 0; index < step.arguments.size(); ++index) {
            launch.arguments.push_back(argumentOf(step, index));
            if (step.arguments[index].kind == RecordedArgument::Kind::Memory &&
                parameterOf(step, index).use.isExchanged)
                m_exchanged.insert(m_memory.nameOf(step.arguments[index].view));
        }
        m_draft.project.steps.emplace_back(std::move(launch));
        return m_memory.afterLaunch(step);
    }

    /// Floats are added by atomic exchanges, in an order that changes their rounding from run to run. Where the terms
    /// of such a sum cancel, the error is that of a typical element.
    void allowForAtomicSums()
    {
        constexpr double share = roundingAllowance(Scalar::Float);
        overrideTolerance(m_draft.project, {.ulp = {}, .absolute = {}, .relative = share});
        for (Variable& variable : m_draft.project.variables) {
            const auto layout = builtinLayout(variable.type);
            if (!layout || !m_exchanged.contains(variable.name) || !variable.expect ||
                !variable.expect->tolerance.relative || variable.expect->contents.kind != Contents::Kind::File)
                continue;
            const double typical =
                std::ranges::min(typicalMagnitudes(*layout, m_draft.files[variable.expect->contents.text]));
            if (typical >= subnormalLimit(Scalar::Float))
                variable.expect->tolerance.absolute =
                    toDouble(parseNumber(fmt::format("{:.1e}", share * typical)).value_or(0.0));
        }
    }

    Draft& m_draft;
    const trace::Trace& m_trace;
    const std::vector<RecordedStep>& m_steps;
    ExtractedMemory m_memory;
    std::vector<UsedProgram> m_programs;
    std::map<trace::ObjectIndex, std::size_t> m_programOf; // By kernel.
    std::map<trace::ObjectIndex, std::string> m_samplers;
    std::vector<Kernel> m_parsed;
    bool m_hasUnions = false;
    bool m_exchanges = false;          // Whether a source has an atomic exchange.
    std::set<std::string> m_exchanged; // The variables that one is applied to.
};

} // namespace

Result<> addSteps(Draft& draft, const Ledger& ledger, const std::vector<RecordedStep>& steps,
                  const std::stop_token& stop)
{
    return StepWriter(draft, ledger, steps).write(stop);
}

} // namespace cldeck
