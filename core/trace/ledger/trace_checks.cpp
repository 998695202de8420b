#include "core/trace/ledger/trace_checks.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/trace/calls/condition.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/format/check_record.h"
#include "core/trace/ledger/commands.h"

namespace cldeck {
namespace {

Location placeOfLine(const SourceLine& line)
{
    return {line.file, line.line};
}

std::string codeOn(const trace::Trace& trace, trace::CallIndex launch, const SourceLine& line)
{
    const trace::ObjectIndex kernel = isLaunch(trace.calls()[launch].function)
                                          ? shapeOf(trace, trace::CallFields(trace, launch)).kernel
                                          : trace::none;
    const trace::CallIndex build = kernel != trace::none ? trace.buildOf(kernel) : trace::none;
    const RecordedProgram program = build != trace::none ? programOfBuild(trace, build) : RecordedProgram();
    if (line.unit >= program.units.size())
        return {};
    std::string_view text = line.file.empty() ? std::string_view(program.units[line.unit].source) : "";
    for (const IncludedFile& header : program.units[line.unit].headers)
        text = (header.path.empty() ? header.name : header.path) == line.file ? header.text : text;
    return validUtf8(abbreviated(trimmed(lineOf(text, line.line)), 200));
}

} // namespace

Message TraceFinding::describe() const
{
    const Message where = line.file.empty()
                              ? Message::tr("%1, launch %2").with(finding.kernel, finding.launch)
                              : Message::tr("%1, launch %2, in %3")
                                    .with(finding.kernel, finding.launch, fs::path(line.file).filename().string());
    return joined(where, ": ", finding.describe());
}

Message UncheckedPart::describe() const
{
    return isGap ? joined(Message::verbatim(kernel), ": ", Message::tr("Not covered: %1.").with(reason))
                 : Message::tr("%1 was not checked (launches: %2). %3").with(kernel, launches, reason);
}

TraceChecks TraceChecks::of(const trace::Trace& trace)
{
    TraceChecks checks;
    checks.hasUnseenLaunches = trace.hasGaps() || !conditionOf(trace).complete;
    for (trace::CallIndex call = 0, number = 0; call < trace.calls().size(); ++call) {
        const bool isBuffer = trace.calls()[call].function == FunctionId::clEnqueueCommandBufferKHR;
        if (isBuffer && !trace.kernelsInCommandBuffer(call).empty())
            checks.add(trace, call, number, trace.kernelsInCommandBuffer(call),
                       {.obstacle = Message::tr("It is in a command buffer. A check by replay covers that.")});
        if (number >= trace.launches().size() || trace.launches()[number] != call)
            continue;
        LaunchCheck check{.obstacle = Message::tr("Its end was not seen.")};
        for (const trace::Record& note : trace.notesOf(call))
            check = note.is(trace::Code::Check) ? trace::readCheck(note.fields) : check;
        checks.add(trace, call, number++, shapeOf(trace, trace::CallFields(trace, call)).name(), check);
    }
    for (const trace::CallIndex call : trace.inFlight()) {
        if (isLaunch(trace.calls()[call].function))
            checks.add(trace, call, checks.launches, shapeOf(trace, trace::CallFields(trace, call)).name(),
                       {.obstacle = Message::tr("Its end was not seen.")});
    }
    return checks;
}

void TraceChecks::addUnchecked(UncheckedPart part)
{
    const auto known = std::ranges::find_if(unchecked, [&part](const UncheckedPart& one) {
        return one.kernel == part.kernel && one.reason == part.reason;
    });
    if (known != unchecked.end())
        ++known->launches;
    else
        unchecked.push_back(std::move(part));
}

void TraceChecks::add(const trace::Trace& trace, trace::CallIndex call, std::uint64_t launch, const std::string& kernel,
                      const LaunchCheck& check)
{
    ++launches;
    if (check.obstacle.empty())
        ++checked;
    else
        addUnchecked({kernel, check.obstacle, false, call});
    for (const CheckGap& gap : check.gaps)
        addUnchecked({kernel, describeGap(gap, placeOfLine(gap.line)), true, call});
    for (const DeviceFinding& found : check.findings) {
        KernelFinding finding = found.located(launch, kernel, placeOfLine);
        const auto known = std::ranges::find_if(
            findings, [&finding](const TraceFinding& one) { return one.finding.isSameAs(finding); });
        if (known != findings.end())
            known->finding.found.count += finding.found.count;
        else
            findings.push_back({std::move(finding), call, found.line, codeOn(trace, call, found.line)});
    }
}

bool TraceChecks::hasErrors() const
{
    return std::ranges::any_of(findings,
                               [](const TraceFinding& one) { return one.finding.severity() == Severity::Error; });
}

Message TraceChecks::verdict() const
{
    if (launches == 0)
        return Message::tr("No launch was seen, so nothing was checked.");
    const auto errors = static_cast<std::size_t>(
        std::ranges::count(findings, Severity::Error, [](const TraceFinding& one) { return one.finding.severity(); }));
    const Message found = !findings.empty() ? describeCount(errors, findings.size() - errors)
                          : isComplete()
                              ? Message::tr("Nothing was found.")
                              : Message::tr("Nothing was found in the part that was checked. The rest is unchecked.");
    return joined(
        found, " ",
        Message::tr(
            "Launches that were checked on the device: %1 of %2. Races, barriers and unset local or private values need the simulator.")
            .with(checked, launches));
}

std::vector<Problem> TraceChecks::asProblems() const
{
    std::vector<Problem> problems;
    problems.reserve(findings.size() + unchecked.size());
    for (TraceFinding one : findings) {
        const std::uint64_t count = std::exchange(one.finding.found.count, 1);
        problems.push_back({ProblemKind::Finding,
                            one.finding.severity(),
                            joined(one.describe(), "\n    ", Message::verbatim(one.code)),
                            one.call,
                            {},
                            trace::none,
                            count,
                            one.line});
    }
    for (const UncheckedPart& part : unchecked)
        problems.push_back({ProblemKind::NotChecked, Severity::Note, part.describe(), part.call});
    return problems;
}

} // namespace cldeck
