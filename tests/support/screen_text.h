// What a window says and whether it fits, for the tests of languages.
#pragma once

#include <QMultiMap>
#include <QTranslator>
#include <QWidget>

namespace cldeck::test {

/// While it lives, every string that is translated has full-width letters. So a plain letter has bypassed translation.
class PseudoLocale : public QTranslator {
public:
    PseudoLocale();
    PseudoLocale(const PseudoLocale&) = delete;
    PseudoLocale& operator=(const PseudoLocale&) = delete;
    ~PseudoLocale() override;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override;
};

/// All that the visible widgets paint, list or offer as a tip, each with the name of its widget. Code and logs are left
/// out.
QMultiMap<QString, QString> textsIn(QWidget& window);

/// The visible labels, buttons and boxes that have less room than their text needs, unless their tip has it whole.
QStringList clippedIn(const QWidget& window);

} // namespace cldeck::test
