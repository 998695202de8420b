#include "core/workflows/record.h"

#include "core/base/consent.h"
#include "core/base/leftovers.h"
#include "core/base/strings.h"
#include "core/compiler/unusual_options.h"
#include "core/trace/calls/condition.h"

#include <thread>

namespace cldeck::workflows {
namespace {

ExitStatus awaitOrStop(Application& application, const std::stop_token& stop)
{
    const auto ending = Leftovers::endAtSignals([copy = application]() mutable { copy.stop(); });
    using Clock = std::chrono::steady_clock;
    for (auto nextSignal = Clock::now();; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        if (const auto status = application.poll())
            return *status;
        if (stop.stop_requested() && Clock::now() >= nextSignal) {
            application.stop();
            nextSignal = Clock::now() + std::chrono::seconds(5);
        }
    }
}

Result<> addFindings(const RecordOptions& options, RecordReport& report)
{
    // On a target, the machine that has opened the relay reads the trace.
    if (!options.checks || !options.relay.empty() || !isFile(options.trace))
        return {};
    CLDECK_TRY(const auto recorded, trace::Trace::read(options.trace));
    report.trace = options.trace;
    report.status = report.checks.emplace(TraceChecks::of(*recorded)).hasErrors() ? 1 : report.status;
    if (const int cause = recorded->records().header().stopCause; cause != 0)
        return badInput(Message::tr("Cannot write %1: %2.").with(options.trace.string(), systemError(cause)));
    return {};
}

} // namespace

RecordReport recordApplication(const RecordRequest& request, const Supervision& supervision)
{
    return makeReport<RecordReport>([&](RecordReport& report) -> Result<> {
        if (request.invocation.command.empty())
            return badInput(Message::tr("The trace does not say what was recorded."));
        if (supervision.stop.stop_requested()) // Starting would replace the earlier trace.
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (request.invocation.output.empty())
            supervision.announce({}); // The application may write to the terminal.
        if (request.connection) {
            const OnOutput ignore = [](std::string_view, bool) {};
            CLDECK_TRY(report.status, recordOnTarget(request.connection, request.options, request.invocation,
                                                     supervision, request.onOutput ? request.onOutput : ignore));
            return addFindings(request.options, report);
        }
        auto recorded = RecordedApplication::start(request.options, request.invocation);
        if (!recorded) {
            report.status = recorded.error().status;
            return badInput(recorded.error().message);
        }
        Application& application = recorded->application;
        const ExitStatus status =
            request.passesSignals ? application.wait() : awaitOrStop(application, supervision.stop);
        report = finishRecording(recorded->recording, request.options.trace, status);
        return addFindings(request.options, report);
    });
}

RecordReport finishRecording(Recording& recording, const fs::path& trace, ExitStatus status)
{
    return makeReport<RecordReport>([&](RecordReport& report) -> Result<> {
        report.status = status.shellCode();
        const Message trouble = recording.finish(status);
        if (!trace.empty()) {
            CLDECK_TRY(const auto reader, trace::RecordReader::open(trace));
            report.remarks = conditionOf(reader.header(), reader.isLive()).remarks;
        }
        report.unusedOverrides = recording.unusedOverrides();
        if (!trouble.empty())
            report.remarks.push_back(trouble);
        return {};
    });
}

Result<Overrides> openOverrides(const fs::path& file, bool trust, bool& needsConsent)
{
    CLDECK_TRY(Overrides overrides, readOverrides(file));
    std::vector<std::string> unusual;
    for (const Override& entry : overrides) {
        for (const OverriddenProgram& program : entry.programs) {
            // A binary's source is built with the options that the file says the application has.
            addUnusualOptions(program.source.empty() ? "" : program.options.value_or(program.builtWith.value_or("")),
                              unusual);
        }
    }
    return Consent{trust}.require("overrides", file, unusual, needsConsent).map([&overrides] { return overrides; });
}

Result<> Consent::require(const char* kind, const fs::path& file, std::vector<std::string> options, bool& needed) const
{
    const auto keyOf = [&](const std::string& option) {
        return std::vector<std::string>{kind, normalized(file), option};
    };
    std::erase_if(options, [&](const std::string& option) { return hasConsent(keyOf(option)); });
    needed = !options.empty() && !given;
    if (needed)
        return badInput(joined(
            Message::tr("These compiler options are not known to be harmless, and could run code or write files: %1")
                .with(withVisibleControls(join(options, " "))),
            "\n", Message::tr("If you trust %1, say so with --trust or in the window.").with(file.string())));
    for (const std::string& option : options)
        rememberConsent(keyOf(option));
    return {};
}

Result<> Consent::require(const Invocation& invocation, bool& needed) const
{
    if (invocation.command.empty())
        return badInput(Message::tr("The trace does not say what was recorded."));
    const Message untrusted = describeUntrusted(invocation);
    needed = !untrusted.empty() && !given;
    if (needed)
        return badInput(untrusted);
    trust(invocation);
    return {};
}

} // namespace cldeck::workflows
