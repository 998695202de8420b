#include "tests/support/window.h"

#include "ui/widgets/banner.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

namespace cldeck::test {

Window::Window()
{
    shell().show();
    shell().activateWindow();
    if (!QTest::qWaitForWindowActive(&shell()))
        qFatal("The window did not become active");
}

void Window::open(const QString& file)
{
    emit shell().openRequested(file.toStdString());
    QApplication::processEvents();
}

void Window::press(const char* keys)
{
    // Without a window manager, nobody gives the focus back after a dialog.
    shell().activateWindow();
    (void)QTest::qWaitFor([this] { return QApplication::activeWindow() == &shell(); }); // Not just a dialog of it.
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &shell(),
                       QKeySequence(keys));
}

void Window::trigger(const char* action)
{
    shell().commands().get(action)->trigger();
    QApplication::processEvents();
}

bool Window::finish(const char* keys)
{
    press(keys);
    return waitUntilIdle();
}

bool Window::waitUntilIdle()
{
    QApplication::processEvents();
    const bool idle = QTest::qWaitFor([this] { return isIdle(); }, patience);
    QApplication::processEvents();
    return idle;
}

CodeEditor& Window::editor()
{
    for (CodeEditor* candidate : shell().findChildren<CodeEditor*>()) {
        if (candidate->isVisible())
            return *candidate;
    }
    qFatal("No editor is on screen");
}

bool Window::replaceInEditor(const QString& from, const QString& to)
{
    editor().setFocus();
    if (!editor().findFirst(from, false, true, false, false, true, 0, 0))
        return false;
    QTest::keyClick(&editor(), Qt::Key_Delete);
    QTest::keyClicks(&editor(), to);
    return true;
}

void Window::choose(const QString& box, const QString& text)
{
    auto& choices = child<QComboBox>(box);
    choices.setCurrentIndex(choices.findText(text));
    emit choices.activated(choices.currentIndex());
}

void Window::typeInto(const QString& field, const QString& text)
{
    auto& edit = child<QLineEdit>(field);
    edit.setFocus();
    edit.selectAll();
    QTest::keyClick(&edit, Qt::Key_Delete);
    QTest::keyClicks(&edit, text);
}

QString Window::fieldText(const QString& field)
{
    return child<QLineEdit>(field).text();
}

QString Window::bannerText(const QString& name)
{
    return child<Banner>(name).text();
}

QString Window::status()
{
    return child<QLabel>("status").text();
}

QString Window::cell(const QString& view, int row, int column)
{
    return child<QAbstractItemView>(view).model()->index(row, column).data().toString();
}

bool Window::selectRow(const QString& view, int column, const QString& text)
{
    auto& table = child<QAbstractItemView>(view);
    const QModelIndexList rows =
        table.model()->match(table.model()->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchFixedString);
    table.setCurrentIndex(rows.value(0));
    return !rows.isEmpty();
}

bool Window::clickButton(const QString& text)
{
    QCoreApplication::sendPostedEvents(); // A new button is shown by a posted event.
    for (QAbstractButton* button : shell().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

void Window::answerNextDialog(const std::function<void(QWidget*)>& answer)
{
    QTimer::singleShot(10, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            answer(dialog);
        else
            answerNextDialog(answer);
    });
}

void Window::chooseFileNext(const QString& path)
{
    answerNextDialog([path](QWidget* dialog) {
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection(); // It would win over the name.
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
    });
}

bool isInFront(const QWidget& panel)
{
    return panel.isVisible() && panel.window()->rect().contains(panel.mapTo(panel.window(), panel.rect().center()));
}

} // namespace cldeck::test
