#include "core/tuning/verification.h"

#include "core/run/failure_reasons.h"
#include "core/tuning/dataset_maker.h"

namespace cldeck {

Result<RunPlan> Dataset::applyTo(RunPlan plan) const
{
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        BufferPlan& buffer = plan.buffers[index];
        const auto given = contents.find(index);
        const auto answer = answers.find(index);
        if ((given != contents.end() && given->second.size() != buffer.size()) ||
            (answer != answers.end() && answer->second.bytes.size() != buffer.size()))
            return badInput(Message::tr("%1 has another size than in the reference run, so the two cannot be compared.")
                                .with(buffer.name));
        if (given != contents.end())
            buffer.contents = Origin{{}, 0, given->second};
        else if (ones.contains(index))
            buffer.contents = Origin{"1"};
        if (!isOwn)
            buffer.expected.reset();
        if (answer != answers.end()) {
            buffer.expected = Origin{{}, 0, answer->second.bytes};
            buffer.tolerance = answer->second.tolerance;
        }
    }
    for (const auto& [place, value] : arguments) {
        Bytes& argument = plan.launches.at(place.first).arguments.at(place.second).value;
        if (argument.size() == value.size())
            argument = value;
    }
    return plan;
}

Result<BuiltCandidate> Verification::build(std::size_t candidate, Session& session) const
{
    BuiltCandidate built{space->project, {}};
    CLDECK_CHECK(space->apply(space->candidates[candidate], built.project));
    for (Variable& variable : built.project.variables) {
        if (holds(space->wanted.scratch, variable.name))
            variable.expect.reset();
    }
    Overlay texts = space->editedSources(space->candidates[candidate], space->files);
    texts.insert(overlay.begin(), overlay.end());
    CLDECK_TRY(built.build, buildOrFail(session, built.project, texts, building));
    return built;
}

Result<> Verification::takeReference(std::size_t candidate)
{
    Session session(device);
    CLDECK_TRY(BuiltCandidate reference, build(candidate, session));
    CLDECK_TRY(datasets, makeDatasets(*this, session, std::move(reference)));
    return {};
}

} // namespace cldeck
