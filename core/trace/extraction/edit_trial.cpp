#include "core/trace/extraction/edit_trial.h"

#include "core/data/other_data.h"
#include "core/devices/scan.h"
#include "core/run/failure_reasons.h"

namespace cldeck {
namespace {

/// One version of the program, in a worker of its own.
class Version {
public:
    Version(const Device& device, const std::stop_token& stop) : m_session(device), m_supervision{stop} {}

    Result<> build(const Project& project, const Overlay& texts)
    {
        CLDECK_TRY(m_build, buildOrFail(m_session, project, texts, m_supervision));
        CLDECK_TRY(m_plan, m_session.plan(project, *m_build, m_supervision));
        return {};
    }

    /// Runs the project as it is, or with other contents in one variable.
    Result<RunResult> run(std::size_t variable = 0, const Bytes& contents = {})
    {
        RunPlan plan = m_plan;
        if (!contents.empty())
            plan.buffers.at(variable).contents = Origin{{}, 0, contents};
        return m_session.run(std::move(plan), *m_build, m_supervision);
    }

    Result<Bytes> read(const RunResult& run, std::size_t variable)
    {
        return m_session.read(run.id, variable, 0, m_plan.buffers.at(variable).size(), m_supervision);
    }

    Result<Bytes> resultWith(std::size_t variable, const Bytes& contents)
    {
        return run(variable, contents).and_then([&](const RunResult& result) { return read(result, variable); });
    }

    Result<Bytes> initialContents(std::size_t variable, const RunResult& run)
    {
        return m_session.readBefore(run, variable, m_supervision);
    }

private:
    Session m_session;
    Supervision m_supervision;
    std::shared_ptr<const Build> m_build;
    RunPlan m_plan;
};

Result<Device> deviceCalled(const std::string& name, const std::stop_token& stop)
{
    CLDECK_TRY(const Inventory inventory, scanDevices({{stop}, std::chrono::seconds(10)}));
    const auto devices = inventory.devices();
    const auto same = std::ranges::find(devices, name, &Device::name);
    if (same == devices.end())
        return badInput(Message::tr("There is no device \"%1\" here.").with(name));
    return **same;
}

/// The variable's initial contents, with poison where the original overwrites it with what it held already.
Result<Bytes> poisonedContents(Version& original, const RunResult& run, std::size_t variable)
{
    const Layout& layout = run.plan.buffers[variable].layout;
    CLDECK_TRY(const Bytes initial, original.initialContents(variable, run));
    CLDECK_TRY(const Bytes everywhere, original.read(run, variable).map([&](const Bytes& answer) {
        return poisoned(layout, initial, answer, defaultTolerance);
    }));
    CLDECK_TRY(const Bytes overwritten, original.resultWith(variable, everywhere));
    return withOverwrittenPoison(layout, initial, everywhere, overwritten);
}

/// Whether the edit leaves unwritten a part of the variable that the original overwrites. Poison makes that visible.
Result<bool> leavesUnwritten(Version& original, Version& edited, std::size_t variable)
{
    CLDECK_TRY(const RunResult run, original.run());
    const Layout& layout = run.plan.buffers[variable].layout;
    CLDECK_TRY(const Bytes poison, poisonedContents(original, run, variable));
    CLDECK_TRY(const Bytes theirs, original.resultWith(variable, poison));
    CLDECK_TRY(const Bytes ours, edited.resultWith(variable, poison));
    // The edit's results where it has written, and else the original's.
    const Bytes completed = withOverwrittenPoison(layout, theirs, ours, poison);
    return compare(layout, ours, completed, defaultTolerance).mismatches > 0;
}

std::set<std::uint64_t> variablesAt(const KernelArguments& places, const RunPlan& plan)
{
    std::set<std::uint64_t> variables;
    for (const LaunchPlan& launch : plan.launches) {
        for (std::size_t position = 0; const ArgumentPlan& argument : launch.arguments) {
            if (places.contains({launch.kernel, position++}) && argument.kind == ArgumentPlan::Kind::Buffer) {
                const MemoryPlan& memory = plan.buffers.at(argument.number).memory;
                variables.insert(memory.kind == MemoryKind::SubBuffer ? memory.parent : argument.number);
            }
        }
    }
    return variables;
}

} // namespace

Result<EditTrial> tryEditAlone(const Substitution& edit, const KernelArguments& outputs, const std::stop_token& stop)
{
    CLDECK_TRY(const Device device, deviceCalled(edit.provenance().device, stop));
    Version original(device, stop);
    Version edited(device, stop);
    CLDECK_CHECK(original.build(edit.original().project, edit.original().texts));
    CLDECK_TRY(const RunResult before, original.run());
    CLDECK_CHECK(edited.build(edit.edited().project, edit.edited().texts));
    CLDECK_TRY(const RunResult after, edited.run());
    if (!before.finding.empty())
        return EditTrial{
            .remark =
                after.finding.empty()
                    ? Message::tr(
                          "Run alone, the original writes out of bounds, and the edit does not. Missing writes were not looked for.")
                    : Message::tr("Run alone, the edit goes out of bounds, as the original does. %1")
                          .with(after.finding)};
    if (!after.finding.empty())
        return EditTrial{after.finding};
    for (const std::uint64_t variable : variablesAt(outputs, before.plan)) {
        const BufferPlan& buffer = before.plan.buffers.at(variable);
        if (!buffer.ownsBytes())
            continue;
        CLDECK_TRY(const bool leaves, leavesUnwritten(original, edited, variable));
        if (leaves)
            return EditTrial{.unwritten = buffer.name};
    }
    return EditTrial();
}

} // namespace cldeck
