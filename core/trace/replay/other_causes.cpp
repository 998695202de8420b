// Runs a launch again in other ways, to tell a fault from chance, from rounding and from relaxed functions.
#include "core/data/rounding.h"
#include "core/run/run_result.h"
#include "core/trace/replay/replay_pass.h"

namespace cldeck {
namespace {

/// The standard lets relaxed functions be off by 8192 units in the last place of a float.
constexpr double smallError = 1e-3;

/// Whether each error is small beside its own number, beside the typical one, or else below `noise`.
bool hasSmallErrors(const ComparedOutput& output, double noise)
{
    const Layout& layout = output.data.layout;
    if (std::ranges::none_of(layout.components, isReal, &Component::scalar))
        return false;
    const std::string_view expected = wholeElements(output, output.expected);
    std::vector<double> magnitudes = typicalMagnitudes(layout, expected);
    std::erase(magnitudes, 0);
    const double typical = magnitudes.empty() ? 0 : std::ranges::min(magnitudes);
    return compare(layout, wholeElements(output, output.actual), expected,
                   {{}, std::max(smallError * typical, noise), smallError, false, true})
               .mismatches == 0;
}

bool isReordered(const ComparedOutput& output)
{
    const auto sorted = [&output](std::string_view bytes) {
        std::vector<std::string_view> elements(bytes.size() / output.data.layout.size);
        for (std::size_t at = 0; std::string_view & element : elements)
            element = bytes.substr(at++ * output.data.layout.size, output.data.layout.size);
        std::ranges::sort(elements);
        return elements;
    };
    return sorted(output.actual) == sorted(output.expected);
}

} // namespace

/// Runs the launch again on each device, from the same inputs.
Result<> ReplayPass::findOwnVariation(const ReplayStep& step, std::span<ComparedOutput> outputs)
{
    constexpr std::size_t repeats = 3;
    const std::size_t devices = m_options.devices.size();
    for (std::size_t turn = 0; turn < repeats * devices && std::ranges::any_of(outputs, isSuspect); ++turn) {
        ReplayDevice& device = m_player.devices()[turn % devices];
        device.add(protocol::replay::Restore());
        CLDECK_CHECK(m_player.enqueue(step, device));
        for (ComparedOutput& output : outputs) {
            if (!isSuspect(output))
                continue;
            ComparedOutput again{output.given, output.data,
                                 turn % devices + 1 < devices ? output.expected : output.actual};
            CLDECK_TRY(again.actual, device.download(output.data.part));
            again.actual.resize(again.expected.size());
            if (compareOutput(again, toleranceFor(output)); isSuspect(again))
                std::tie(output.outcome, output.note) =
                    std::pair(ReplayOutcome::NotDeterministic,
                              Message::tr("On %1, %2[%3] differs from run to run, with the same inputs.")
                                  .with(device.device().title(), nameOfMemory(output.given),
                                        again.comparison.firstIndex.value_or(0)));
        }
    }
    return {};
}

bool ReplayPass::roundsAsFloat(std::span<const LaunchMemory> given)
{
    return std::ranges::none_of(given, [this](const LaunchMemory& one) {
        return std::ranges::count(m_player.typedRowsOf(one).layout.components, Scalar::Double, &Component::scalar) > 0;
    });
}

/// Runs the launch on the first device with inputs that are off by a rounding, and with such constants and functions,
/// to see how far that moves its results.
Result<ReplayPass::Nudged> ReplayPass::runNudged(const ReplayStep& step, std::span<const LaunchMemory> given,
                                                 std::span<const ComparedOutput> outputs, std::uint32_t reach)
{
    ReplayDevice& device = m_player.devices().front();
    Nudged nudged{std::vector<std::vector<Bytes>>(outputs.size())};
    std::vector<protocol::replay::TypedRows> inputs;
    std::vector<protocol::replay::Upload> constants;
    device.add(protocol::replay::Restore());
    for (const LaunchMemory& one : given) {
        const protocol::replay::TypedRows data = m_player.typedRowsOf(one);
        if (std::ranges::none_of(data.layout.components, isReal, &Component::scalar))
            continue;
        inputs.push_back({data.part, data.layout});
        CLDECK_TRY(Bytes bytes, device.download(data.part));
        nudged.noise = std::max(nudged.noise, reach * noiseOf(data.layout, bytes));
        if (!one.mayChange)
            constants.push_back({data.part, std::move(bytes)});
    }
    using enum ProgramVariant;
    static constexpr std::array variants = {Recorded, Recorded, Recorded, Recorded, NudgedUp, NudgedDown};
    const auto trials = std::span(variants)
                            .first(reach == Nudging().reach && roundsAsFloat(given) ? 6 : 4)
                            .subspan(inputs.empty() ? 4 : 0);
    for (std::uint64_t seed = 0; const ProgramVariant variant : trials) {
        device.add(protocol::replay::Restore());
        for (const auto& data : std::span(inputs).first(variant == Recorded ? inputs.size() : 0))
            device.add(protocol::replay::Nudge{data, {seed++, reach}});
        CLDECK_CHECK(m_player.enqueue(step, device, variant));
        CLDECK_TRY(const bool ran, device.finish().map(ranAll));
        for (std::size_t index = 0; ran && index < outputs.size(); ++index) {
            CLDECK_TRY(Bytes bytes, isSuspect(outputs[index]) ? device.download(outputs[index].data.part) : Bytes());
            if (!bytes.empty())
                nudged.results[index].emplace_back(wholeElements(outputs[index], bytes));
        }
        for (const protocol::replay::Upload& constant : constants)
            device.add(constant);
    }
    return nudged;
}

/// Both sides of the outputs that are suspect, as they come out of the precise program.
Result<std::vector<ComparedOutput>> ReplayPass::runPrecisely(const ReplayStep& step,
                                                             std::span<const ComparedOutput> outputs)
{
    std::vector<ComparedOutput> precise(outputs.begin(), outputs.end());
    for (Bytes ComparedOutput::* side = &ComparedOutput::expected; ReplayDevice & device : m_player.devices()) {
        device.add(protocol::replay::Restore());
        CLDECK_CHECK(m_player.enqueue(step, device, ProgramVariant::Precise));
        CLDECK_TRY(const bool ran, device.finish().map(ranAll));
        if (!ran)
            return std::vector<ComparedOutput>();
        for (ComparedOutput& output : precise) {
            CLDECK_TRY(Bytes bytes, isSuspect(output) ? device.download(output.data.part) : Bytes());
            bytes.resize((output.*side).size());
            output.*side = std::move(bytes);
        }
        side = &ComparedOutput::actual;
    }
    return precise;
}

Message ReplayPass::leewayOf(const ReplayStep& step)
{
    for (const auto& command : step.commands) {
        const auto* launch = std::get_if<StepLaunch>(&command);
        if (launch == nullptr)
            continue;
        const LaunchShape& shape = launch->shape;
        if (m_player.programs().sourceOf(shape.kernel, &DryProgram::countsAtomically))
            return Message::tr("%1 takes positions from an atomic counter, in no fixed order.").with(shape.name());
        if (shape.local.empty() && m_player.programs().sourceOf(shape.kernel, &DryProgram::namesWorkGroups))
            return Message::tr("%1 counts work-groups, whose size the launch leaves to the driver.").with(shape.name());
    }
    return {};
}

std::optional<std::string> ReplayPass::matchingCastOf(const ComparedOutput& output)
{
    if (output.given.kernel == trace::none)
        return std::nullopt;
    const std::uint64_t start = output.data.part.offset - m_player.rowsOf(output.given.memory).offset;
    for (const Layout& layout : m_player.programs().parameterOf(output.given.kernel, output.given.position).use.types) {
        if (!layout.isSound() || layout.components.empty() || layout.components == output.data.layout.components)
            continue;
        ComparedOutput cast{output.given, {{}, layout}, output.expected, output.actual};
        const std::size_t whole = wholeElements(cast, cast.actual).size();
        if (start % layout.size != 0 || cast.actual.compare(whole, Bytes::npos, cast.expected, whole) != 0)
            continue;
        if (compareOutput(cast, toleranceFor(cast)); !isSuspect(cast))
            return layout.name;
    }
    return std::nullopt;
}

/// Looks for a cause in the kernel's source, for which no device is to blame.
void ReplayPass::excuse(ComparedOutput& output, const Message& leeway)
{
    const std::string name = nameOfMemory(output.given);
    if ((m_player.programs().sourceOf(output.given.kernel, &DryProgram::countsAtomically) ||
         m_player.programs().sourceOf(output.given.kernel, &DryProgram::exchangesAtomically)) &&
        isReordered(output)) {
        output.outcome = ReplayOutcome::NotDeterministic;
        output.note =
            Message::tr("%1 has the same elements in another order, which atomic operations leave open.").with(name);
    } else if (!leeway.empty()) {
        output.outcome = ReplayOutcome::Unverified;
        output.note = Message::tr("%1 differs, which may be harmless: %2").with(name, leeway);
    } else if (const auto type = matchingCastOf(output)) {
        output.outcome = ReplayOutcome::Unverified;
        output.note = Message::tr("The bytes of %1 differ, but the kernel casts it to %2, and as that type it matches.")
                          .with(name, *type);
    } else if (output.data.layout.name.empty()) {
        ComparedOutput asFloats{output.given, {{}, vectorLayout(Scalar::Float, 1)}, output.expected, output.actual};
        if (compareOutput(asFloats, toleranceFor(asFloats)); !isSuspect(asFloats))
            std::tie(output.outcome, output.note) = std::pair(
                ReplayOutcome::Unverified,
                Message::tr("The bytes of %1 differ, but its type is not known, and as floats they match.").with(name));
    }
}

Result<> ReplayPass::allowForRounding(const ReplayStep& step, std::span<const LaunchMemory> given,
                                      std::span<ComparedOutput> outputs)
{
    // `plain` is the output that was computed on the device which ran the nudged launches.
    const auto firstBeyond = [this](const ComparedOutput& output, const ComparedOutput& plain,
                                    std::span<const Bytes> nudged) {
        return firstBeyondRounding(output.data.layout, wholeElements(output, output.actual),
                                   wholeElements(output, output.expected), toleranceFor(output),
                                   wholeElements(plain, hasTwoDevices() ? plain.expected : plain.actual), nudged);
    };
    // A large error is never close. It may be a number that has tipped over a threshold, but also a wrong threshold.
    const auto accept = [this](ComparedOutput& output, double noise, const Message& whyClose) {
        const bool isClose = hasSmallErrors(output, noise);
        output.outcome = isClose ? ReplayOutcome::Close : ReplayOutcome::Unverified;
        output.note =
            (isClose
                 ? whyClose
                 : Message::tr(
                       "%1 differs, but other rounding moves it as far, as it does at a threshold. Largest error: %2."))
                .with(nameOfMemory(output.given), describeError(output.comparison));
    };
    const auto isRelaxed = [this](const ComparedOutput& output) {
        return isSuspect(output) && m_player.programs().hasRelaxedMath(output.given.kernel);
    };
    CLDECK_TRY(const Nudged near, runNudged(step, given, outputs, Nudging().reach));
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        if (near.results[index].empty())
            continue;
        outputs[index].comparison.firstIndex = firstBeyond(outputs[index], outputs[index], near.results[index]);
        if (!outputs[index].comparison.firstIndex)
            accept(
                outputs[index], near.noise,
                Message::tr(
                    "%1 is beyond the tolerance, but rounding the inputs otherwise moves it as far. Largest error: %2."));
    }
    if (std::ranges::none_of(outputs, isRelaxed))
        return {};
    CLDECK_TRY(const Nudged far, runNudged(step, given, outputs, relaxedReach));
    CLDECK_TRY(const auto precise, hasTwoDevices() ? runPrecisely(step, outputs) : std::vector<ComparedOutput>());
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        ComparedOutput& output = outputs[index];
        if (!isRelaxed(output) || (!precise.empty() && firstBeyond(precise[index], output, near.results[index])))
            continue;
        if ((output.data.layout.commonScalar() == Scalar::Float && hasSmallErrors(output, 0)) ||
            !firstBeyond(output, output, far.results[index]))
            accept(output, far.noise,
                   Message::tr("%1 is within what relaxed and native functions may be off by. Largest error: %2."));
        else if (!precise.empty())
            output.note = Message::tr("Without native functions and relaxed math, the devices agree.");
    }
    return {};
}

Result<> ReplayPass::findCauses(const ReplayStep& step, std::span<const LaunchMemory> given,
                                std::span<ComparedOutput> outputs)
{
    CLDECK_CHECK(findOwnVariation(step, outputs));
    if (m_options.tolerance == Tolerance() && std::ranges::any_of(outputs, isSuspect))
        CLDECK_CHECK(allowForRounding(step, given, outputs));
    for (ComparedOutput& output : outputs) {
        if (isSuspect(output))
            excuse(output, leewayOf(step));
    }
    return {};
}

} // namespace cldeck
