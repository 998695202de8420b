#include "ui/viewers/listing_view.h"

#include "core/base/strings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace cldeck {
namespace {

using Mark = ListingLine::Mark;

/// The colour of each Scintilla style, indexed by the style's number.
constexpr std::array listingRoles = {Role::Text, Role::Muted, Role::Keyword, Role::Literal, Role::Type};

/// Styles a line of any form of code: comments, labels, numbers, and the opcode (the first word that names no value).
std::string stylesOf(std::string_view line, bool fromSource)
{
    std::string styles(line.size() + 1, 0);
    bool named = !fromSource;
    for (std::size_t at = 0; at < line.size();) {
        const std::string_view rest = line.substr(at);
        const bool apart = at == 0 || isSpace(line[at - 1]);
        if (apart && (rest.starts_with("//") || rest.starts_with("; ") || rest.starts_with("# "))) {
            styles.replace(at, rest.size(), rest.size(), 1);
            break;
        }
        const std::string_view word = rest.substr(0, std::max<std::size_t>(rest.find_first_of(" \t,;()[]{}<>*"), 1));
        char style = isDigit(word.front()) ? 3 : 0;
        if (word.ends_with(':'))
            style = fromSource ? 1 : 4;
        else if (isLetter(word.front()) && !std::exchange(named, true))
            style = 2;
        styles.replace(at, word.size(), word.size(), style);
        at += word.size();
    }
    return styles;
}

} // namespace

ListingView::ListingView()
{
    setObjectName("listing");
    setLiveName(this, [] { return tr("Compiler output"); });
    setFrameShape(QFrame::NoFrame);
    setUtf8(true);
    setReadOnly(true);
    setTabWidth(4);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMarginType(0, TextMarginRightJustified);
    setMarginWidth(1, 12);
    setMarginMarkerMask(1, 0);
    SendScintilla(SCI_SETUNDOCOLLECTION, 0L);
    for (int mark = 1; mark <= highlightMark; ++mark)
        markerDefine(Background, mark);
    connect(this, &QsciScintilla::cursorPositionChanged, this, [this](int line) {
        if (const auto index = static_cast<std::size_t>(line); hasFocus() && index < m_listing.size()) {
            const Location source = m_listing[index].source;
            light(source);
            emit sourceChosen(source);
        }
    });
    onTheme(this, [this] { applyTheme(); });
}

void ListingView::applyTheme()
{
    setFont(codeFont());
    setPaper(colour(Role::Base));
    setColor(colour(Role::Text));
    SendScintilla(SCI_STYLECLEARALL);
    for (std::size_t style = 0; style < listingRoles.size(); ++style)
        SendScintilla(SCI_STYLESETFORE, static_cast<unsigned long>(style), colour(listingRoles.at(style)));
    setMarginsFont(codeFont());
    setMarginsBackgroundColor(colour(Role::Base));
    setMarginsForegroundColor(colour(Role::Muted));
    setCaretForegroundColor(colour(Role::Text));
    setSelectionBackgroundColor(colour(Role::Border));
    resetSelectionForegroundColor();
    setMarkerBackgroundColor(colour(Role::SuccessBackground), static_cast<int>(Mark::Added));
    setMarkerBackgroundColor(colour(Role::ErrorBackground), static_cast<int>(Mark::Removed));
    setMarkerBackgroundColor(colour(Role::Stripe), static_cast<int>(Mark::Renumbered));
    setMarkerBackgroundColor(colour(Role::Selection), highlightMark);
    colourLines();
}

void ListingView::setListing(Listing listing)
{
    const int top = firstVisibleLine();
    m_listing = std::move(listing);
    markerDeleteAll();
    clearMarginText();
    setText(qs(replaced(textOf(m_listing), "\r", " ")));
    int highest = 10;
    for (int line = 0; const auto& [text, source, mark] : m_listing) {
        if (mark != Mark::Same)
            markerAdd(line, static_cast<int>(mark));
        if (source.line > 0)
            setMarginText(line, QString::number(source.line), STYLE_LINENUMBER);
        highest = std::max(highest, source.line);
        ++line;
    }
    setMarginWidth(0, QString::number(highest * 10));
    colourLines();
    setFirstVisibleLine(top);
}

void ListingView::colourLines()
{
    std::string styles;
    for (const ListingLine& line : m_listing)
        styles += stylesOf(line.text, line.source.line > 0);
    SendScintilla(SCI_STARTSTYLING, 0L);
    SendScintilla(SCI_SETSTYLINGEX, std::min(styles.size(), static_cast<std::size_t>(length())), styles.data());
}

void ListingView::light(const Location& source)
{
    markerDeleteAll(highlightMark);
    for (int line = 0; const ListingLine& one : m_listing) {
        if (source.line > 0 && one.source.line == source.line && one.source.file == source.file)
            markerAdd(line, highlightMark);
        ++line;
    }
    const int first = markerFindNext(0, 1U << highlightMark);
    const int next = markerFindNext(firstVisibleLine(), 1U << highlightMark);
    if (first >= 0 && (next < 0 || next >= firstVisibleLine() + SendScintilla(SCI_LINESONSCREEN)))
        setFirstVisibleLine(std::max(0, first - 3));
}

void ListingView::goToNextChange()
{
    const auto isChanged = [this](int line) { return line >= 0 && (markersAtLine(line) & 0b110U) != 0; };
    const auto from = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS)));
    for (int step = 1; step <= lines(); ++step) {
        if (const int line = (from + step) % lines(); isChanged(line) && !isChanged(line - 1)) {
            setCursorPosition(line, 0);
            setFirstVisibleLine(std::max(0, line - 3));
            return;
        }
    }
}

} // namespace cldeck
