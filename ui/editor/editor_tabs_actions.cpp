// The actions of the editor's tabs: on files, on places and names, and on the view.
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/document.h"
#include "ui/editor/edit_actions.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/search_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>

namespace cldeck {

void EditorTabs::addActions()
{
    ActionRegistry& actions = m_shell.commands();
    const auto cycle = [this](int step) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step) % m_tabs->count());
    };
    m_documentActions = {
        actions.add({"file.saveAs", Menu::File, 2, [] { return tr("Save File As…"); }, "document-save-as"},
                    [this] { save(*current(), true); }),
        actions.add(
            {"file.close", Menu::File, 3, [] { return tr("Close File"); }, "document-close", QKeySequence("Ctrl+W")},
            [this] { closeTab(m_tabs->currentIndex()); }),
        actions.add(
            {"view.nextFile", Menu::View, 3, [] { return tr("Next File"); }, nullptr, QKeySequence("Ctrl+PgDown")},
            [cycle] { cycle(1); }),
        actions.add({"view.previousFile", Menu::View, 3, [] { return tr("Previous File"); }, nullptr,
                     QKeySequence("Ctrl+PgUp")},
                    [cycle] { cycle(-1); }),
    };
    m_documentActions << addEditActions(actions, [this] { return active(); }, *m_findBar, m_assistance);
    addNavigationActions();
    addViewActions();
}

Document* EditorTabs::active()
{
    if (m_secondView && m_secondView->hasFocus())
        (void)show(cursorPlace());
    return current();
}

void EditorTabs::addNavigationActions()
{
    const auto add = [this](const char* id, int section, const LiveText& text, const char* keys,
                            const std::function<void()>& act) {
        m_documentActions << m_shell.commands().add({id, Menu::Edit, section, text, nullptr, QKeySequence(keys)},
                                                    [this, act] {
                                                        if (active()->isVisible())
                                                            act();
                                                    });
    };
    add(
        "edit.findInFiles", 3, [] { return tr("Find in Files…"); }, "Ctrl+Shift+F",
        [this] {
            const Project& project = m_assistance.project();
            m_search->openForText(usesFile(project, currentPath(), overlay()) ? project.folder
                                                                              : currentPath().parent_path(),
                                  current()->editor().selectedText());
        });
    add("edit.goToLine", 3, [] { return tr("Go to Line…"); }, "Ctrl+L", [this] { goToLine(); });
    add(
        "edit.uses", 4, [] { return tr("Find Uses"); }, "Shift+F12",
        [this] {
            m_assistance.ask(Question::Uses, cursorPlace(),
                             [this](const CodeAnswer& answer) { m_search->showUses(answer.name, answer.uses); });
        });
    add("edit.rename", 4, [] { return tr("Rename…"); }, "F2", [this] { rename(); });
    add(
        "edit.fix", 4, [] { return tr("Apply a Fix"); }, "Alt+Return",
        [this] { m_assistance.ask(Question::Fixes, cursorPlace(), std::bind_front(&EditorTabs::offerFixes, this)); });
    add(
        "edit.nextMatch", 6, [] { return tr("Add a Cursor at the Next Match"); }, "Ctrl+D",
        [this] { current()->editor().selectNextMatch(); });
    add(
        "edit.cursorAbove", 6, [] { return tr("Add a Cursor Above"); }, "Ctrl+Alt+Up",
        [this] { current()->editor().addCursor(-1); });
    add(
        "edit.cursorBelow", 6, [] { return tr("Add a Cursor Below"); }, "Ctrl+Alt+Down",
        [this] { current()->editor().addCursor(1); });
}

void EditorTabs::addViewActions()
{
    ActionRegistry& actions = m_shell.commands();
    Preferences& preferences = m_shell.preferences();
    m_documentActions << actions.add({"view.split", Menu::View, 4, [] { return tr("Split the Editor"); },
                                      "view-split-left-right", QKeySequence("Ctrl+\\")},
                                     [this] { toggleSplit(); });
    QAction* wrap =
        actions.add({"view.wrap", Menu::View, 4, [] { return tr("Wrap Lines"); }, "text-wrap", QKeySequence("Alt+Z")},
                    [&preferences] { preferences.setWrapsLines(!preferences.wrapsLines()); });
    wrap->setCheckable(true);
    wrap->setChecked(preferences.wrapsLines());
    const auto resize = [&preferences](int step) {
        return
            [&preferences, step] { preferences.setCodePointSize(step != 0 ? preferences.codePointSize() + step : 10); };
    };
    actions.add(
        {"view.larger", Menu::View, 4, [] { return tr("Larger Code Font"); }, "zoom-in", QKeySequence("Ctrl+=")},
        resize(1));
    actions.add(
        {"view.smaller", Menu::View, 4, [] { return tr("Smaller Code Font"); }, "zoom-out", QKeySequence("Ctrl+-")},
        resize(-1));
    actions.add(
        {"view.normal", Menu::View, 4, [] { return tr("Default Code Font Size"); }, nullptr, QKeySequence("Ctrl+0")},
        resize(0));
    connect(&preferences, &Preferences::changed, this, [this, &preferences] {
        for (CodeEditor* editor : findChildren<CodeEditor*>())
            editor->applyPreferences(preferences);
    });
}

