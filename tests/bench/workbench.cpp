// bench-workbench: typing in a project of 2,000 variables and launches beside one of a single launch, and opening
// projects of two sizes. It needs no display.
#include "core/base/files.h"
#include "core/base/strings.h"
#include "tests/bench/bench.h"
#include "ui/desktop.h"
#include "ui/editor/code_editor.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace cldeck::bench {
namespace {

/// Each launch has a variable of its own, and each parameter depends on the next.
Result<fs::path> writeProject(const fs::path& folder, int size)
{
    std::vector<std::string> parameters;
    std::vector<std::string> variables;
    std::vector<std::string> launches;
    for (int index = 0; index < size; ++index) {
        parameters.push_back(
            fmt::format(R"("P{}": "{}")", index, index + 1 < size ? fmt::format("P{}", index + 1) : "4"));
        variables.push_back(fmt::format(R"("v{0}": {{"type": "float", "count": "P{0}"}})", index));
        launches.push_back(fmt::format(R"({{"kernel": "k", "global": [4], "args": ["v{}", 1]}})", index));
    }
    fs::path file = folder / fmt::format("{}.cldeck", size);
    CLDECK_CHECK(writeScratchFile(folder / "k.cl", "//\nkernel void k(global float* v, float a) { *v = a; }\n"));
    CLDECK_CHECK(writeScratchFile(
        file,
        fmt::format(
            R"({{"format": 1, "sources": ["k.cl"], "parameters": {{{}}}, "variables": {{{}}}, "launches": [{}]}})",
            join(parameters, ","), join(variables, ","), join(launches, ","))));
    return file;
}

class Typist {
public:
    void open(const fs::path& file)
    {
        window().show();
        emit window().openRequested(file);
        settle();
    }

    void run()
    {
        window().commands().get("run.run")->trigger();
        settle();
        window().commands().get("panel.launch")->trigger();
        QApplication::processEvents();
    }

    Result<> typeInEditor()
    {
        auto* editor = window().findChild<CodeEditor*>();
        editor->setCursorPosition(0, 2);
        return type(editor);
    }

    Result<> typeInField()
    {
        QLineEdit* field = window().findChildren<QLineEdit*>("launches.0.args.a").back();
        field->selectAll();
        return type(field);
    }

private:
    Shell& window() { return m_desktop.window(); }

    void settle()
    {
        QApplication::processEvents();
        while (window().commands().get("run.stop")->isEnabled())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    }

    /// Until it is painted.
    Result<> type(QWidget* widget)
    {
        QKeyEvent key(QEvent::KeyPress, Qt::Key_1, {}, QString::number((++m_keys % 8) + 2));
        QApplication::sendEvent(widget, &key);
        QApplication::processEvents();
        return window().isWindowModified() ? Result<>() : badInput(Message::verbatim("The key changed nothing."));
    }

    Desktop m_desktop;
    int m_keys = 0;
};

Result<> measureWorkbench(const fs::path& folder)
{
    CLDECK_TRY(const fs::path one, writeProject(folder, 1));
    CLDECK_TRY(const fs::path few, writeProject(folder, 500));
    CLDECK_TRY(const fs::path many, writeProject(folder, 2000));
    const auto opening = [](const fs::path& file) {
        return [file] {
            Typist().open(file);
            return Result<>();
        };
    };
    CLDECK_CHECK(race("opening 2,000 launches", opening(many), "500", opening(few), 5));

    Typist small;
    Typist large;
    small.open(one);
    large.open(many);
    // The first key makes the result stale, and in a field it also starts a step of undo.
    const auto runBoth = [&] {
        small.run();
        large.run();
    };
    CLDECK_CHECK(race(
        "the first key in the editor after a run of 2,000 launches", [&] { return large.typeInEditor(); }, "of one",
        [&] { return small.typeInEditor(); }, 7, runBoth));
    CLDECK_CHECK(race(
        "the first key in a field after that run", [&] { return large.typeInField(); }, "of one",
        [&] { return small.typeInField(); }, 7, runBoth));
    CLDECK_CHECK(race(
        "a key in the editor with 2,000 launches", [&] { return large.typeInEditor(); }, "with one",
        [&] { return small.typeInEditor(); }, 41));
    return race(
        "a key in a field with 2,000 launches", [&] { return large.typeInField(); }, "with one",
        [&] { return small.typeInField(); }, 15);
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const auto folder = cldeck::TemporaryFolder::create();
    if (!folder)
        return cldeck::bench::exitStatus(cldeck::fail(folder.error()));
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, folder->path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return cldeck::bench::exitStatus(cldeck::bench::measureWorkbench(folder->path()));
}
