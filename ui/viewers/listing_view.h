// A compiler's output, with the line of source that each line came from in the margin.
#pragma once

#include "core/compiler/listing.h"

#include <Qsci/qsciscintilla.h>

namespace cldeck {

class ListingView : public QsciScintilla {
    Q_OBJECT
public:
    static constexpr int litMark = 4;

    ListingView();

    void setListing(Listing listing);
    /// Lights the lines that came from this one. Unless one of them is in view, it scrolls to the first.
    void light(const Location& source);
    /// To the next run of added or removed lines, and from the last to the first.
    void goToNextChange();

signals:
    void sourceChosen(const cldeck::Location& source);

private:
    void applyTheme();
    void colourLines();

    Listing m_listing;
};

} // namespace cldeck
