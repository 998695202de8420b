// The text area for one source: highlighting, and diagnostics marked in place.
#pragma once

#include "core/model/diagnostic.h"

#include <Qsci/qsciscintilla.h>

namespace cldeck {

class OpenClLexer;

class CodeEditor : public QsciScintilla {
    Q_OBJECT
public:
    static constexpr int errorMark = 8; // The number of both the margin's marker and the squiggle.
    static constexpr int warningMark = 9;

    CodeEditor();

    /// New lines will end as the text's own do. The change can be undone.
    void replaceText(std::string_view utf8);
    [[nodiscard]] std::string utf8Text() const;

    /// Lines and columns count from 1, and columns in characters.
    void goTo(int line, int column);
    [[nodiscard]] std::pair<int, int> cursorPlace() const;

    void setDiagnostics(std::vector<Diagnostic> diagnostics);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    void applyTheme();
    void fitLineNumbers();
    void drawMarks();
    [[nodiscard]] long positionOf(int line, int column) const;

    OpenClLexer* m_lexer;
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace cldeck
