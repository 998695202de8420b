// The viewers, variables of every kind, comparisons and timings, in the real window.
#include "tests/support/window.h"
#include "ui/viewers/buffer_grid.h"
#include "ui/viewers/image_canvas.h"
#include "ui/widgets/bar_chart.h"

#include <QAbstractButton>
#include <QAreaSeries>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QMenu>
#include <QSpinBox>

namespace cldeck::test {
namespace {

void enter(Window& window, const char* field, const QString& text)
{
    window.typeInto(field, text);
    QTest::keyClick(&window.child(field), Qt::Key_Return);
}

/// 8 by 4 by 2 floats that should be their index. Two are not.
QString spoiltProject(const Sandbox& box)
{
    box.write(
        "k.cl",
        "typedef struct { short low; short high; } Pair;\nkernel void k(global float* v) { v[5] = NAN; v[40] = -1; }");
    return box.write(
        "p.cldeck",
        R"({"format": 1, "sources": ["k.cl"], "variables": {"v": {"type": "float", "shape": [8, 4, 2], "fill": "index", )"
        R"("expect": {"expression": "i"}}}, "launches": [{"kernel": "k", "global": [1], "args": ["v"]}]})");
}

QList<QPointF> plotted(Window& window, const char* name)
{
    const auto series = window.child<QChartView>(name).chart()->series();
    return series.isEmpty() ? QList<QPointF>() : qobject_cast<QAreaSeries*>(series.front())->upperSeries()->points();
}

} // namespace

class WindowDataTest : public QObject {
    Q_OBJECT
private slots:
    void theGridReadsFindsAndStepsThroughMismatches()
    {
        const Sandbox box;
        Window window;
        window.open(spoiltProject(box));
        QVERIFY(window.finish("Ctrl+R"));
        const auto& grid = window.child<BufferGrid>("bufferGrid");
        QTRY_COMPARE(window.child<QLabel>("bufferFooter").text(),
                     "Minimum -1, maximum 63, mean 31.26984, NaN: 1, Inf: 0");
        QCOMPARE(grid.currentElement(), 5U);
        window.choose("dataMoment", "After | expected");
        QVERIFY(window.clickButton("Next mismatch"));
        QTRY_COMPARE(grid.currentIndex().data(), "-1");
        QTRY_COMPARE(window.child<BufferGrid>("besideGrid").currentIndex().data(), "40");
        QCOMPARE(window.child<QLabel>("besideGridCaption").text(), "Expected");
        enter(window, "bufferFind", "nan");
        QTRY_COMPARE(grid.currentElement(), 5U);

        window.choose("dataMoment", "Before");
        QTRY_COMPARE(window.cell("bufferGrid", 0, 5), "5");
        window.choose("bufferView", "Hexadecimal");
        QTRY_COMPARE(window.cell("bufferGrid", 0, 1), "3f800000");
        for (const auto& [type, text] :
             {std::pair{"Pair", "low: 0000, high: 3f80"}, {"struct { char c; int i; }", "c: 00, i: 40400000"}}) {
            QLineEdit* edit = window.child<QComboBox>("bufferType").lineEdit();
            edit->setText(type);
            QTest::keyClick(edit, Qt::Key_Return);
            QTRY_COMPARE(window.cell("bufferGrid", 0, 1), text);
        }
    }

    void plotsAndPicturesShowTheData()
    {
        const Sandbox box;
        Window window;
        window.open(spoiltProject(box));
        QVERIFY(window.finish("Ctrl+R"));
        window.choose("bufferView", "Line plot");
        QTRY_COMPARE(plotted(window, "bufferPlot").size(), 63);
        QCOMPARE(plotted(window, "bufferPlot").at(39), QPointF(40, -1));
        window.choose("bufferView", "Histogram");
        QTRY_COMPARE(plotted(window, "bufferPlot").size(), 128);
        QCOMPARE(plotted(window, "bufferPlot").back(), QPointF(63, 2));

        window.choose("bufferView", "Picture");
        auto& canvas = window.child<ImageCanvas>();
        const auto shade = [&canvas](int x, int y) {
            return canvas.grab().toImage().pixelColor(
                ((canvas.placeOf({x, y}) * 0.6) + (canvas.placeOf({x - 1, y - 1}) * 0.4)).toPoint());
        };
        QTRY_COMPARE(shade(5, 0), QColor(255, 0, 255));
        QTRY_COMPARE(shade(7, 3), QColor(128, 128, 128));
        window.child<QSpinBox>("imageSlice").setValue(1);
        QTRY_COMPARE(shade(0, 1), QColor(255, 32, 32));
        QTest::keyClick(&canvas, Qt::Key_Minus);
        QTest::mouseMove(&canvas, canvas.placeOf({2, 2}).toPoint());
        QTRY_COMPARE(window.child<QLabel>("imagePixel").text(), "x 2, y 2: 50");
    }

