// Every mode, panel and dialog with real data, in every language: nothing bypasses translation, and nothing is clipped.
// CLDECK_SCREENSHOTS names a folder for a picture of each stop.
#include "tests/support/screen_text.h"
#include "tests/support/window.h"
#include "ui/widgets/table.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

namespace cldeck::test {
namespace {

/// Not the parts of names such as get_global_id, buffer#1, size=4, k.cl or -cl-std, and no abbreviations.
QSet<QString> wordsIn(const QString& text)
{
    static const QRegularExpression word(R"((?<![\w/.#=\\\-…])[A-Za-z][a-z]{2,}(?![\w/#=(\-…]|\.\w))");
    QSet<QString> words;
    for (const auto& match : word.globalMatch(text))
        words << match.captured();
    return words;
}

/// What drivers, OpenCL and the examples' code say stays as it is in every language.
QSet<QString> foreignWords(const Sandbox& box)
{
    QString text = "cldeck English Español Oclgrind Clang Intel " // Names.
                   "null zero index random rel ulp abs nan "      // The project file's.
                   "buffer sampler image pipe queue program context event constant char short long half double uchar "
                   "ushort ulong blocking after size offset ptr flags value "                    // OpenCL's.
                   "add solver solve round set smear tally "                                     // The test host's.
                   "tid anonymous namespace Application frame use undeclared identifier answer " // In the traces.
                   "producer consumer test board loop channel read write " // In the FPGA's profile.
                   "user gateway apptainer exec apply ";                   // In examples of commands.
    text += box.run({"clinfo", "--raw"}).out;

    static const QRegularExpression notCode(R"(//.*|#.*)");
    static const QRegularExpression name(R"(\w+(?=\())");

    for (const char* folder : {"resources/examples", "resources/faulty", "app/faulty", "app/wasteful"}) {
        for (const QFileInfo& source : QDir(Sandbox::sourceFile(folder)).entryInfoList({"*.cl", "*.cpp"})) {
            QFile file(source.filePath());
            const QString code = file.open(QIODevice::ReadOnly) ? QString(file.readAll()).remove(notCode) : QString();
            text += source.suffix() == "cl" ? code : QString();
            for (const auto& match : name.globalMatch(code))
                text += " " + match.captured() + " ";
        }
    }
    return wordsIn(text);
}

class Tour {
public:
    explicit Tour(const QStringList& drivers = {"pocl"}) : box(drivers)
    {
        window.shell().setWindowState({});
        window.shell().resize(m_screen);
    }

    const Sandbox box;
    Window window;
    QStringList faults;

    template <typename Condition>
    [[nodiscard]] bool await(Condition condition)
    {
        return QTest::qWaitFor(condition, patience);
    }

    [[nodiscard]] bool awaitRows(const char* table)
    {
        return await([&] { return window.child<QAbstractItemView>(table).model()->rowCount() > 0; });
    }

    [[nodiscard]] bool awaitAction(const char* action)
    {
        return await([&] { return window.shell().commands().get(action)->isEnabled(); });
    }

    void stop(const QString& name) { look(name, window.shell()); }

    void visit(std::initializer_list<const char*> panels)
    {
        for (const char* panel : panels) {
            window.trigger(panel);
            stop(QString(panel).section('.', 1));
        }
    }

    /// A dialog is made in the language of its time, so it is opened once in each.
    void visitDialog(const char* action)
    {
        inEachLanguage([&](const QString& language) {
            bool seen = false;
            QTimer::singleShot(50, [&] {
                for (QDialog* dialog : window.shell().findChildren<QDialog*>()) {
                    if (dialog->isVisible()) {
                        examine(action, language, *dialog);
                        dialog->reject();
                    }
                }
                seen = true;
            });
            window.trigger(action);
            (void)await([&seen] { return seen; });
        });
    }

private:
    void inEachLanguage(const std::function<void(const QString&)>& act)
    {
        {
            const PseudoLocale pseudo;
            act("pseudo");
        }
        for (const char* language : {"ja", "ru", "es", "en"}) {
            window.shell().preferences().setLanguage(language);
            window.shell().resize(m_screen);
            act(language);
        }
    }

