#include "ui/shell/menus.h"

#include "core/base/strings.h"
#include "core/formats/data_file.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/documents.h"
#include "ui/shell/examples.h"
#include "ui/shell/help.h"
#include "ui/shell/keys_dialog.h"
#include "ui/shell/mnemonics.h"
#include "ui/shell/settings_dialog.h"
#include "ui/shell/shell.h"
#include "ui/widgets/output_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace cldeck {
namespace {

void addChoices(Shell& shell, Menu menu, const QByteArray& prefix, QList<Preferences::Option> (*options)(),
                QString (Preferences::*get)() const, void (Preferences::*set)(const QString&))
{
    Preferences* preferences = &shell.preferences();
    for (qsizetype index = 0; index < options().size(); ++index) {
        const char* value = options().at(index).value;
        const QByteArray id = prefix + value;
        QAction* action =
            shell.commands().add({id.constData(), menu, index == 0 ? 0 : 1, [=] { return options().at(index).name; }},
                                 [=] { (preferences->*set)(value); });
        action->setCheckable(true);
        const auto tick = [=] { action->setChecked((preferences->*get)() == value); };
        QObject::connect(preferences, &Preferences::changed, action, tick);
        tick();
    }
}

void addExamples(Shell& shell)
{
    for (const Example& example : examples()) {
        const QByteArray id = QByteArray("example.") + example.name;
        shell.commands().add({id.constData(), Menu::Examples, 0, live(example.title)}, [&shell, &example] {
            if (const auto file = unpackExample(example))
                emit shell.openRequested(*file);
            else
                shell.showError(file.error());
        });
    }
}

void askForFiles(Shell& shell)
{
    const QStringList files = QFileDialog::getOpenFileNames(
        &shell, Shell::tr("Open"), QFileInfo(shell.preferences().recentFiles().value(0)).path(),
        Shell::tr("Kernels, projects and traces (%1)").arg(sourcePatterns() + " *.cldeck *.cltrace") + ";;" +
            Shell::tr("All files (*)") + ";;" +
            Shell::tr("Data files (%1)").arg("*" + qs(join(dataFileExtensions(), " *"))) + ";;" +
            Shell::tr("FPGA profiles (*.json)"));
    for (const QString& file : files)
        emit shell.openRequested(file.toStdString());
}

void copyLastReport(Shell& shell)
{
    if (const std::string json = shell.lastReport().json(); !json.empty())
        QApplication::clipboard()->setText(qs(json));
    else
        shell.showError({Fault::Input, Message::tr("There is no report yet. Build, run or analyse something first.")});
}

void saveLastReport(Shell& shell)
{
    const auto [suffix, format] = shell.lastReport().forCi();
    if (suffix == nullptr) {
        shell.showError(
            {Fault::Input, Message::tr("Run or check a kernel, or analyse a trace, and then save its report.")});
        return;
    }
    const fs::path file =
        askForOutput(
            &shell, {.title = Shell::tr("Save the Report"), .suggestion = QString("report") + suffix, .suffix = suffix})
            .toStdString();
    if (const Result<> written = file.empty() ? Result<>() : writeFileAtomically(file, format(file.parent_path()));
        !written)
        shell.showError(written.error());
}

void showAbout(Shell& shell)
{
    QMessageBox::about(
        &shell, Shell::tr("About cldeck"),
        "cldeck " CLDECK_VERSION "\n\n" + Shell::tr("An OpenCL device explorer and kernel workbench.") + "\n\n" +
            Shell::tr(
                "The source is under the MIT licence. With Qt Charts and QScintilla, this program is under the GPL 3.0. The translations are model-written."));
}

QMenu* makeMenu(Shell& shell, Menu which, const std::map<int, QList<QMenu*>>& submenusBefore = {})
{
    auto* menu = new QMenu(&shell);
    onLanguage(menu, [menu, which] { menu->setTitle(ActionRegistry::title(which)); });
    addMnemonics(*menu);
    std::optional<int> current;
    for (const auto& [action, owner, section] : shell.commands().entries()) {
        if (owner != which)
            continue;
        if (current != section) {
            if (const auto submenus = submenusBefore.find(section); submenus != submenusBefore.end()) {
                for (QMenu* submenu : submenus->second)
                    menu->addMenu(submenu);
            }
            menu->addSeparator();
        }
        current = section;
        menu->addAction(action);
    }
    return menu;
}

QMenu* makeRecentMenu(Shell& shell)
{
    auto* menu = new QMenu(&shell);
    onLanguage(menu, [menu] { menu->setTitle(Shell::tr("Open Recent")); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&shell, menu] {
        menu->clear();
        for (const QString& file : shell.preferences().recentFiles())
            menu->addAction(plainMenuText(file), &shell,
                            [&shell, file] { emit shell.openRequested(file.toStdString()); });
        if (menu->isEmpty())
            menu->addAction(Shell::tr("No recent files"))->setEnabled(false);
    });
    return menu;
}

} // namespace

