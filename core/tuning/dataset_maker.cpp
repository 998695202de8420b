#include "core/tuning/dataset_maker.h"

#include "core/compiler/program_tokens.h"
#include "core/data/fill.h"
#include "core/data/other_data.h"
#include "core/project/field_text.h"
#include "core/run/failure_reasons.h"

namespace cldeck {
namespace {

/// Runs the reference on one dataset after another, and keeps the changes to the data that the reference accepts.
class DatasetMaker {
public:
    DatasetMaker(Verification& verification, Session& session, BuiltCandidate reference, RunPlan plan)
        : m_verification(verification), m_space(*verification.space), m_session(session),
          m_reference(std::move(reference)), m_plan(std::move(plan))
    {
    }

    Result<Dataset> own()
    {
        CLDECK_TRY(const RunResult run, m_session.run(m_plan, *m_reference.build, m_verification.building));
        if (!run.ok())
            return fail(Fault::Code, whyWrong(run));
        for (const Timing& timing : run.timings)
            m_verification.clock = std::max(m_verification.clock, timing.clock);
        updateTimeouts(run);
        Dataset data;
        CLDECK_TRY(data.answers, answersOf(m_session, run, true));
        for (std::size_t index = 0; index < m_plan.buffers.size(); ++index) {
            const BufferPlan& buffer = m_plan.buffers[index];
            const Variable& variable = m_space.project.variables[index];
            const bool varies = m_space.varies(variable);
            if (!buffer.ownsBytes() ||
                (variable.contents.kind == Contents::Kind::Fill && m_space.varies(variable.contents.text)))
                continue;
            const bool isConstrained = varies || isScratch(index) || mayBeCounters(buffer.layout, buffer.count);
            CLDECK_TRY((isConstrained ? m_constrained : m_initial)[index],
                       m_session.readBefore(run, index, m_verification.building));
            m_indexLimit = buffer.count > 1 && !varies ? std::min(m_indexLimit, buffer.count) : m_indexLimit;
        }
        CLDECK_CHECK(measureNoise(data.answers));
        return data;
    }

    /// The datasets other than the project's own. Empty if the reference fails on all other data.
    Result<std::vector<Dataset>> others()
    {
        std::vector<Dataset> all;
        CLDECK_TRY(const bool runs, adopt(m_other));
        if (!runs)
            return all;
        CLDECK_CHECK(randomize());
        CLDECK_CHECK(poison(m_initial));
        CLDECK_TRY(const auto inputs, poisonUnreadVariables());
        if (m_other.isChanged())
            all.push_back(m_other);
        for (const std::size_t index : inputs) {
            Dataset data = m_other;
            addRandomContents(data, index, Spread::Wide);
            data.possiblyConstrained.push_back(m_plan.buffers[index].name);
            CLDECK_CHECK(adopt(std::move(data)));
        }
        if (!m_other.possiblyConstrained.empty())
            all.push_back(std::move(m_other));
        return all;
    }

private:
    using Answers = std::map<std::size_t, Dataset::Answer>;
    using ByVariable = std::map<std::size_t, Bytes>;

    [[nodiscard]] bool isScratch(std::size_t index) const
    {
        return holds(m_space.wanted.scratch, m_plan.buffers[index].name);
    }

