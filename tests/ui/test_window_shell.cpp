// The shell and the Devices mode: drivers, languages, themes, the palette and what is remembered.
#include "tests/support/window.h"
#include "ui/shell/command_palette.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QtEndian>

namespace cldeck::test {
namespace {

bool select(Window& window, const QString& text)
{
    QApplication::processEvents();
    auto& tree = window.child<QTreeWidget>("platformTree");
    const auto items = tree.findItems(text, Qt::MatchContains | Qt::MatchRecursive);
    if (!items.isEmpty())
        tree.setCurrentItem(items.front());
    return !items.isEmpty();
}

QString propertyText(Window& window, const QString& name)
{
    window.typeInto("propertyFilter", name);
    const QAbstractItemModel* model = window.child<Table>("properties").model();
    return model->index(0, 1, model->index(0, 0)).data().toString();
}

QStringList visibleTexts(Window& window)
{
    QStringList texts;
    for (const QWidget* widget : window.shell().findChildren<QWidget*>()) {
        if (qobject_cast<const QLineEdit*>(widget) == nullptr && widget->isVisible())
            texts << widget->property("text").toString() << widget->windowTitle() << widget->accessibleName();
    }
    for (const QAction* action : window.shell().actions())
        texts << action->text();
    texts.removeAll(QString()); // Scroll bars come and go with the width of a language.
    return texts;
}

} // namespace

class WindowShellTest : public QObject {
    Q_OBJECT
private slots:
    void propertiesAreDecoded()
    {
        const Sandbox box;
        box.fakeDriver("Fake", "type gpu");
        Window window;
        const QAbstractItemModelTester tester(window.child<Table>("properties").model());
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning() && select(window, "Fake device"), patience);
        QCOMPARE(propertyText(window, "CL_DEVICE_GLOBAL_MEM_SIZE"), "3.00 GiB");
        QCOMPARE(propertyText(window, "compute units"), "7");
        QCOMPARE(propertyText(window, "CL_DEVICE_VENDOR"), "<b>V\uFFFDndor</b>");
        VERIFY_CONTAINS(propertyText(window, "CL_DEVICE_ADDRESS_BITS"), "CL_INVALID_VALUE");
        QCOMPARE(window.child<Table>("properties").toCsv().count('\n'), 3);

        QVERIFY(select(window, "pthread"));
        VERIFY_CONTAINS(propertyText(window, "CL_DEVICE_SINGLE_FP_CONFIG"), "CL_FP_INF_NAN, CL_FP_ROUND_TO_NEAREST");
        VERIFY_CONTAINS(window.child<QComboBox>("devicePicker").currentText(), "Fake device");
        QVERIFY(window.clickButton("Use This Device"));
        VERIFY_CONTAINS(window.child<QComboBox>("devicePicker").currentText(), "pthread");
    }

    void worksBeforeTheSlowestDriverAnswers()
    {
        const Sandbox box;
        box.fakeDriver("slow", "on load hang");
        box.fakeDriver("broken", "on load crash");
        {
            Window window;
            window.trigger("example.saxpy");
            QVERIFY(window.finish("Ctrl+R"));
            VERIFY_CONTAINS(window.status(), "All results match");
            QVERIFY(window.shell().devices().isScanning());
            QVERIFY(select(window, "libslow.so"));
            VERIFY_CONTAINS(window.bannerText("deviceRemark"), "Waiting");
            QVERIFY(select(window, "libbroken.so"));
            VERIFY_CONTAINS(window.bannerText("deviceRemark"), "crashed (SIGSEGV)");
        }
        QCOMPARE(box.processes(), QStringList());
    }

    void aDriverThatDiesInABuildIsStartedAgain()
    {
        const Sandbox box(QStringList{});
        box.fakeDriver("Moody", "on clBuildProgram exit 3");
        Window window;
        window.open(box.write("k.cl", "kernel void k(global float* out, float value) { out[0] = value; }"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "\"Moody\" exited with status 3 in clBuildProgram");
        box.fakeDriver("Moody", "");
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "2");
    }

