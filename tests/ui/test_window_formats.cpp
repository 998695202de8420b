// Files of each released format open whole. The samples in tests/data never change; a new format gets new ones.
#include "tests/support/window.h"
#include "ui/trace/call_list.h"

#include <QJsonDocument>
#include <QLabel>

namespace cldeck::test {

class WindowFormatsTest : public QObject {
    Q_OBJECT
private slots:
    void aProjectOfFormat1RunsAndLosesNothingWhenSaved()
    {
        const Sandbox box;
        for (const QString name : {"format1.cl", "format1.cldeck"})
            QVERIFY(QFile::copy(Sandbox::sourceFile("tests/data/" + name), box.path(name)));
        Window window;
        window.open(box.path("format1.cldeck"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");

        Window::chooseFileNext(box.path("saved.cldeck"));
        window.trigger("file.saveProjectAs");
        const QJsonDocument sample = QJsonDocument::fromJson(box.read("format1.cldeck"));
        QVERIFY(sample.isObject());
        QCOMPARE(QJsonDocument::fromJson(box.read("saved.cldeck")).toJson(), sample.toJson());
    }

    void settingsOfFormat1Hold()
    {
        const Sandbox box;
        QFile sample(Sandbox::sourceFile("tests/data/format1/cldeck.ini"));
        QVERIFY(sample.open(QIODevice::ReadOnly));
        box.write("home/config/cldeck/cldeck.ini", sample.readAll());
        Window window;
        const Preferences& preferences = window.shell().preferences();
        QCOMPARE(preferences.language(), "es");
        QCOMPARE(preferences.theme(), "dark");
        QCOMPARE(preferences.recentFiles(), QStringList{"/srv/app/before.cltrace"});
    }

    void aTraceOfFormat1ShowsItsCalls()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("tests/data/format1.cltrace"));
        QTRY_VERIFY(window.child<QLabel>("traceSummary").text().contains("22 calls"));
        QTRY_COMPARE(window.cell("calls", 9, CallList::ArgumentsColumn), "kernel#1(add), int by = 255");
    }
};

CLDECK_SUITE(WindowFormatsTest)

} // namespace cldeck::test

#include "test_window_formats.moc"
