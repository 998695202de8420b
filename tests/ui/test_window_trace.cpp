// Recording from the window, and reading calls in the Trace mode.
#include "tests/support/recorded.h"
#include "tests/support/window.h"
#include "ui/trace/call_list.h"
#include "ui/trace/record_dialog.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace cldeck::test {
namespace {

void record(Window& window, const QString& program, const QString& arguments, const QString& folder)
{
    window.trigger("trace.record");
    auto& dialog = window.child<RecordDialog>();
    for (const auto& [field, text] : {std::pair{"program", program}, {"arguments", arguments}, {"folder", folder}})
        dialog.findChild<QLineEdit*>(field)->setText(text);
    for (const char* option : {"data", "stacks"})
        dialog.findChild<QCheckBox*>(option)->setChecked(true);
    QTest::keyClick(&dialog, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (window.shell().findChild<RecordDialog*>() == nullptr) {
        window.shell().activateWindow();
        (void)QTest::qWaitForWindowActive(&window.shell());
    }
}

QString summary(Window& window)
{
    return window.child<QLabel>("traceSummary").text();
}

QStringList column(Window& window, int number)
{
    QStringList cells;
    for (int row = 0; row < window.child<QTableView>("calls").model()->rowCount(); ++row)
        cells << window.cell("calls", row, number);
    return cells;
}

void clickCall(Window& window, int row)
{
    auto& table = window.child<QTableView>("calls");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, CallList::FunctionColumn)).center());
}

/// The value beside the first name that starts so.
QModelIndex detail(Window& window, const QString& name)
{
    const QAbstractItemModel& model = *window.child<Table>("callDetails").model();
    return model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
        .value(0)
        .siblingAtColumn(1);
}

} // namespace

class WindowTraceTest : public QObject {
    Q_OBJECT
private slots:
    void aProgramIsRecordedFilteredAndRead()
    {
        const Sandbox box;
        Window window;
        record(window, Sandbox::program("test-host"), "basic '-DA=1 -DB=2'", box.path());
        QTRY_VERIFY_WITH_TIMEOUT(summary(window).startsWith("test-host-1.cltrace  ·  22 calls  ·  test-host"),
                                 patience);
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("traceOutput").toPlainText(),
                        "251 252 253 254 \n\nThe program ended with status 0.");

        window.typeInto("callText", "setkernel by");
        QCOMPARE(
            column(window, CallList::ArgumentsColumn),
            (QStringList{"kernel#1(add), int by = 255", "kernel#1(add), int by = -5", "kernel#1(add), int by = 1"}));
        window.trigger("trace.hexadecimal");
        QCOMPARE(window.cell("calls", 0, CallList::ArgumentsColumn), "kernel#1(add), int by = 000000ff");
        window.trigger("trace.hexadecimal");
        window.trigger("trace.errors");
        QVERIFY(window.clickButton("Show All Calls"));
        window.trigger("trace.errors");
        QCOMPARE(column(window, CallList::ResultColumn), QStringList{"CL_INVALID_ARG_INDEX (-49)"});
        window.trigger("trace.errors");
        window.choose("callFunction", "clEnqueueNDRangeKernel");
        QCOMPARE(column(window, CallList::NumberColumn), (QStringList{"10", "13", "17"}));
        QVERIFY(window.cell("calls", 0, CallList::DeviceColumn).endsWith('s'));

