#include "ui/workbench/build/link_action.h"

#include "core/compiler/offline.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/output_dialog.h"

#include <QFileDialog>

namespace cldeck {
namespace {

Result<> linkInto(const fs::path& file, const std::vector<fs::path>& objects, Linkage linkage, const ToolLimits& limits)
{
    const auto output =
        linkOffline(objects, programFormOf(file) == ProgramForm::SpirV ? "spirv" : "spir", linkage, limits);
    CLDECK_CHECK(storeOutput(file, output, objects));
    CLDECK_CHECK(output);
    Message errors;
    for (const Diagnostic& diagnostic : output->diagnostics)
        errors = joined(errors, "\n", diagnostic.message);
    return output->ok ? Result<>() : fail(Fault::Code, errors);
}

} // namespace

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
    const Linkage linkage = kind == library ? Linkage::Library : Linkage::Program;
    m_jobs.post([=, this](const std::stop_token& stop) {
        m_jobs.deliver([this, file, linked = linkInto(file, objects, linkage, {stop})] {
            if (linked)
                m_shell.banner().say(Banner::Tone::Notice, live(Message::tr("Saved as %1.").with(file.string())));
            else
                m_shell.showError(linked.error());
        });
    });
}

} // namespace cldeck
