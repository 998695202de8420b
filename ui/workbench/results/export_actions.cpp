#include "ui/workbench/results/export_actions.h"

#include "core/base/files.h"
#include "core/workflows/export.h"
#include "ui/widgets/banner.h"

#include <QDir>
#include <QFileDialog>

namespace cldeck {

ExportActions::ExportActions(Bench bench, Banner& banner) : m_bench(std::move(bench)), m_banner(banner)
{
    m_bench.addProjectAction(
        {"run.trace", Menu::Trace, 0, [] { return tr("Trace the Workbench's Run"); }, "media-playback-start"},
        [this] { traceRun(); });
    m_bench.addProjectAction({"file.exportCpp", Menu::File, 4, [] { return tr("Export as C++ Program…"); }},
                             [this] { askAndExport(HostLanguage::Cpp); });
    m_bench.addProjectAction({"file.exportPython", Menu::File, 4, [] { return tr("Export as PyOpenCL Program…"); }},
                             [this] { askAndExport(HostLanguage::Python); });
    connect(&m_bench.foreground, &ForegroundTask::stopped, this, [this] { m_task.stop(); });
}

void ExportActions::askAndExport(HostLanguage language)
{
    const QString folder = QFileDialog::getSaveFileName(&m_bench.shell, tr("New Folder for the Program"),
                                                        qs(m_bench.state.project().folder / "host"));
    if (folder.isEmpty())
        return;
    const auto announce = [this, folder](const workflows::ExportReport& report) {
        m_bench.shell.lastReport().keep(report);
        if (const auto failure = report.verdict.failure())
            m_bench.foreground.setFailure(failure);
        else
            m_banner.say(Banner::Tone::Notice, [folder] { return tr("The program is in %1.").arg(folder); });
    };
    m_bench.builder.buildForBackground([=, this](workflows::ProjectInput input) {
        m_task.append(
            [request = workflows::ExportRequest{std::move(input), language, folder.toStdString()},
             timeout = m_bench.shell.preferences().timeout()](const Task::Context& context) {
                return workflows::exportProject(request, {context.stop, timeout});
            },
            announce);
    });
}

void ExportActions::traceRun()
{
    const QString folder = QString::fromStdString(userDataFolder());
    QDir().mkpath(folder);
    const RecordOptions recording{.trace = fs::path(folder.toStdString()) / "workbench.cltrace", .data = true};
    m_bench.perform(
        Message::tr("Running…"),
        [recording](const workflows::ProjectInput& input, const Supervision& supervision, const Task::Context&) {
            return workflows::runProject({.input = input, .repeats = 3, .recording = recording}, supervision);
        },
        [this, file = recording.trace](const workflows::RunReport& report) {
            if (report.traced)
                emit m_bench.shell.openRequested(file);
        });
}

} // namespace cldeck