    void theHeatMapShowsWorkGroupBorders()
    {
        const Sandbox box;
        Window window;
        box.write("k.cl", "kernel void k(global float* v) { v[31] = 2; }");
        window.open(box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "variables": {"v": {"type": "float", "shape": [8, 4], "fill": "i == 0", )"
            R"("expect": {"expression": "i == 0"}}}, "launches": [{"kernel": "k", "global": [8, 4], "local": [4, 4], "args": ["v"]}]})"));
        QVERIFY(window.finish("Ctrl+R"));
        window.choose("bufferView", "Heat map");
        auto& canvas = window.child<ImageCanvas>();
        const auto shadesAt = [&canvas](int left, int right) {
            const QImage image = canvas.grab().toImage();
            const QPoint middle = ((canvas.placeOf({left, -1}) * 0.25) + (canvas.placeOf({right, 0}) * 0.25) +
                                   (canvas.placeOf({left, 0}) * 0.25) + (canvas.placeOf({right, 0}) * 0.25))
                                      .toPoint();
            return QSet<QRgb>{image.pixel(middle - QPoint(1, 0)), image.pixel(middle),
                              image.pixel(middle + QPoint(1, 0))};
        };
        QTRY_COMPARE(shadesAt(0, 0), QSet<QRgb>{0xFF1F918C});
        QCOMPARE(shadesAt(1, 2), QSet<QRgb>{0xFF2E0F59});
        QCOMPARE(shadesAt(3, 4).size(), 2);
    }

    void aDroppedFileKeepsItsType()
    {
        const Sandbox box;
        VERIFY_STATUS(box.runProject("kernel void k(global long* v) {}",
                                     R"("variables": {"v": {"type": "long", "values": [1, 9007199254740993]}})",
                                     {"--save", "v=wide.npy"}),
                      0);
        Window window;
        window.open(box.path("k.cl"));
        QVERIFY(window.waitUntilIdle());
        window.open(box.path("wide.npy"));
        QCOMPARE(window.fieldText("variables.1.type"), "long");
    }

    void theExampleBlursAPictureOfAnySize()
    {
        const Sandbox box;
        QImage picture(37, 21, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixelColor(10, 10, QColor(250, 0, 0));
        QVERIFY(picture.save(box.path("mine.png")));
        Window window;
        window.trigger("example.blur");
        QVERIFY(window.waitUntilIdle());
        Window::chooseFileNext(box.path("mine.png"));
        window.child<QAction>("variables.0.load").trigger();
        QTRY_COMPARE(window.fieldText("parameters.0.value"), "37");
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.bannerText("failureBanner"), "");

        Window::chooseFileNext(box.path("blurred.png"));
        window.trigger("file.saveData");
        QTRY_COMPARE(QImage(box.path("blurred.png")).size(), picture.size());
        QCOMPARE(QImage(box.path("blurred.png")).pixelColor(12, 8), QColor(10, 0, 0));
        window.trigger("edit.undoProject");
        QCOMPARE(window.fieldText("variables.1.expect"), "blur_expected.png");
    }

