#include "core/trace/tuning/group_tuner.h"

#include "core/base/units.h"
#include "core/compiler/unusual_options.h"
#include "core/formats/project_file.h"
#include "core/project/settings.h"
#include "core/project/trust.h"
#include "core/run/failure_reasons.h"
#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/put_back.h"
#include "core/trace/replay/replay_programs.h"
#include "core/trace/tuning/suggested_space.h"
#include "core/tuning/tuning_export.h"

namespace cldeck {
namespace {

Result<Project> extractSample(const GroupTuning& how, trace::CallIndex call, const fs::path& folder,
                              const std::stop_token& stop)
{
    const ExtractionOptions selection{.kind = ExtractionOptions::Kind::Call,
                                      .first = call,
                                      .firstTrace = how.original,
                                      .tolerance = givenOrDefault(how.tolerance)};
    CLDECK_TRY(const Extraction extraction, extract(how.trace, selection, folder, stop));
    if (extraction.project.empty())
        return fail(Fault::Code, Message::tr("The trace lacks the contents of memory for this."));
    CLDECK_TRY(Project project, openProject(extraction.project));
    addUnusualOptions(project.options, project.trusted);
    return project;
}

bool changesMemory(const Project& extracted)
{
    return std::ranges::any_of(extracted.variables, [](const Variable& variable) {
        return variable.expect && variable.expect->contents != variable.contents;
    });
}

LaunchFacts factsOf(const trace::Trace& trace, const LaunchGroup& group, const Build& build, ReplayPrograms& programs)
{
    LaunchFacts facts{group.sizes};
    facts.dependsOnLocalSize = programs.sourceOf(group.object, &DryProgram::dependsOnLocalSize);
    const Kernel* kernel = findNamed(build.kernels, group.kernel);
    for (const auto& [argument, bounds, calls] :
         kernel != nullptr ? group.integerRanges(trace, *kernel) : std::vector<IntegerRange>()) {
        if (bounds[1] > 0 && bounds[1] < INT32_MAX)
            facts.integers.push_back(static_cast<std::uint64_t>(bounds[1]));
    }
    return facts;
}

/// Whether the candidate gives another sample its recorded results.
Result<> verifyOn(const Project& sample, const SearchSpace& space, const Candidate& candidate, Session& session,
                  const Supervision& supervision)
{
    CLDECK_TRY(const Project project, withCandidate(sample, space, candidate));
    Overlay texts;
    for (const auto& [file, text] : space.editedSources(candidate, space.files))
        texts[project.resolve(space.project.relative(file))] = text;
    CLDECK_TRY(const auto build, buildOrFail(session, project, texts, supervision));
    CLDECK_TRY(const RunResult run, session.run(project, *build, supervision));
    return run.ok() ? Result<>() : fail(Fault::Code, Message::tr("On another of its launches: %1").with(whyWrong(run)));
}

/// The best candidates that clearly beat the baseline.
std::vector<std::size_t> contendersOf(const Tuning& tuning)
{
    constexpr std::size_t contenderLimit = 3;
    constexpr double leastGain = 1.03;
    std::vector<std::size_t> ranked = rankedCandidates(tuning);
    const Timing* baseline = tuning.timingOf(0);
    std::erase_if(ranked, [&](std::size_t candidate) {
        const Timing* timing = tuning.timingOf(candidate);
        return tuning.best == 0U || baseline == nullptr || timing == nullptr ||
               timing->median * leastGain > baseline->median;
    });
    ranked.resize(std::min(ranked.size(), contenderLimit));
    return ranked;
}

} // namespace

Result<TunedGroup> tuneGroup(const GroupTuning& how, const trace::Trace& recorded, const LaunchGroup& group,
                             const Supervision& supervision)
{
    ReplayPrograms programs(recorded, supervision.stop);
    if (programs.sourceOf(group.object, &DryProgram::prints))
        return fail(Fault::Code, Message::tr("It prints, and that cannot be compared."));
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    std::vector<Project> samples;
    for (const trace::CallIndex call : group.samples(recorded)) {
        CLDECK_TRY(samples.emplace_back(),
                   extractSample(how, call, scratch.path() / std::to_string(call), supervision.stop));
    }
    // An application's first launches often work on zeros, and a repeated one finds its answer there already.
    if (const auto working = std::ranges::find_if(samples, changesMemory); working != samples.end())
        std::iter_swap(samples.begin(), working);
    Session session(how.device);
    CLDECK_TRY(const auto build, buildOrFail(session, samples.front(), {}, supervision));
    LaunchFacts facts = factsOf(recorded, group, *build, programs);
    facts.mayRelaxMath = how.mayRelaxMath;
    auto project = withSuggestedSpace(samples.front(), *build, facts);
    if (!project || !project->tune)
        return fail(
            Fault::Code,
            Message::tr("Nothing can vary: it depends on its local size, and has no padding and no tile constant."));
    project->tune->tolerance = how.tolerance;
    CLDECK_TRY(const auto tunedBuild, buildOrFail(session, *project, {}, supervision));
    CLDECK_TRY(const Tuning tuning,
               tune(session, *project, {}, *tunedBuild, how.options, supervision, [](const Tuning&) {}));
    Result<> verified =
        fail(Fault::Code,
             tuning.timingOf(0) == nullptr && tuning.results.contains(0)
                 ? Message::tr("The launch itself cannot be verified alone. %1").with(tuning.results.at(0).reason)
                 : Message::tr("No candidate is both verified and faster, of %1 tried.").with(tuning.results.size()));
    for (const std::size_t index : contendersOf(tuning)) {
        const Candidate& candidate = tuning.space->candidates[index];
        verified = {};
        for (std::size_t other = 1; other < samples.size() && verified; ++other)
            verified = verifyOn(samples[other], *tuning.space, candidate, session, supervision);
        if (!verified)
            continue;
        CLDECK_TRY(const Project edited, withCandidate(samples.front(), *tuning.space, candidate));
        return Substitution::create(edited, tuning.space->editedSources(candidate, tuning.space->files),
                                    supervision.stop, true)
            .map([&](const Substitution& edit) {
                return TunedGroup{edit.overrides(), changedConstants(*tuning.space, candidate)};
            });
    }
    return fail(verified.error());
}

} // namespace cldeck