void addShellActions(Shell& shell)
{
    ActionRegistry& actions = shell.commands();
    actions.add(
        {"file.new", Menu::File, 0, [] { return Shell::tr("New Kernel"); }, "document-new", QKeySequence("Ctrl+N")},
        [&shell] { emit shell.newRequested(); });
    actions.add(
        {"file.open", Menu::File, 0, [] { return Shell::tr("Open…"); }, "document-open", QKeySequence("Ctrl+O")},
        [&shell] { askForFiles(shell); });
    actions.add(
        {"file.settings", Menu::File, 8, [] { return Shell::tr("Settings…"); }, "configure", QKeySequence("Ctrl+,")},
        [&shell] { (new SettingsDialog(shell.preferences(), &shell))->show(); });
    actions.add({"file.keys", Menu::File, 8, [] { return Shell::tr("Keyboard Shortcuts…"); }, "configure-shortcuts"},
                [&shell] { (new KeysDialog(shell.commands(), shell.preferences(), &shell))->show(); });
    actions.add(
        {"file.quit", Menu::File, 9, [] { return Shell::tr("Quit"); }, "application-exit", QKeySequence("Ctrl+Q")},
        [&shell] { shell.close(); });
    actions.add({"view.palette", Menu::View, 1, [] { return Shell::tr("Command Palette"); }, "edit-find",
                 QKeySequence("Ctrl+K")},
                [&shell] { new CommandPalette(shell.commands(), &shell); });
    addHelpActions(shell);
    actions.add({"help.about", Menu::Help, 1, [] { return Shell::tr("About cldeck"); }, "help-about"},
                [&shell] { showAbout(shell); });
    shell.commands().add({"file.copyReport", Menu::File, 4, [] { return Shell::tr("Copy the Last Report as JSON"); }},
                         [&shell] { copyLastReport(shell); });
    actions.add(
        {"file.saveReport", Menu::File, 4, [] { return Shell::tr("Save the Last Report as SARIF or JUnit XML…"); }},
        [&shell] { saveLastReport(shell); });
    addExamples(shell);
    addChoices(shell, Menu::Theme, "theme.", Preferences::themes, &Preferences::theme, &Preferences::setTheme);
    addChoices(shell, Menu::Language, "language.", Preferences::languages, &Preferences::language,
               &Preferences::setLanguage);
}

void buildMenus(Shell& shell)
{
    QMenuBar* bar = shell.menuBar();
    bar->addMenu(makeMenu(shell, Menu::File, {{1, {makeRecentMenu(shell), makeMenu(shell, Menu::Examples)}}}));
    bar->addMenu(makeMenu(shell, Menu::Edit));
    bar->addMenu(makeMenu(shell, Menu::View,
                          {{2,
                            {makeMenu(shell, Menu::DevicePanels), makeMenu(shell, Menu::WorkbenchPanels),
                             makeMenu(shell, Menu::TracePanels), makeMenu(shell, Menu::AnalysisPanels),
                             makeMenu(shell, Menu::Theme), makeMenu(shell, Menu::Language)}}}));
    bar->addMenu(makeMenu(shell, Menu::Devices));
    bar->addMenu(makeMenu(shell, Menu::Run));
    bar->addMenu(makeMenu(shell, Menu::Debug));
    bar->addMenu(makeMenu(shell, Menu::Tune));
    bar->addMenu(makeMenu(shell, Menu::Trace, {{5, {makeMenu(shell, Menu::Calls), makeMenu(shell, Menu::Stops)}}}));
    bar->addMenu(makeMenu(shell, Menu::Analysis));
    bar->addMenu(makeMenu(shell, Menu::Help));
}

} // namespace cldeck
