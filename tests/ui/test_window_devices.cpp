// The pages of the Devices mode, in the real window.
#include "tests/support/window.h"
#include "ui/widgets/table.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace cldeck::test {
namespace {

QString rowsOf(Window& window, const char* table)
{
    return window.child<Table>(table).toCsv();
}

QString labelsOf(Window& window, const char* name)
{
    QString text;
    for (const QLabel* label : window.child(name).findChildren<QLabel*>())
        text += label->text() + '\n';
    return text;
}

bool showsADevice(Window& window)
{
    return QTest::qWaitFor(
        [&window] {
            return !window.shell().devices().isScanning() && rowsOf(window, "properties").contains("CL_DEVICE_NAME");
        },
        patience);
}

} // namespace

class WindowDevicesTest : public QObject {
    Q_OBJECT
private slots:
    void eachPageShowsTheDevice()
    {
        const Sandbox box;
        Window window;
        QVERIFY(showsADevice(window));
        window.typeInto("propertyFilter", "CL_DEVICE_LOCAL_MEM_SIZE");
        QVERIFY(
            rowsOf(window, "properties")
                .contains(QRegularExpression("Local memory.,.[0-9.]+ .iB.,.[A-Z][a-z]* .*CL_DEVICE_LOCAL_MEM_SIZE")));
        window.trigger("page.extensions");
        QVERIFY(rowsOf(window, "extensions").contains(QRegularExpression("cl_khr_fp64.,.1.0.0.,.\\w")));
        window.trigger("page.formats");
        QTRY_VERIFY_WITH_TIMEOUT(rowsOf(window, "imageFormats").contains("RW+"), patience);
        VERIFY_CONTAINS(window.child<QLabel>("groupMultiple").text(), "a multiple of ");
        window.trigger("page.processor");
        VERIFY_CONTAINS(labelsOf(window, "processorAdvice"), "the machine that compiles");
    }

    void peaksAreMeasuredAndThereAtTheNextStart()
    {
        const Sandbox box({"oclgrind"});
        QString measured;
        {
            Window window;
            QVERIFY(showsADevice(window));
            window.trigger("devices.peaks");
            QVERIFY(window.child("peaksProgress").isVisible());
            QTRY_VERIFY_WITH_TIMEOUT(!window.child("peaksProgress").isVisible(), patience);
            measured = rowsOf(window, "peaks");
            VERIFY_CONTAINS(measured, "GFLOPS");
        }
        Window window;
        QVERIFY(showsADevice(window));
        window.trigger("page.peaks");
        QCOMPARE(rowsOf(window, "peaks"), measured);
    }

    void aPastedReportIsComparedAndExported()
    {
        const Sandbox box({"oclgrind"});
        Window window;
        QVERIFY(showsADevice(window));
        QApplication::clipboard()->setText("nothing of the kind");
        window.trigger("devices.pasteReport");
        VERIFY_CONTAINS(window.bannerText("shellBanner"), "clinfo");
        QApplication::clipboard()->setText(
            box.run({"env", "OCL_ICD_VENDORS=/etc/OpenCL/vendors/pocl.icd", "clinfo", "--raw"}).out);
        window.trigger("devices.pasteReport");
        QVERIFY(window.child<QTreeWidget>("platformTree").currentItem()->text(0).startsWith("pthread"));
        QVERIFY(!window.shell().commands().get("devices.use")->isEnabled());
        window.trigger("page.sideBySide");
        VERIFY_CONTAINS(rowsOf(window, "deviceComparison"), "Little-endian");
        window.child<QCheckBox>("differencesOnly").click();
        QVERIFY(!rowsOf(window, "deviceComparison").contains("Little-endian"));
        VERIFY_CONTAINS(rowsOf(window, "deviceComparison"), "≠ Name");
        for (const auto& [action, file] :
             {std::pair{"devices.exportMarkdown", "d.md"}, {"devices.exportJson", "d.json"}}) {
            Window::chooseFileNext(box.path(file));
            window.trigger(action);
        }
        VERIFY_CONTAINS(QString(box.read("d.md")), "| `CL_DEVICE_NAME` | Oclgrind Simulator | pthread");
        QCOMPARE(box.cli({"devices", "--report", "d.json"})["platforms"][0]["name"].toString(), "Oclgrind");
    }

    void theDoctorIsOfferedWhenThereIsNoDevice()
    {
        const Sandbox box(QStringList{});
        box.write("vendors/old.icd", "/nowhere/libgone.so");
        Window window;
        QTRY_VERIFY(!window.bannerText("deviceAdvice").isEmpty());
        QTRY_VERIFY(window.clickButton("Check the Installation") || window.child("findings").isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(window.child<QLabel>("doctorVerdict").text().endsWith(" found."), patience);
        VERIFY_CONTAINS(labelsOf(window, "findings"), "remove the entry that is left of it");
    }
};

CLDECK_SUITE(WindowDevicesTest)

} // namespace cldeck::test

#include "test_window_devices.moc"