    void anEnglishMenuAppendsNoLetters()
    {
        const Sandbox box;
        Window window;
        for (const QAction* title : window.shell().menuBar()->actions()) {
            QMenu* menu = title->menu();
            menu->popup({});
            VERIFY_CONTAINS(menu->actions().at(1)->text(), "&"); // A separator comes first.
            for (const QAction* item : menu->actions())
                QVERIFY2(!item->text().contains("(&"), qPrintable(item->text()));
            menu->hide();
        }
    }

    void saysWhatToInstall()
    {
        const Sandbox box(QStringList{});
        Window window;
        QTRY_VERIFY(window.bannerText("deviceAdvice").contains("No OpenCL driver is installed"));
        window.open(box.write("k.cl", ""));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "pocl-opencl-icd");

        box.fakeDriver("Empty", "devices 0");
        window.trigger("devices.rescan");
        QTRY_VERIFY(window.bannerText("deviceAdvice").contains("No OpenCL driver offers a device"));
        VERIFY_CONTAINS(window.bannerText("deviceRemark"), "no hardware");

        qputenv("LD_LIBRARY_PATH", QFileInfo(box.write("lib/libOpenCL.so.1", "")).path().toUtf8());
        window.trigger("devices.rescan");
        QTRY_VERIFY(window.bannerText("deviceAdvice").contains("ocl-icd-libopencl1"));
    }

    void theLanguageChangesAtOnce()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.saxpy");
        QVERIFY(window.finish("Ctrl+R"));
        window.typeInto("launches.0.local", "48");
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_VERIFY_WITH_TIMEOUT(!window.cell("outline", 0, 0).isEmpty(), patience);
        const QStringList english = visibleTexts(window);

        window.trigger("language.ru");
        QCOMPARE(window.shell().menuBar()->actions().front()->text().remove('&'), "Файл");
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "локальный размер 48");
        // What is left in Latin letters, and has a space, is a sentence that did not follow.
        for (const QString& text : visibleTexts(window))
            QVERIFY2(!english.contains(text) || !text.contains(QRegularExpression("[a-z]{2} [A-Za-z]{2}")),
                     qPrintable(text));
        window.trigger("language.ja");
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "カーネル");
        window.trigger("language.en");
        QCOMPARE(visibleTexts(window), english);
    }

    void theSystemsLanguageIsTheDefault()
    {
        const Sandbox box(QStringList{});
        qputenv("LANGUAGE", "de:es");
        Window window;
        QCOMPARE(window.shell().commands().get("run.run")->text(), "Ejecutar");
    }

    void thePaletteRunsAnyAction()
    {
        const Sandbox box(QStringList{});
        Window window;
        window.open(box.write("k.cl", "kernel float4 get_global_id other"));
        const auto colourAt = [&window](long position) {
            CodeEditor& editor = window.editor();
            editor.recolor();
            const long bgr = editor.SendScintilla(QsciScintilla::SCI_STYLEGETFORE,
                                                  editor.SendScintilla(QsciScintilla::SCI_GETSTYLEAT, position));
            return QColor::fromRgb(qbswap(static_cast<QRgb>(bgr)) >> 8U);
        };
        window.press("Ctrl+K");
        auto* query = window.child<CommandPalette>().findChild<QLineEdit*>();
        QTest::keyClicks(query, "the dar");
        QTest::keyClick(query, Qt::Key_Return);
        QTRY_VERIFY(QApplication::palette().window().color().lightness() < 64);
        QCOMPARE((QList{colourAt(0), colourAt(7), colourAt(14), colourAt(28)}),
                 (QList{colour(Role::Keyword), colour(Role::Type), colour(Role::Builtin), colour(Role::Text)}));
    }

    void aSearchIgnoresHyphens()
    {
        const Sandbox box;
        Window window;
        QTRY_VERIFY_WITH_TIMEOUT(select(window, "pthread"), patience);
        QVERIFY(looseSearch("subgroup").match("Max sub-groups").hasMatch());
        QCOMPARE(propertyText(window, "workitem dimensions"), "3");
    }

    void aPanelIsMaximisedAndRestored()
    {
        const Sandbox box(QStringList{});
        Window window;
        window.open(box.write("k.cl", ""));
        window.trigger("panel.launch");
        window.child("options").setFocus();
        window.press("Ctrl+Shift+F11");
        QTRY_VERIFY(window.child("panel.launch").width() > window.shell().width() * 3 / 4);
        QVERIFY(!window.child("panel.project").isVisible());
        window.press("Ctrl+Shift+F11");
        QVERIFY(window.child("panel.project").isVisible() && window.editor().isVisible());
    }

    void keysAreChangedAndRemembered()
    {
        const Sandbox box(QStringList{});
        {
            Window window;
            window.shell().preferences().setLanguage("en");
            window.trigger("file.keys");
            const auto assign = [&window](const char* keys) {
                auto& edit = window.child<QKeySequenceEdit>("newKeys");
                edit.setKeySequence(QKeySequence(keys));
                emit edit.editingFinished();
            };
            QVERIFY(window.selectRow("keys", 1, "Ctrl+R"));
            assign("Ctrl+B");
            VERIFY_CONTAINS(window.bannerText("keysRefusal"), "\"Build\" has these keys");
            assign("Ctrl+E");
        }
        Window window;
        QCOMPARE(window.shell().commands().get("run.run")->shortcut(), QKeySequence("Ctrl+E"));
    }

    void settingsAndLayoutAreRemembered()
    {
        const Sandbox box({"pocl", "oclgrind"});
        {
            Window window;
            window.open(box.write("k.cl", ""));
            window.trigger("theme.dark");
            QTRY_VERIFY_WITH_TIMEOUT(select(window, "Oclgrind Simulator"), patience);
            window.trigger("devices.use");
            window.child<QDockWidget>("panel.project").close();
            QVERIFY(window.shell().close());
        }
        Window window;
        QVERIFY(Theme::instance().isDark());
        QVERIFY(window.child("platformTree").isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning(), patience);
        VERIFY_CONTAINS(window.child<QComboBox>("devicePicker").currentText(), "Oclgrind");

        auto& start = window.child<QTreeWidget>("startPanel");
        QTest::mouseClick(start.viewport(), Qt::LeftButton, {},
                          start.visualItemRect(start.findItems("k.cl", Qt::MatchRecursive).at(0)).center());
        QVERIFY(window.child("panel.launch").isVisible());
        QVERIFY(!window.child("panel.project").isVisible());
        window.trigger("view.resetLayout");
        QVERIFY(window.child("panel.project").isVisible());
        window.press("Ctrl+1");
        QVERIFY(window.child("platformTree").isVisible());
    }

    void everyControlHasANameAndEveryShortcutOneAction()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.matmul_tiled");
        QVERIFY(window.finish("Ctrl+R"));
        for (const QWidget* widget : window.shell().findChildren<QWidget*>()) {
            const bool control = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                 widget->inherits("QAbstractScrollArea");
            const bool part = widget->inherits("QHeaderView") || widget->inherits("QScrollArea") ||
                              widget->window() != &window.shell() || widget->objectName().startsWith("qt_");
            QVERIFY2(!control || part || !widget->accessibleName().isEmpty(),
                     qPrintable(widget->objectName() + " in " + widget->parent()->metaObject()->className()));
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : window.shell().actions()) {
            QVERIFY2(action->shortcut().isEmpty() || !taken.contains(action->shortcut()),
                     qPrintable(action->objectName()));
            taken << action->shortcut();
        }
    }
};

CLDECK_SUITE(WindowShellTest)

} // namespace cldeck::test

#include "test_window_shell.moc"
