// The editor's help, and its commands on text.
#include "tests/support/window.h"
#include "ui/editor/completion_popup.h"

#include <QInputMethodEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace cldeck::test {
namespace {

/// Empty while it is hidden.
QString hintText(Window& window, const char* name)
{
    const auto& hint = window.child<QLabel>(name);
    return hint.isVisible() ? QTextDocumentFragment::fromHtml(hint.text()).toPlainText() : QString();
}

bool isDimmed(const CodeEditor& editor, int line)
{
    return editor.SendScintilla(CodeEditor::SCI_INDICATORVALUEAT, CodeEditor::inactiveMark,
                                long{editor.positionFromLineIndex(line - 1, 0)}) != 0;
}

void answerWith(QWidget* dialog, const char* text)
{
    auto* field = dialog->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

class WindowEditorTest : public QObject {
    Q_OBJECT
private slots:
    void aFinishedStatementDoesNotIndentTheNext()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(int n)\n{\n    HERE\n}\n"));
        QVERIFY(window.replaceInEditor("HERE", "if (n < 0) return;"));
        for (const char* line : {"if (n > 1)", "n = 1;"}) {
            window.press("Return");
            QTest::keyClicks(&window.editor(), line);
        }
        VERIFY_CONTAINS(window.editor().text(), "return;\n    if (n > 1)\n        n = 1;\n}");
    }

    void keysOfOtherEditorsLeaveTheText()
    {
        const Sandbox box;
        Window window;
        const QByteArray text = "kernel void k(global int* o)\n{\n    *o = 1;\n}\n";
        window.open(box.write("k.cl", text));
        Window::answerNextDialog([](QWidget* dialog) { answerWith(dialog, "3"); });
        window.press("Ctrl+L");
        QCOMPARE(window.editor().cursorPlace().first, 3);
        const int size = window.shell().preferences().codePointSize();
        window.press("Ctrl+=");
        QCOMPARE(window.shell().preferences().codePointSize(), size + 1);
        for (const char* keys : {"Ctrl+0", "Ctrl+U", "Ctrl+Shift+L", "Ctrl+9", "Ctrl+;"})
            window.press(keys);
        QCOMPARE(window.shell().preferences().codePointSize(), size);
        QCOMPARE(window.editor().text(), text);
    }

    void bracketsCloseAndSeveralCursorsType()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "HERE\nint old, other, old;\n"));
        QVERIFY(window.replaceInEditor("HERE", "f(a[1"));
        QCOMPARE(window.editor().text(0), "f(a[1])\n");
        QTest::keyClicks(&window.editor(), "]);");
        QCOMPARE(window.editor().text(0), "f(a[1]);\n");
        window.editor().setSelection(1, 4, 1, 7);
        window.press("Ctrl+D");
        QTest::keyClicks(&window.editor(), "new");
        QCOMPARE(window.editor().text(1), "int new, other, new;\n");
        window.editor().setCursorPosition(0, 0);
        window.press("Ctrl+Alt+Down");
        QTest::keyClicks(&window.editor(), "//");
        QCOMPARE(window.editor().text(), "//f(a[1]);\n//int new, other, new;\n");

        window.trigger("view.split");
        QCOMPARE(window.child<CodeEditor>("secondView").text(), window.editor().text());
    }

    void findsRenamesAndFixesInsideAPythonString()
    {
        const Sandbox box;
        Window window;
        box.write("other.cl", "// out\n");
        window.open(box.write("k.py", "out = 1\ns = '''\nkernel void k(global int* out)\n{ *out = 1 }\n'''\n"));
        QVERIFY(window.waitUntilIdle());
        window.editor().setCursorPosition(3, 4);
        window.press("Alt+Return");
        QTRY_COMPARE_WITH_TIMEOUT(window.editor().text(3), "{ *out = 1; }\n", patience);
        window.editor().setCursorPosition(3, 4);
        window.press("Shift+F12");
        QTRY_COMPARE_WITH_TIMEOUT(window.child<QLabel>("searchSummary").text(), "2 matches", patience);
        Window::answerNextDialog([](QWidget* dialog) { answerWith(dialog, "sum"); });
        window.press("F2");
        QTRY_COMPARE_WITH_TIMEOUT(window.editor().text(3), "{ *sum = 1; }\n", patience);
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.py"), "out = 1\ns = '''\nkernel void k(global int* sum)\n{ *sum = 1; }\n'''\n");

        window.press("Ctrl+Shift+F");
        window.typeInto("searchText", "out");
        window.press("Return");
        QTRY_COMPARE_WITH_TIMEOUT(window.cell("searchMatches", 1, 0), "other.cl:1", patience);
    }

    void helpsWhileTyping()
    {
        const Sandbox box;
        box.write("h.h", "#define LESS(a) ((a) < 2)\n");
        Window window;
        window.open(box.write(
            "k.cl",
            "#include \"h.h\"\n#ifdef OLD\nint old;\n#endif\nkernel void k(global float4* out)\n{\n    HERE;\n}\n"));
        QVERIFY(window.waitUntilIdle());
        CodeEditor& editor = window.editor();
        QTRY_VERIFY_WITH_TIMEOUT(isDimmed(editor, 3), patience);
        QVERIFY(!isDimmed(editor, 2) && !isDimmed(editor, 4));
        QCOMPARE(window.child<QAbstractItemView>("diagnostics").model()->rowCount(), 1);
        VERIFY_CONTAINS(window.cell("diagnostics", 0, 3), "pthread");

        const auto& popup = window.child<CompletionPopup>();
        QVERIFY(window.replaceInEditor("HERE", "out[0]."));
        QTRY_VERIFY_WITH_TIMEOUT(popup.isVisible(), patience);
        window.press("Down");
        window.press("Tab");
        QTest::keyClicks(&editor, " = fmi");
        QTRY_COMPARE_WITH_TIMEOUT(popup.isVisible() ? popup.choice() : "", "fmin", patience);
        window.press("Return");
        QTest::keyClicks(&editor, "(LESS(1), ");
        QTRY_VERIFY_WITH_TIMEOUT(hintText(window, "signatureHint").contains("float fmin(float, float)"), patience);
        VERIFY_CONTAINS(window.child<QLabel>("signatureHint").text(), "(float, <b><u>float");
        QTest::keyClicks(&editor, "typo)");
        QCOMPARE(editor.text(6), "    out[0].y = fmin(LESS(1), typo);\n");
        QTRY_COMPARE_WITH_TIMEOUT(window.cell("diagnostics", 0, 2), "use of undeclared identifier 'typo'", patience);
        QCOMPARE(window.cell("diagnostics", 0, 3), "libclang");
        VERIFY_CONTAINS(editor.annotation(6), "typo");
        QTRY_COMPARE_WITH_TIMEOUT(hintText(window, "signatureHint"), "", patience);

        editor.goTo(7, 22);
        window.press("Ctrl+I");
        QTRY_VERIFY_WITH_TIMEOUT(hintText(window, "infoHint").contains("((1) < 2)"), patience);
        window.press("F12");
        QTRY_COMPARE_WITH_TIMEOUT(window.editor().cursorPlace(), std::pair(1, 9), patience);
        window.press("Alt+Left");
        QCOMPARE(&window.editor(), &editor);
        window.typeInto("options", "-DOLD");
        QTRY_VERIFY_WITH_TIMEOUT(!isDimmed(editor, 3), patience);
    }

    void kernelsOfMacrosAreListedAndRun()
    {
        const Sandbox box;
        Window window;
        window.open(box.write(
            "k.cl",
            "#define FILL(T) kernel void fill_##T(global T* o) { o[get_global_id(0)] = 7; }\n\nFILL(int)\nFILL(float)\n"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "fill_int");
        window.choose("kernelPicker", "fill_float");
        QCoreApplication::processEvents();
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "fill_float");
        QTRY_COMPARE_WITH_TIMEOUT(window.cell("outline", 1, 0), "fill_int", patience);
        window.press("Ctrl+Shift+O");
        window.typeInto("outlineFilter", "float");
        window.press("Return");
        QCOMPARE(window.editor().cursorPlace().first, 4);
    }

    void findsAndReplaces()
    {
        const Sandbox box(QStringList{});
        Window window;
        window.open(box.write("k.cl", "// 表😀 a1\nint A2, ba3, a4;\n"));
        window.press("Ctrl+H");
        window.typeInto("find", "a");
        QCOMPARE(window.child<QLabel>("matchCount").text(), "1 of 4");
        window.press("Return");
        QCOMPARE(window.editor().selectedText(), "A");
        for (const char* name : {"pattern", "wholeWords", "matchCase"})
            window.child<QToolButton>(name).click();
        window.typeInto("find", "a(");
        QCOMPARE(window.child<QLabel>("matchCount").text(), "Not a valid pattern");
        window.typeInto("find", "a(\\d)");
        window.typeInto("replacement", "v_\\1");
        QVERIFY(window.clickButton("Replace"));
        QCOMPARE(window.editor().text(), "// 表😀 a1\nint A2, ba3, v_4;\n");
        window.editor().undo();
        QVERIFY(window.clickButton("Replace All"));
        QCOMPARE(window.editor().text(), "// 表😀 v_1\nint A2, ba3, v_4;\n");
        window.press("Escape");
        window.press("Ctrl+Z");
        QVERIFY(!window.editor().isModified());
    }

    void commentsFoldsAndFormats()
    {
        const Sandbox box(QStringList{});
        Window window;
        const QByteArray text = "void f(){\r\n  int a;\r\n\r\n    int b;\r\n}\r\n";
        window.open(box.write("k.cl", text));
        CodeEditor& editor = window.editor();
        editor.setSelection(1, 3, 4, 0);
        window.press("Ctrl+/");
        QCOMPARE(editor.text(), "void f(){\r\n  // int a;\r\n\r\n  //   int b;\r\n}\r\n");
        window.press("Ctrl+/");
        QCOMPARE(editor.text(), text);
        editor.recolor();
        window.press("Ctrl+M");
        QCOMPARE(editor.contractedFolds(), QList{0});
        editor.goTo(2, 1);
        QVERIFY(editor.contractedFolds().isEmpty());
        window.press("Ctrl+Shift+I");
        QTRY_COMPARE_WITH_TIMEOUT(editor.text(), "void f()\r\n{\r\n    int a;\r\n\r\n    int b;\r\n}\r\n", patience);
        box.write(".clang-format", "IndentWidth: many\n");
        window.press("Ctrl+Shift+I");
        QTRY_VERIFY_WITH_TIMEOUT(window.bannerText("shellBanner").contains(".clang-format"), patience);
    }

    void takesTextFromAnInputMethod()
    {
        const Sandbox box(QStringList{});
        Window window;
        window.open(box.write("k.cl", "// \nint a = b;\n"));
        CodeEditor& editor = window.editor();
        editor.goTo(1, 4);
        QInputMethodEvent composing("にほんご", {});
        QCoreApplication::sendEvent(&editor, &composing);
        QCOMPARE(editor.text(0), "// にほんご\n");
        // An analysis ends while the text is being composed.
        QTRY_VERIFY_WITH_TIMEOUT(!editor.annotation(1).isEmpty(), patience);
        QInputMethodEvent chosen;
        chosen.setCommitString("日本語");
        QCoreApplication::sendEvent(&editor, &chosen);
        QCOMPARE(editor.cursorPlace(), std::pair(1, 7));
        window.press("Ctrl+S");
        QCOMPARE(box.read("k.cl"), "// 日本語\nint a = b;\n");
    }

    void runsOnSaveWhenAsked()
    {
        const Sandbox box;
        Window window;
        const auto source = [](const char* word) {
            return QByteArray("kernel void k(global int* o) { if (get_global_id(0) == 0) printf(\"") + word + "\"); }";
        };
        const auto printed = [&window] { return window.child("output").property("plainText").toString(); };
        window.open(box.write("k.cl", source("one")));
        QVERIFY(window.waitUntilIdle());
        window.trigger("run.onSave");
        QVERIFY(window.replaceInEditor("one", "two"));
        window.press("Ctrl+S");
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "two", patience);
        box.write("k.cl", source("three"));
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "three", patience);
    }

    void everyTemplateMakesAProjectThatRuns()
    {
        const Sandbox box;
        Window window;
        for (int row = 0; row < 4; ++row) {
            const QString name = QString("new %1").arg(row);
            Window::answerNextDialog([&](QWidget* dialog) {
                dialog->findChild<QListWidget*>("templates")->setCurrentRow(row);
                QMetaObject::invokeMethod(dialog, "accept");
                Window::chooseFileNext(box.path(name));
            });
            window.trigger("file.newProject");
            QVERIFY(window.waitUntilIdle());
            QCOMPARE(window.shell().windowTitle(), name + ".cldeck[*] — cldeck");
            QCOMPARE(window.editor().text(), box.read(name + ".cl"));
            const CliResult ran = box.cli({"run", name + ".cldeck", "--repeat", "1"});
            VERIFY_STATUS(ran, 0);
        }
    }
};

CLDECK_SUITE(WindowEditorTest)

} // namespace cldeck::test

#include "test_window_editor.moc"
