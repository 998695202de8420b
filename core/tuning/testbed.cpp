#include "core/tuning/testbed.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/run/failure_reasons.h"
#include "core/supervision/exit_report.h"
#include "core/tuning/dependence.h"

#include <fmt/format.h>

#include <atomic>
#include <future>

namespace cldeck {
namespace {

constexpr std::uint64_t otherDataVariant = UINT64_MAX;
constexpr std::uint64_t doubtfulDataVariant = UINT64_MAX - 1;

Message adviceOnScratch()
{
    return cldeck::Message::tr("Give it an expectation, or name it in the tuning space as a scratch variable.");
}

Message describeInconclusive(const Dataset& data, const Message& mismatch)
{
    return cldeck::Message::
        tr("With other contents in %1: %2 Give it contents that vary, or name it in the tuning space as a scratch variable.")
            .with(join(data.possiblyConstrained, ", "), mismatch);
}

/// Whether all mismatches of a run on the project's own data are within the rounding noise.
bool differsByNoise(const RunResult& run, const std::vector<Dataset>& datasets)
{
    return !datasets.empty() && std::ranges::all_of(run.checks, [&](const Check& check) {
        const auto index = findNamed(run.plan.buffers, check.variable) - run.plan.buffers.data();
        const auto answer = datasets.front().answers.find(static_cast<std::size_t>(index));
        return check.ok() ||
               (answer != datasets.front().answers.end() && check.comparison.worstError < answer->second.noise);
    });
}

} // namespace

Testbed::Testbed(const Verification& verification, std::size_t workers, OnFailure onFailure)
    : m_verification(verification), m_onFailure(std::move(onFailure))
{
    while (m_sessions.size() < workers)
        m_sessions.push_back(std::make_unique<Session>(verification.device));
}

bool Testbed::isHeld(std::size_t candidate)
{
    const auto place = m_places.find(candidate);
    return place != m_places.end() && m_sessions[place->second.worker]->holdsVariant(candidate);
}

std::string Testbed::inputsOf(const RunPlan& plan) const
{
    std::string text = plan.deviceQueue ? "queue " : "";
    for (const BufferPlan& buffer : plan.buffers) {
        text += fmt::format("{} {} {};", buffer.size(), buffer.writable, buffer.guardBytes);
        for (const Component& component : buffer.layout.components)
            text += fmt::format("{}@{} ", static_cast<int>(component.scalar), component.offset);
    }
    for (const Constant& constant : plan.constants) {
        if (variablesDependOn(m_verification.space->project, constant.name))
            text += constant.name + "=" + formatNumber(constant.value) + ";";
    }
    return text;
}

Result<> Testbed::judgeOwnData(const RunResult& run, CandidateStatus& stage) const
{
    const auto& variables = m_verification.space->project.variables;
    const auto hasExpectation = [&variables](const Check& check) {
        return findNamed(variables, check.variable)->expect.has_value();
    };
    const auto isUnmet = [&](const Check& check) { return !check.ok() && hasExpectation(check); };
    stage = CandidateStatus::Wrong;
    if (const auto unmet = std::ranges::find_if(run.checks, isUnmet); unmet != run.checks.end() && run.finding.empty())
        return fail(Fault::Code, describeCheck(*unmet));
    if (!run.ok() && run.finding.empty() && differsByNoise(run, m_verification.datasets)) {
        stage = CandidateStatus::Unverified;
        return fail(Fault::Code, joined(whyWrong(run), " ",
                                        Message::tr("Rounding may explain that much. Give a tolerance with abs.")));
    }
    if (!run.ok() && (!run.finding.empty() || std::ranges::none_of(run.checks, hasExpectation)))
        return fail(Fault::Code, whyWrong(run));

    // With all expectations met, what else differs may be an intermediate result. Only the user knows.
    stage = CandidateStatus::Unverified;
    if (!run.ok())
        return fail(Fault::Code, joined(whyWrong(run), " ", adviceOnScratch()));
    for (const Check& check : m_verification.datasets.empty() ? std::vector<Check>() : run.checks) {
        const Variable& variable = *findNamed(variables, check.variable);
        if (check.vacuous && m_verification.space->varies(variable) &&
            findNamed(run.plan.buffers, variable.name)->writable)
            return fail(Fault::Code, describeCheck(check));
    }
    return {};
}

Result<> Testbed::tryOut(std::size_t candidate, Session& session, CandidateStatus& stage)
{
    stage = CandidateStatus::Unbuildable;
    CLDECK_TRY(const auto built, m_verification.build(candidate, session));
    stage = CandidateStatus::Refused;
    CLDECK_TRY(const RunPlan plan, session.plan(built.project, *built.build, m_verification.building));

    bool conclusive = false;
    const std::vector<Dataset> expectationsAlone(1);
    for (const Dataset& data : m_verification.datasets.empty() ? expectationsAlone : m_verification.datasets) {
        stage = CandidateStatus::Unverified;
        auto judged = data.applyTo(plan);
        if (!judged)
            return fail(Fault::Code, data.possiblyConstrained.empty()
                                         ? joined(judged.error().message, " ", adviceOnScratch())
                                         : describeInconclusive(data, judged.error().message));
        stage = CandidateStatus::Refused;
        // Only the variant on the project's own data is timed. On other data, all candidates reuse one variant slot.
        const std::uint64_t other = data.possiblyConstrained.empty() ? otherDataVariant : doubtfulDataVariant;
        const std::string inputs = (data.isOwn ? "own" : std::to_string(other)) + " " + inputsOf(plan);
        CLDECK_TRY(const RunResult run,
                   session.tryVariant({data.isOwn ? candidate : other, inputs, std::move(*judged), m_wanted},
                                      *built.build, m_verification.running));
        if (data.isOwn)
            CLDECK_CHECK(judgeOwnData(run, stage));
        stage = data.possiblyConstrained.empty() ? CandidateStatus::Wrong : CandidateStatus::Unverified;
        if (!run.ok())
            return fail(Fault::Code, data.possiblyConstrained.empty()
                                         ? Message::tr("On other data: %1").with(whyWrong(run))
                                         : describeInconclusive(data, whyWrong(run)));
        conclusive = conclusive || isMatch(run.agreement());
    }
    stage = CandidateStatus::Unverified;
    if (!conclusive && !m_verification.datasets.empty())
        return fail(Fault::Code,
                    Message::tr("A wrong kernel would pass too: the launches change no result, other than to NaN."));
    return {};
}

Result<> Testbed::reject(std::size_t candidate, const Error& error, CandidateStatus status, Session& session)
{
    if (error.fault == Fault::Stopped)
        return fail(error);
    if (error.fault == Fault::Driver)
        status = session.worker().timedOut() ? CandidateStatus::TimedOut : CandidateStatus::Crashed;
    const std::scoped_lock lock(m_mutex);
    m_places.erase(candidate);
    m_onFailure(
        candidate,
        {.status = status, .reason = error.message, .isFinal = !session.worker().wasKilled() && !isDiskFull(error)});
    return {};
}

Result<bool> Testbed::verify(std::size_t candidate, std::size_t worker)
{
    CandidateStatus stage = {};
    const auto run = tryOut(candidate, *m_sessions[worker], stage);
    if (!run)
        return reject(candidate, run.error(), stage, *m_sessions[worker]).map([] { return false; });
    const std::scoped_lock lock(m_mutex);
    m_places[candidate] = {worker, true};
    return true;
}

Result<std::vector<std::size_t>> Testbed::admit(const std::vector<std::size_t>& candidates)
{
    m_wanted.assign(candidates.begin(), candidates.end());
    m_wanted.insert(m_wanted.end(), {otherDataVariant, doubtfulDataVariant});
    std::erase_if(m_places, [&](const auto& place) { return !holds(candidates, place.first); });
    std::vector<std::size_t> missing = candidates;
    std::erase_if(missing, std::bind_front(&Testbed::isHeld, this));

    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t worker) -> Result<> {
        for (std::size_t index = next++; index < missing.size(); index = next++)
            CLDECK_CHECK(verify(missing[index], worker));
        return {};
    };
    std::vector<std::future<Result<>>> threads;
    for (std::size_t worker = 0; worker < std::min(m_sessions.size(), missing.size()); ++worker)
        threads.push_back(std::async(std::launch::async, work, worker));
    for (auto& thread : threads)
        CLDECK_CHECK(thread.get());

