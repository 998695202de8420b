// The text area for one source: highlighting, folding, and the marks on its text.
#pragma once

#include "core/base/files.h"
#include "core/model/code_answer.h"

#include <Qsci/qsciscintilla.h>

namespace cldeck {

class OpenClLexer;
class Preferences;

class CodeEditor : public QsciScintilla {
    Q_OBJECT
public:
    static constexpr int errorMark = 8; // Each number is that of a margin marker, an indicator in the text, or both.
    static constexpr int warningMark = 9;
    static constexpr int inactiveMark = 10;
    static constexpr int matchMark = 11;
    static constexpr int highlightMark = 12;
    static constexpr int breakMark = 13;
    static constexpr int conditionMark = 14;
    static constexpr int arrowMark = 15;
    static constexpr int executionMark = 16;
    static constexpr int heatMargin = 2;

    CodeEditor();

    /// Replaces the whole text, undoably. New lines will get the text's own line ending.
    void replaceText(std::string_view utf8);
    [[nodiscard]] std::string utf8Text() const;

    /// Lines and columns count from 1, and columns in characters.
    void goTo(int line, int column);
    [[nodiscard]] std::pair<int, int> cursorPlace() const;

    // A position counts bytes from the start of the text.
    [[nodiscard]] long cursorPosition() const { return SendScintilla(SCI_GETCURRENTPOS); }
    [[nodiscard]] std::pair<int, int> placeOf(long position) const;
    /// `point` is in viewport coordinates. Returns -1 if there is no text there.
    [[nodiscard]] long positionAt(QPoint point) const;
    [[nodiscard]] QRect screenRectAt(long position) const;
    [[nodiscard]] long wordStart(long position) const;
    /// Returns the name at the position, with the member accesses and subscripts before it: "a[i].x" on the x.
    [[nodiscard]] std::string accessAt(long position) const;
    /// Whether the position is in code, rather than in a comment or a string.
    [[nodiscard]] bool isCodeAt(long position) const;
    [[nodiscard]] std::string textBetween(long start, long end) const;
    void replaceBetween(long start, long end, std::string_view text);

    /// Comments or uncomments the lines that the selection touches.
    void toggleComment();
    /// Folds or unfolds the innermost block around the cursor.
    void toggleFold();
    /// Adds a cursor at the next match of the selection, or first selects the word.
    void selectNextMatch();
    /// Adds a cursor one line above (-1) or below (1).
    void addCursor(int direction);
    /// The ranges are those of the text as it is. They are undone together.
    void applyEdits(std::span<const TextEdit> edits);
    void applyPreferences(const Preferences& preferences);
    /// Highlights only the strings that hold kernels, if the file has such.
    void highlightAs(const fs::path& file);

    void setDiagnostics(std::vector<Diagnostic> diagnostics);
    void dimInactive(const std::vector<SourceRange>& ranges);
    void markMatches(const std::vector<std::pair<long, long>>& ranges) { fill(matchMark, ranges); }
    /// Highlights one line; 0 for none.
    void highlightLine(int line);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyTheme();
    void setUpTyping();
    /// Adds or takes away a closing bracket, before the key has its usual effect.
    void pairBrackets(const QKeyEvent& event);
    void keepIndentation(int typed);
    void highlightStrings();
    void fitLineNumbers();
    void drawMarks();
    void fill(int indicator, const std::vector<std::pair<long, long>>& ranges);
    [[nodiscard]] long positionOf(int line, int column) const;

    OpenClLexer* m_lexer;
    std::vector<Diagnostic> m_diagnostics;
    fs::path m_hostFile; // Empty unless the kernels are inside strings.
    bool m_closesBrackets = true;
    std::string m_closers; // The brackets behind the cursor that were closed for the user, the nearest last.
};

} // namespace cldeck
