// The window replaces a file only after a yes, and keeps what another process has saved.
#include "tests/support/window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

namespace cldeck::test {
namespace {

/// Accepts dialogs, gives the first file dialog this name, and answers each question. Returns the questions.
QStringList saveAs(Window& window, const char* action, const QString& name, QMessageBox::StandardButton answer)
{
    QStringList questions;
    bool named = false;
    QTimer timer;
    timer.callOnTimeout([&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return;
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            questions << box->text();
            box->button(answer)->click();
        } else if (!dialog->inherits("QFileDialog")) {
            dialog->accept();
        } else if (std::exchange(named, true)) {
            dialog->reject();
        } else {
            dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(name);
            dialog->accept();
        }
    });
    timer.start(20);
    window.trigger(action);
    return questions;
}

} // namespace

class WindowOutputsTest : public QObject {
    Q_OBJECT
private slots:
    void anExportSaysWhatItWouldReplace()
    {
        const Sandbox box;
        const QString source = box.write("k.cl", "kernel void k() {}");
        Window window;
        QTRY_VERIFY_WITH_TIMEOUT(window.shell().devices().current() != nullptr, patience);
        QCOMPARE(saveAs(window, "devices.exportJson", source, QMessageBox::No),
                 QStringList{source + " is a source file.\nReplace it?"});
        QCOMPARE(box.read("k.cl"), "kernel void k() {}");
        QCOMPARE(saveAs(window, "devices.exportJson", source, QMessageBox::Yes).size(), 1);
        QVERIFY(box.read("k.cl").contains("\"platforms\""));
    }

    void aNewProjectAsksAboutBothOfItsFiles()
    {
        const Sandbox box(QStringList{});
        box.write("v1.2.cldeck", "mine");
        box.write("other.cl", "mine");
        Window window;
        VERIFY_CONTAINS(saveAs(window, "file.newProject", box.path("v1.2"), QMessageBox::No).join(""),
                        "v1.2.cldeck is a project");
        VERIFY_CONTAINS(saveAs(window, "file.newProject", box.path("other"), QMessageBox::No).join(""),
                        "other.cl is a source file");
        QCOMPARE(QDir(box.path()).entryList(QDir::Files), (QStringList{"other.cl", "v1.2.cldeck"}));
        QCOMPARE(box.read("v1.2.cldeck") + box.read("other.cl"), "minemine");
        QCOMPARE(saveAs(window, "file.newProject", box.path("other"), QMessageBox::Yes).size(), 1);
        QVERIFY(box.read("other.cl").contains("kernel void"));
    }

    void theTargetsDialogKeepsWhatWasAddedMeanwhile()
    {
        const Sandbox box(QStringList{});
        Window window;
        VERIFY_STATUS(box.cli({"target", "add", "before", "--slurm"}), 0);
        Window::answerNextDialog([&box](QWidget* dialog) {
            (void)box.cli({"target", "add", "meanwhile", "--slurm"});
            auto* name = dialog->findChild<QLineEdit*>("targetName");
            name->setText(name->text() + "-renamed");
            qobject_cast<QDialog*>(dialog)->accept();
        });
        window.trigger("targets.edit");
        const QJsonArray targets = box.cli({"target", "list"})["targets"].toArray();
        QCOMPARE(targets.size(), 2);
        QCOMPARE(targets[0]["name"].toString(), "meanwhile");
        QCOMPARE(targets[1]["name"].toString(), "before-renamed");
    }

    void recentFilesOfAnotherWindowStay()
    {
        const Sandbox box(QStringList{});
        Preferences preferences;
        preferences.addRecentFile("first");
        QVERIFY(box.edit("home/config/cldeck/cldeck.ini", "recentFiles=first", "repeats=9\nrecentFiles=theirs, first"));
        preferences.addRecentFile("ours");
        VERIFY_CONTAINS(QString(box.read("home/config/cldeck/cldeck.ini")), "recentFiles=ours, theirs, first");
        QCOMPARE(preferences.repeats(), 9);
    }
};

CLDECK_SUITE(WindowOutputsTest)

} // namespace cldeck::test

#include "test_window_outputs.moc"
