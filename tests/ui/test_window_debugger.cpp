// The API debugger's eight views, and its breakpoints.
#include "core/trace/capture/api_debugger.h"
#include "tests/support/recorded.h"
#include "tests/support/window.h"
#include "ui/trace/record_dialog.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

namespace cldeck::test {
namespace {

QString labelText(Window& window, const char* name)
{
    return window.child<QLabel>(name).text();
}

/// The first cell of a column that has the text.
QModelIndex cellWith(Window& window, const char* view, const QString& text, int column = 0)
{
    const QAbstractItemModel& model = *window.child<QAbstractItemView>(view).model();
    return model.match(model.index(0, column), Qt::DisplayRole, text, 1, Qt::MatchContains | Qt::MatchRecursive)
        .value(0);
}

bool clickCell(Window& window, const char* name, const QModelIndex& index, Qt::KeyboardModifiers keys = {})
{
    auto& view = window.child<QAbstractItemView>(name);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                      view.visualRect(index).intersected(view.viewport()->rect()).center());
    QTest::qWait(20);
    return index.isValid();
}

QString objectDetail(Window& window, const QString& name)
{
    return cellWith(window, "objectDetails", name).siblingAtColumn(1).data().toString();
}

QString elementText(Window& window, const char* viewer, int index)
{
    const QAbstractItemModel& model = *window.child(viewer).findChild<QTableView*>("bufferGrid")->model();
    const int columns = std::max(model.columnCount(), 1);
    return model.index(index / columns, index % columns).data().toString();
}

bool openAndRead(Window& window, const QString& file)
{
    window.open(file);
    return QTest::qWaitFor([&window] { return !labelText(window, "traceSummary").contains("…"); }, patience);
}

/// Through the dialog.
void recordWith(Window& window, const Sandbox& box, const std::map<QString, QString>& fields, bool atErrors)
{
    window.trigger("trace.record");
    auto& dialog = window.child<RecordDialog>();
    dialog.findChild<QLineEdit*>("folder")->setText(box.path());
    for (const auto& [field, text] : fields)
        dialog.findChild<QLineEdit*>(field)->setText(text);
    dialog.findChild<QCheckBox*>("stopErrors")->setChecked(atErrors);
    dialog.accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class WindowDebuggerTest : public QObject {
    Q_OBJECT
private slots:
    void linksLeadThroughAllViews()
    {
        const Sandbox box;
        Window window;
        window.trigger("trace.example");
        QTRY_VERIFY_WITH_TIMEOUT(cellWith(window, "problems", "Leak").isValid(), patience);

        // From a problem to its call, its line of source and its object.
        QVERIFY(clickCell(window, "problems", cellWith(window, "problems", "Missing dependency")));
        QCOMPARE(labelText(window, "callTitle"), "clEnqueueNDRangeKernel  #35");
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("callSource").textCursor().selectedText(),
                        "// missing-dependency");
        const auto& tree = window.child<QTreeWidget>("objects");
        QCOMPARE(tree.currentItem()->text(0), "buffer#2");
        QVERIFY(cellWith(window, "objects", "buffer#1").data(Qt::FontRole).value<QFont>().strikeOut());
        QVERIFY(!cellWith(window, "objects", "buffer#3").isValid());

        window.trigger("panel.queue");
        QCOMPARE(window.cell("commands", 1, 2), "queue#2");
        QCOMPARE(cellWith(window, "commands", "MapBuffer").siblingAtColumn(3).data(), "Complete");
        QVERIFY(clickCell(window, "commands", cellWith(window, "commands", "WriteBuffer").siblingAtColumn(1)));
        QCOMPARE(labelText(window, "callTitle"), "clEnqueueWriteBuffer  #34");
        window.choose("queueChoice", "queue#2");
        QCOMPARE(window.child<Table>("commands").model()->rowCount(), 1);
        window.choose("queueChoice", "All queues");

        QVERIFY(clickCell(window, "objects", cellWith(window, "objects", "kernel#1")));
        QCOMPARE(objectDetail(window, "References"), "0");
        QCOMPARE(objectDetail(window, "float by"), "2");
        QVERIFY(clickCell(window, "objectDetails",
                          cellWith(window, "objectDetails", "global float* v").siblingAtColumn(1)));
        QCOMPARE(labelText(window, "objectTitle"), "buffer#1");
        QVERIFY(clickCell(window, "objectDetails", cellWith(window, "objectDetails", "Created by").siblingAtColumn(1)));
        QCOMPARE(objectDetail(window, "References"), "1");

        window.trigger("panel.traceMemory");
        QTRY_COMPARE_WITH_TIMEOUT(elementText(window, "dataHistoryViewer", 3), "3", patience);
        QVERIFY(window.clickButton("First NaN"));
        QTRY_COMPARE_WITH_TIMEOUT(labelText(window, "callTitle"), "clEnqueueNDRangeKernel  #19", patience);
        QTRY_COMPARE_WITH_TIMEOUT(elementText(window, "dataHistoryViewer", 3), "nan", patience);
        window.choose("dataPhase", "Before the call");
        QTRY_COMPARE_WITH_TIMEOUT(elementText(window, "dataHistoryViewer", 3), "6", patience);

        window.trigger("panel.traceUsage");
        VERIFY_CONTAINS(labelText(window, "memoryPeak"), "65.0 KiB");
        VERIFY_CONTAINS(labelText(window, "memoryNow"), "1.00 KiB allocated, 1.00 KiB host to device");
        QVERIFY(clickCell(window, "holders", cellWith(window, "holders", "buffer#6").siblingAtColumn(3)));
        QCOMPARE(window.cell("commands", 0, 3), "Queued");
        QCOMPARE(window.cell("commands", 0, 6), "47");
        window.trigger("view.back");
        QCOMPARE(labelText(window, "callTitle"), "clEnqueueNDRangeKernel  #19");
    }

    void namesAndBinariesComeFromASavedTrace()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("fetching"), {"--data"});
        Window window;
        QVERIFY(openAndRead(window, box.path("t.cltrace")));
        window.choose("objectGrouping", "By device");
        window.choose("objectKind", "Programs");
        QCOMPARE(window.cell("objects", 0, 0), "device#1");
        QVERIFY(!cellWith(window, "objects", "buffer#1").isValid());
        QVERIFY(clickCell(window, "objects", cellWith(window, "objects", "program#1")));
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("objectSource").toPlainText(), "kernel void add");
        Window::chooseFileNext(box.path("p.clbin"));
        window.trigger("trace.saveBinary");
        QVERIFY(box.read("p.clbin").startsWith("poclbin"));
        Window::answerNextDialog([](QWidget* dialog) {
            dialog->findChild<QLineEdit*>()->setText("сумма");
            QMetaObject::invokeMethod(dialog, "accept");
        });
        window.trigger("trace.name");
        QCOMPARE(labelText(window, "objectTitle"), "program#1(сумма)");
        VERIFY_CONTAINS(box.cli({"report", "t.cltrace", "--function", "clBuildProgram"}).out, "program#1(сумма)");
    }

    void subBuffersAndMapsUpdateTheirParent()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("history"), {"--data"});
        Window window;
        QVERIFY(openAndRead(window, box.path("t.cltrace")));
        window.trigger("panel.traceMemory");
        const auto elements = [&window](std::initializer_list<int> indices) {
            QStringList texts;
            for (const int index : indices)
                texts << elementText(window, "dataHistoryViewer", index);
            return texts.join(' ');
        };
        QVERIFY(clickCell(window, "objects", cellWith(window, "objects", "buffer#1")));
        QTRY_COMPARE_WITH_TIMEOUT(elements({0, 1, 128, 129, 130}), "5 1 11 7 1", patience);
        QVERIFY(clickCell(window, "dataHistory", cellWith(window, "dataHistory", "add()")));
        QTRY_COMPARE_WITH_TIMEOUT(elements({0, 128, 129}), "1 11 11", patience);
        QVERIFY(clickCell(window, "dataHistory", cellWith(window, "dataHistory", "WriteBuffer"), Qt::ControlModifier));
        QTRY_COMPARE_WITH_TIMEOUT(elements({0, 129}), "5 7", patience);
        const auto showsEarlier = [](const QTableView* grid) {
            return grid->isVisible() && grid->model()->index(0, 0).data() == "1";
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::any_of(window.child("dataHistoryViewer").findChildren<QTableView*>(), showsEarlier), patience);
        QVERIFY(clickCell(window, "dataHistory", cellWith(window, "dataHistory", "WriteBuffer")));
        QVERIFY(clickCell(window, "objects", cellWith(window, "objects", "buffer#2")));
        QTRY_COMPARE_WITH_TIMEOUT(elements({0, 1}), "11 7", patience);

        QVERIFY(openAndRead(window, box.path("t.cltrace")));
        QVERIFY(clickCell(window, "objects", cellWith(window, "objects", "buffer#3")));
        QTRY_COMPARE_WITH_TIMEOUT(elements({0}), "age: 3, mass: 2.5", patience);
    }

    void framesOfFfmpegCanBeFollowed()
    {
        const Sandbox box;
        const Recorded recorded(
            box,
            QString(
                "ffmpeg -nostdin -v error -init_hw_device opencl=o:0.0 -filter_hw_device o -f lavfi "
                "-i color=white:s=64x48:r=1:d=1 -vf format=rgba,hwupload,avgblur_opencl=3,sobel_opencl,hwdownload,format=rgba -f md5 -")
                .split(' '),
            {"--data"});
        VERIFY_STATUS(recorded.run, 0);
        Window window;
        QVERIFY(openAndRead(window, box.path("t.cltrace")));
        window.trigger("panel.traceImage");
        const auto& images = window.child<QComboBox>("imageMemory");
        window.choose("callFunction", "clEnqueueReadImage");
        QVERIFY(clickCell(window, "calls", window.child<QTableView>("calls").model()->index(0, 3)));
        // From the download back to the upload: to the launch that wrote the image, and on to the image that it read.
        QStringList path;
        for (int step = 0; step < 4; ++step) {
            auto& uses = window.child<QListWidget>("imageHistory");
            QVERIFY(clickCell(window, "imageHistory", uses.model()->index(uses.currentRow() - 1, 0)));
            path << uses.currentItem()->text().section(' ', -1);
            QTRY_COMPARE_WITH_TIMEOUT(elementText(window, "imageHistoryViewer", 0),
                                      step == 0 ? "(0, 0, 0, 0)" : "(255, 255, 255, 255)", patience);
            window.choose("imageMemory", images.itemText((images.currentIndex() + 1) % images.count()));
        }
        QCOMPARE(path, (QStringList{"sobel_global()", "avgblur_vert()", "avgblur_horiz()", "WriteImage"}));
    }

    void stopsStepsAndShowsCurrentMemory()
    {
        const Sandbox box;
        Window window;
        const auto place = [&window] {
            return window.child("stopPlace").isVisible() ? labelText(window, "stopPlace") : QString();
        };
        recordWith(window, box,
                   {{"program", Sandbox::program("test-host")},
                    {"arguments", "basic"},
                    {"stopCall", "2"},
                    {"stopKernels", "add"},
                    {"stopFunctions", "clReleaseEvent"}},
                   true);
        QTRY_VERIFY_WITH_TIMEOUT(place().startsWith("Stopped before call 2, clCreateContext  ·  host.cpp:"), patience);
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("callSource").textCursor().selectedText(), "clCreateContext(");
        window.press("F10");
        QTRY_VERIFY_WITH_TIMEOUT(place().startsWith("Stopped before call 3, clCreateCommandQueue"), patience);
        window.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(place().startsWith("Stopped before call 10, add()"), patience);
        window.trigger("panel.traceMemory");
        // The kernel's parameters are read in the background.
        QVERIFY(QTest::qWaitFor([&] { return window.clickButton("Read Now"); }, patience));
        QTRY_COMPARE_WITH_TIMEOUT(elementText(window, "dataHistoryViewer", 3), "4", patience);

        Window::answerNextDialog([](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("stopKernels")->clear();
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        window.trigger("trace.breakpoints");
        window.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(place().startsWith("Stopped after call 18, clSetKernelArg: CL_INVALID_ARG_INDEX"),
                                 patience);
        VERIFY_CONTAINS(window.cell("problems", 0, 4), "arg_index is 9");
        window.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(place().contains("clReleaseEvent"), patience);
        window.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(window.child<QPlainTextEdit>("traceOutput").toPlainText().contains("251 252 253 254"),
                                 patience);
    }

    void theApplicationRunsOnWhenItsDebuggerIsKilled()
    {
        const Sandbox box;
        // A window cannot be killed from within, so flock stands in for the lock that it holds.
        const auto debugger = Debugger::create().value();
        debugger->setBreakpoints(Breakpoints::parse("clFinish", "", "", false).value());
        const QString control = box.path("control");
        QVERIFY(QFile::copy(qs(debugger->file()), control));
        QProcess holder;
        holder.start("flock", {"--no-fork", control, "sh", "-c", "echo; exec sleep 600"});
        QVERIFY(holder.waitForReadyRead());
        auto started =
            RecordedApplication::start({.trace = box.path("t.cltrace").toStdString(), .control = control.toStdString()},
                                       {{Sandbox::program("test-host").toStdString(), "marker"}});
        QVERIFY(started.has_value());
        QTRY_VERIFY_WITH_TIMEOUT(box.read("control").mid(offsetof(trace::Control, record), 8) != QByteArray(8, '\0'),
                                 patience);
        QTest::qWait(100);
        QVERIFY(!started->application.poll());
        holder.kill();
        holder.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(started->application.poll().has_value(), patience);
        QCOMPARE(started->application.wait().code, 0);
    }
};

CLDECK_SUITE(WindowDebuggerTest)

} // namespace cldeck::test

#include "test_window_debugger.moc"
