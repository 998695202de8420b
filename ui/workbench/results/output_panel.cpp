#include "ui/workbench/results/output_panel.h"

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
        text = text.left(room) + "\n" + LastRun::tr("The rest is not shown. cldeck-cli run prints more.");
    QTextCursor end(view.document());
    end.movePosition(QTextCursor::End);
    end.insertText(text);
}

} // namespace

QWidget* makeOutputPanel(LastRun& lastRun, const ActionRegistry& actions)
{
    QPlainTextEdit* view = makeTextView("output", [] { return LastRun::tr("Output"); });
    auto* panel = new Placeholder(view);
    // A piece of output can end in the middle of a character.
    const auto decoder = std::make_shared<QStringDecoder>(QStringDecoder::Utf8);
    const auto reset = [view, panel, decoder, runAction = actions.get("run.run")] {
        view->clear();
        decoder->resetState();
        panel->explain([] { return LastRun::tr("What a kernel prints with printf appears here."); }, {runAction});
    };
    const auto print = [view, panel, decoder](const QByteArray& text) {
        append(*view, decoder->decode(text));
        panel->showContent();
    };
    QObject::connect(&lastRun, &LastRun::started, panel, reset);
    QObject::connect(&lastRun, &LastRun::printed, panel, print);
    QObject::connect(&lastRun, &LastRun::resultChanged, panel, [&lastRun, print] {
        if (lastRun.result() != nullptr && !lastRun.result()->driverOutput.empty())
            print(QByteArray::fromStdString(lastRun.result()->driverOutput));
    });
    reset();
    return panel;
}

} // namespace cldeck