    void aDroppedPictureBecomesAnImage()
    {
        const Sandbox box;
        Window window;
        window.open(box.write(
            "k.cl", "kernel void k(read_only image2d_t in, global int* out) { *out = get_image_width(in); }"));
        QVERIFY(window.waitUntilIdle());
        window.open(Sandbox::sourceFile("resources/examples/blur_input.png"));
        QCOMPARE(window.fieldText("variables.2.name"), "blur_input");
        Window::answerNextDialog([](QWidget* dialog) {
            dialog->findChild<QComboBox*>("kind")->setCurrentText("Image");
            QMetaObject::invokeMethod(dialog, "accept");
        });
        QTest::mouseClick(&window.child("variables.2.kind"), Qt::LeftButton);
        QTRY_VERIFY(!window.child("variables.2.type").isEnabled());
        window.typeInto("parameters.0.value", "2");
        emit window.child<QComboBox>("launches.0.args.in").activated(2);
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "128");
    }

    void aResultIsJudgedByAReferenceKernelOrAPinnedRun()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.matmul_tiled");
        QVERIFY(window.waitUntilIdle());
        QCOMPARE(window.fieldText("variables.2.expect"), "= c_naive");
        QVERIFY(window.replaceInEditor("column] = sum;", "column] = column == 3 ? 0 : sum;"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.child<QLabel>("dataVerdict").text(), "c[3] is 0 instead of");
        window.trigger("run.pinData");
        QTRY_COMPARE(window.fieldText("variables.2.expect"), "c-pinned-1.npy");
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");
    }

    void aRunCanEndAfterAStep()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.pipeline");
        QVERIFY(window.waitUntilIdle());
        window.typeInto("parameters.0.name", "BYTES");
        QCOMPARE(window.fieldText("launches.1.global"), "BYTES");
        window.typeInto("parameters.0.value", "512");
        window.typeInto("launches.0.value", "10");
        QList<QAbstractButton*> buttons = window.shell().findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) { return button->text() != "Run up to this step"; });
        buttons.at(1)->click();
        QVERIFY(window.waitUntilIdle());
        QCOMPARE(window.bannerText("staleBanner"), "This run ended after step 2.");
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "12");
    }

    void devicesAreComparedAndAMismatchIsExplained()
    {
        const Sandbox box({"pocl", "oclgrind"});
        Window window;
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning(), patience);
        window.open(spoiltProject(box));
        window.trigger("run.compare");
        QVERIFY(window.waitUntilIdle());
        QCOMPARE((QStringList{window.cell("trials", 1, 0), window.cell("trials", 1, 1), window.cell("trials", 1, 2)}),
                 (QStringList{"Oclgrind Simulator", "Not met", "Identical"}));
        QVERIFY(isInFront(window.child("trialChart")));
        auto& menu = window.child<QMenu>("comparedDevices");
        emit menu.aboutToShow();
        menu.actions().front()->trigger();
        window.trigger("run.compare");
        QVERIFY(window.waitUntilIdle());
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "needs two devices");
        window.trigger("run.explain");
        QVERIFY(window.waitUntilIdle());
        VERIFY_CONTAINS(window.cell("trials", 2, 0), "Unoptimised");
    }

    void anEarlierSourceComesBackFromTheHistory()
    {
        const Sandbox box(QStringList{});
        box.fakeDriver("Steady", "");
        Window window;
        const QByteArray first = "kernel void k(global float* out, float value) { /* first */ }\r\n";
        window.open(box.write("k.cl", first));
        QVERIFY(window.finish("Ctrl+R"));
        window.trigger("run.pinBaseline");
        QVERIFY(window.replaceInEditor("first", "second"));
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.cell("timings", 0, 3), "no measurable difference");
        Window::chooseFileNext(box.write("slow.json", R"({"launches": [{"kernel": "k", "median_ns": 1000000000}]})"));
        window.trigger("run.loadBaseline");
        VERIFY_CONTAINS(window.cell("timings", 0, 3), "not verified");
        window.trigger("panel.timings");
        window.choose("timingMode", "Distribution");
        QCOMPARE(plotted(window, "timingDistribution").value(0), QPointF(500, 15));
        QVERIFY(window.selectRow("runHistory", 0, "1"));
        window.trigger("run.goBack");
        QCOMPARE(window.editor().text(), first);

        Window::chooseFileNext(box.path("host"));
        window.trigger("file.exportPython");
        QTRY_VERIFY_WITH_TIMEOUT(box.read("host/main.py").contains("launch(\"k\", [65536]"), patience);
    }
};

CLDECK_SUITE(WindowDataTest)

} // namespace cldeck::test

#include "test_window_data.moc"
