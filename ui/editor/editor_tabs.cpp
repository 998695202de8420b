#include "ui/editor/editor_tabs.h"

#include "core/base/strings.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/document.h"
#include "ui/editor/edit_actions.h"
#include "ui/editor/editor_help.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/search_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

EditorTabs::EditorTabs(Shell& shell)
    : m_shell(shell), m_tabs(new QTabWidget), m_placeholder(new Placeholder(m_tabs)), m_position(mutedLabel()),
      m_encoding(new QToolButton), m_findBar(new FindBar), m_search(new SearchPanel(*this)), m_views(new QSplitter),
      m_assistance(*this, shell)
{
    QVBoxLayout* column = tightColumn(this);
    m_views->addWidget(m_placeholder);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_views);
    rows->addWidget(m_search);
    rows->setSizes({2000, 1000});
    column->addWidget(rows, 1);
    column->addWidget(m_findBar);
    setLiveName(m_tabs, [] { return tr("Open files"); });
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &EditorTabs::closeTab);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_findBar->setEditor(current() != nullptr ? &current()->editor() : nullptr);
        m_assistance.checkSoon();
        refresh();
        emit cursorMoved();
    });
    connect(this, &Documents::renamed, &m_assistance, &Assistance::checkSoon);
    connect(&m_marks, &DebugMarks::breakpointsChanged, this, &Documents::breakpointsChanged);
    connect(this, &Documents::analysed, this, [this](const Bundle& bundle, const Analysis& analysis) {
        for (const SourceFile& file : bundle.files) {
            std::vector<SourceRange> own = analysis.inactive;
            std::erase_if(own, [&file](const SourceRange& range) { return range.start.file != file.path; });
            if (const Document* document = find(file.path))
                document->editor().dimInactive(own);
        }
    });
    addActions();
    addStatus();
    onLanguage(this, [this] { refresh(); });
}

EditorTabs::~EditorTabs()
{
    // The tabs are destroyed one by one, and each would call refresh() on this half-destroyed object.
    m_tabs->disconnect(this);
    // Each EditorHelp uses m_assistance, which would be destroyed before Qt deletes the children.
    qDeleteAll(findChildren<EditorHelp*>());
}

QList<Document*> EditorTabs::documents() const
{
    QList<Document*> all;
    for (int index = 0; index < m_tabs->count(); ++index)
        all << qobject_cast<Document*>(m_tabs->widget(index));
    return all;
}

Document* EditorTabs::current() const
{
    return qobject_cast<Document*>(m_tabs->currentWidget());
}

Document* EditorTabs::find(const fs::path& path) const
{
    const auto all = documents();
    const auto found = std::ranges::find(all, path, &Document::path);
    return found != all.end() ? *found : nullptr;
}

fs::path EditorTabs::currentPath() const
{
    return current() != nullptr ? current()->path() : fs::path();
}

Location EditorTabs::cursorPlace() const
{
    if (current() == nullptr)
        return {};
    const bool inSecond = m_secondView && m_secondView->hasFocus();
    const auto [line, column] = (inSecond ? *m_secondView : current()->editor()).cursorPlace();
    return {inSecond ? m_secondDocument->path() : currentPath(), line, column};
}

std::vector<Location> EditorTabs::cursors() const
{
    std::vector<Location> all;
    for (const Document* document : documents()) {
        const auto [line, column] = document->editor().cursorPlace();
        all.push_back({document->path(), line, column});
    }
    return all;
}

std::string EditorTabs::textOf(const fs::path& path) const
{
    const Document* document = find(path);
    return document != nullptr
               ? document->editor().utf8Text()
               : readTextFile(path, sourceLimit, m_assistance.project().encoding).value_or(DecodedText()).text;
}

void EditorTabs::highlightLine(const Location& location)
{
    for (const Document* document : documents())
        document->editor().highlightLine(0);
    // show() gets only the file, so that a line that is already in view is not scrolled.
    if (location.line == 0 || !show({location.file}, false))
        return;
    current()->editor().ensureLineVisible(location.line - 1);
    current()->editor().setCursorPosition(location.line - 1, 0);
    current()->editor().highlightLine(location.line);
}

void EditorTabs::markExecution(const Location& line)
{
    if (line.line > 0 && show({line.file}, false)) {
        current()->editor().ensureLineVisible(line.line - 1);
        current()->editor().setCursorPosition(line.line - 1, 0);
    }
    m_marks.setExecution(line);
}

