#include "core/trace/ledger/kernel_sources.h"

#include "core/api/constants.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/dialect.h"
#include "core/compiler/program_tokens.h"
#include "core/devices/decode.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/ledger/commands.h"

namespace cldeck {
namespace {

constexpr std::size_t programLimit = 64;

/// The dialect of the context's first device. If it names none, the one that all devices share, if they do.
std::optional<Dialect> dialectIn(const trace::Trace& trace, trace::ObjectIndex context)
{
    const trace::CallFields creator(trace, trace.objects()[context].created);
    std::map<std::uint64_t, protocol::RawProperties> devices;
    for (const auto& [key, bytes] : trace.processOf(creator.index).facts) {
        if (creator("devices") == 0 || creator("devices") == key.first)
            devices[key.first].push_back({constantName(key.second), 0, bytes.size(), bytes});
    }
    std::optional<Dialect> shared;
    for (const auto& [handle, facts] : devices) {
        Device device;
        device.properties = decodeProperties(facts);
        const Dialect dialect = device.properties.list("CL_DEVICE_EXTENSIONS").empty() ? Dialect() : dialectOf(device);
        if (shared.value_or(dialect) != dialect)
            return std::nullopt;
        shared = dialect;
    }
    return shared;
}

/// Whether a condition names a macro that only the driver's own compiler can tell.
bool tellsCompilersApart(const protocol::Describe& request)
{
    const auto isDrivers = [&request](const Token& token) {
        return isVendorMacro(token.text) || (request.dialect.extensions.empty() && token.text.starts_with("cl_"));
    };
    for (const std::vector<Token>& tokens : tokensOfTexts(request.program)) {
        for (const auto directive : directivesOf(tokens)) {
            if (contains(directive[0].text, "if") && std::ranges::any_of(directive, isDrivers))
                return true;
        }
    }
    return false;
}

} // namespace

KernelSource SourceFinder::sourceOf(trace::ObjectIndex kernel)
{
    const trace::Trace& trace = m_ledger.trace();
    const ObjectState state = m_ledger.stateOf(kernel);
    const auto [known, isNew] = m_programs.try_emplace(state.owner);
    if (const auto dialect = isNew && m_programs.size() <= programLimit && state.context != trace::none
                                 ? dialectIn(trace, state.context)
                                 : std::nullopt) {
        protocol::Describe request{
            textOfProgram(trace, state.owner, trace.objects()[kernel].created), *dialect, {}, true};
        if (!request.program.units.empty() && !contains(lowercase(request.program.options), "clc++") &&
            !tellsCompilersApart(request))
            known->second = std::make_shared<const protocol::Describe>(std::move(request));
    }
    return {known->second, *trace.signatureOf(kernel)};
}

DryLaunch dryLaunchOf(const trace::Trace& trace, trace::CallIndex launch)
{
    const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, launch));
    DryLaunch dry{shape.global, shape.local, shape.offset};
    for (const trace::CallIndex setting : argumentsOfLaunch(trace, launch)) {
        const bool isValue = setting != trace::none && trace.calls()[setting].function == FunctionId::clSetKernelArg &&
                             !shape.signature->parameters[dry.values.size()].takesVariable();
        dry.values.emplace_back(isValue ? trace::CallFields(trace, setting).blob(3) : "");
    }
    return dry;
}

std::optional<ParsedKernel> SourceReader::read(const KernelSource& source, const std::stop_token& stop)
{
    if (!source.program || !m_obstacle.empty() || stop.stop_requested())
        return std::nullopt;
    const auto [known, isNew] = m_parsed.try_emplace(source.program);
    if (isNew) {
        auto described = m_language.ask(*source.program, {stop, std::chrono::seconds(20)});
        if (described && !described->hasErrors)
            known->second = {std::move(described->kernels),
                             std::make_unique<DryProgram>(std::move(described->functions))};
        else if (!described && described.error().fault == Fault::Driver)
            m_obstacle = Message::tr("Problems and advice that need a kernel's source were not looked for: %1")
                             .with(described.error().message);
    }
    const Kernel* kernel = findNamed(known->second.kernels, source.signature.name);
    if (kernel == nullptr || kernel->parameters.size() != source.signature.parameters.size())
        return std::nullopt;
    return ParsedKernel{*kernel, *known->second.program};
}

} // namespace cldeck
