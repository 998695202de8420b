// cldeck-cli record: runs an application under the recorder.
#include "app/cli/command.h"
#include "core/trace/calls/condition.h"
#include "core/trace/capture/recording.h"
#include "core/trace/capture/remote_recording.h"
#include "core/trace/performance/ranks.h"

#include <iostream>

namespace cldeck::cli {

RecordOptions recordOptionsFor(const Arguments& arguments)
{
    return {arguments.trace,
            arguments.data || arguments.dataBudget,
            arguments.dataBudget.value_or(RecordOptions().dataBudget),
            arguments.stacks,
            arguments.layerOnly,
            {},
            arguments.resumeAfter};
}

namespace {

int recordElsewhere(const Arguments& arguments)
{
    const auto status = useTarget(arguments.target).and_then([&](const std::string& target) {
        return recordOnTarget(
            target, recordOptionsFor(arguments), {arguments.command}, supervisionFor(arguments),
            [](std::string_view text, bool isError) { (isError ? std::cerr : std::cout) << text << std::flush; });
    });
    if (!status)
        Report::note("cldeck-cli: " + status.error().message.render());
    return status.value_or(StartFailure().status);
}

} // namespace

int record(const Arguments& arguments)
{
    if (!arguments.target.empty() && arguments.target != "local")
        return recordElsewhere(arguments);
    RecordOptions options = recordOptionsFor(arguments);
    options.trace = traceOfThisRank(options.trace);
    auto recorded = RecordedApplication::start(options, {arguments.command});
    if (!recorded) {
        Report::note("cldeck-cli: " + recorded.error().message.render());
        return recorded.error().status;
    }
    const ExitStatus status = recorded->application.wait();
    recorded->recording.finish(status);
    // A recording that went well adds nothing to the application's own output.
    const auto reader = trace::RecordReader::open(options.trace);
    for (const Message& remark :
         reader ? conditionOf(reader->header(), reader->isLive()).remarks : std::vector{reader.error().message})
        Report::note("cldeck-cli: " + remark.render());
    return status.signal != 0 ? 128 + status.signal : status.code;
}

} // namespace cldeck::cli
