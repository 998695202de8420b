// Every string of the source has a finished translation, with the same placeholders, in every language.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

namespace cldeck::test {
namespace {

struct Entry {
    QString context;
    QString source;
    QStringList forms; // More than one for a plural.
    bool finished = false;
};

QList<Entry> readCatalogue(const QString& path)
{
    QFile file(path);
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    QList<Entry> entries;
    for (Entry entry; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            entry.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            entry.source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entry.finished = !xml.attributes().hasAttribute("type");
            entry.forms.clear();
            while (xml.readNext() != QXmlStreamReader::EndElement && !xml.atEnd()) {
                if (xml.isStartElement())
                    entry.forms << xml.readElementText();
                else if (!xml.isWhitespace())
                    entry.forms = {entry.forms.value(0) + xml.text().toString()};
            }
            entries << entry;
        }
    }
    return entries;
}

QStringList placeholders(const QString& text)
{
    static const QRegularExpression pattern("%[0-9n]");
    QStringList found;
    for (const auto& match : pattern.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT
private slots:
    void isComplete_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("plurals");
        for (const auto& [language, plurals] : {std::pair{"ja", 1}, {"ru", 3}, {"es", 2}})
            QTest::newRow(language) << language << plurals;
    }

    void isComplete()
    {
        QFETCH(QString, language);
        QFETCH(int, plurals);
        const Sandbox box;
        const QString shipped = Sandbox::sourceFile("translations/cldeck_" + language + ".ts");
        const QString updated = box.path("updated.ts");
        QVERIFY(QFile::copy(shipped, updated));
        QCOMPARE(QProcess::execute(Sandbox::sourceFile("scripts/update-translations"), {updated}), 0);

        const QList<Entry> entries = readCatalogue(updated);
        QVERIFY(entries.size() > 400);
        static const QRegularExpression alternatives(R"(\{.*\|.*\})");
        for (const auto& [context, source, forms, finished] : entries) {
            QVERIFY2(finished && forms.size() == (source.contains(alternatives) ? plurals : 1),
                     qPrintable("untranslated: " + source));
            for (const QString& form : forms)
                QVERIFY2(!form.isEmpty() && placeholders(form) == placeholders(source),
                         qPrintable("placeholders differ: " + source));
            // lupdate now and then loses track of a namespace, and the program would not find such an entry.
            QVERIFY2(context.startsWith("cldeck::"), qPrintable("in the context " + context + ": " + source));
        }
        QCOMPARE(readCatalogue(shipped).size(), entries.size());
    }
};

CLDECK_SUITE(TranslationsTest)

} // namespace cldeck::test

#include "test_translations.moc"
