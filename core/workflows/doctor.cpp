#include "core/workflows/doctor.h"

#include "core/base/platform.h"
#include "core/supervision/helper.h"
#include "core/supervision/libclang.h"
#include "core/trace/capture/recording.h"
#include "core/trace/format/trace.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

/// Whether a worker's calls reach a trace.
Result<bool> records(const Device& device, bool layerOnly, const Supervision& supervision)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    Invocation worker{{"cldeck-worker"}};
    CLDECK_TRY(Recording recording,
               Recording::create(
                   {.trace = folder.path() / "trial.cltrace", .layerOnly = layerOnly, .isRepeatable = false}, worker));
    CLDECK_CHECK(Helper::worker(device.driver, device.platformName, worker.environment)
                     .ask(protocol::ListPlatforms{}, supervision));
    recording.finish({});
    CLDECK_TRY(const auto trace, trace::Trace::read(folder.path() / "trial.cltrace"));
    return !trace->calls().empty();
}

Finding examineRecorder(const Device& device, const Supervision& supervision)
{
    const auto usual = records(device, false, supervision);
    if (!usual.value_or(false))
        return {"recorder", false,
                joined(Message::tr("A trial recording is empty."), " ", usual ? Message() : usual.error().message),
                Message::tr("See that cldeck's libraries are installed, and that nothing preloads another OpenCL.")};
    // On Windows, the worker goes around the loader, so its trial says nothing about layers.
    if (platform::isWindows)
        return {"recorder", true, Message::tr("Recording works.")};
    if (records(device, true, supervision).value_or(false))
        return {"recorder", true, Message::tr("Recording works, also as a layer.")};
    return {"recorder", true, Message::tr("Recording works, but not as a layer."),
            Message::tr("This loader does not take the layer, so --layer-only records nothing.")};
}

} // namespace

DoctorReport examineMachine(const DoctorRequest& request, const Supervision& supervision)
{
    return makeReport<DoctorReport>([&](DoctorReport& report) -> Result<> {
        const auto tell = [&](const Finding& finding) {
            report.findings.push_back(finding);
            if (!finding.ok)
                report.verdict.blame(Fault::Driver);
            if (request.onFinding)
                request.onFinding(finding);
        };
        supervision.announce(Message::tr("Asking the drivers…"));
        std::optional<Device> working;
        CLDECK_CHECK(examineInstallation(supervision, request.subject.connection, request.subject.text, tell,
                                         [&working](const Device& device) { working = working.value_or(device); }));
        if (!working || request.subject.connection)
            return {};
        const Finding recorder = examineRecorder(*working, supervision);
        if (supervision.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        tell(recorder);
        if (const auto libclang = findLibclang(); !libclang)
            tell({"libclang", true,
                  Message::tr("The editor's help, the sanitizer, the debugger and the profile are not available."),
                  libclang.error().message});
        return {};
    });
}

std::string formatJson(const DoctorReport& report)
{
    Json document = {{"checks", Json::array()}};
    for (const Finding& finding : report.findings)
        document["checks"].push_back({{"name", finding.name},
                                      {"ok", finding.ok},
                                      {"message", finding.message.render()},
                                      {"advice", finding.advice.render()}});
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
