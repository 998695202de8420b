// Opening, saving and recovering: nothing that was typed is lost, and no file changes its form.
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "tests/support/window.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QJsonDocument>
#include <QMessageBox>

#include <clocale>

namespace cldeck::test {
namespace {

void answerNextQuestion(QMessageBox::StandardButton button)
{
    Window::answerNextDialog(
        [button](QWidget* dialog) { qobject_cast<QMessageBox*>(dialog)->button(button)->click(); });
}

bool selectEncoding(Window& window, const QString& name)
{
    QCoreApplication::processEvents(); // A banner's new buttons are shown by an event.
    Window::answerNextDialog([name](QWidget* dialog) {
        auto* input = qobject_cast<QInputDialog*>(dialog);
        input->setTextValue(name);
        input->accept();
    });
    return window.clickButton("Select Encoding…");
}

QStringList recoveryCopies(const Sandbox& box)
{
    return QDir(box.path("home/data/cldeck/recovery")).entryList({"*.json"});
}

} // namespace

class WindowFilesTest : public QObject {
    Q_OBJECT
private slots:
    void aFileIsSavedAsItCame()
    {
        const Sandbox box(QStringList{});
        Window window;
        const std::initializer_list<std::pair<Encoding, std::string>> cases = {{{"UTF-8", true}, "表"},
                                                                               {{"UTF-16LE", true}, "表"},
                                                                               {{"Shift_JIS"}, "表"},
                                                                               {{"CP1251"}, "ядро"},
                                                                               {{"CP1252"}, "año"}};
        for (const auto& [encoding, word] : cases) {
            const auto bytes = [&](const std::string& code) {
                return QByteArray::fromStdString(encodeText(join({"// " + word, code, ""}, "\r\n"), encoding).value());
            };
            const QString name = textOf(encoding.name) + " файл.cl";
            box.write(name, bytes("int a;"));
            const QString project = R"({"format": 1, "sources": ["%1"], "encoding": "%2"})";
            window.open(box.write(name + ".cldeck",
                                  project.arg(name, encoding.byteOrderMark ? "GBK" : textOf(encoding.name)).toUtf8()));
            VERIFY_CONTAINS(window.editor().text(), textOf(word));
            QVERIFY(window.replaceInEditor("a;", "b;"));
            QTest::keyClick(&window.editor(), Qt::Key_Return);
            window.press("Ctrl+S");
            QCOMPARE(box.read(name), bytes("int b;\r\n"));
        }

        window.editor().append("表");
        const QByteArray before = box.read("CP1252 файл.cl");
        window.press("Ctrl+S");
        QCOMPARE(box.read("CP1252 файл.cl"), before);
        QVERIFY(window.clickButton("Save as UTF-8"));
        QCOMPARE(box.read("CP1252 файл.cl"), "\uFEFF// año\r\nint b;\r\n\r\n表");
    }

    void whatIsNotUtf8IsReadOnlyUntilItsEncodingIsChosen()
    {
        const Sandbox box(QStringList{});
        const QByteArray source = "#include \"h.h\"\n// \xED\x40 \x95\x5C\r\nint a; // \x87\x90\rint z;";
        box.write("k.cl", source);
        Window window;
        window.open(box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"]})"));
        window.open(box.write("h.h", "// \x95\x5C\n"));
        VERIFY_CONTAINS(window.bannerText("documentBanner"), "not UTF-8");
        QTest::keyClick(&window.editor(), Qt::Key_X);
        QVERIFY(!window.editor().isModified());

        QVERIFY(selectEncoding(window, "klingon"));
        VERIFY_CONTAINS(window.bannerText("documentBanner"), "\"klingon\" is unknown");
        QVERIFY(window.editor().isReadOnly());
        QVERIFY(selectEncoding(window, "CP932"));
        QCOMPARE(window.editor().text(), "// 表\n");
        QVERIFY(!window.editor().isUndoAvailable());

        window.open(box.path("k.cl"));
        VERIFY_CONTAINS(window.editor().text(), "表");
        QVERIFY(window.replaceInEditor("a;", "b;"));
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.cl"), QByteArray(source).replace("a;", "b;"));
        VERIFY_CONTAINS(QString(box.read("p.cldeck")), R"("encoding": "CP932")");

        window.open(box.write("other.cl", "// é"));
        QCOMPARE(window.editor().text(), "// é");
    }