std::string EditorTabs::encodingFor(const fs::path& path) const
{
    const Project& project = m_assistance.project();
    return !project.encoding.empty() && usesFile(project, path, overlay()) ? project.encoding : "";
}

void EditorTabs::setProject(const Project& project)
{
    const auto files = [](const Project& of) {
        return std::tie(of.folder, of.sources, of.link, of.options, of.trusted, of.encoding);
    };
    const bool changed = files(project) != files(m_assistance.project());
    m_assistance.setProject(project);
    for (Document* document : changed ? documents() : QList<Document*>()) {
        if (document->namedEncoding() != project.encoding && usesFile(project, document->path(), overlay()))
            document->setNamedEncoding(project.encoding);
    }
}

Document* EditorTabs::add(std::unique_ptr<Document> owned)
{
    Document* document = owned.release();
    CodeEditor& editor = document->editor();
    // QScintilla's own menu exists in neither Japanese nor Russian.
    editor.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&editor, &QWidget::customContextMenuRequested, this, [this, &editor](const QPoint& at) {
        if (!editor.hasSelectedText())
            editor.SendScintilla(QsciScintilla::SCI_GOTOPOS,
                                 editor.SendScintilla(QsciScintilla::SCI_POSITIONFROMPOINT,
                                                      static_cast<unsigned long>(at.x()), static_cast<long>(at.y())));
        QMenu menu;
        for (const char* id : {"edit.definition", "edit.uses", "edit.rename", "edit.fix", "edit.tuneDefine"})
            menu.addAction(m_shell.commands().get(id));
        menu.addSeparator();
        for (const char* id : {"edit.cut", "edit.copy", "edit.paste", "edit.comment"})
            menu.addAction(m_shell.commands().get(id));
        menu.exec(QCursor::pos());
    });
    connect(&editor, &QsciScintilla::cursorPositionChanged, this, [this, &editor] {
        if (editor.hasFocus())
            editor.highlightLine(0);
        refresh();
        emit cursorMoved();
    });
    connect(new EditorHelp(*document, m_assistance, *this), &EditorHelp::locationWanted, this,
            [this](const Location& location) {
                if (const auto shown = reveal(location); !shown)
                    m_shell.showError(shown.error());
            });
    connect(document, &Document::saved, this, [this, document] { emit saved(document->path()); });
    connect(document, &Document::encodingChosen, this, [this, document] {
        if (usesFile(m_assistance.project(), document->path(), overlay()))
            emit encodingChosen(document->namedEncoding());
    });
    connect(&editor, &QsciScintilla::textChanged, this, [this, document] {
        emit edited(document->path());
        emit unsavedChanged();
    });
    connect(document, &Document::stateChanged, this, [this] {
        refresh();
        emit unsavedChanged();
    });
    editor.applyPreferences(m_shell.preferences());
    m_tabs->addTab(document, {});
    m_marks.follow(*document);
    mark(*document);
    return document;
}

Result<> EditorTabs::show(const Location& location, bool focus)
{
    const fs::path path = normalized(location.file);
    Document* document = find(path);
    if (document == nullptr) {
        auto opened = std::make_unique<Document>(path, encodingFor(path));
        CLDECK_CHECK(opened->load());
        document = add(std::move(opened));
    }
    m_tabs->setCurrentWidget(document);
    if (location.line > 0)
        document->editor().goTo(location.line, location.column);
    if (focus)
        document->setFocus();
    refresh();
    return {};
}

Result<> EditorTabs::reveal(const Location& location)
{
    if (current() != nullptr)
        m_history.push_back(cursorPlace());
    return show(location);
}

void EditorTabs::goBack()
{
    // Skip the files that have since been removed.
    for (bool arrived = false; !arrived && !m_history.empty(); m_history.pop_back())
        arrived = show(m_history.back()).has_value();
}

void EditorTabs::restore(const UnsavedText& text)
{
    if (!show({text.path}))
        m_tabs->setCurrentWidget(add(std::make_unique<Document>(text.path, encodingFor(text.path))));
    current()->restore(text.content);
    current()->setFocus();
}