        clickCall(window, 1);
        QCOMPARE(detail(window, "int by").data(), "-5");
        window.trigger("panel.traceMemory");
        const auto* grid = window.child("dataHistoryViewer").findChild<QTableView*>("bufferGrid");
        QTRY_COMPARE(grid->model()->index(0, 3).data(), "254");
        auto& details = window.child<Table>("callDetails");
        details.setCurrentIndex(detail(window, "cldeck::test::Host::add"));
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("callSource").textCursor().selectedText(),
                        "must(clEnqueueNDRangeKernel(");
        emit details.clicked(detail(window, "event_wait_list"));
        QTRY_COMPARE(column(window, CallList::NumberColumn), (QStringList{"10", "13", "20"}));
        QCOMPARE(window.child<QComboBox>("callObject").currentText(), "event#1");
        window.press("Alt+Left");
        QCOMPARE(window.child<QComboBox>("callFunction").currentText(), "clEnqueueNDRangeKernel");

        Window::chooseFileNext(box.path("launches.csv"));
        window.trigger("trace.export");
        QTRY_COMPARE(box.read("launches.csv").count('\n'), 4);
        const QJsonValue kernel = box.cli({"report", "test-host-1.cltrace"})["kernels"][0];
        QCOMPARE(window.cell("kernelTotals", 0, 1), "3");
        QCOMPARE(window.child<Table>("kernelTotals").items().item(0, 2)->data(Table::sortRole),
                 kernel["total_ns"].toDouble());
        window.typeInto("callText", "no such call");
        emit window.child<BarChart>("kernelChart").barClicked(0);
        QTRY_VERIFY(summary(window).contains("22 calls"));
        QVERIFY(window.child<QLabel>("callTitle").text().startsWith("clEnqueueNDRangeKernel"));
    }

    void callsAppearWhileTheProgramRunsAndStopEndsIt()
    {
        const Sandbox box;
        Window window;
        record(window, Sandbox::program("test-host"), "pause go", box.path());
        QTRY_VERIFY_WITH_TIMEOUT(summary(window).contains("12 calls  ·  Recording…"), patience);
        QTRY_COMPARE(window.cell("kernelTotals", 0, 1), "1");
        box.write("go", "");
        QTRY_VERIFY_WITH_TIMEOUT(summary(window).contains("16 calls  ·  test-host"), patience);
        QCOMPARE(column(window, CallList::FunctionColumn).constLast(), "clEnqueueReadBuffer");
        QCOMPARE(window.bannerText("traceCondition"), "");

        record(window, Sandbox::program("test-host"), "pause never", box.path());
        QTRY_VERIFY_WITH_TIMEOUT(summary(window).startsWith("test-host-2.cltrace  ·  12 calls"), patience);
        window.trigger("trace.stop");
        QTRY_COMPARE(window.bannerText("traceCondition"), "The trace is incomplete: The program was ended by SIGTERM.");
    }

    void aLongTraceScrollsAndKeepsItsBookmarks()
    {
        const Sandbox box;
        VERIFY_STATUS(Recorded(box, hostCommand("threads")).run, 0);
        {
            Window window;
            window.open(box.path("t.cltrace"));
            QTRY_VERIFY_WITH_TIMEOUT(summary(window).contains("160015 calls  ·  test-host"), patience);
            window.choose("callThread", "3");
            QTRY_VERIFY(summary(window).contains("Calls shown: 20000 of 160015  ·  test-host"));
            QTest::keyClick(&window.child("calls"), Qt::Key_End);
            QCOMPARE(detail(window, "arg_value").data(), "19999");
            QTest::keyClick(&window.child("calls"), Qt::Key_Up);
            window.press("Ctrl+F2");
            window.child<QScrollBar>("callsBar").setValue(1234);
            QVERIFY(window.cell("calls", 0, CallList::ArgumentsColumn).endsWith("int by = 1234"));
            Window::chooseFileNext(box.path("copy.cltrace"));
            window.trigger("trace.saveAs");
            QTRY_VERIFY(window.bannerText("traceNotice").startsWith("Wrote"));
        }
        Window window;
        window.open(box.path("copy.cltrace"));
        QTRY_VERIFY(summary(window).contains("160015 calls  ·  test-host"));
        window.press("F2");
        QCOMPARE(detail(window, "arg_value").data(), "19998");
        QVERIFY(window.child<QTableView>("calls").currentIndex().isValid());
        QCOMPARE(box.cli({"report", "copy.cltrace", "--bookmarks"})["list"].toArray().size(), 1);
    }

    void whatGoesWrongIsSaidInPlace()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("notes.cltrace", "notes"));
        VERIFY_CONTAINS(window.bannerText("shellBanner"), "is not a trace");
        record(window, "no-such-program", "", box.path());
        QCOMPARE(window.bannerText("recordError"), "Cannot start no-such-program: no such file or folder.");
        delete &window.child<RecordDialog>();
        record(window, "true", "", box.path());
        QTRY_VERIFY(window.bannerText("traceCondition").contains("No process loaded OpenCL"));
    }

    void theWorkbenchsRunIsTraced()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.saxpy");
        QVERIFY(window.waitUntilIdle());
        window.typeInto("parameters.0.value", "256");
        window.trigger("run.trace");
        QTRY_VERIFY_WITH_TIMEOUT(summary(window).contains("Calls shown:"), patience);
        window.choose("callFunction", "clEnqueueNDRangeKernel");
        QCOMPARE(column(window, CallList::NumberColumn).size(), 1);
        window.trigger("trace.folded");
        QCOMPARE(column(window, CallList::NumberColumn).size(), 6);
        clickCall(window, 0);
        QCOMPARE(detail(window, "Folded").data(), "Warm-up");
    }
};

CLDECK_SUITE(WindowTraceTest)

} // namespace cldeck::test

#include "test_window_trace.moc"