    void aRecoveryCopyOfTheFirstReleaseOpens()
    {
        const Sandbox box(QStringList{});
        const QByteArray file = box.write("k.cl", "int a\x95\x5C;").toUtf8();
        box.write(
            "home/data/cldeck/recovery/old.json",
            QByteArray(
                R"({"documents": [{"path": "@", "text": "int b表;", "charset": "Shift-JIS", "bom": false}], "opened": "@"})")
                .replace("@", file));
        Window window;
        QVERIFY(window.clickButton("Restore"));
        QVERIFY(!window.editor().isReadOnly());
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.cl"), "int b\x95\x5C;");
    }

    void anotherProgramsChangeIsNeitherMissedNorOverwritten()
    {
        const Sandbox box(QStringList{});
        Window window;
        window.open(box.write("k.cl", "int a;"));
        box.write("k.cl", "int theirs;");
        QTRY_COMPARE(window.editor().text(), "int theirs;");
        QVERIFY(window.replaceInEditor("theirs", "mine"));
        box.write("k.cl", "int theirs_again;");
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.cl"), "int theirs_again;");
        QVERIFY(window.clickButton("Keep My Edits"));
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.cl"), "int mine;");
    }

    void aProjectFileIsWatchedAndItsTabsRememberIt()
    {
        const Sandbox box(QStringList{});
        const QString source = box.write("k.cl", "int a;");
        const auto project = [](const QByteArray& options) {
            return QByteArray(R"({"format": 1, "sources": ["k.cl"], "options": "@"})").replace("@", options);
        };
        Window window;
        window.open(box.write("p.cldeck", project("-DA")));
        box.write("p.cldeck", project("-DB"));
        QTRY_COMPARE(window.fieldText("options"), "-DB");
        window.typeInto("options", "-DMINE");
        box.write("p.cldeck", project("-DC"));
        window.press("Ctrl+S");
        QCOMPARE(box.read("p.cldeck"), project("-DC"));
        QVERIFY(window.clickButton("Reload"));

        window.open(box.write("other.cl", "int b;"));
        QCOMPARE(window.fieldText("options"), "");
        window.open(source);
        QCOMPARE(window.fieldText("options"), "-DC");
    }

    void aBrokenProjectLeavesTheOpenOne()
    {
        const Sandbox box(QStringList{});
        Window window;
        window.open(box.write("k.cl", "int a;"));
        window.open(box.write("p.cldeck", "{\n\"format\": 1,\n\"sources\" []}"));
        VERIFY_CONTAINS(window.bannerText("shellBanner"), "p.cldeck: Invalid JSON at line 3");
        VERIFY_CONTAINS(window.shell().windowTitle(), "k.cl");
    }

