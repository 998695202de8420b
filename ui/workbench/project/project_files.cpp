#include "ui/workbench/project/project_files.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/embedded_source.h"
#include "core/formats/data_file.h"
#include "core/formats/project_file.h"
#include "core/project/edits.h"
#include "core/project/kept_project.h"
#include "core/project/project_store.h"
#include "core/trace/format/notes.h"
#include "core/trace/performance/fpga_profile.h"
#include "ui/shell/examples.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/output_dialog.h"
#include "ui/workbench/project/templates.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace cldeck {

ProjectFiles::ProjectFiles(Shell& shell, ProjectState& state, Documents& documents, ProjectBuilder& builder)
    : m_shell(shell), m_state(state), m_documents(documents), m_builder(builder),
      m_recovery(state, documents, shell.recoveryBanner(), [this] { return mayDiscard(false); })
{
    ActionRegistry& actions = shell.commands();
    const QList<QAction*> needProject = {
        actions.add({"file.save", Menu::File, 1, [] { return tr("Save"); }, "document-save", QKeySequence("Ctrl+S")},
                    [this] { save(); }),
        actions.add({"file.saveProjectAs", Menu::File, 1, [] { return tr("Save Project As…"); }, "document-save-as",
                     QKeySequence("Ctrl+Shift+S")},
                    [this] {
                        if (m_documents.saveAll())
                            saveProject(true);
                    }),
        actions.add({"file.addSource", Menu::File, 3, [] { return tr("Add Source to Project…"); }, "list-add"},
                    [this] { addSources(); }),
    };
    const auto refresh = [this, needProject] {
        for (QAction* action : needProject)
            action->setEnabled(m_state.isOpen() ||
                               (action == needProject.front() && !m_documents.currentPath().empty()));
        refreshTitle();
    };
    connect(&state, &ProjectState::changed, this, refresh);
    connect(&documents, &Documents::unsavedChanged, this, refresh);
    refresh();
    connect(&documents, &Documents::renamed, this, [this](const fs::path& from, const fs::path& to) {
        if (auto aside = m_untitled.extract(from); aside && m_state.project().mainFile() != from) {
            renameSource(aside.mapped(), from, to);
            m_untitled[to] = std::move(aside.mapped());
        }
        m_state.renameSource(from, to);
        m_shell.preferences().addRecentFile(qs(to));
    });
    connect(&state, &ProjectState::opened, this, &ProjectFiles::fileShown);
    connect(&state, &ProjectState::opened, this, &ProjectFiles::noteProjectFile);
    connect(&state, &ProjectState::repaired, this, [this] {
        m_shell.banner().say(Banner::Tone::Warning, [] {
            return tr(
                "The project's arguments did not fit its kernels, and were adjusted. Check them before you save.");
        });
    });
    // Wait a moment, because many programs save by removing the file and making a new one.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        QTimer::singleShot(100, this, [this, file] {
            m_watcher.addPath(file);
            if (changedOnDisk() && m_state.isModified())
                offerReload();
            else if (changedOnDisk())
                emit m_shell.openRequested(m_state.project().file);
        });
    });
    connect(&shell, &Shell::newRequested, this, [this] { create("elements"); });
    actions.add({"file.newFromTemplate", Menu::File, 0, [] { return tr("New Kernel from Template…"); }}, [this] {
        if (TemplateDialog dialog(tr("New Kernel"), &m_shell); dialog.exec() == QDialog::Accepted)
            create(dialog.choice());
    });
    actions.add(
        {"file.newProject", Menu::File, 0, [] { return tr("New Project…"); }, nullptr, QKeySequence("Ctrl+Shift+N")},
        [this] { createProject(); });
    connect(&shell, &Shell::openRequested, this, [this](const fs::path& file) {
        if (trace::isTraceFile(file) || isFpgaProfile(file))
            return;
        m_shell.banner().clear();
        if (const auto opened = open(normalized(file)); !opened)
            m_shell.showError(opened.error());
    });
    connect(&shell, &Shell::kernelRequested, this, [this](const std::string& name) {
        if (m_state.isOpen())
            m_state.chooseKernel(name);
    });
    shell.setCloseGuard([this] {
        const bool closing = mayDiscard(true);
        if (closing)
            m_recovery.discard();
        return closing;
    });
    connect(&state, &ProjectState::settled, this, [this] { m_state.project().file.empty() ? putAside() : void(); });
    offerExampleRestore();
    m_recovery.offer();
}

