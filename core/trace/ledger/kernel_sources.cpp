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

} // namespace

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

std::optional<protocol::Describe> describeRequestOf(const trace::Trace& trace, trace::CallIndex build)
{
    if (build == trace::none)
        return std::nullopt;
    const auto firstOf = [&trace](trace::CallIndex call) {
        return trace.processOf(call).handles.find(trace::CallFields(trace, call).at(0), call);
    };
    trace::ObjectIndex context = firstOf(build);
    if (context != trace::none && trace.objects()[context].kind == trace::ObjectKind::Program)
        context = firstOf(trace.objects()[context].created);
    protocol::Describe request{textOfBuild(trace, build), {}, {}, true};
    request.dialect = context != trace::none ? dialectIn(trace, context).value_or(Dialect()) : Dialect();
    return !request.program.units.empty() ? std::optional(std::move(request)) : std::nullopt;
}

KernelSource SourceFinder::sourceOf(trace::ObjectIndex kernel)
{
    const auto [known, isNew] = m_programs.try_emplace(m_trace.buildOf(kernel));
    auto request = isNew && m_programs.size() <= m_limit ? describeRequestOf(m_trace, known->first) : std::nullopt;
    if (request && !contains(lowercase(request->program.options), "clc++") && !tellsCompilersApart(*request))
        known->second = std::make_shared<const protocol::Describe>(std::move(*request));
    return {known->second, *m_trace.signatureOf(kernel)};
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
