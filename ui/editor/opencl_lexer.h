// Highlights OpenCL C: QScintilla's C++ lexer with OpenCL's keywords and the theme's colours.
#pragma once

#include <Qsci/qscilexercpp.h>

namespace cldeck {

class OpenClLexer : public QsciLexerCPP {
public:
    explicit OpenClLexer(QObject* parent) : QsciLexerCPP(parent)
    {
        setFoldComments(true);
        setFoldCompact(false);
    }

    [[nodiscard]] const char* language() const override { return "OpenCL C"; }
    [[nodiscard]] const char* keywords(int set) const override;
    void refreshProperties() override;

    void applyTheme();
};

} // namespace cldeck
