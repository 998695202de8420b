// cldeck-cli record: runs an application under the recorder.
#include "app/cli/command.h"
#include "core/analysis/condition.h"
#include "core/analysis/recording.h"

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

int record(const Arguments& arguments)
{
    auto recorded = RecordedApplication::start(recordOptionsFor(arguments), {arguments.command});
    if (!recorded) {
        Report::note("cldeck-cli: " + recorded.error().message.render());
        return recorded.error().status;
    }
    const ExitStatus status = recorded->application.wait();
    recorded->recording.finish(status);
    // A recording that went well adds nothing to the application's own output.
    const auto reader = trace::RecordReader::open(arguments.trace);
    for (const Message& remark :
         reader ? conditionOf(reader->header(), reader->isLive()).remarks : std::vector{reader.error().message})
        Report::note("cldeck-cli: " + remark.render());
    return status.signal != 0 ? 128 + status.signal : status.code;
}

} // namespace cldeck::cli