    void look(const QString& name, QWidget& shown)
    {
        inEachLanguage([&](const QString& language) { examine(name, language, shown); });
    }

    void examine(const QString& name, const QString& language, QWidget& shown)
    {
        QTest::qWait(m_pictures.isEmpty() ? 20 : 250); // For what is loaded in the background.
        // A text may have come in the wait's last moment. Its request for room climbs one parent in each pass.
        for (int pass = 0; pass < 20; ++pass)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const auto report = [&](const QString& fault) {
            if (!m_reported.contains(fault))
                faults << QString("%1, %2: %3").arg(name, language, fault);
            m_reported << fault;
        };
        if (language == "pseudo") {
            const auto texts = textsIn(shown);
            for (const auto& [widget, text] : texts.asKeyValueRange()) {
                // Flags and the names of processors differ from machine to machine, but are never this many.
                if (const auto words = wordsIn(text) - m_foreign;
                    words.size() > (widget.startsWith("processorAdvice") ? 3 : 0))
                    report(QString("not translated in %1: %2").arg(widget, words.values().join(' ')));
            }
            return;
        }
        for (const QString& label : clippedIn(shown))
            report("clipped in " + label);
        if (const QSize least = shown.minimumSizeHint(); least.boundedTo(m_screen) != least)
            report(QString("needs %1 by %2 pixels").arg(least.width()).arg(least.height()));
        if (m_pictures.isEmpty())
            return;
        shown.grab().save(QString("%1/%2.%3.png").arg(m_pictures, name, language));
        if (language == "en") {
            window.trigger("theme.dark");
            QTest::qWait(250);
            shown.grab().save(QString("%1/%2.dark.png").arg(m_pictures, name));
            window.trigger("theme.light");
        }
    }

    const QSize m_screen{1366, 768};
    const QString m_pictures = qEnvironmentVariable("CLDECK_SCREENSHOTS");
    const QSet<QString> m_foreign = foreignWords(box);
    QSet<QString> m_reported;
};

} // namespace

#define VERIFY_NO_FAULTS(tour)                                                                                         \
    for (const QString& fault : std::as_const((tour).faults))                                                          \
        qWarning("%s", qPrintable(fault));                                                                             \
    QCOMPARE((tour).faults.size(), 0)

class WindowTourTest : public QObject {
    Q_OBJECT
private slots:
    void aPlantedFaultIsFound()
    {
        Tour tour;
        auto* label = new QLabel("Forgotten words", &tour.window.shell());
        label->setGeometry(400, 400, 20, 20);
        label->show();
        tour.stop("planted");
        QCOMPARE(tour.faults.filter("Forgotten").size(), 2);
    }

    void devices()
    {
        Tour tour({"pocl", "oclgrind"});
        QVERIFY(tour.await([&] { return !tour.window.shell().devices().isScanning(); }));
        tour.window.trigger("page.formats");
        QVERIFY(tour.awaitRows("imageFormats"));
        tour.visit({"page.formats", "page.extensions", "page.processor", "page.sideBySide", "page.properties"});
        tour.window.trigger("devices.doctor");
        QVERIFY(
            tour.await([&] { return tour.window.child<QLabel>("doctorVerdict").text().contains("Nothing is wrong"); }));
        tour.visit({"page.doctor", "page.peaks", "mode.workbench", "mode.trace", "mode.analysis"});
        for (const char* dialog :
             {"file.settings", "file.newFromTemplate", "targets.edit", "trace.record", "help.about", "file.keys"})
            tour.visitDialog(dialog);
        VERIFY_NO_FAULTS(tour);
    }

