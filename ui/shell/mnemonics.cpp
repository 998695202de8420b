#include "ui/shell/mnemonics.h"

namespace cldeck {
namespace {

/// Prefers the start of a word. Japanese is not typed letter by letter, so there a Latin letter is appended, as usual.
/// In other languages, an item whose letters are all taken gets none.
QString withMnemonic(QString text, const QString& name, QSet<QChar>& taken)
{
    const auto isFree = [&taken](QChar letter) {
        return letter.isLetterOrNumber() && letter.unicode() < 0x1000 && !taken.contains(letter.toLower());
    };
    for (const bool atStart : {true, false}) {
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (isFree(text[at]) && (at == 0 || text[at - 1] == ' ' || !atStart)) {
                taken << text[at].toLower();
                return text.insert(at, '&');
            }
        }
    }
    if (std::ranges::none_of(text, [](QChar letter) { return letter.unicode() >= 0x3000; }))
        return text;
    for (const QChar letter : name.section('.', -1) + "abcdefghijklmnopqrstuvwxyz") {
        if (isFree(letter)) {
            taken << letter.toLower();
            return text.insert(text.size() - (text.endsWith(u'…') ? 1 : 0), QString("(&%1)").arg(letter.toUpper()));
        }
    }
    return text;
}

} // namespace

void addMnemonics(QMenu& menu)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu] {
        QSet<QChar> taken;
        for (QAction* action : menu.actions()) {
            if (!action->isSeparator() && !action->text().contains('&')) {
                action->setProperty("plainText", action->text());
                action->setText(withMnemonic(action->text(), action->objectName(), taken));
            }
        }
    });
    QObject::connect(&menu, &QMenu::aboutToHide, &menu, [&menu] {
        for (QAction* action : menu.actions()) {
            if (const QVariant plain = action->property("plainText"); plain.isValid())
                action->setText(plain.toString());
            action->setProperty("plainText", {});
        }
    });
}

} // namespace cldeck
