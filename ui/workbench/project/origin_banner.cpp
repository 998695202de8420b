#include "ui/workbench/project/origin_banner.h"

#include "core/trace/extraction/put_back.h"
#include "core/workflows/project_input.h"

#include <QTimer>

namespace cldeck {

OriginBanner::OriginBanner(Shell& shell, const ProjectState& state, const Documents& documents)
    : Banner("originBanner"), m_shell(shell), m_state(state), m_documents(documents),
      m_putBack(
          shell.commands().add({"run.putBack", Menu::Run, 3, [] { return tr("Put Back and Compare"); }},
                               [this] { emit m_shell.putBackRequested(m_state.project(), m_documents.overlay()); })),
      m_patch(shell.commands().add(
          {"file.exportPatch", Menu::File, 4, [] { return tr("Export as Patch…"); }},
          [this] { exportAs({tr("Export as Patch…"), "edit.patch", "*.patch"}, &workflows::PutBackRequest::patch); })),
      m_overrides(shell.commands().add(
          {"file.exportOverrides", Menu::File, 4, [] { return tr("Export as Overrides…"); }},
          [this] {
              exportAs({tr("Export as Overrides…"), "overrides.json", "*.json"}, &workflows::PutBackRequest::overrides);
          })),
      m_swaps(shell.commands().add(
          {"run.swapOnSave", Menu::Run, 3, [] { return tr("Swap into the Running Application on Save"); }}, [] {}))
{
    // The banner shows the command that Put Back runs, so it cannot be closed.
    setClosable(false);
    m_swaps->setCheckable(true);
    const auto swap = [this] {
        if (m_swaps->isChecked() && m_swaps->isEnabled())
            emit m_shell.swapRequested(m_state.project());
    };
    connect(&documents, &Documents::saved, this, swap);
    connect(&state, &ProjectState::saved, this, swap);
    connect(&state, &ProjectState::opened, this, &OriginBanner::describe);
    describe();
}

void OriginBanner::describe()
{
    const Project& project = m_state.project();
    const auto provenance = project.file.empty() ? badInput({}) : readProvenance(project.folder);
    const bool editable = provenance && (!provenance->files.empty() || !provenance->binaries.empty());
    for (QAction* action : {m_patch, m_overrides, m_swaps})
        action->setEnabled(editable);
    m_putBack->setEnabled(editable && !provenance->invocation.command.empty());
    if (!provenance) {
        clear();
        return;
    }
    std::vector<Choice> choices;
    const auto offer = [&](const LiveText& text, const std::function<void()>& act) {
        choices.push_back({text, [this, act] {
                               QTimer::singleShot(0, this, &OriginBanner::describe);
                               act();
                           }});
    };
    if (m_putBack->isEnabled())
        offer([] { return tr("Put Back and Compare"); }, [this] { m_putBack->trigger(); });
    if (m_patch->isEnabled())
        offer([] { return tr("Export as Patch…"); }, [this] { m_patch->trigger(); });
    if (provenance->loadedAsBinary && provenance->launches)
        offer([] { return tr("Record Again without Caches"); },
              [this] { emit m_shell.sourceRecordingRequested(m_state.project()); });
    say(
        Tone::Notice,
        [command = qs(formatInvocation({provenance->invocation.command}))] {
            return tr("Extracted from: %1").arg(command);
        },
        choices);
}

void OriginBanner::exportAs(const OutputQuestion& question, fs::path workflows::PutBackRequest::* kind)
{
    workflows::PutBackRequest request{m_state.project(), m_documents.overlay()};
    // Do not ask for a file name if there is nothing to write.
    if (const auto patch = patchOf(request.project, request.overlay); !patch) {
        m_shell.showError(patch.error());
        return;
    }
    const QString file = askForOutput(this, {question.title, qs(request.project.folder) + "/" + question.suggestion,
                                             question.filter, workflows::protectedFiles(request.project)});
    if (file.isEmpty())
        return;
    request.*kind = file.toStdString();
    const workflows::PutBackReport report = workflows::putBack(request, {});
    if (const auto failure = report.verdict.failure())
        m_shell.showError(*failure);
    else
        m_shell.banner().say(Tone::Notice, [file] { return tr("Wrote %1.").arg(file); });
}

} // namespace cldeck
