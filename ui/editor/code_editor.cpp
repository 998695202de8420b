#include "ui/editor/code_editor.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/embedded_source.h"
#include "core/editor_support/comments.h"
#include "ui/editor/opencl_lexer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QDragEnterEvent>
#include <QMimeData>

#include <Qsci/qscicommandset.h>
#include <Qsci/qscistyle.h>

namespace cldeck {
namespace {

// The annotation styles are numbered beyond those of the lexer.
constexpr int errorStyle = 200;
constexpr int warningStyle = 201;
constexpr int noteStyle = 202;
constexpr unsigned long hostStyle = OpenClLexer::VerbatimString; // OpenCL C has no use for it.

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
    setMarginMarkerMask(1, (1U << errorMark) | (1U << warningMark) | (1U << breakMark) | (1U << conditionMark) |
                               (1U << arrowMark));
    setMarginSensitivity(0, true);
    setMarginSensitivity(1, true);
    setMarginType(heatMargin, TextMarginRightJustified);
    setMarginMarkerMask(heatMargin, 0);
    setAnnotationDisplay(AnnotationIndented);
    for (const int mark : {errorMark, warningMark})
        indicatorDefine(SquigglePixmapIndicator, mark);
    indicatorDefine(TextColorIndicator, inactiveMark);
    indicatorDefine(StraightBoxIndicator, matchMark);
    setIndicatorDrawUnder(true, matchMark);
    setFolding(PlainFoldStyle, 3);
    setUpTyping();
    markerDefine(Background, highlightMark);
    markerDefine(Background, executionMark);
    markerDefine(Rectangle, errorMark);
    markerDefine(Circle, breakMark);
    markerDefine(Circle, conditionMark);
    markerDefine(RightArrow, arrowMark);
    markerDefine(RightTriangle, warningMark);
    connect(this, &QsciScintilla::textChanged, this, &CodeEditor::highlightStrings, Qt::QueuedConnection);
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
    setFoldMarginColors(colour(Role::Base), colour(Role::Base));
    for (const unsigned long mark : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN}) {
        SendScintilla(SCI_MARKERDEFINE, mark, long{mark == SC_MARKNUM_FOLDER ? SC_MARK_ARROW : SC_MARK_ARROWDOWN});
        for (const unsigned message : {SCI_MARKERSETFORE, SCI_MARKERSETBACK})
            SendScintilla(message, mark, colour(mark == SC_MARKNUM_FOLDER ? Role::Accent : Role::Border));
    }
    setIndicatorForegroundColor(colour(Role::Inactive), inactiveMark);
    QColor match = colour(Role::Warning);
    match.setAlpha(60);
    setIndicatorForegroundColor(match, matchMark);
    setMarkerBackgroundColor(colour(Role::Selection), highlightMark);
    setMarkerBackgroundColor(match, executionMark); // Translucent, or the cursor line's background would cover it.
    for (const auto& [mark, inside, edge] : {std::tuple{breakMark, Role::Error, Role::Error},
                                             {conditionMark, Role::Base, Role::Error},
                                             {arrowMark, Role::WarningBackground, Role::Text}}) {
        setMarkerBackgroundColor(colour(inside), mark);
        setMarkerForegroundColor(colour(edge), mark);
    }
    SendScintilla(SCI_STYLESETFORE, hostStyle, colour(Role::Inactive));
    SendScintilla(SCI_SETADDITIONALCARETFORE, colour(Role::Text));
    highlightStrings();
    fitLineNumbers();
    drawMarks();
}

void CodeEditor::highlightAs(const fs::path& file)
{
    const fs::path host = embeddedBytesOf(file, utf8Text()).empty() ? fs::path() : file;
    if (std::exchange(m_hostFile, host) != host)
        applyTheme();
}

/// The lexer would show a whole kernel as one string. So it reads a copy without the host's code, and we take its
/// styles.
void CodeEditor::highlightStrings()
{
    if (m_hostFile.empty())
        return;
    const std::string text = utf8Text();
    std::string styles = embeddedBytesOf(m_hostFile, text);
    styles.resize(text.size());
    std::string code = styles;
    for (std::size_t at = 0; at < code.size(); ++at)
        code[at] = code[at] != '\0' ? code[at] : text[at] == '\n' ? '\n' : ' ';
    QsciScintilla copy;
    copy.setLexer(new OpenClLexer(&copy));
    copy.SendScintilla(SCI_SETTEXT, code.c_str());
    copy.recolor();
    for (std::size_t at = 0; at < styles.size(); ++at)
        styles[at] = static_cast<char>(styles[at] == '\0' ? long{hostStyle}
                                                          : copy.SendScintilla(SCI_GETSTYLEAT, static_cast<long>(at)));
    SendScintilla(SCI_SETLEXER, SCLEX_CONTAINER);
    SendScintilla(SCI_STARTSTYLING, 0);
    SendScintilla(SCI_SETSTYLINGEX, styles.size(), styles.c_str());
}

void CodeEditor::fitLineNumbers()
{
    setMarginWidth(0, QString::number(std::max(lines(), 10) * 10));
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
    ensureLineVisible(std::clamp(line, 1, lines()) - 1);
    SendScintilla(SCI_GOTOPOS, positionOf(line, column));
    SendScintilla(SCI_VERTICALCENTRECARET);
}

std::pair<int, int> CodeEditor::cursorPlace() const
{
    return placeOf(cursorPosition());
}

std::pair<int, int> CodeEditor::placeOf(long position) const
{
    int line = 0;
    int index = 0;
    lineIndexFromPosition(static_cast<int>(position), &line, &index);
    return {line + 1, index + 1};
}

