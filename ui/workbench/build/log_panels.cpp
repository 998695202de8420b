#include "ui/workbench/build/log_panels.h"

#include "core/base/strings.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/text_view.h"

#include <QPlainTextEdit>
#include <QStringDecoder>

namespace cldeck {
namespace {

void append(QPlainTextEdit& view, QString text)
{
    // Laying out text is slow enough to stall the window, and Stop with it.
    constexpr qsizetype shownLimit = 200'000;
    const qsizetype room = shownLimit - view.document()->characterCount();
    if (room <= 0)
        return;
    if (text.size() >= room)
        text = text.left(room) + "\n" + Runner::tr("The rest is not shown. cldeck-cli run prints more.");
    QTextCursor end(view.document());
    end.movePosition(QTextCursor::End);
    end.insertText(text);
}

} // namespace

QWidget* makeBuildLogPanel(Runner& runner, const ActionRegistry& actions)
{
    QPlainTextEdit* view = makeTextView("buildLog", [] { return Runner::tr("Build log"); });
    auto* panel = new Placeholder(view);
    const auto refresh = [&runner, view, panel, buildAction = actions.get("run.build")] {
        const Build* build = runner.lastBuild();
        view->setPlainText(build != nullptr ? qs(build->log) : QString());
        if (build == nullptr)
            panel->explain([] { return Runner::tr("The driver's own log appears here after a build."); },
                           {buildAction});
        else if (trimmed(build->log).empty())
            panel->explain(live(Message::tr("The driver's log is empty.")));
        else
            panel->showContent();
    };
    QObject::connect(&runner, &Runner::buildChanged, panel, refresh);
    refresh();
    return panel;
}

QWidget* makeOutputPanel(Runner& runner, const ActionRegistry& actions)
{
    QPlainTextEdit* view = makeTextView("output", [] { return Runner::tr("Output"); });
    auto* panel = new Placeholder(view);
    // A piece of output can end in the middle of a character.
    const auto decoder = std::make_shared<QStringDecoder>(QStringDecoder::Utf8);
    const auto reset = [view, panel, decoder, runAction = actions.get("run.run")] {
        view->clear();
        decoder->resetState();
        panel->explain([] { return Runner::tr("What a kernel prints with printf appears here."); }, {runAction});
    };
    const auto print = [view, panel, decoder](const QByteArray& text) {
        append(*view, decoder->decode(text));
        panel->showContent();
    };
    QObject::connect(&runner, &Runner::runStarted, panel, reset);
    QObject::connect(&runner, &Runner::printed, panel, print);
    QObject::connect(&runner, &Runner::resultChanged, panel, [&runner, print] {
        if (runner.result() != nullptr && !runner.result()->driverOutput.empty())
            print(QByteArray::fromStdString(runner.result()->driverOutput));
    });
    reset();
    return panel;
}

} // namespace cldeck
