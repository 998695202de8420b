#include "core/tuning/testbed.h"

#include "core/base/lookup.h"
#include "core/workbench/reasons.h"

#include <fmt/format.h>

#include <atomic>
#include <future>

namespace cldeck {

Testbed::Testbed(const Ordeal& ordeal, std::size_t workers, OnFailure onFailure)
    : m_ordeal(ordeal), m_onFailure(std::move(onFailure))
{
    while (m_sessions.size() < workers)
        m_sessions.push_back(std::make_unique<Session>(ordeal.device));
}

bool Testbed::isHeld(std::size_t candidate)
{
    const auto place = m_places.find(candidate);
    return place != m_places.end() && m_sessions[place->second.worker]->holdsVariant(candidate);
}

Result<> Testbed::expectReference(RunPlan& plan) const
{
    for (std::size_t index = 0; m_ordeal.reference && index < plan.buffers.size(); ++index) {
        BufferPlan& buffer = plan.buffers[index];
        const auto& [bytes, tolerance] = m_ordeal.reference->at(index);
        if (bytes.empty())
            continue;
        if (bytes.size() != buffer.size())
            return badInput(
                Message::tr(
                    "%1 has another size than in the untuned run, so the two cannot be compared. Give the project an expectation.")
                    .with(buffer.name));
        buffer.expected = Origin{{}, 0, bytes};
        buffer.tolerance = tolerance;
    }
    return {};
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
        if (variablesDependOn(m_ordeal.project, constant.name))
            text += constant.name + "=" + formatNumber(constant.value) + ";";
    }
    return text;
}

Result<RunResult> Testbed::tryOut(std::size_t candidate, Session& session, CandidateStatus& stage)
{
    stage = CandidateStatus::Unbuildable;
    Project project = m_ordeal.project;
    CLDECK_CHECK(m_ordeal.space->apply(m_ordeal.space->candidates[candidate], project));
    CLDECK_TRY(const auto build, buildOrFail(session, project, m_ordeal.overlay, m_ordeal.building));

    stage = CandidateStatus::Refused;
    CLDECK_TRY(RunPlan plan, session.plan(project, *build, m_ordeal.building));
    CLDECK_CHECK(expectReference(plan));
    std::string inputs = inputsOf(plan);
    CLDECK_TRY(RunResult run,
               session.tryVariant({candidate, std::move(inputs), std::move(plan), m_wanted}, *build, m_ordeal.running));

    stage = CandidateStatus::Wrong;
    if (!run.ok())
        return fail(Fault::Code, whyWrong(run));
    return run;
}

Result<> Testbed::reject(std::size_t candidate, const Error& error, CandidateStatus status, Session& session)
{
    if (error.fault == Fault::Stopped)
        return fail(error);
    if (error.fault == Fault::Driver)
        status = session.worker().timedOut() ? CandidateStatus::TimedOut : CandidateStatus::Crashed;
    const std::scoped_lock lock(m_mutex);
    m_places.erase(candidate);
    m_onFailure(candidate, {status, error.message});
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
    const auto samples = session.timeVariant(candidate, repeats, m_ordeal.running);
    if (!samples)
        return reject(candidate, samples.error(), CandidateStatus::Crashed, session).map([] {
            return std::optional<double>();
        });

    double total = 0;
    std::size_t next = 0;
    for (const Launch& launch : m_ordeal.project.launches) {
        if (launch.step != StepKind::Kernel || next == samples->size())
            continue;
        const std::span<const Sample> all = (*samples)[next++];
        if (const std::string& only = m_ordeal.space->wanted.kernel; !only.empty() && launch.kernel != only)
            continue;
        for (const Sample& sample : all.last(all.size() / repeats))
            total += m_ordeal.clock == TimeSource::Host ? static_cast<double>(sample.hostNanoseconds)
                                                        : summarize({}, {&sample, 1}).median;
    }
    place.brief = total < 2e7;
    return total;
}

} // namespace cldeck