long CodeEditor::positionAt(QPoint point) const
{
    return SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, static_cast<unsigned long>(point.x()), long{point.y()});
}

QRect CodeEditor::screenRectAt(long position) const
{
    const QPoint corner(static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, position)),
                        static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, position)));
    return {viewport()->mapToGlobal(corner), QSize(1, textHeight(0))};
}

long CodeEditor::wordStart(long position) const
{
    while (position > 0 && isWordCharacter(static_cast<char>(SendScintilla(SCI_GETCHARAT, position - 1))))
        --position;
    return position;
}

std::string CodeEditor::accessAt(long position) const
{
    const long end = SendScintilla(SCI_WORDENDPOSITION, static_cast<unsigned long>(position), 1L);
    long start = wordStart(position);
    for (;;) {
        const long joint = textBetween(start - 1, start) == "." ? 1 : textBetween(start - 2, start) == "->" ? 2 : 0;
        if (joint == 0)
            return textBetween(start, end);
        for (start -= joint; textBetween(start - 1, start) == "]";)
            start = std::max(SendScintilla(SCI_BRACEMATCH, static_cast<unsigned long>(start - 1), 0L), 0L);
        start = wordStart(start);
    }
}

bool CodeEditor::isCodeAt(long position) const
{
    // What has just been typed has no style yet.
    SendScintilla(SCI_COLOURISE,
                  static_cast<unsigned long>(SendScintilla(SCI_POSITIONFROMLINE, placeOf(position).first - 1)),
                  position + 1);
    return holds(std::array{OpenClLexer::Default, OpenClLexer::Identifier, OpenClLexer::Operator, OpenClLexer::Keyword,
                            OpenClLexer::KeywordSet2, OpenClLexer::GlobalClass},
                 SendScintilla(SCI_GETSTYLEAT, position));
}

std::string CodeEditor::textBetween(long start, long end) const
{
    std::string text;
    for (long at = std::max(start, 0L); at < end; ++at)
        text += static_cast<char>(SendScintilla(SCI_GETCHARAT, at));
    return text;
}

void CodeEditor::replaceBetween(long start, long end, std::string_view text)
{
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(start), end);
    SendScintilla(SCI_REPLACETARGET, text.size(), std::string(text).c_str());
}

void CodeEditor::fill(int indicator, const std::vector<std::pair<long, long>>& ranges)
{
    SendScintilla(SCI_SETINDICATORCURRENT, indicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    for (const auto& [start, end] : ranges)
        SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(start), std::max(end - start, 0L));
}

void CodeEditor::dimInactive(const std::vector<SourceRange>& ranges)
{
    std::vector<std::pair<long, long>> positions;
    positions.reserve(ranges.size());
    for (const auto& [start, end] : ranges)
        positions.emplace_back(positionOf(start.line + 1, 1), positionOf(end.line, 1));
    fill(inactiveMark, positions);
}

void CodeEditor::highlightLine(int line)
{
    markerDeleteAll(highlightMark);
    if (line > 0)
        markerAdd(line - 1, highlightMark);
}

void CodeEditor::setDiagnostics(std::vector<Diagnostic> diagnostics)
{
    m_diagnostics = std::move(diagnostics);
    drawMarks();
}

void CodeEditor::drawMarks()
{
    clearAnnotations();
    struct Remarks {
        QStringList lines;
        Severity worst = Severity::Note;
    };
    std::map<int, Remarks> byLine;
    std::map<Severity, std::vector<std::pair<long, long>>> squiggles;
    const std::array patterns = {tr("note: %1"), tr("warning: %1"), tr("error: %1")};
    for (const Diagnostic& diagnostic : m_diagnostics) {
        const auto& [file, line, column] = diagnostic.location;
        // Underline the word there; at the end of a line, the character before.
        const long at = positionOf(line, column);
        const long lineEnd = SendScintilla(SCI_GETLINEENDPOSITION, line - 1);
        const long start = at == lineEnd ? SendScintilla(SCI_POSITIONBEFORE, at) : at;
        const long wordEnd = SendScintilla(SCI_WORDENDPOSITION, static_cast<unsigned long>(start), 1L);
        squiggles[diagnostic.severity].emplace_back(
            start, column > 0 ? std::max(wordEnd, SendScintilla(SCI_POSITIONAFTER, start)) : lineEnd);
        Remarks& remarks = byLine[line - 1];
        remarks.lines
            << patterns.at(static_cast<std::size_t>(diagnostic.severity)).arg(translated(diagnostic.message)) +
                   (diagnostic.hasFix ? "  " + tr("(Edit ▸ Apply a Fix)") : "");
        remarks.worst = std::max(remarks.worst, diagnostic.severity);
    }
    for (const auto& [mark, severity] : {std::pair{errorMark, Severity::Error}, {warningMark, Severity::Warning}}) {
        markerDeleteAll(mark);
        fill(mark, squiggles[severity]);
    }
    const std::array styles = {
        QsciStyle(noteStyle, {}, colour(Role::Muted), colour(Role::NoticeBackground), codeFont()),
        QsciStyle(warningStyle, {}, colour(Role::Warning), colour(Role::WarningBackground), codeFont()),
        QsciStyle(errorStyle, {}, colour(Role::Error), colour(Role::ErrorBackground), codeFont())};
    for (const auto& [line, remarks] : byLine) {
        if (remarks.worst != Severity::Note)
            markerAdd(line, remarks.worst == Severity::Error ? errorMark : warningMark);
        annotate(line, remarks.lines.mid(0, 5).join('\n'), styles.at(static_cast<std::size_t>(remarks.worst)));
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