    void workbench()
    {
        Tour tour({"pocl", "oclgrind"});
        Window& window = tour.window;
        window.trigger("example.matmul_tiled");
        QVERIFY(window.finish("Ctrl+R"));
        QVERIFY(window.finish("Ctrl+R"));
        tour.visit({"panel.result", "panel.history", "panel.data", "panel.launch", "panel.timings", "panel.variables",
                    "panel.output", "panel.outline", "panel.jobs"});
        for (const char* dialog : {"run.options", "run.tuningSpace", "file.open"})
            tour.visitDialog(dialog);
        window.trigger("panel.sweep");
        window.typeInto("sweptValues", "16..128");
        window.trigger("run.sweep");
        QVERIFY(window.waitUntilIdle());
        tour.visit({"panel.sweep"});
        window.trigger("panel.code");
        QVERIFY(tour.awaitRows("resources"));
        tour.stop("code");

        window.trigger("view.resetLayout");
        window.trigger("example.blur");
        QVERIFY(window.finish("Ctrl+R"));
        tour.stop("picture");
        window.trigger("example.data_race");
        window.trigger("run.compare");
        QVERIFY(window.waitUntilIdle());
        tour.stop("compare");
        VERIFY_NO_FAULTS(tour);
    }

    void tuning()
    {
        Tour tour;
        Window& window = tour.window;
        QVERIFY(QFile::copy(":/examples/matmul_tunable.cl", tour.box.path("matmul_tunable.cl")));
        QFile example(":/examples/matmul_tunable.cldeck");
        QVERIFY(example.open(QIODevice::ReadOnly));
        const char* few = qEnvironmentVariableIsSet("CLDECK_SCREENSHOTS")
                              ? "ITEM_X == 4 && ITEM_Y == 4 && DEPTH == 16"
                              : "ITEM_X * ITEM_Y == 1 && DEPTH == 16 && GROUP_X * GROUP_Y == 256";
        window.open(
            tour.box.write("matmul_tunable.cldeck", example.readAll().replace("local_x * local_y <= 512", few)));
        QVERIFY(window.finish("Ctrl+T"));
        QVERIFY(tour.awaitRows("candidates"));
        tour.stop("tuning");
        VERIFY_NO_FAULTS(tour);
    }

    void simulator()
    {
        Tour tour;
        Window& window = tour.window;
        window.trigger("example.reduction");
        window.editor().goTo(12, 1);
        window.press("F9");
        window.press("F5");
        QVERIFY(tour.awaitRows("debugValues"));
        window.trigger("panel.group");
        window.typeInto("groupExpression", "scratch[id]");
        QTest::keyClick(&window.child("groupExpression"), Qt::Key_Return);
        QVERIFY(tour.awaitRows("groupValues"));
        tour.stop("debugger");
        window.trigger("debug.stop");

        window.trigger("example.out_of_bounds");
        QVERIFY(window.finish("F7"));
        tour.stop("check");
        window.trigger("example.uninitialized");
        QVERIFY(window.finish("F8"));
        tour.stop("profile");
        window.editor().goTo(7, 1);
        window.press("F6");
        window.typeInto("probeExpression", "get_global_id(0)");
        QTest::keyClick(&window.child("probeExpression"), Qt::Key_Return);
        QVERIFY(window.waitUntilIdle());
        tour.stop("probe");
        VERIFY_NO_FAULTS(tour);
    }

    void trace()
    {
        Tour tour;
        tour.window.trigger("trace.example");
        QVERIFY(tour.awaitAction("trace.saveAs"));
        auto& problems = tour.window.child<Table>("problems");
        QVERIFY(tour.await([&] { return problems.toCsv().contains("Leak"); }));
        tour.window.trigger("panel.problems");
        tour.window.child<QScrollBar>("callsBar").setValue(0); // It has followed the recording for some of the way.
        const QModelIndex race =
            problems.model()->match(problems.model()->index(0, 0), Qt::DisplayRole, "Missing").value(0);
        problems.scrollTo(race);
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.visualRect(race).center());
        QTRY_COMPARE(tour.window.child<QTableView>("calls").currentIndex().data(), "clEnqueueNDRangeKernel");
        tour.visit({"panel.problems", "panel.queue", "panel.traceMemory", "panel.traceImage", "panel.traceUsage",
                    "panel.traceFunctions", "panel.traceKernels", "panel.traceOutput"});
        tour.window.trigger("panel.problems");
        tour.window.trigger("panel.properties");
        tour.stop("object");
        tour.visitDialog("trace.breakpoints");
        tour.visitDialog("trace.trim");
        VERIFY_NO_FAULTS(tour);
    }

