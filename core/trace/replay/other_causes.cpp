// Runs a launch again in other ways, to tell a fault from chance, from rounding and from relaxed functions.
#include "core/data/rounding.h"
#include "core/run/run_result.h"
#include "core/trace/replay/replay_pass.h"

namespace cldeck {
namespace {

/// The standard lets relaxed functions be off by 8192 units in the last place of a float.
bool matchesAsRelaxedMath(const ComparedOutput& output)
{
    constexpr double allowance = 1e-3;
    const Layout& layout = output.data.layout;
    if (layout.commonScalar() != Scalar::Float)
        return false;
    const std::string_view expected = wholeElements(output, output.expected);
    std::vector<double> magnitudes = typicalMagnitudes(layout, expected);
    std::erase(magnitudes, 0);
    const double typical = magnitudes.empty() ? 0 : std::ranges::min(magnitudes);
    return compare(layout, wholeElements(output, output.actual), expected, {{}, allowance * typical, allowance})
               .mismatches == 0;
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

/// Runs the launch on the first device with inputs that are off by a rounding, to see how far that moves its results.
Result<ReplayPass::Nudged> ReplayPass::runNudged(const ReplayStep& step, std::span<const LaunchMemory> given,
                                                 std::span<const ComparedOutput> outputs, std::uint32_t reach)
{
    constexpr std::uint64_t trials = 4;
    ReplayDevice& device = m_player.devices().front();
    std::vector<protocol::replay::TypedRows> inputs;
    std::vector<protocol::replay::Upload> constants;
    for (const LaunchMemory& one : given) {
        const protocol::replay::TypedRows data = m_player.typedRowsOf(one);
        if (std::ranges::none_of(data.layout.components, isReal, &Component::scalar))
            continue;
        inputs.push_back({data.part, data.layout});
        if (!one.mayChange) {
            CLDECK_TRY(Bytes bytes, device.download(data.part));
            constants.push_back({data.part, std::move(bytes)});
        }
    }
    Nudged nudged(outputs.size());
    for (std::uint64_t trial = 0; trial < trials && !inputs.empty(); ++trial) {
        device.add(protocol::replay::Restore());
        for (std::uint64_t seed = trial << 16U; const protocol::replay::TypedRows& data : inputs)
            device.add(protocol::replay::Nudge{data, {seed++, reach}});
        CLDECK_CHECK(m_player.enqueue(step, device));
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            CLDECK_TRY(Bytes bytes, isSuspect(outputs[index]) ? device.download(outputs[index].data.part) : Bytes());
            if (!bytes.empty())
                nudged[index].emplace_back(wholeElements(outputs[index], bytes));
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
        CLDECK_CHECK(m_player.enqueue(step, device, true));
        CLDECK_TRY(const protocol::replay::Replayed answers, device.finish());
        if (std::ranges::count(answers.launches, Message(), &protocol::replay::Launched::refusal) !=
            std::ssize(answers.launches))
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

/// Looks for a cause in the kernel's source, for which no device is to blame.
void ReplayPass::excuse(ComparedOutput& output)
{
    const trace::ObjectIndex kernel = output.given.kernel;
    const std::string name = nameOfMemory(output.given);
    if (kernel != trace::none && m_player.programs().countsAtomically(kernel)) {
        output.outcome = ReplayOutcome::NotDeterministic;
        output.note =
            Message::tr("%1 differs, but the kernel takes positions from an atomic counter, in no fixed order.")
                .with(name);
    } else if (output.data.layout.name.empty()) {
        ComparedOutput asFloats{output.given, {{}, vectorLayout(Scalar::Float, 1)}, output.expected, output.actual};
        if (compareOutput(asFloats, givenOrDefault(m_options.tolerance)); !isSuspect(asFloats))
            std::tie(output.outcome, output.note) = std::pair(
                ReplayOutcome::Unverified,
                Message::tr("The bytes of %1 differ, but its type is not known, and as floats they match.").with(name));
    }
}

Result<> ReplayPass::findCauses(const ReplayStep& step, std::span<const LaunchMemory> given,
                                std::span<ComparedOutput> outputs)
{
    // `plain` is the output that was computed on the device which ran the nudged launches.
    const auto firstBeyond = [this](const ComparedOutput& output, const ComparedOutput& plain,
                                    std::span<const Bytes> nudged) {
        return firstBeyondRounding(output.data.layout, wholeElements(output, output.actual),
                                   wholeElements(output, output.expected), toleranceFor(output),
                                   wholeElements(plain, hasTwoDevices() ? plain.expected : plain.actual), nudged);
    };
    const auto accept = [this](ComparedOutput& output, const Message& why) {
        std::tie(output.outcome, output.note) =
            std::pair(ReplayOutcome::Close, why.with(nameOfMemory(output.given), describeError(output.comparison)));
    };
    const auto isRelaxed = [this](const ComparedOutput& output) {
        return isSuspect(output) && output.given.kernel != trace::none &&
               m_player.programs().hasRelaxedMath(output.given.kernel);
    };
    CLDECK_CHECK(findOwnVariation(step, outputs));
    const bool allowsRounding = m_options.tolerance == Tolerance() && std::ranges::any_of(outputs, isSuspect);
    CLDECK_TRY(const Nudged near, allowsRounding ? runNudged(step, given, outputs, Nudging().reach) : Nudged());
    for (std::size_t index = 0; index < near.size(); ++index) {
        if (near[index].empty())
            continue;
        outputs[index].comparison.firstIndex = firstBeyond(outputs[index], outputs[index], near[index]);
        if (!outputs[index].comparison.firstIndex)
            accept(
                outputs[index],
                Message::tr(
                    "%1 is beyond the tolerance, but rounding the inputs otherwise moves it as far. Largest error: %2."));
    }
    if (allowsRounding && std::ranges::any_of(outputs, isRelaxed)) {
        CLDECK_TRY(const Nudged far, runNudged(step, given, outputs, relaxedReach));
        CLDECK_TRY(const auto precise, hasTwoDevices() ? runPrecisely(step, outputs) : std::vector<ComparedOutput>());
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            ComparedOutput& output = outputs[index];
            if (!isRelaxed(output) || (!precise.empty() && firstBeyond(precise[index], output, near[index])))
                continue;
            if (matchesAsRelaxedMath(output) || !firstBeyond(output, output, far[index]))
                accept(output,
                       Message::tr("%1 is within what relaxed and native functions may be off by. Largest error: %2."));
            else if (!precise.empty())
                output.note = Message::tr("Without native functions and relaxed math, the devices agree.");
        }
    }
    for (ComparedOutput& output : outputs) {
        if (isSuspect(output))
            excuse(output);
    }
    return {};
}

} // namespace cldeck
