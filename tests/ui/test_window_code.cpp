// Build options, builds on all devices, and the compiler's output beside the source.
#include "tests/support/window.h"
#include "ui/viewers/listing_view.h"
#include "ui/workbench/debug/occupancy_view.h"

#include <QChartView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QXYSeries>

namespace cldeck::test {
namespace {

QStringList litLines(const ListingView& view)
{
    QStringList lines;
    for (int line = 0; (line = view.markerFindNext(line, 1U << ListingView::highlightMark)) >= 0; ++line)
        lines << view.text(line);
    return lines;
}

} // namespace

class WindowCodeTest : public QObject {
    Q_OBJECT
private slots:
    void intelsAssemblyComesWithItsOccupancy()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(global float* o) { o[0] = o[1] * o[2]; }\n"));
        QVERIFY(window.waitUntilIdle());
        window.press("Ctrl+Shift+C");
        window.choose("codeForm", "Intel GPU assembly");
        QTRY_VERIFY_WITH_TIMEOUT(window.child<ListingView>().text().contains("|M0)"), patience);
        QCOMPARE(window.cell("resources", 0, static_cast<int>(Resource::VectorWidth) + 2), "100%");
    }

    void theOccupancyChartMarksTheLaunch()
    {
        OccupancyView view;
        const KernelResources kernel{"k", {{Resource::Registers, 72}, {Resource::LocalBytes, 20000}}};
        view.display({kernel, {}, occupancyOf(limitsOfArchitecture("sm_90").value_or(GpuLimits()), kernel, 64)});
        view.resize(640, 300);
        view.show();
        VERIFY_CONTAINS(view.findChild<QLabel*>("analysisText")->text(), "22 of 64 waves. Limited by: Local memory.");
        const auto& chart = *view.findChild<QChartView*>();
        const auto pointsOf = [&chart](int series) {
            return qobject_cast<QXYSeries*>(chart.chart()->series().at(series))->points();
        };
        QCOMPARE(pointsOf(0).size(), 32);
        QCOMPARE(pointsOf(1), QList{QPointF(64, 100.0 * 22 / 64)});
        view.display({});
        QVERIFY(!chart.isVisible());
    }

    void codeAndSourceLightEachOther()
    {
        const Sandbox box;
        Window window;
        window.open(box.write(
            "k.cl", "kernel void k(global float* o)\n{\n    o[0] = o[1] * o[2];\n    o[3] = o[4] / o[5];\n}\n"));
        QVERIFY(window.waitUntilIdle());
        window.press("Ctrl+Shift+C");
        auto& view = window.child<ListingView>();
        QTRY_VERIFY_WITH_TIMEOUT(view.text().contains("divss"), patience);
        QCOMPARE(window.cell("resources", 0, 1), "4096");
        window.choose("codeForm", "PTX");
        QTRY_VERIFY_WITH_TIMEOUT(view.text().contains(".target sm_70"), patience);

        window.editor().setFocus();
        window.editor().goTo(3, 5);
        QTRY_VERIFY(litLines(view).join("").contains("mul."));
        QVERIFY(!litLines(view).join("").contains("div."));
        view.setFocus();
        QVERIFY(view.findFirst("div.", false, true, false, true));
        QTRY_COMPARE(window.editor().markerFindNext(0, 1U << CodeEditor::highlightMark), 3);
        QVERIFY(view.hasFocus());

        Window::chooseFileNext(box.path("k.ptx"));
        QVERIFY(window.clickButton("Save the Code As…"));
        QTRY_VERIFY_WITH_TIMEOUT(box.read("k.ptx").contains(".entry k("), patience);
        QVERIFY(!box.read("k.ptx").contains(".loc"));
    }

    void showsDifferencesAndNeverOldCodeAsNew()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(global float* o)\n{\n    o[0] = o[1] * o[2];\n}\n"));
        QVERIFY(window.waitUntilIdle());
        window.choose("codeForm", "LLVM IR");
        window.trigger("panel.code");
        const auto& view = window.child<ListingView>();
        const auto shows = [&view](const char* pattern) { return view.text().contains(QRegularExpression(pattern)); };
        QTRY_VERIFY_WITH_TIMEOUT(shows("fmul"), patience);
        window.choose("against", "Against the last build");
        QVERIFY(window.replaceInEditor("* o[2]", "- o[2]"));
        VERIFY_CONTAINS(window.bannerText("codeBanner"), "Stale");
        QVERIFY(window.finish("Ctrl+B"));
        QTRY_VERIFY_WITH_TIMEOUT(shows("\\n- .*fmul.*\\n\\+ .*fsub"), patience);
        VERIFY_CONTAINS(window.child<QLabel>("codeSummary").text(), "1 added, 1 removed");
        QCOMPARE(window.bannerText("codeBanner"), "");