void EditorTabs::goToLine()
{
    const Location here = cursorPlace();
    bool accepted = false;
    const int line = QInputDialog::getInt(this, tr("Go to Line"), tr("Line:"), here.line, 1,
                                          current()->editor().lines(), 1, &accepted);
    if (accepted)
        (void)reveal({here.file, line, 1});
}

void EditorTabs::rename()
{
    const Location here = cursorPlace();
    const CodeEditor& editor = current()->editor();
    const QString old = qs(editor.accessAt(editor.cursorPosition())).section(QRegularExpression("[.>]"), -1);
    const QString name = QInputDialog::getText(this, tr("Rename"), tr("New name:"), QLineEdit::Normal, old).trimmed();
    if (!name.isEmpty() && name != old)
        m_assistance.rename(here, name.toStdString(), std::bind_front(&EditorTabs::applyEdits, this));
}

void EditorTabs::offerFixes(const CodeAnswer& answer)
{
    if (answer.fixes.empty() || current() == nullptr) {
        m_shell.banner().say(Banner::Tone::Notice, [] { return tr("Clang knows no fix for this line."); });
    } else if (answer.fixes.size() == 1) {
        applyEdits(answer.fixes.front().edits);
    } else {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Fix& fix : answer.fixes)
            menu->addAction(plainMenuText(qs(fix.title)), this, [this, edits = fix.edits] { applyEdits(edits); });
        connect(this, &Documents::edited, menu, &QMenu::close);
        menu->popup(current()->editor().screenRectAt(current()->editor().cursorPosition()).bottomLeft());
    }
}

/// Changes either every file or none. Nothing is saved.
void EditorTabs::applyEdits(const std::vector<TextEdit>& edits)
{
    const fs::path here = currentPath();
    std::map<fs::path, std::vector<TextEdit>> byFile;
    for (const TextEdit& edit : edits)
        byFile[edit.range.start.file].push_back(edit);
    for (const auto& [file, own] : byFile) {
        if (const auto shown = show({file}); !shown || current()->editor().isReadOnly()) {
            m_shell.showError(shown ? Error{Fault::Input, Message::tr("Select the file's encoding to edit it.")}
                                    : shown.error());
            return;
        }
    }
    for (const auto& [file, own] : byFile)
        find(file)->editor().applyEdits(own);
    (void)show({here});
}

void EditorTabs::toggleSplit()
{
    if (m_secondView) {
        delete m_secondView;
        return;
    }
    m_secondDocument = current();
    CodeEditor& first = m_secondDocument->editor();
    m_secondView = new CodeEditor;
    m_secondView->setObjectName("secondView");
    m_secondView->setDocument(first.document());
    m_secondView->highlightAs(m_secondDocument->path());
    m_secondView->applyPreferences(m_shell.preferences());
    m_secondView->setFirstVisibleLine(first.firstVisibleLine());
    m_secondView->setContextMenuPolicy(Qt::NoContextMenu);
    connect(m_secondView, &QsciScintilla::cursorPositionChanged, this, &Documents::cursorMoved);
    m_views->addWidget(m_secondView);
    m_views->setSizes({1000, 1000});
}

void EditorTabs::addStatus()
{
    auto* menu = new QMenu(m_encoding);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        Document* document = current();
        for (const QString& name : Document::commonEncodings())
            menu->addAction(tr("Reopen as %1").arg(name), document,
                            [document, name] { document->chooseEncoding(name.toStdString()); });
        menu->addAction(tr("Select Encoding…"), document, &Document::askForEncoding);
        for (QAction* action : menu->actions())
            action->setEnabled(!document->isModified() && !document->encoding().byteOrderMark);
        menu->addSeparator();
        menu->addAction(tr("Convert to UTF-8"), document, &Document::convertToUtf8)
            ->setEnabled(!document->editor().isReadOnly() && !document->encoding().name.empty());
    });
    m_encoding->setObjectName("encoding");
    m_encoding->setMenu(menu);
    m_encoding->setPopupMode(QToolButton::InstantPopup);
    m_encoding->setAutoRaise(true);
    setLiveName(m_encoding, [] { return tr("Encoding"); });
    m_documentActions << m_shell.commands().add({"file.encoding", Menu::File, 3, [] { return tr("Encoding…"); }},
                                                [this] { m_encoding->showMenu(); });
    m_shell.statusBar()->addPermanentWidget(m_position);
    m_shell.statusBar()->addPermanentWidget(m_encoding);
}

} // namespace cldeck
