#include "ui/workbench/session/project_state.h"

#include "core/base/lookup.h"
#include "core/formats/project_file.h"
#include "core/project/project_store.h"
#include "core/project/reconcile.h"
#include "core/project/trust.h"

namespace cldeck {

const Kernel* ProjectState::kernel(const std::string& name) const
{
    return m_build ? findNamed(m_build->kernels, name) : nullptr;
}

void ProjectState::open(Project project, bool modified)
{
    m_project = std::move(project);
    m_modified = modified;
    m_build.reset();
    m_guesses.clear();
    m_undo.clear();
    m_redo.clear();
    m_lastOrigin = nullptr;
    emit opened();
    emit changed();
}

Result<> ProjectState::saveAs(const fs::path& file)
{
    CLDECK_TRY(Project saved, saveProject(m_project, file));
    carryTrust(m_project, saved);
    // The undo history has the old file name, and paths relative to it.
    if (saved.file != m_project.file) {
        m_undo.clear();
        m_redo.clear();
    }
    m_project = std::move(saved);
    m_modified = false;
    m_lastOrigin = nullptr;
    emit changed();
    return {};
}

void ProjectState::trustProject()
{
    trust(m_project);
    emit changed();
}

void ProjectState::edit(const Change& change, const void* origin)
{
    constexpr std::size_t undoLimit = 100;
    Project before = m_project;
    change(m_project);
    if (m_project == before)
        return;
    trustEdit(m_project, before);
    if (origin == nullptr || origin != m_lastOrigin)
        m_undo.push_back(std::move(before));
    if (m_undo.size() > undoLimit)
        m_undo.erase(m_undo.begin());
    m_lastOrigin = origin;
    m_redo.clear();
    m_modified = true;
    emit changed();
}

void ProjectState::stepHistory(std::vector<Project>& from, std::vector<Project>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_project, std::move(from.back())));
    from.pop_back();
    if (m_build)
        reconcile(m_project, *m_build, m_guesses, namesOf(m_build->kernels));
    m_lastOrigin = nullptr;
    m_modified = true;
    emit changed();
}

void ProjectState::follow(std::shared_ptr<const Build> goodBuild, std::vector<Guess> guesses)
{
    const std::string before = formatProject(m_project);
    const bool hadLaunches = !m_project.steps.empty();
    const auto previous = m_build ? namesOf(m_build->kernels) : std::vector<std::string>();
    m_build = std::move(goodBuild);
    m_guesses = std::move(guesses);
    reconcile(m_project, *m_build, m_guesses, previous);
    // A bare source has only guessed arguments, so changing them does not count as a modification.
    const bool altered = !m_project.file.empty() && formatProject(m_project) != before;
    m_modified = m_modified || altered;
    emit changed();
    if (altered && previous.empty() && hadLaunches)
        emit repaired();
}

void ProjectState::renameSource(const fs::path& from, const fs::path& to)
{
    for (auto* paths : {&m_project.sources, &m_project.link}) {
        for (std::string& path : *paths) {
            if (m_project.resolve(path) != from)
                continue;
            path = m_project.relative(to);
            m_modified = m_modified || !m_project.file.empty();
            m_undo.clear();
            m_redo.clear();
        }
    }
    emit changed();
}

void ProjectState::setInvalid(const void* field, const Message& why)
{
    if (why.empty())
        m_invalid.remove(field);
    else
        m_invalid[field] = why;
}

} // namespace cldeck