    void aNewKernelRunsBeforeItHasAFile()
    {
        const Sandbox box;
        Window window;
        window.press("Ctrl+N");
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.cell("timings", 0, 0), "scale");
        Window::chooseFileNext(box.path("named.cl"));
        window.trigger("file.save");
        QVERIFY(box.read("named.cl").startsWith("kernel void scale"));
        QCOMPARE(window.bannerText("staleBanner"), "");
        QVERIFY(window.replaceInEditor("kernel void", "kernel  void"));
        QTRY_VERIFY(!window.bannerText("staleBanner").isEmpty());
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.bannerText("failureBanner"), "");
        QCOMPARE(window.shell().preferences().recentFiles(), QStringList{box.path("named.cl")});
    }

    void aNewKernelKeepsWhatItExpectsInAnotherFolder()
    {
        const Sandbox box;
        {
            Window window;
            window.press("Ctrl+N");
            QVERIFY(window.finish("Ctrl+R"));
            window.trigger("run.pinData");
            QTRY_VERIFY(!window.bannerText("staleBanner").isEmpty());
            QVERIFY(window.finish("Ctrl+R"));
            QTRY_VERIFY(window.selectRow("runHistory", 0, "2"));
            QVERIFY(!window.selectRow("runHistory", 3, "different inputs"));
            QCOMPARE(QDir::home().entryList({"*.npy"}), QStringList());
            Window::chooseFileNext(box.path("named.cl"));
            window.trigger("file.save");
        }
        Window window;
        window.open(box.path("named.cl"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");
    }

    void closingAsksFirst()
    {
        const Sandbox box(QStringList{});
        {
            Window window;
            window.open(box.write("k.cl", "int a;"));
            QVERIFY(window.replaceInEditor("a;", "b;"));
            QTRY_COMPARE(recoveryCopies(box).size(), 1);
            answerNextQuestion(QMessageBox::Cancel);
            QVERIFY(!window.shell().close());
            answerNextQuestion(QMessageBox::Discard);
            QVERIFY(window.shell().close());
        }
        QCOMPARE(box.read("k.cl"), "int a;");
        QCOMPARE(recoveryCopies(box), QStringList());
    }

    /// Not a test of its own: editsSurviveAKill() runs it in another process, and kills that.
    void typeAndWait()
    {
        if (!qEnvironmentVariableIsSet("CLDECK_VICTIM"))
            return;
        Window window;
        window.open(qEnvironmentVariable("CLDECK_VICTIM"));
        QVERIFY(selectEncoding(window, "UTF-8"));
        QVERIFY(window.finish("Ctrl+R"));
        QVERIFY(window.replaceInEditor("= a", "= 2 * a"));
        window.typeInto("launches.0.args.a", "123");
        QTest::qWait(patience);
    }

    void editsSurviveAKill()
    {
        const Sandbox box;
        const QByteArray source = "// \xFF\xE4\xF0\xEE\nkernel void k(global int* o, int a) { o[0] = a; }\n";
        qputenv("CLDECK_VICTIM", box.write("k.cl", source).toUtf8());
        QProcess victim;
        victim.start(Sandbox::program("cldeck-window-tests"), {"window_files", "typeAndWait"});
        const auto copy = [&box] { return "home/data/cldeck/recovery/" + recoveryCopies(box).value(0); };
        const auto kept = [&box] {
            const QString folder = "home/data/cldeck/arguments/";
            return box.read(folder + QDir(box.path(folder)).entryList({"*.json"}).value(0));
        };
        QTRY_VERIFY_WITH_TIMEOUT(kept().contains("123]"), patience);
        const auto copied = [&] { return QJsonDocument::fromJson(box.read(copy()))["documents"][0]["base64"]; };
        QTRY_VERIFY_WITH_TIMEOUT(QByteArray::fromBase64(copied().toString().toLatin1()).contains("2 * a"), patience);
        QCOMPARE(QFile::permissions(box.path(copy())) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        QCOMPARE(Window().bannerText("recoveryBanner"), ""); // Its owner still lives.
        QVERIFY(box.processes().contains("cldeck-worker"));
        victim.kill();
        victim.waitForFinished();
        QTRY_COMPARE(box.processes(), QStringList());

        Window window;
        VERIFY_CONTAINS(window.bannerText("recoveryBanner"), "k.cl");
        QVERIFY(window.clickButton("Restore"));
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "246");
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.cl"), QByteArray(source).replace("= a", "= 2 * a"));
    }

    void noDecimalCommaReachesAnOptionOrAFile()
    {
        const Sandbox box;
        for (const QString& name : {QString("ru_RU"), QString("es_ES")}) {
            QCOMPARE(QProcess::execute("localedef", {"-f", "UTF-8", "-i", name, box.path(name + ".UTF-8")}), 0);
            qputenv("LOCPATH", box.path().toUtf8());
            qputenv("LC_ALL", name.toUtf8() + ".UTF-8");
            const auto restore = qScopeGuard([] { (void)std::setlocale(LC_ALL, "C.UTF-8"); });
            QVERIFY(std::setlocale(LC_ALL, "") != nullptr);
            QCOMPARE(QByteArray(std::localeconv()->decimal_point), ",");

            Window window;
            window.shell().preferences().setLanguage(name.left(2));
            box.write("k.cl", "kernel void k(global float* o, float b) { o[0] = A + b; }");
            window.open(box.write(
                "p.cldeck",
                R"({"format": 1, "sources": ["k.cl"], "options": "-DA=${A}f", "parameters": {"A": 0.25}, )"
                R"("variables": {"o": {"type": "float", "count": 1}}, "launches": [{"kernel": "k", "global": [1], "args": ["o", 0]}]})"));
            QVERIFY(window.waitUntilIdle());
            window.typeInto("launches.0.args.b", "1.5");
            QVERIFY(window.finish("Ctrl+R"));
            QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "1.75");
            window.press("Ctrl+S");
            VERIFY_CONTAINS(QString(box.read("p.cldeck")), "{\"A\": 0.25}");
            VERIFY_CONTAINS(QString(box.read("p.cldeck")), "[\"o\", 1.5]");
            VERIFY_STATUS(box.cli({"run", "p.cldeck", "--save", "o=o.csv"}), 0);
            QCOMPARE(box.read("o.csv"), "1.75\n");
        }
    }
};

CLDECK_SUITE(WindowFilesTest)

} // namespace cldeck::test

#include "test_window_files.moc"
