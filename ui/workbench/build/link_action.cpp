#include "ui/workbench/build/link_action.h"

#include "core/compiler/offline.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/output_dialog.h"

#include <QFileDialog>

namespace cldeck {

LinkAction::LinkAction(Shell& shell) : m_shell(shell)
{
    shell.commands().add({"run.link", Menu::Run, 1, [] { return tr("Link Objects…"); }}, [this] { askAndLink(); });
}

void LinkAction::askAndLink()
{
    const QStringList names = QFileDialog::getOpenFileNames(
        &m_shell, tr("Objects and Libraries to Link"), QFileInfo(m_shell.preferences().recentFiles().value(0)).path(),
        tr("Code that was saved as SPIR 1.2 (*.bc *.spir)"));
    if (names.isEmpty())
        return;
    std::vector<fs::path> objects;
    for (const QString& name : names)
        objects.push_back(normalized(name.toStdString()));
    const QString library = tr("Library (*.bc)");
    QString kind;
    const fs::path file = askForOutput(&m_shell,
                                       {tr("Link Into"), QFileInfo(names.front()).path() + "/linked.bc",
                                        tr("Program, in SPIR 1.2 or SPIR-V (*.bc *.spv)") + ";;" + library, objects},
                                       &kind)
                              .toStdString();
    if (file.empty())
        return;
    const workflows::LinkRequest request{objects, file, programFormOf(file) == ProgramForm::SpirV ? "spirv" : "spir",
                                         kind == library ? Linkage::Library : Linkage::Program};
    m_task.append([request](const Task::Context& context) { return workflows::linkObjects(request, {context.stop}); },
                  std::bind_front(&LinkAction::announce, this, file));
}

void LinkAction::announce(const fs::path& file, const workflows::CodeReport& report)
{
    m_shell.lastReport().keep(report);
    Message errors = report.verdict.error;
    for (const Diagnostic& diagnostic : report.output ? report.output->diagnostics : std::vector<Diagnostic>())
        errors = joined(errors, "\n", diagnostic.message);
    if (const auto& fault = report.verdict.fault)
        m_shell.showError({*fault, errors});
    else
        m_shell.banner().say(Banner::Tone::Notice, live(Message::tr("Saved as %1.").with(file.string())));
}

} // namespace cldeck
