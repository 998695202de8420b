// The part of the code editor that changes the text: keys, brackets, cursors and edits.
#include "core/base/strings.h"
#include "core/compiler/line_diff.h"
#include "core/editor_support/comments.h"
#include "ui/editor/code_editor.h"
#include "ui/shell/preferences.h"

#include <QKeyEvent>
#include <Qsci/qscicommandset.h>

#include <ranges>

namespace cldeck {

void CodeEditor::setUpTyping()
{
    // Scintilla binds these to commands that change the text. Other editors use them for moving, and so do our actions.
    using enum QsciCommand::Command;
    for (const auto command :
         {LineCut, LineDelete, LineCopy, LineTranspose, SelectionDuplicate, SelectionLowerCase, SelectionUpperCase,
          WordPartLeft, WordPartLeftExtend, WordPartRight, WordPartRightExtend, ZoomIn, ZoomOut})
        standardCommands()->find(command)->setKey(0);
    SendScintilla(SCI_SETMULTIPLESELECTION, 1);
    SendScintilla(SCI_SETADDITIONALSELECTIONTYPING, 1);
    SendScintilla(SCI_SETMULTIPASTE, SC_MULTIPASTE_EACH);
    SendScintilla(SCI_SETVIRTUALSPACEOPTIONS, SCVS_RECTANGULARSELECTION);
    SendScintilla(SCI_SETRECTANGULARSELECTIONMODIFIER, SCMOD_ALT);
    setWrapIndentMode(WrapIndentIndented);
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, &CodeEditor::keepIndentation);
}

void CodeEditor::applyPreferences(const Preferences& preferences)
{
    setTabWidth(preferences.tabWidth());
    setIndentationsUseTabs(preferences.indentsWithTabs());
    setWrapMode(preferences.wrapsLines() ? WrapWord : WrapNone);
    m_closesBrackets = preferences.closesBrackets();
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    // Scintilla would type the character of a shortcut that nothing has taken. With Alt too it is AltGr, which types.
    const bool isShortcut =
        event->modifiers().testFlag(Qt::ControlModifier) && !event->modifiers().testFlag(Qt::AltModifier);
    const int keys = event->keyCombination().toCombined() & ~static_cast<int>(Qt::KeypadModifier);
    if (isShortcut && !event->text().isEmpty() && event->text().front().isPrint() &&
        standardCommands()->boundTo(keys) == nullptr) {
        event->ignore();
    } else {
        pairBrackets(*event);
        QsciScintilla::keyPressEvent(event);
    }
}

void CodeEditor::pairBrackets(const QKeyEvent& event)
{
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    const long cursor = cursorPosition();
    const auto next = static_cast<char>(SendScintilla(SCI_GETCHARAT, cursor));
    const auto previous = static_cast<char>(SendScintilla(SCI_GETCHARAT, cursor - 1));
    if (!m_closers.ends_with(next))
        m_closers.clear();
    if (!m_closesBrackets || isReadOnly() || hasSelectedText() || SendScintilla(SCI_GETSELECTIONS) > 1)
        return;
    const char typed = event.text().size() == 1 ? event.text().front().toLatin1() : '\0';
    const bool inEmptyPair = !m_closers.empty() && openers.find(previous) == closers.find(next);
    if (const auto pair = openers.find(typed);
        pair != std::string_view::npos &&
        (next == '\0' || isSpace(next) || closers.find(next) != std::string_view::npos) &&
        (cursor == 0 || isCodeAt(cursor - 1) || isSpace(previous))) {
        m_closers += closers[pair];
        SendScintilla(SCI_INSERTTEXT, static_cast<std::uintptr_t>(cursor), std::string(1, closers[pair]).c_str());
    } else if (m_closers.ends_with(typed) || (inEmptyPair && event.key() == Qt::Key_Backspace)) {
        m_closers.pop_back();
        replaceBetween(cursor, cursor + 1, "");
    } else if (inEmptyPair && next == '}' && event.key() == Qt::Key_Return) {
        const int line = cursorPlace().first - 1;
        m_closers.clear();
        SendScintilla(SCI_INSERTTEXT, static_cast<std::uintptr_t>(cursor), eolMode() == EolWindows ? "\r\n" : "\n");
        setIndentation(line + 1, indentation(line));
    }
}

