#include "ui/editor/code_editor.h"

#include "core/base/strings.h"
#include "ui/editor/opencl_lexer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QDragEnterEvent>
#include <QMimeData>

#include <Qsci/qscistyle.h>

namespace cldeck {
namespace {

// Beyond the styles of the lexer.
constexpr int errorStyle = 200;
constexpr int warningStyle = 201;

} // namespace

CodeEditor::CodeEditor() : m_lexer(new OpenClLexer(this))
{
    setLiveName(this, [] { return tr("Source code"); });
    setFrameShape(QFrame::NoFrame);
    setUtf8(true);
    setLexer(m_lexer);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setExtraAscent(1);
    setExtraDescent(1);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 16);
    setAnnotationDisplay(AnnotationIndented);
    for (const int mark : {errorMark, warningMark})
        indicatorDefine(SquigglePixmapIndicator, mark);
    markerDefine(Circle, errorMark);
    markerDefine(RightTriangle, warningMark);
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitLineNumbers);
    onTheme(this, [this] { applyTheme(); });
    onLanguage(this, [this] { drawMarks(); });
}

void CodeEditor::applyTheme()
{
    m_lexer->applyTheme();
    setLexer(m_lexer);
    setMarginsFont(codeFont());
    setMarginsBackgroundColor(colour(Role::Base));
    setMarginsForegroundColor(colour(Role::Muted));
    setCaretForegroundColor(colour(Role::Text));
    setCaretLineBackgroundColor(colour(Role::Stripe));
    setSelectionBackgroundColor(colour(Role::Selection));
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(colour(Role::Selection));
    setMatchedBraceForegroundColor(colour(Role::Text));
    setUnmatchedBraceBackgroundColor(colour(Role::Base));
    setUnmatchedBraceForegroundColor(colour(Role::Error));
    for (const auto& [mark, role] : {std::pair{errorMark, Role::Error}, {warningMark, Role::Warning}}) {
        setIndicatorForegroundColor(colour(role), mark);
        setMarkerBackgroundColor(colour(role), mark);
        setMarkerForegroundColor(colour(role), mark);
    }
    fitLineNumbers();
    drawMarks();
}

void CodeEditor::fitLineNumbers()
{
    setMarginWidth(0, QString::number(std::max(lines(), 10) * 10));
}

void CodeEditor::replaceText(std::string_view utf8)
{
    const auto [line, column] = cursorPlace();
    const int top = firstVisibleLine();
    setEolMode(contains(utf8, "\r\n") ? EolWindows : EolUnix);
    SendScintilla(SCI_SETTEXT, std::string(utf8).c_str());
    SendScintilla(SCI_SETEMPTYSELECTION, positionOf(line, column));
    setFirstVisibleLine(top);
}

std::string CodeEditor::utf8Text() const
{
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

long CodeEditor::positionOf(int line, int column) const
{
    const int index = std::clamp(line, 1, lines()) - 1;
    const long end = SendScintilla(SCI_GETLINEENDPOSITION, index);
    long position = SendScintilla(SCI_POSITIONFROMLINE, index);
    for (; column > 1 && position < end; --column)
        position = SendScintilla(SCI_POSITIONAFTER, position);
    return position;
}

void CodeEditor::goTo(int line, int column)
{
    SendScintilla(SCI_GOTOPOS, positionOf(line, column));
    SendScintilla(SCI_VERTICALCENTRECARET);
}

std::pair<int, int> CodeEditor::cursorPlace() const
{
    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    return {line + 1, index + 1};
}

void CodeEditor::setDiagnostics(std::vector<Diagnostic> diagnostics)
{
    m_diagnostics = std::move(diagnostics);
    drawMarks();
}

void CodeEditor::drawMarks()
{
    markerDeleteAll();
    clearAnnotations();
    for (const int mark : {errorMark, warningMark}) {
        SendScintilla(SCI_SETINDICATORCURRENT, mark);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    }
    struct Remarks {
        QStringList lines;
        bool anyError = false;
    };
    std::map<int, Remarks> byLine;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        const auto& [file, line, column] = diagnostic.location;
        const bool error = diagnostic.severity == Severity::Error;
        // Underline the word there; at the end of a line, the character before.
        const long at = positionOf(line, column);
        const long lineEnd = SendScintilla(SCI_GETLINEENDPOSITION, line - 1);
        const long start = at == lineEnd ? SendScintilla(SCI_POSITIONBEFORE, at) : at;
        const long wordEnd = SendScintilla(SCI_WORDENDPOSITION, static_cast<unsigned long>(start), 1L);
        const long end = column > 0 ? std::max(wordEnd, SendScintilla(SCI_POSITIONAFTER, start)) : lineEnd;
        SendScintilla(SCI_SETINDICATORCURRENT, error ? errorMark : warningMark);
        SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(start), std::max(end - start, 0L));
        byLine[line - 1].lines << (error ? tr("error: %1") : tr("warning: %1")).arg(translated(diagnostic.message));
        byLine[line - 1].anyError |= error;
    }
    for (const auto& [line, remarks] : byLine) {
        const bool error = remarks.anyError;
        markerAdd(line, error ? errorMark : warningMark);
        annotate(line, remarks.lines.mid(0, 5).join('\n'),
                 QsciStyle(error ? errorStyle : warningStyle, {}, colour(error ? Role::Error : Role::Warning),
                           colour(error ? Role::ErrorBackground : Role::WarningBackground), codeFont()));
    }
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event)
{
    // A dropped file is for the window to open, and not a path to paste.
    if (event->mimeData()->hasUrls())
        event->ignore();
    else
        QsciScintilla::dragEnterEvent(event);
}

} // namespace cldeck
