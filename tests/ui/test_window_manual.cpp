// F1, and the links of the manual.
#include "tests/support/window.h"
#include "ui/shell/help.h"
#include "ui/shell/manual.h"
#include "ui/shell/manual_page.h"

#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QScrollBar>
#include <QTabBar>

namespace cldeck::test {
namespace {

QString pageAt(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

/// A file of the source tree, and the heading that follows its '#'.
bool leadsSomewhere(const QString& link)
{
    static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
    const QString path = Sandbox::sourceFile(link.section('#', 0, 0));
    QStringList anchors = {""};
    for (const auto& match : heading.globalMatch(pageAt(path)))
        anchors << ManualPage::anchorOf(match.captured(1));
    return QFileInfo::exists(path) && anchors.contains(link.section('#', 1));
}

QString shownTopic(const QWidget& window)
{
    const auto* page = window.findChild<ManualPage*>();
    return page != nullptr && page->isVisible() ? page->source().toString().section('/', -1) : QString();
}

} // namespace

class WindowManualTest : public QObject {
    Q_OBJECT
private slots:
    void everyViewHasATopic()
    {
        const Sandbox box;
        Window window;
        QList<const QWidget*> views;
        for (const Mode* mode : window.shell().findChildren<Mode*>()) {
            views << mode;
            for (const QDockWidget* panel : mode->findChildren<QDockWidget*>())
                views << panel;
        }
        QVERIFY(views.size() > 40);
        for (const QWidget* view : views)
            QVERIFY2(!topicOf(*view).isEmpty() && leadsSomewhere("docs/" + topicOf(*view)),
                     qPrintable(view->objectName()));
    }

    void everyLinkLeadsSomewhereAndEveryPageIsListed()
    {
        static const QRegularExpression link(R"(\]\((?!http)([^) ]+)\))");
        const QString readme = pageAt(Sandbox::sourceFile("README.md"));
        QStringList pages = {"./README.md"};
        for (const QString& page : QDir(Sandbox::sourceFile("docs")).entryList({"*.md"})) {
            QVERIFY2(readme.section("## Documentation", 1).contains("(docs/" + page + ")"), qPrintable(page));
            pages << "docs/" + page;
        }
        for (const QString& page : pages) {
            for (const auto& match : link.globalMatch(pageAt(Sandbox::sourceFile(page)))) {
                const QString to = match.captured(1);
                QVERIFY2(leadsSomewhere(to.startsWith('#') ? page + to : page.section('/', 0, 0) + "/" + to),
                         qPrintable(page + ": " + to));
            }
        }
    }

    void f1OpensThePartOnTheCurrentView()
    {
        const Sandbox box;
        Window window;
        window.press("F1");
        QCOMPARE(shownTopic(window.shell()), "devices.md");
        window.trigger("example.saxpy");
        QVERIFY(window.finish("Ctrl+R")); // It brings Data forward, and leaves the focus.
        window.press("F1");
        QCOMPARE(shownTopic(window.shell()), "editor.md");
        for (QTabBar* tabs : window.shell().findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->isVisible() && tabs->tabText(tab) == "Timings")
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            }
        }
        window.press("F1");
        QCOMPARE(shownTopic(window.shell()), "results.md#timings");
        window.trigger("panel.sweep");
        window.press("F1");
        QCOMPARE(shownTopic(window.shell()), "tuning.md#sweeping-sizes");
        QVERIFY(window.child<ManualPage>().verticalScrollBar()->value() > 0);
        QCOMPARE(window.child<Manual>().findChild<QListWidget*>()->currentItem()->text(), "Tuning");

        QString inDialog;
        Window::answerNextDialog([&inDialog](QWidget* dialog) {
            dialog->activateWindow();
            (void)QTest::qWaitFor([dialog] { return QApplication::activeWindow() == dialog; });
            QTest::keyClick(dialog->focusWidget(), Qt::Key_F1);
            inDialog = shownTopic(*dialog);
            dialog->close();
        });
        window.trigger("run.options");
        QCOMPARE(inDialog, "editor.md#build-options");
    }

    void theQuickStartIsInTheUsersLanguage()
    {
        const Sandbox box;
        Window window;
        for (const auto& [language, word] :
             {std::pair{"en", "kernel"}, {"ja", "カーネル"}, {"ru", "ядро"}, {"es", "compilación"}}) {
            window.shell().preferences().setLanguage(language);
            window.trigger("help.quickStart");
            VERIFY_CONTAINS(window.child<ManualPage>().toPlainText(), word);
        }
    }
};

CLDECK_SUITE(WindowManualTest)

} // namespace cldeck::test

#include "test_window_manual.moc"