/// QScintilla indents after any line with an `if` or a `for`, even one that has its statement already.
void CodeEditor::keepIndentation(int typed)
{
    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    if ((typed != '\n' && typed != '\r') || line == 0 || indentation(line) <= indentation(line - 1))
        return;
    const QString above = text(line - 1).trimmed();
    if (above.endsWith(';') && above.count('(') == above.count(')') && !above.contains('{')) {
        setIndentation(line, indentation(line - 1));
        SendScintilla(SCI_GOTOPOS, SendScintilla(SCI_GETLINEINDENTPOSITION, line));
    }
}

void CodeEditor::selectNextMatch()
{
    SendScintilla(SCI_TARGETWHOLEDOCUMENT);
    SendScintilla(SCI_SETSEARCHFLAGS, SCFIND_MATCHCASE);
    SendScintilla(SCI_MULTIPLESELECTADDNEXT);
}

void CodeEditor::addCursor(int direction)
{
    const auto [line, column] = cursorPlace();
    if (const long position = positionOf(line + direction, column);
        line + direction >= 1 && line + direction <= lines())
        SendScintilla(SCI_ADDSELECTION, static_cast<unsigned long>(position), position);
}

void CodeEditor::applyEdits(std::span<const TextEdit> edits)
{
    std::vector<std::tuple<long, long, std::string>> places;
    for (const auto& [range, replacement] : edits)
        places.emplace_back(positionOf(range.start.line, range.start.column),
                            positionOf(range.end.line, range.end.column), replacement);
    std::ranges::sort(places, std::greater());
    beginUndoAction();
    for (const auto& [start, end, replacement] : places)
        replaceBetween(start, end, replacement);
    endUndoAction();
}

/// Only the lines that differ are replaced, so that the cursor and the breakpoints stay with their code.
void CodeEditor::replaceText(std::string_view utf8)
{
    constexpr std::size_t mostChanges = 200; // Each makes the window follow.
    const std::string old = utf8Text();
    const auto before = linesWithEnds(old);
    const auto after = linesWithEnds(utf8);
    struct Change {
        long start = 0;
        long end = 0;
        std::string text = {};
    };
    std::vector<Change> changes;
    long position = 0;
    std::size_t oldLine = 0;
    std::size_t newLine = 0;
    for (const LineEdit edit : diffLines(before, after)) {
        if (edit != LineEdit::Keep && (changes.empty() || changes.back().end != position))
            changes.push_back({position, position});
        position += edit != LineEdit::Add ? static_cast<long>(before[oldLine++].size()) : 0;
        const std::string_view added = edit != LineEdit::Remove ? after[newLine++] : "";
        if (edit != LineEdit::Keep) {
            changes.back().end = position;
            changes.back().text += added;
        }
    }
    if (changes.size() > mostChanges)
        changes = {{0, static_cast<long>(old.size()), std::string(utf8)}};
    setEolMode(contains(utf8, "\r\n") ? EolWindows : EolUnix);
    beginUndoAction();
    for (const auto& [start, end, replacement] : changes | std::views::reverse)
        replaceBetween(start, end, replacement);
    endUndoAction();
}

void CodeEditor::toggleComment()
{
    const auto [line, column] = cursorPlace();
    const bool selected = hasSelectedText();
    const long from = SendScintilla(SCI_GETSELECTIONSTART);
    // A selection that ends where a line starts does not touch that line.
    const long start = positionOf(placeOf(from).first, 1);
    const long end = SendScintilla(SCI_GETLINEENDPOSITION,
                                   placeOf(std::max(from, SendScintilla(SCI_GETSELECTIONEND) - 1)).first - 1);
    const std::string text = withCommentsToggled(textBetween(start, end));
    const auto growth = static_cast<int>(std::ssize(text) - (end - start));
    replaceBetween(start, end, text);
    if (selected)
        SendScintilla(SCI_SETSEL, static_cast<unsigned long>(start), end + growth);
    else
        SendScintilla(SCI_GOTOPOS, positionOf(line, column + growth));
}

void CodeEditor::toggleFold()
{
    const long line = cursorPlace().first - 1;
    const bool isHead = (SendScintilla(SCI_GETFOLDLEVEL, line) & SC_FOLDLEVELHEADERFLAG) != 0;
    if (const long head = isHead ? line : SendScintilla(SCI_GETFOLDPARENT, line); head >= 0) {
        SendScintilla(SCI_GOTOLINE, head);
        SendScintilla(SCI_TOGGLEFOLD, head);
    }
}

} // namespace cldeck