    void replay()
    {
        Tour tour;
        qputenv("PATH", Sandbox::program("").toUtf8() + ':' + qgetenv("PATH"));
        const Recorded recorded(tour.box, {"test-host", "solver", "nan_at_5"}, {"--data"});
        tour.window.open(tour.box.path("t.cltrace"));
        QVERIFY(tour.awaitAction("trace.replay"));
        tour.visit({"panel.replay"});
        tour.window.trigger("trace.replay");
        QVERIFY(tour.await([&] { return tour.window.child("replayViewer").isVisible(); }));
        tour.stop("replayed");
        tour.window.trigger("mode.analysis");
        QVERIFY(tour.awaitAction("analysis.slowest"));
        tour.visit({"panel.namedRanges"});
        VERIFY_NO_FAULTS(tour);
    }

    void finding()
    {
        Tour tour;
        // The program of docs/sanitizer.md, as it stands there.
        const auto page = readFile(Sandbox::sourceFile("docs/sanitizer.md").toStdString(), 1U << 20U);
        tour.box.write("blur.py", textOf(page.value()).section("```python\n", 1).section("```", 0, 0).toUtf8());
        qputenv("PYOPENCL_CTX", "0");
        VERIFY_STATUS(
            tour.box.cli({"sanitize", "--inputs", "-o", "blur.cltrace", "--", "/usr/bin/python3", "blur.py"}, false),
            1);
        tour.window.open(tour.box.path("blur.cltrace"));
        QVERIFY(tour.await([&] { return tour.window.selectRow("problems", 0, "Fault in a kernel"); }));
        tour.window.child<QPushButton>("debugFinding").click();
        QVERIFY(tour.await([&] { return tour.window.child<QLabel>("debugNews").text().contains("x[1000]"); }));
        tour.stop("finding");
        VERIFY_NO_FAULTS(tour);
    }

    void overrides()
    {
        Tour tour;
        qputenv("PATH", Sandbox::program("").toUtf8() + ':' + qgetenv("PATH"));
        const Recorded recorded(tour.box, {"test-host", "padded"}, {"--inputs"});
        tour.window.open(tour.box.path("t.cltrace"));
        tour.window.trigger("mode.analysis");
        QVERIFY(tour.awaitAction("analysis.tune"));
        tour.visit({"panel.overrides"});
        Window::chooseFileNext(tour.box.path("faster.json"));
        tour.window.trigger("analysis.tune");
        QVERIFY(tour.awaitRows("tunedKernels"));
        tour.stop("overrides");
        VERIFY_NO_FAULTS(tour);
    }

    void analysis()
    {
        Tour tour;
        tour.window.trigger("analysis.example");
        QVERIFY(tour.awaitAction("analysis.slowest"));
        tour.visit({"panel.hotKernels", "panel.hotMemory", "panel.hotCalls", "panel.deviceUse", "panel.resultChanges"});
        tour.window.trigger("panel.advice");
        tour.window.trigger("analysis.zoomOut");
        tour.stop("advice");
        tour.window.trigger("analysis.slowest");
        QVERIFY(tour.await([&] { return !tour.window.bannerText("originBanner").isEmpty(); }));
        QVERIFY(tour.window.waitUntilIdle());
        tour.stop("extracted");
        tour.window.open(Sandbox::sourceFile("tests/data/synthetic_fpga_profile.json"));
        QVERIFY(tour.awaitRows("fpgaLines"));
        tour.visit({"panel.fpgaLines"});
        VERIFY_NO_FAULTS(tour);
    }
};

CLDECK_SUITE(WindowTourTest)

} // namespace cldeck::test

#include "test_window_tour.moc"
#include "tests/support/recorded.h"
