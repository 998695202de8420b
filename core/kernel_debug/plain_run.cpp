#include "core/kernel_debug/plain_run.h"

#include "core/base/units.h"

namespace cldeck {

Result<Bytes> readWhole(Session& session, const RunResult& run, std::uint64_t buffer, const Supervision& supervision)
{
    constexpr std::uint64_t piece = 16 * mebibyte;
    Bytes bytes;
    for (std::uint64_t offset = 0; offset < run.plan.buffers.at(buffer).size(); offset += piece) {
        CLDECK_TRY(const Bytes part, session.read(run.id, buffer, offset, piece, supervision));
        bytes += part;
    }
    return bytes;
}

Result<PlainRun> PlainRun::make(Session& session, const Build& build, const RunPlan& plan,
                                const LaunchInstance& instance, const Supervision& supervision)
{
    PlainRun plain(session, build, plan, instance.stepsBefore + 1);
    CLDECK_TRY(plain.m_digests, plain.launch(supervision));
    return plain;
}

Result<PlainRun::Digests> PlainRun::launch(const Supervision& supervision)
{
    RunPlan plan = *m_plan;
    plan.stepLimit = m_steps;
    CLDECK_TRY(m_run, m_session->run(std::move(plan), *m_build, supervision));
    return digestsOf(m_run, supervision);
}

Result<PlainRun::Digests> PlainRun::digestsOf(const RunResult& run, const Supervision& supervision) const
{
    Digests all;
    for (const std::uint64_t buffer : run.changed) {
        if (buffer >= m_plan->buffers.size() || !m_plan->buffers[buffer].ownsBytes())
            continue;
        const Query query{Query::Kind::Digest, m_plan->buffers[buffer].layout};
        CLDECK_TRY(const Answer answer, m_session->inspect(run.id, {buffer, Moment::After, query}, supervision));
        all[buffer] = answer.bytes;
    }
    return all;
}

/// Digests also differ by padding, so the elements decide.
Result<std::optional<ResultChange>> PlainRun::compareWith(const RunResult& copy, const Tolerance& tolerance,
                                                          const Supervision& supervision)
{
    CLDECK_TRY(Digests copied, digestsOf(copy, supervision));
    if (copied == m_digests)
        return std::nullopt;
    std::map<std::uint64_t, Bytes> contents;
    for (std::uint64_t buffer = 0; buffer < m_plan->buffers.size(); ++buffer) {
        if (copied[buffer] != (m_digests.contains(buffer) ? m_digests.at(buffer) : Bytes())) {
            CLDECK_TRY(contents[buffer], readWhole(*m_session, copy, buffer, supervision));
        }
    }
    CLDECK_TRY(const Digests again, launch(supervision.withoutOutput()));
    for (const auto& [buffer, bytes] : contents) {
        const BufferPlan& variable = m_plan->buffers[buffer];
        CLDECK_TRY(const Bytes plain, readWhole(*m_session, m_run, buffer, supervision));
        if (const Comparison comparison = compare(variable.layout, bytes, plain, tolerance); comparison.mismatches > 0)
            return ResultChange{Message::tr("Elements of %1 that differ: %2. Largest error: %3.")
                                    .with(variable.name, comparison.mismatches, describeError(comparison)),
                                again == m_digests};
    }
    return std::nullopt;
}

} // namespace cldeck