        QVERIFY(window.clickButton("Pin This Code for Comparison"));
        window.typeInto("codeOptions", "-cl-fast-relaxed-math");
        window.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(shows("\\n\\+ .*fsub reassoc"), patience);
        window.choose("architecture", "32");
        QTRY_VERIFY_WITH_TIMEOUT(shows("\\n- target triple = \"spir64\""), patience);

        QVERIFY(window.replaceInEditor("o[2]", "1 +"));
        QVERIFY(window.finish("Ctrl+B"));
        QTRY_VERIFY_WITH_TIMEOUT(view.text().isEmpty() && !view.isVisible(), patience);
    }

    void optionsAreAFormWithConfigurations()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global int* o) { o[0] = A; }");
        Window window;
        window.open(box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "options": "-D  A=1"})"));
        QVERIFY(window.waitUntilIdle());
        Window::answerNextDialog([&window](QWidget* dialog) {
            window.child<QComboBox>("configuration").setCurrentText("plain");
            QVERIFY(window.clickButton("Save"));
            window.typeInto("commandLine", "ioc64 -input=k.cl -DB=2 -I inc -cl-mad-enable");
            QVERIFY(window.clickButton("Import Its Options"));
            window.child<QTreeWidget>("optionRows").topLevelItem(1)->setCheckState(0, Qt::Unchecked);
            window.child<QCheckBox>("-Werror").click();
            window.choose("language", "OpenCL C 3.0");
            window.child<QComboBox>("configuration").setCurrentText("strict");
            QVERIFY(window.clickButton("Save"));
            QMetaObject::invokeMethod(dialog, "accept");
        });
        window.trigger("run.options");
        QCOMPARE(window.fieldText("options"), "-cl-std=CL3.0 -cl-mad-enable -Werror -DA=1 -I inc");
        window.press("Ctrl+S");
        VERIFY_CONTAINS(QString(box.read("p.cldeck")), "\"unused_options\": \"-DB=2\"}");
        QCOMPARE(box.cli({"build", "p.cldeck", "--configuration", "strict"}).status, 0);
        Window::answerNextDialog([&window](QWidget* dialog) {
            window.choose("configuration", "plain");
            QMetaObject::invokeMethod(dialog, "accept");
        });
        window.trigger("run.options");
        QCOMPARE(window.fieldText("options"), "-D  A=1");
    }

    void buildsOnAllDevices()
    {
        const Sandbox box({"pocl", "rusticl"});
        Window window;
        window.open(box.write(
            "k.cl", "#ifndef cl_khr_fp64\n#error no doubles\n#endif\nkernel void k(global int* o) { o[0] = 1; }"));
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning(), patience);
        QVERIFY(window.waitUntilIdle());
        QVERIFY(window.finish("Ctrl+Shift+B"));
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "Failed on llvmpipe");
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "Built on pthread");
        QCOMPARE(window.cell("diagnostics", 0, 2), "no doubles");
        QVERIFY(window.cell("diagnostics", 0, 3).startsWith("llvmpipe"));
    }

    void linksObjects()
    {
        const Sandbox box(QStringList{});
        QCOMPARE(box.cli({"compile", box.write("k.cl", "kernel void k(global int* o) { o[0] = 1; }"), "--to", "spir",
                          "-o", "k.bc"})
                     .status,
                 0);
        Window window;
        Window::answerNextDialog([&box](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(box.path("k.bc"));
            QMetaObject::invokeMethod(dialog, "accept");
            Window::chooseFileNext(box.path("k.spv"));
        });
        window.trigger("run.link");
        QTRY_VERIFY_WITH_TIMEOUT(box.read("k.spv").startsWith("\x03\x02\x23\x07"), patience);
    }
};

CLDECK_SUITE(WindowCodeTest)

} // namespace cldeck::test

#include "test_window_code.moc"