void EditorTabs::revert(const fs::path& path, const std::string& text)
{
    const Document* document = find(path);
    const DecodedText now = document != nullptr
                                ? DecodedText{document->editor().utf8Text(), document->encoding()}
                                : readTextFile(path, sourceLimit, encodingFor(path)).value_or(DecodedText());
    if (withUnixLineEnds(now.text) != text)
        restore({path, {contains(now.text, "\r\n") ? replaced(text, "\n", "\r\n") : text, now.encoding}});
}

std::vector<UnsavedText> EditorTabs::unsaved() const
{
    std::vector<UnsavedText> texts;
    for (const Document* document : documents()) {
        if (document->isModified())
            texts.push_back({document->path(), {document->editor().utf8Text(), document->encoding()}});
    }
    return texts;
}

bool EditorTabs::save(Document& document, bool askForName)
{
    const fs::path before = document.path();
    fs::path path = before;
    if (askForName || document.isUntitled()) {
        const QString name = QFileDialog::getSaveFileName(
            this, tr("Save File"), qs(before), tr("Sources (%1)").arg(sourcePatterns()) + ";;" + tr("All files (*)"));
        if (name.isEmpty())
            return false;
        path = normalized(name.toStdString());
    }
    if (path != before && isOpen(path)) {
        m_shell.showError(
            {Fault::Input, Message::tr("%1 is open in another tab. Close it first.").with(path.string())});
        return false;
    }
    if (!document.saveTo(path)) {
        m_tabs->setCurrentWidget(&document);
        return false;
    }
    if (path != before)
        emit renamed(before, path);
    return true;
}

bool EditorTabs::saveAll()
{
    bool saved = true;
    for (Document* document : documents())
        saved = (!document->isModified() || save(*document, false)) && saved;
    return saved;
}

void EditorTabs::closeTab(int index)
{
    Document* document = documents().at(index);
    const fs::path path = document->path();
    bool discarded = false;
    if (document->isModified()) {
        QMessageBox question(QMessageBox::Question, tr("Close File"),
                             tr("Save the changes to %1?").arg(qs(path.filename())),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        discarded = answer == QMessageBox::Discard;
        if (!discarded && (answer != QMessageBox::Save || !save(*document, false)))
            return;
    }
    if (document == m_secondDocument)
        delete m_secondView;
    m_tabs->removeTab(index);
    delete document;
    refresh();
    if (discarded)
        emit edited(path);
    emit unsavedChanged();
}

void EditorTabs::mark(const Document& document) const
{
    std::vector<Diagnostic> own = m_diagnostics;
    std::erase_if(own, [&](const Diagnostic& d) { return d.location.file != document.path() || d.location.line == 0; });
    document.editor().setDiagnostics(std::move(own));
}

void EditorTabs::setDiagnostics(const std::vector<Diagnostic>& diagnostics)
{
    m_diagnostics = diagnostics;
    for (const Document* document : documents())
        mark(*document);
}

void EditorTabs::refresh()
{
    for (Document* document : documents()) {
        const int index = m_tabs->indexOf(document);
        m_tabs->setTabText(index,
                           plainMenuText(qs(document->path().filename())) + (document->isModified() ? " •" : ""));
        m_tabs->setTabToolTip(index, plainTip(qs(document->path())));
        // Qt names this button once, in the language of that moment.
        if (QWidget* close = m_tabs->tabBar()->tabButton(index, QTabBar::RightSide))
            close->setToolTip(tr("Close File"));
    }
    const Document* document = current();
    for (QAction* action : m_documentActions)
        action->setEnabled(document != nullptr);
    m_position->setVisible(document != nullptr);
    m_encoding->setVisible(document != nullptr);
    if (document == nullptr) {
        const ActionRegistry& actions = m_shell.commands();
        m_placeholder->explain([] { return tr("No file is open."); },
                               {actions.get("file.new"), actions.get("file.open"), actions.get("example.saxpy")});
        return;
    }
    m_placeholder->showContent();
    const auto [line, column] = document->editor().cursorPlace();
    m_position->setText(tr("Line %1, column %2").arg(line).arg(column));
    const auto& [name, byteOrderMark] = document->encoding();
    m_encoding->setText(document->editor().isReadOnly()
                            ? tr("Unknown encoding")
                            : qs(name.empty() ? std::string(utf8Name) : name) + (byteOrderMark ? " BOM" : ""));
}

} // namespace cldeck
