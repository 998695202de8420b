// A compiler's output, with the line of source that each line came from in the margin.
#pragma once

#include "core/compiler/listing.h"

#include <Qsci/qsciscintilla.h>

namespace cldeck {

class ListingView : public QsciScintilla {
    Q_OBJECT
public:
    static constexpr int highlightMark = 4;

    ListingView();

    void setListing(Listing listing);
    /// Highlights the lines that came from this source line. Scrolls to the first, unless one of them is in view.
    void light(const Location& source);
    /// Goes to the next run of added or removed lines, and wraps around.
    void goToNextChange();

signals:
    void sourceChosen(const cldeck::Location& source);

private:
    void applyTheme();
    void colourLines();

    Listing m_listing;
};

} // namespace cldeck
