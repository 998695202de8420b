#include "ui/workbench/session/project_state.h"

#include "core/base/lookup.h"
#include "core/formats/project_file.h"
#include "core/project/launch_selection.h"
#include "core/project/project_store.h"
#include "core/project/reconcile.h"
#include "core/project/trust.h"

#include <QTimer>

namespace cldeck {
namespace {

/// What saving would write.
std::string savedTextOf(Project project)
{
    dropIdleLaunches(project);
    return formatProject(project);
}

} // namespace

ProjectState::ProjectState()
{
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(300);
    connect(this, &ProjectState::changed, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &ProjectState::settled);
}

const Kernel* ProjectState::kernel(const std::string& name) const
{
    return m_build ? findNamed(m_build->kernels, name) : nullptr;
}

bool ProjectState::hasPipeline() const
{
    return isInPipeline(project());
}

void ProjectState::announce()
{
    m_lastOrigin = nullptr;
    emit restructured();
    emit changed();
}

void ProjectState::settleKernel()
{
    if (!m_build)
        return;
    const std::vector<Kernel>& kernels = m_build->kernels;
    const Kernel* current = kernel(m_now.kernel);
    if (current == nullptr && !hasPipeline() && !kernels.empty()) {
        // One with arguments from the user is likelier to be meant than the first.
        const auto launches = project().launches();
        current = launches.empty() ? nullptr : kernel(launches.back().get().kernel);
        const auto guessable = std::ranges::find_if(kernels, canGuess);
        current = current != nullptr ? current : guessable != kernels.end() ? &*guessable : kernels.data();
    }
    m_now.kernel = current != nullptr ? current->name : "";
    if (current != nullptr)
        provideLaunch(m_now.project, m_guesses.at(static_cast<std::size_t>(current - kernels.data())));
    else
        dropIdleLaunches(m_now.project);
}

void ProjectState::chooseKernel(const std::string& name, const fs::path& file, std::size_t string)
{
    const auto source = std::ranges::find(project().sources, file, std::bind_front(&Project::resolve, &project()));
    const bool otherString = string > 0 && source != project().sources.end() &&
                             std::exchange(m_now.project.strings[*source], string) != string;
    emit kernelChosen();
    if (name == m_now.kernel && !otherString)
        return;
    if (otherString) {
        m_build.reset();
        m_guesses.clear();
    }
    m_now.kernel = name;
    m_now.revision = ++m_revisions;
    if (name.empty() || kernel(name) != nullptr) // Otherwise it is new or renamed, which the next build tells.
        settleKernel();
    announce();
    if (otherString)
        emit stringChosen();
}

void ProjectState::open(Project project, bool edited)
{
    m_now = {std::move(project), {}, ++m_revisions};
    m_edited = edited;
    m_build.reset();
    m_guesses.clear();
    m_undo.clear();
    m_redo.clear();
    emit opened();
    announce();
}

Result<> ProjectState::saveAs(const fs::path& file)
{
    Project kept = project();
    // A project that has only ever run one kernel is saved to run that.
    for (const std::size_t step : hasPipeline() ? std::vector<std::size_t>() : stepsThatRun(kept, m_now.kernel))
        setStepEnabled(kept.steps[step], true);
    dropIdleLaunches(kept);
    CLDECK_TRY(Project saved, saveProject(std::move(kept), file));
    carryTrust(project(), saved);
    // The earlier states have the old file, and paths that start from it.
    if (saved.file != project().file) {
        m_undo.clear();
        m_redo.clear();
    }
    m_now.project = std::move(saved);
    m_edited = false;
    settleKernel();
    announce();
    emit this->saved();
    return {};
}

void ProjectState::trustProject()
{
    trust(m_now.project);
    announce();
}

void ProjectState::remember(Snapshot before)
{
    constexpr std::size_t undoLimit = 100;
    m_undo.push_back(std::move(before));
    if (m_undo.size() > undoLimit)
        m_undo.erase(m_undo.begin());
    m_redo.clear();
    m_edited = true;
}

void ProjectState::applyEdit(const Change& change, bool trusted)
{
    Snapshot before = m_now;
    change(m_now.project);
    if (project() == before.project)
        return;
    if (trusted)
        trustEdit(m_now.project, before.project);
    remember(std::move(before));
    m_now.revision = ++m_revisions;
    settleKernel();
    announce();
}

void ProjectState::edit(const Change& change)
{
    applyEdit(change, true);
}

void ProjectState::editUntrusted(const Change& change)
{
    applyEdit(change, false);
}

void ProjectState::editValue(const std::function<bool(Project&)>& change, const void* origin, bool renames)
{
    std::optional<Snapshot> before = origin != m_lastOrigin ? std::optional(m_now) : std::nullopt;
    Project options;
    std::tie(options.options, options.unusedOptions, options.configurations, options.tune) =
        std::tie(project().options, project().unusedOptions, project().configurations, project().tune);
    if (!change(m_now.project))
        return;
    trustEdit(m_now.project, options);
    if (before)
        remember(std::move(*before));
    m_now.revision = ++m_revisions;
    m_lastOrigin = origin;
    if (renames)
        emit restructured();
    emit changed();
}

void ProjectState::stepHistory(std::vector<Snapshot>& from, std::vector<Snapshot>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_now, std::move(from.back())));
    from.pop_back();
    const bool otherString = project().strings != to.back().project.strings;
    if (otherString)
        m_build.reset();
    if (m_build)
        reconcile(m_now.project, *m_build, m_guesses, namesOf(m_build->kernels));
    settleKernel();
    m_edited = true;
    announce();
    if (otherString)
        emit stringChosen();
}

void ProjectState::reconcileWithBuild(std::shared_ptr<const Build> goodBuild, std::vector<Guess> guesses)
{
    const Snapshot before = m_now;
    const auto previous = m_build ? namesOf(m_build->kernels) : std::vector<std::string>();
    const auto position = stepsThatRun(project(), m_now.kernel);
    m_build = std::move(goodBuild);
    m_guesses = std::move(guesses);
    reconcile(m_now.project, *m_build, m_guesses, previous);
    // Its launch has followed a kernel that was renamed.
    if (!m_now.kernel.empty() && kernel(m_now.kernel) == nullptr && !position.empty() &&
        project().steps.size() == before.project.steps.size())
        m_now.kernel = std::get<Launch>(project().steps[position.front()]).kernel;
    settleKernel();
    const bool differs = project() != before.project || m_now.kernel != before.kernel;
    const bool altered = differs && !project().file.empty() && savedTextOf(project()) != savedTextOf(before.project);
    if (differs && (altered || project().file.empty() || m_now.kernel != before.kernel))
        m_now.revision = ++m_revisions;
    m_edited = m_edited || altered;
    emit restructured();
    emit changed();
    if (altered && previous.empty())
        emit repaired();
}

void ProjectState::renameSource(const fs::path& from, const fs::path& to)
{
    if (cldeck::renameSource(m_now.project, from, to)) {
        m_edited = m_edited || !project().file.empty();
        if (!m_build || m_build->bundle.files.size() > 1) // Its #includes may now find other files.
            m_now.revision = ++m_revisions;
        m_undo.clear();
        m_redo.clear();
    }
    announce();
}

void ProjectState::setInvalid(const void* field, const Message& why)
{
    if (why.empty())
        m_invalid.remove(field);
    else
        m_invalid[field] = why;
}

} // namespace cldeck