void ProjectFiles::offerExampleRestore()
{
    QAction* restore = m_shell.commands().add(
        {"file.restoreExample", Menu::File, 3, [] { return tr("Restore This Example…"); }, "edit-reset"}, [this] {
            const fs::path file = m_state.project().file;
            if (QMessageBox::question(&m_shell, tr("Restore the Example"),
                                      tr("Replace your changes to this example with the original?")) !=
                QMessageBox::Yes)
                return;
            const auto sources = restoreExample(file);
            if (const auto loaded = sources.and_then([&](const auto&) { return load(file); }); !loaded) {
                m_shell.showError(loaded.error());
                return;
            }
            for (const auto& [source, text] : *sources)
                m_documents.revert(source, text);
        });
    const auto enable = [this, restore] { restore->setEnabled(isExample(m_state.project().file)); };
    connect(&m_state, &ProjectState::restructured, restore, enable);
    enable();
}

void ProjectFiles::refreshTitle()
{
    const Project& project = m_state.project();
    if (!m_state.isOpen())
        return;
    m_shell.setWindowTitle(qs(project.mainFile().filename()) + "[*] — cldeck");
    m_shell.setWindowModified(m_state.isModified() || !m_documents.unsaved().empty());
}

bool ProjectFiles::standsAlone(const fs::path& file) const
{
    const Project& project = m_state.project();
    const auto isFileIn = [&](const auto& paths) {
        return std::ranges::any_of(paths, [&](const auto& path) { return project.resolve(path) == file; });
    };
    const Build* build = m_builder.lastBuild().get();
    const bool included = build != nullptr && std::ranges::count(build->bundle.files, file, &SourceFile::path) > 0;
    return !file.empty() && (!isHeaderFile(file) || !findEmbeddedSources(file, m_documents.textOf(file)).empty()) &&
           !included && !isFileIn(project.sources) && !isFileIn(project.link);
}

void ProjectFiles::adoptCurrentFile(bool justOpened)
{
    const fs::path file = m_documents.currentPath();
    // A compiled program has no tab that could be the current one.
    const bool compiled = m_state.isOpen() && programFormOf(m_state.project().sources.front()) != ProgramForm::Source;
    if (!standsAlone(file) || (compiled && !justOpened))
        return;
    putAside();
    if (const auto owner = m_owners.find(file); owner == m_owners.end() || !load(owner->second) || standsAlone(file))
        openBare(file);
}

void ProjectFiles::openBare(const fs::path& source)
{
    Project bare = Project::forSource(source);
    if (const auto untitled = m_untitled.extract(source))
        m_state.open(untitled.mapped(), true);
    else if (auto kept = isFile(source) ? keptProjectFor(bare) : std::nullopt)
        m_state.open(std::move(kept->project));
    else
        m_state.open(std::move(bare));
}

void ProjectFiles::putAside()
{
    const Project& project = m_state.project();
    if (!m_state.isEdited())
        return;
    if (!isFile(project.mainFile()) && project.file.empty())
        m_untitled[project.mainFile()] = project;
    else if (const auto kept = keepProject(project, m_onDisk); !kept)
        m_shell.showError(kept.error());
}

Result<> ProjectFiles::load(const fs::path& projectFile)
{
    CLDECK_TRY(Project project, openProject(projectFile));
    auto kept = keptProjectFor(project);
    m_state.open(kept ? std::move(kept->project) : std::move(project), kept.has_value());
    if (kept) {
        m_onDisk = kept->onDisk;
        forgetKeptProject(projectFile); // From now on, the recovery copy has the edits.
        if (changedOnDisk())
            offerReload();
    }
    return {};
}

void ProjectFiles::noteProjectFile()
{
    const Project& project = m_state.project();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (project.file.empty())
        return;
    m_onDisk = readFile(project.file, 64 * mebibyte).value_or("");
    m_watcher.addPath(qs(project.file));
    for (const auto* paths : {&project.sources, &project.link}) {
        for (const auto& path : *paths)
            m_owners[project.resolve(path)] = project.file;
    }
}

bool ProjectFiles::changedOnDisk() const
{
    return readFile(m_state.project().file, 64 * mebibyte).value_or(m_onDisk) != m_onDisk;
}

void ProjectFiles::offerReload()
{
    const auto reload = [this] {
        if (const auto loaded = load(fs::path(m_state.project().file)); !loaded)
            m_shell.showError(loaded.error());
    };
    m_shell.banner().say(
        Banner::Tone::Warning,
        [name = qs(m_state.project().file.filename())] {
            return tr("Another program has changed %1, and it has unsaved edits here.").arg(name);
        },
        {{[] { return tr("Reload"); }, reload}, {[] { return tr("Keep My Edits"); }, [this] { noteProjectFile(); }}});
}

