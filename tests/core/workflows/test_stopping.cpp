// Stop ends each workflow that reads a trace. Closing the window waits for them, so none may read on.
#include "core/workflows/analyse.h"
#include "core/workflows/extract.h"
#include "tests/support/unit/scripted_trace.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("readers of a long trace stop at once")
{
    ScriptedTrace script;
    const auto queue = script.addQueue();
    for (int call = 0; call < 70'000; ++call) // More than is read between two looks at the stop token.
        script.call(FunctionId::clFlush, {{"command_queue", queue}});
    const fs::path file = script.finish();
    const auto read = workflows::analyseTrace({{file}}, {});
    REQUIRE_UNARY(read.verdict.ok());

    const std::stop_source stop;
    stop.request_stop();
    const Supervision stopped{stop.get_token()};
    REQUIRE_UNARY(workflows::analyseTrace({{file}}, stopped).verdict.stopped());
    REQUIRE_UNARY(
        workflows::analyseTrace({.input = {.loaded = read.hotspots}, .against = file}, stopped).verdict.stopped());
    REQUIRE_UNARY(workflows::extractProject({{file}, {}, script.folder() / "project"}, stopped).verdict.stopped());
    for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Perfetto}) {
        const fs::path output = script.folder() / "export";
        REQUIRE_UNARY(workflows::convertTrace({{.loaded = read.hotspots}, format, output}, stopped).verdict.stopped());
        REQUIRE_UNARY(!isFile(output));
    }
}

} // namespace cldeck::test
