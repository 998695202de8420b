#include "core/trace/replay/replay_programs.h"

#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/compiler/program_tokens.h"
#include "core/compiler/unusual_options.h"
#include "core/protocol/frames.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/kernel_sources.h"

namespace cldeck {
namespace {

/// The application's include folders are not here. The headers that were found in them are.
std::string localOptions(const std::string& options, const ProgramText& text)
{
    const auto parsed = parseOptions(options);
    return (text.headers.empty() ? "" : "-I . ") + (parsed && !parsed->includeFolders.empty() ? parsed->rest : options);
}

protocol::replay::NewProgram newProgramOf(const trace::Trace& trace, trace::CallIndex build, bool withSources)
{
    protocol::replay::NewProgram plan;
    if (build == trace::none)
        return plan;
    RecordedProgram program = programOfBuild(trace, build);
    if (program.units.empty()) {
        plan.text = {{}, {}, {}, localOptions(program.options, {}), program.form};
        if (!program.binary.empty())
            plan.text.units.push_back(std::move(program.binary));
        return plan;
    }
    plan.text = textOfBuild(trace, build);
    const bool links = trace.calls()[build].function == FunctionId::clLinkProgram;
    for (std::size_t index = 0; const RecordedUnit& unit : program.units) {
        // The very same text finds the driver's cache warm.
        if (!contains(unit.source, "include"))
            plan.text.units[index] = unit.source.empty() ? "\n" : unit.source;
        if (withSources)
            plan.sources.push_back({unit.source, unit.options, unit.headers});
        if (links)
            plan.unitOptions.push_back(localOptions(unit.options, plan.text));
        ++index;
    }
    plan.text.options = links ? program.options : localOptions(program.options, plan.text);
    return plan;
}

} // namespace

ReplayPrograms::Known& ReplayPrograms::knownOf(trace::ObjectIndex kernel)
{
    const trace::CallIndex build = m_trace.buildOf(kernel);
    Known*& known = m_byBuild[build];
    if (known != nullptr)
        return *known;
    protocol::replay::NewProgram program = newProgramOf(m_trace, build, m_includesSources);
    // From OpenCL C 2.0 on, each program may have variables of its own.
    const bool mayHaveState = contains(program.text.options, "-cl-std=") && !contains(program.text.options, "=CL1");
    const std::string key =
        digestOf(protocol::encode(protocol::Replay{{}, {program}})) + std::to_string(mayHaveState ? build : 0);
    program.id = static_cast<std::uint32_t>(m_byDigest.size());
    known = &m_byDigest.try_emplace(key, Known{std::move(program)}).first->second;
    return *known;
}

const protocol::replay::NewProgram& ReplayPrograms::programOf(trace::ObjectIndex kernel, ProgramVariant variant)
{
    Known& known = knownOf(kernel);
    if (variant == ProgramVariant::Recorded || known.program.text.form != ProgramForm::Source)
        return known.program;
    if (!known.variants.contains(variant))
        known.variants[variant] = variantOf(known.program, variant);
    return known.variants[variant];
}

Message ReplayPrograms::obstacleFor(trace::ObjectIndex kernel, trace::CallIndex launch, const Device& device)
{
    const ProgramText& text = programOf(kernel).text;
    if (text.units.empty())
        return Message::tr("The trace has neither the source nor a binary of its program.");
    // Some drivers abort on a form that they do not know.
    if (text.form == ProgramForm::DeviceBinary) {
        if (const std::string recorded = nameOfDevice(m_trace, deviceOfQueue(m_trace, m_trace.queueOf(launch)));
            recorded != device.name)
            return Message::tr("The application loaded its program as a binary for %1. Record it from source.")
                .with(recorded);
    }
    if ((text.form == ProgramForm::Spir && !device.hasExtension("cl_khr_spir")) ||
        (text.form == ProgramForm::SpirV && device.properties.text("CL_DEVICE_IL_VERSION").empty()))
        return Message::tr("Its program is %1, which this device does not take.")
            .with(text.form == ProgramForm::Spir ? "SPIR" : "SPIR-V");
    return {};
}

ReplayPrograms::Known& ReplayPrograms::parsedOf(trace::ObjectIndex kernel)
{
    Known& known = knownOf(kernel);
    if (known.functions)
        return known;
    protocol::Described described;
    if (const auto request = describeRequestOf(m_trace, m_trace.buildOf(kernel)))
        described = m_language.ask(*request, {m_stop, std::chrono::seconds(20)}).value_or(protocol::Described());
    known.kernels = std::move(described.kernels);
    known.functions = std::make_unique<DryProgram>(std::move(described.functions));
    return known;
}

const Parameter& ReplayPrograms::parameterOf(trace::ObjectIndex kernel, std::size_t position)
{
    const Kernel& signature = *m_trace.signatureOf(kernel);
    const Kernel* parsed = findNamed(parsedOf(kernel).kernels, signature.name);
    const bool isSame = parsed != nullptr && parsed->parameters.size() == signature.parameters.size();
    return (isSame ? *parsed : signature).parameters[position];
}

std::optional<Layout> ReplayPrograms::layoutOf(trace::ObjectIndex kernel, std::size_t position)
{
    const Parameter& recorded = m_trace.signatureOf(kernel)->parameters[position];
    if (recorded.layout && !recorded.pointsToBytes())
        return recorded.layout;
    const auto layout = parameterOf(kernel, position).contentLayout();
    return layout && layout->isSound() && !layout->components.empty() ? layout : recorded.layout;
}

bool ReplayPrograms::packsIntegers(trace::ObjectIndex kernel)
{
    if (kernel == trace::none)
        return false;
    Known& known = knownOf(kernel);
    if (!known.packsIntegers)
        known.packsIntegers = mayPackIntegers(known.program.text);
    return *known.packsIntegers;
}

bool ReplayPrograms::sourceOf(trace::ObjectIndex kernel, bool (DryProgram::*question)(std::string_view) const)
{
    return kernel != trace::none &&
           std::invoke(question, parsedOf(kernel).functions, m_trace.signatureOf(kernel)->name);
}

bool ReplayPrograms::hasRelaxedMath(trace::ObjectIndex kernel)
{
    return kernel != trace::none &&
           (hasRelaxingOption(programOf(kernel)) || sourceOf(kernel, &DryProgram::usesNativeMath));
}

std::vector<std::string> unusualOptionsIn(const trace::Trace& trace)
{
    std::vector<std::string> found;
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        if (!isBuild(trace.calls()[call].function))
            continue;
        const trace::CallFields build(trace, call);
        addUnusualOptions(validUtf8(build.blob(build.function.find("options"))), found);
    }
    return found;
}

} // namespace cldeck