Result<> ProjectFiles::open(const fs::path& file)
{
    if (checkDataFileName(file)) {
        if (!m_state.isOpen())
            return badInput(
                Message::tr("A data file becomes a variable of the project. Open a kernel or a project first."));
        m_state.edit([&file](Project& project) { addFileVariable(project, file); });
        emit fileShown();
        emit variableAdded(qs(m_state.project().variables.back().name));
        return {};
    }
    if (isProjectFile(file)) {
        if (!mayDiscard(false))
            return {};
        CLDECK_CHECK(load(file));
        const Project project = m_state.project();
        // Errors are ignored: the build will report a source that cannot be read.
        for (const auto& source : project.sources)
            (void)m_documents.reveal({project.resolve(source)});
        (void)m_documents.reveal({project.resolve(project.sources.front())});
    } else if (programFormOf(file) != ProgramForm::Source) {
        if (mayDiscard(false))
            openBare(file);
    } else {
        CLDECK_CHECK(m_documents.reveal({file}));
        adoptCurrentFile(true);
    }
    m_shell.preferences().addRecentFile(qs(file));
    emit fileShown();
    refreshTitle();
    return {};
}

void ProjectFiles::createProject()
{
    TemplateDialog dialog(tr("New Project"), &m_shell);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const fs::path file = askForProjectFile(QDir::home().filePath(dialog.choice() + ".cldeck").toStdString());
    if (file.empty() || !mayWrite(&m_shell, {fs::path(file).replace_extension(".cl")}))
        return;
    if (const auto created = createFromTemplate(dialog.choice(), file))
        emit m_shell.openRequested(file);
    else
        m_shell.showError(created.error());
}

fs::path ProjectFiles::askForProjectFile(const fs::path& suggestion)
{
    return askForOutput(&m_shell, {tr("Save Project"), qs(suggestion), tr("cldeck projects (*.cldeck)"), {}, ".cldeck"})
        .toStdString();
}

void ProjectFiles::create(const QString& templateName)
{
    fs::path file = QDir::home().filePath("kernel.cl").toStdString();
    for (int number = 2; isFile(file) || m_documents.isOpen(file); ++number)
        file.replace_filename("kernel" + std::to_string(number) + ".cl");
    m_documents.restore({file, {templateSource(templateName), {}}});
    emit fileShown();
    adoptCurrentFile(true);
}

void ProjectFiles::save()
{
    m_documents.saveAll();
    if (m_state.isModified())
        saveProject(false);
    else if (m_state.project().file.empty())
        putAside();
}

bool ProjectFiles::saveProject(bool askForName)
{
    const Project& project = m_state.project();
    fs::path file = project.file;
    if (askForName || file.empty())
        file = askForProjectFile(file.empty() ? project.resolve(project.sources.front()).replace_extension(".cldeck")
                                              : file);
    if (file.empty())
        return false;
    if (file == project.file && changedOnDisk()) {
        offerReload();
        return false;
    }
    const Message invalid = m_state.firstInvalid();
    if (const auto saved = invalid.empty() ? m_state.saveAs(file) : badInput(invalid); !saved) {
        m_shell.showError(saved.error());
        return false;
    }
    noteProjectFile();
    m_shell.banner().clear();
    m_shell.preferences().addRecentFile(qs(file));
    return true;
}

void ProjectFiles::addSources()
{
    const QStringList files =
        QFileDialog::getOpenFileNames(&m_shell, tr("Add Source to Project"), qs(m_state.project().folder),
                                      tr("Sources (%1)").arg(sourcePatterns()) + ";;" + tr("All files (*)"));
    m_state.edit([&files](Project& project) {
        for (const QString& file : files) {
            if (const std::string path = project.relative(file.toStdString()); !holds(project.sources, path))
                project.sources.push_back(path);
        }
    });
}

bool ProjectFiles::mayDiscard(bool documentsToo)
{
    QStringList names;
    for (const UnsavedText& text : documentsToo ? m_documents.unsaved() : std::vector<UnsavedText>())
        names << qs(text.path.filename());
    if (m_state.isModified())
        names << qs(m_state.project().file.filename());
    else
        putAside();
    if (names.isEmpty())
        return true;
    QMessageBox question(QMessageBox::Question, tr("Unsaved Changes"),
                         tr("Save these changes first?") + "\n\n" + names.join('\n'),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_shell);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save)
        return m_documents.saveAll() && (!m_state.isModified() || saveProject(false));
    return answer == QMessageBox::Discard;
}

} // namespace cldeck