    /// Sets the time-outs to 30 times the longest launch plus 20 s, since some drivers compile at the first launch.
    void updateTimeouts(const RunResult& run)
    {
        for (const Timing& timing : run.timings)
            m_longest = std::max(m_longest, timing.maximum);
        const std::chrono::milliseconds enough(20'000 + static_cast<std::int64_t>(30 * m_longest / 1e6));
        const std::chrono::milliseconds allowed = m_verification.building.timeout;
        m_verification.running.timeout = std::min(allowed, enough);
        // Other data may cause an endless loop, so probing has a time-out even if the user has set none.
        m_probing = {m_verification.building.stop, allowed.count() != 0 ? std::min(allowed, enough) : enough};
    }

    /// An expectation's tolerance was chosen for the project's own data, so on other data rounding is allowed too.
    [[nodiscard]] Tolerance toleranceOf(const BufferPlan& buffer) const
    {
        if (buffer.tolerance == Tolerance())
            return givenOrDefault(m_space.wanted.tolerance, m_packsIntegers);
        Tolerance tolerance = buffer.tolerance;
        tolerance.scaled = true;
        tolerance.packsIntegers = m_packsIntegers;
        return tolerance;
    }

    Result<Answers> answersOf(Session& session, const RunResult& run, bool isOwn) const
    {
        Answers answers;
        for (std::size_t index = 0; index < m_plan.buffers.size(); ++index) {
            const BufferPlan& buffer = m_plan.buffers[index];
            const bool isJudgedOtherwise =
                isOwn ? buffer.expected.has_value() : m_space.varies(m_space.project.variables[index]);
            const bool isResult =
                buffer.ownsBytes() ? buffer.writable || holds(run.changed, index) : buffer.expected.has_value();
            if (isJudgedOtherwise || !isResult || isScratch(index))
                continue;
            CLDECK_TRY(Bytes bytes, session.read(run.id, index, 0, buffer.size(), m_verification.building));
            answers[index] = {std::move(bytes), toleranceOf(buffer)};
        }
        return answers;
    }

    Result<> measureNoise(Answers& answers)
    {
        Dataset data{.isOwn = false};
        double largestInput = 0;
        for (const auto& [index, bytes] : m_initial) {
            const Layout& layout = m_plan.buffers[index].layout;
            if (Bytes other = jittered(layout, bytes); other != bytes) {
                data.contents[index] = std::move(other);
                largestInput = std::max(largestInput, std::ranges::max(typicalMagnitudes(layout, bytes)));
            }
        }
        CLDECK_TRY(const auto run, data.isChanged() && !answers.empty() ? probe(m_session, data) : std::nullopt);
        CLDECK_TRY(const Answers others, run ? answersOf(m_session, *run, true) : Answers());
        for (auto& [index, answer] : answers) {
            const auto other = others.find(index);
            const double moved =
                other == others.end()
                    ? 0
                    : compare(m_plan.buffers[index].layout, other->second.bytes, answer.bytes, {}).worstError;
            // A larger change is not rounding noise: the jitter has crossed a threshold in the kernel.
            answer.noise = answer.tolerance.scaled && moved < 1e-3 * largestInput ? 16 * moved : 0;
        }
        return {};
    }

    /// Returns nullopt if the run fails. Only a stop is an error.
    Result<std::optional<RunResult>> probe(Session& session, const Dataset& data)
    {
        auto run = data.applyTo(m_plan).and_then(
            [&](RunPlan plan) { return session.run(std::move(plan), *m_reference.build, m_probing); });
        if (!run && run.error().fault == Fault::Stopped)
            return fail(run.error());
        if (run && !run->finding.empty())
            session.worker().abandon(run->finding);
        return run && run->ok() ? std::optional(std::move(*run)) : std::nullopt;
    }

    static std::uint64_t countNonFinite(const Layout& layout, std::string_view bytes)
    {
        const Statistics statistics = statisticsOf(layout, bytes);
        return statistics.nans + statistics.infinities;
    }

    /// Adopts the data if the reference runs on it, and gives the same answers in a second process, where any
    /// out-of-bounds read would see other memory.
    Result<bool> adopt(Dataset data, bool mustStayFinite = false)
    {
        data.answers.clear();
        CLDECK_TRY(const auto run, probe(m_session, data));
        if (!run)
            return false;
        CLDECK_TRY(data.answers, answersOf(m_session, *run, false));
        for (const auto& [index, answer] : data.answers) {
            const Layout& layout = m_plan.buffers[index].layout;
            const auto known = m_other.answers.find(index);
            if (mustStayFinite && known != m_other.answers.end() &&
                countNonFinite(layout, answer.bytes) > countNonFinite(layout, known->second.bytes))
                return false;
        }
        CLDECK_TRY(const auto again, data.isChanged() ? probe(m_secondSession, data) : run);
        if (again) {
            updateTimeouts(*run);
            m_other = std::move(data);
        }
        return again.has_value();
    }

    void addRandomContents(Dataset& data, std::size_t index, Spread spread) const
    {
        const Bytes& initial = (m_initial.contains(index) ? m_initial : m_constrained).at(index);
        if (auto bytes = randomized(m_plan.buffers[index].layout, initial, spread, m_indexLimit, index))
            data.contents[index] = std::move(*bytes);
    }

    void addOtherArguments(Dataset& data) const
    {
        const auto launches = m_reference.project.launches();
        for (std::size_t launch = 0; launch < m_plan.launches.size(); ++launch) {
            const Kernel& kernel = *findNamed(m_reference.build->kernels, m_plan.launches[launch].kernel);
            for (std::size_t position = 0; const ArgumentPlan& argument : m_plan.launches[launch].arguments) {
                const auto& layout = kernel.parameters.at(position).layout;
                if (argument.kind == ArgumentPlan::Kind::Value && layout &&
                    !m_space.varies(formatValue(launches.at(launch).get().arguments.at(position).value))) {
                    if (Bytes other = withoutNeutralFloats(*layout, argument.value); other != argument.value)
                        data.arguments[{launch, position}] = std::move(other);
                }
                ++position;
            }
        }
    }

    /// Randomises all variables at once if the reference accepts that, and otherwise each one for which it does.
    Result<> randomize()
    {
        for (const Spread spread : {Spread::Wide, Spread::Narrow}) {
            Dataset data{.isOwn = false};
            for (const auto& [index, bytes] : m_initial)
                addRandomContents(data, index, spread);
            addOtherArguments(data);
            CLDECK_TRY(const bool adopted, adopt(std::move(data), spread == Spread::Wide));
            if (adopted)
                return {};
        }
        for (const auto& [index, bytes] : m_initial) {
            Dataset data = m_other;
            addRandomContents(data, index, Spread::Narrow);
            if (data.contents.contains(index))
                CLDECK_CHECK(adopt(std::move(data)));
        }
        Dataset data = m_other;
        addOtherArguments(data);
        if (!data.arguments.empty())
            CLDECK_CHECK(adopt(std::move(data)));
        return {};
    }

    /// Poisons one variable at a time, since poison in an input could keep the reference from writing an output.
    Result<> poison(const ByVariable& variables)
    {
        for (const auto& [index, given] : variables) {
            if (!m_other.answers.contains(index))
                continue;
            const Layout& layout = m_plan.buffers[index].layout;
            const Bytes initial = m_other.contents.contains(index) ? m_other.contents[index] : given;
            Dataset data{false, m_other.contents, m_other.ones, {}, m_other.arguments};
            Bytes& contents = data.contents[index];
            contents = poisoned(layout, initial, m_other.answers[index].bytes, m_other.answers[index].tolerance);
            CLDECK_TRY(const auto run, contents != initial ? probe(m_session, data) : std::nullopt);
            if (!run)
                continue;
            CLDECK_TRY(const Bytes after, m_session.read(run->id, index, 0, initial.size(), m_verification.building));
            contents = withOverwrittenPoison(layout, initial, contents, after);
            if (contents != initial)
                CLDECK_CHECK(adopt(std::move(data)));
        }
        return {};
    }

    /// Fills with ones each constrained variable that holds a single value, if the reference's answers do not depend on
    /// it. Returns the other single-valued ones, except scratch variables.
    Result<std::vector<std::size_t>> poisonUnreadVariables()
    {
        std::vector<std::size_t> inputs;
        ByVariable outputs;
        for (const auto& [index, initial] : m_constrained) {
            const Layout& layout = m_plan.buffers[index].layout;
            if (!randomized(layout, initial, Spread::Wide, m_indexLimit, index)) {
                outputs[index] = initial;
                continue;
            }
            Dataset data = m_other;
            data.ones.insert(index);
            CLDECK_TRY(const auto run, probe(m_session, data));
            const bool holdsOnes = generate(layout, m_plan.buffers[index].count, "1", 0, {}) == initial;
            if (run && !holdsOnes) {
                m_other = std::move(data);
            } else if (!isScratch(index)) {
                inputs.push_back(index);
                outputs[index] = initial;
            }
        }
        CLDECK_CHECK(poison(outputs));
        return inputs;
    }

    Verification& m_verification;
    const SearchSpace& m_space;
    Session& m_session;
    Session m_secondSession{m_session.device()};
    BuiltCandidate m_reference;
    RunPlan m_plan;
    bool m_packsIntegers = mayPackIntegers(m_reference.build->bundle.program);
    Supervision m_probing;
    double m_longest = 0;
    ByVariable m_initial;
    ByVariable m_constrained; // Not in m_initial: scratch variables, counters, and what depends on a tuned name.
    std::uint64_t m_indexLimit = UINT64_MAX;
    Dataset m_other{.isOwn = false};
};

} // namespace

Result<std::vector<Dataset>> makeDatasets(Verification& verification, Session& session, BuiltCandidate reference)
{
    CLDECK_TRY(RunPlan plan, session.plan(reference.project, *reference.build, verification.building));
    DatasetMaker generator(verification, session, std::move(reference), std::move(plan));
    CLDECK_TRY(Dataset own, generator.own());
    CLDECK_TRY(auto datasets, generator.others());
    datasets.insert(datasets.begin(), std::move(own));
    return datasets;
}

} // namespace cldeck
