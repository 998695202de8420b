#include "ui/editor/edit_actions.h"

#include "ui/editor/code_editor.h"
#include "ui/editor/document.h"
#include "ui/editor/editor_help.h"
#include "ui/editor/find_bar.h"

#include <QApplication>

namespace cldeck {
namespace {

void addClipboardActions(ActionRegistry& actions)
{
    // Text fields handle these shortcuts themselves. From the menu, an action goes to the widget with the focus.
    const auto addEditing = [&](const ActionSpec& spec, const char* slot) {
        actions
            .add(spec,
                 [slot] {
                     QWidget* target = QApplication::focusWidget();
                     if (target != nullptr &&
                         target->metaObject()->indexOfMethod((QByteArray(slot) + "()").constData()) >= 0)
                         QMetaObject::invokeMethod(target, slot);
                 })
            ->setShortcutContext(Qt::WidgetShortcut);
    };
    addEditing({"edit.undo", Menu::Edit, 0, [] { return Document::tr("Undo"); }, "edit-undo", QKeySequence::Undo},
               "undo");
    addEditing({"edit.redo", Menu::Edit, 0, [] { return Document::tr("Redo"); }, "edit-redo", QKeySequence("Ctrl+Y")},
               "redo");
    addEditing({"edit.cut", Menu::Edit, 1, [] { return Document::tr("Cut"); }, "edit-cut", QKeySequence::Cut}, "cut");
    addEditing({"edit.copy", Menu::Edit, 1, [] { return Document::tr("Copy"); }, "edit-copy", QKeySequence::Copy},
               "copy");
    addEditing({"edit.paste", Menu::Edit, 1, [] { return Document::tr("Paste"); }, "edit-paste", QKeySequence::Paste},
               "paste");
    addEditing({"edit.selectAll", Menu::Edit, 1, [] { return Document::tr("Select All"); }, "edit-select-all",
                QKeySequence::SelectAll},
               "selectAll");
}

void formatDocument(Document& document, Assistance& assistance)
{
    const std::string before = document.editor().utf8Text();
    assistance.format(document.path(), before,
                      [editor = QPointer(&document.editor()), before](const std::string& after) {
                          // Drop the formatted text if the user has typed meanwhile.
                          if (editor && editor->utf8Text() == before && after != before)
                              editor->replaceText(after);
                      });
}

} // namespace

QList<QAction*> addEditActions(ActionRegistry& actions, const std::function<Document*()>& current, FindBar& findBar,
                               Assistance& assistance)
{
    addClipboardActions(actions);
    QList<QAction*> added;
    const auto add = [&](const char* id, int section, const LiveText& text, const char* keys,
                         const std::function<void(Document&)>& act) {
        added << actions.add({id, Menu::Edit, section, text, nullptr, QKeySequence(keys)}, [current, act] {
            // Do nothing in another mode, where the change would go unseen.
            if (current()->isVisible())
                act(*current());
        });
    };
    const auto help = [](void (EditorHelp::*act)()) {
        return [act](const Document& document) { (document.findChild<EditorHelp*>()->*act)(); };
    };
    add("edit.find", 3, [] { return Document::tr("Find…"); }, "Ctrl+F", [&findBar](Document&) { findBar.open(false); });
    add(
        "edit.replace", 3, [] { return Document::tr("Replace…"); }, "Ctrl+H",
        [&findBar](Document&) { findBar.open(true); });
    add(
        "edit.findNext", 3, [] { return Document::tr("Find Next"); }, "F3",
        [&findBar](Document&) { findBar.findNext(); });
    add(
        "edit.findPrevious", 3, [] { return Document::tr("Find Previous"); }, "Shift+F3",
        [&findBar](Document&) { findBar.findNext(true); });
    add("edit.complete", 4, [] { return Document::tr("Complete Code"); }, "Ctrl+Space", help(&EditorHelp::complete));
    add(
        "edit.signature", 4, [] { return Document::tr("Signature Help"); }, "Ctrl+Shift+Space",
        help(&EditorHelp::showSignature));
    add("edit.info", 4, [] { return Document::tr("Quick Info"); }, "Ctrl+I", help(&EditorHelp::showInfo));
    add(
        "edit.definition", 4, [] { return Document::tr("Go to Definition"); }, "F12",
        help(&EditorHelp::goToDefinition));
    add(
        "edit.comment", 5, [] { return Document::tr("Toggle Comment"); }, "Ctrl+/",
        [](const Document& document) { document.editor().toggleComment(); });
    add(
        "edit.format", 5, [] { return Document::tr("Format the File"); }, "Ctrl+Shift+I",
        [&assistance](Document& document) { formatDocument(document, assistance); });
    add(
        "edit.fold", 5, [] { return Document::tr("Fold or Unfold"); }, "Ctrl+M",
        [](const Document& document) { document.editor().toggleFold(); });
    add(
        "edit.foldAll", 5, [] { return Document::tr("Fold or Unfold All"); }, "Ctrl+Shift+M",
        [](const Document& document) { document.editor().foldAll(); });
    return added;
}

} // namespace cldeck