    std::vector<std::size_t> correct = candidates;
    std::erase_if(correct, [this](std::size_t candidate) { return !m_places.contains(candidate); });
    return correct;
}

Result<std::optional<double>> Testbed::takeTime(std::size_t candidate)
{
    if (!isHeld(candidate)) {
        CLDECK_TRY(const bool correct, verify(candidate, m_places[candidate].worker));
        if (!correct)
            return std::nullopt;
    }
    Place& place = m_places.at(candidate);
    Session& session = *m_sessions[place.worker];
    const std::size_t repeats = place.brief ? 2 : 1;
    const auto samples = session.timeVariant(candidate, repeats, m_verification.running);
    if (!samples)
        return reject(candidate, samples.error(), CandidateStatus::Crashed, session).map([] {
            return std::optional<double>();
        });

    double total = 0;
    std::size_t next = 0;
    for (const Launch& launch : m_verification.space->project.launches()) {
        if (next == samples->size())
            continue;
        const std::span<const Sample> all = (*samples)[next++];
        if (const std::string& only = m_verification.space->wanted.kernel; !only.empty() && launch.kernel != only)
            continue;
        for (const Sample& sample : all.last(all.size() / repeats))
            total += m_verification.clock == TimeSource::Host ? static_cast<double>(sample.hostNanoseconds)
                                                              : summarize({}, {&sample, 1}).median;
    }
    place.brief = total < 2e7;
    return total;
}

} // namespace cldeck
