#include "ui/widgets/text.h"

#include "ui/widgets/plain_label.h"

#include <QCoreApplication>

namespace cldeck {

class LanguageEvents : public QObject {
    Q_OBJECT
public:
    static LanguageEvents& instance()
    {
        static LanguageEvents events;
        return events;
    }

signals:
    void changed();
};

std::string translatedSource(const std::string& source, int count)
{
    return QCoreApplication::translate("cldeck::Message", source.c_str(), nullptr, count).toStdString();
}

QString translated(const Message& message)
{
    return qs(message.render(translatedSource));
}

LiveText live(Message message)
{
    return [message = std::move(message)] { return translated(message); };
}

void onLanguage(QObject* owner, const std::function<void()>& update)
{
    QObject::connect(&LanguageEvents::instance(), &LanguageEvents::changed, owner, update);
    update();
}

void announceLanguageChange()
{
    emit LanguageEvents::instance().changed();
}

QLabel* plainLabel(QWidget* parent)
{
    return new PlainLabel(parent);
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&");
}

QRegularExpression looseSearch(QString text)
{
    static const QRegularExpression joint(R"((?<=\p{L})[-_ ](?=\p{L}))");
    text.remove(joint);
    QString pattern;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        pattern += at > 0 && letter.isLetter() && text[at - 1].isLetter() ? "[-_ ]?" : "";
        pattern += letter.unicode() < 128 ? QRegularExpression::escape(QString(letter)) : QString(letter);
    }
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace cldeck

#include "text.moc"
