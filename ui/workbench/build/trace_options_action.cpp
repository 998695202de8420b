#include "ui/workbench/build/trace_options_action.h"

#include "core/base/strings.h"
#include "core/trace/extraction/recorded_options.h"
#include "ui/widgets/banner.h"

#include <QFileDialog>

namespace cldeck {
namespace {

void takeOptions(const Bench& bench)
{
    const QString file =
        QFileDialog::getOpenFileName(&bench.shell, translated(Message::tr("Take Build Options from a Trace…")),
                                     qs(bench.state.project().folder), "*.cltrace");
    if (file.isEmpty())
        return;
    const auto read = [trace = file.toStdString(), project = bench.state.project(),
                       overlay = bench.documents.overlay()](const Supervision& supervision, const Task::Context&) {
        return recordedOptionsFor(trace, project, overlay, supervision.stop);
    };
    bench.foreground.start(Message::tr("Reading the trace…"), read, [bench](const Result<std::string>& options) {
        if (!options)
            return;
        bench.state.editUntrusted([&options](Project& project) {
            if (!contains(project.options, *options))
                project.options = trimmed(project.options + " " + *options);
        });
        if (options->empty())
            bench.shell.banner().say(Banner::Tone::Notice,
                                     live(Message::tr("The application built these kernels without any option.")));
        bench.builder.build();
    });
}

} // namespace

void addTraceOptionsAction(const Bench& bench)
{
    bench.addProjectAction(
        {"run.optionsFromTrace", Menu::Run, 1, live(Message::tr("Take Build Options from a Trace…"))},
        [bench] { takeOptions(bench); });
}

} // namespace cldeck
