#include "core/workflows/blame.h"

#include "core/trace/extraction/trace_agreement.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/memory_history.h"
#include "core/workflows/report_json.h"
#include "core/workflows/trace_contents.h"

namespace cldeck::workflows {
namespace {

Blame blameOf(const trace::Trace& trace, const LastChange& change, const std::string& element, const Layout& layout)
{
    const FunctionId function = trace.calls()[change.call].function;
    Blame blame{change.call,
                {},
                std::string(apiFunction(function).name),
                change.isBefore,
                formatElement(layout, change.value.data())};
    if (isLaunch(function))
        blame.launch = std::ranges::lower_bound(trace.launches(), change.call) - trace.launches().begin();
    if (change.isBefore)
        blame.explanation =
            Message::tr("%1 was %2 already before call %3, and no recorded command has changed it since.")
                .with(element, blame.value, blame.call);
    else if (blame.launch)
        blame.explanation = Message::tr("%1 became %2 in launch %3, of %4, at call %5.")
                                .with(element, blame.value, *blame.launch,
                                      shapeOf(trace, trace::CallFields(trace, change.call)).name(), blame.call);
    else
        blame.explanation =
            Message::tr("%1 became %2 through %3, at call %4.").with(element, blame.value, blame.function, blame.call);
    return blame;
}

} // namespace

BlameReport blameElement(const BlameRequest& request, const Supervision& supervision)
{
    return makeReport<BlameReport>([&](BlameReport& report) -> Result<> {
        CLDECK_TRY(auto trace, trace::Trace::read(request.input.trace, supervision.stop));
        if (request.call >= trace->calls().size())
            return badInput(Message::tr("Calls count from 0, and the trace has %1.").with(trace->calls().size()));
        auto ledger = std::make_unique<Ledger>(*trace, Ledger::Depth::Views);
        ledger->followThrough(request.call);
        const auto* name = std::get_if<std::string>(&request.memory);
        CLDECK_TRY(const MemoryIndex memory,
                   name != nullptr ? memoryNamed(*ledger, request.call, *name) : std::get<MemoryIndex>(request.memory));
        if (memory >= ledger->memory().all().size())
            return badInput(Message::tr("Nothing was known to be in it at this call."));
        ReplayPrograms programs(*trace, supervision.stop);
        const Layout layout = request.layout ? *request.layout : elementOf(*ledger, programs, memory, request.call);
        const std::string element =
            fmt::format("{}[{}]", name != nullptr ? *name : ledger->memory().name(memory), request.index);
        if (const std::uint64_t count = ledger->memory().all()[memory].size / layout.size; request.index >= count)
            return badInput(
                Message::tr("There is no %1: the elements count from 0, and there are %2.").with(element, count));
        CLDECK_TRY(const auto scratch, TemporaryFolder::create());
        Message origin;
        if (!hasAllData(trace->records().header())) {
            const fs::path copy = scratch.path() / "replayed.cltrace";
            const ContentsReport computed =
                computeContents({request.input, {{{0, request.call}}, memory}, copy}, supervision);
            report.needsConsent = computed.needsConsent;
            if (const auto failure = computed.verdict.failure())
                return fail(*failure);
            if (!computed.obstacle.empty())
                return fail(Fault::Code, computed.obstacle);
            origin = Message::tr("This comes from a replay on %1.").with(computed.device);
            ledger.reset();
            CLDECK_TRY(trace, trace::Trace::read(copy, supervision.stop));
            ledger = std::make_unique<Ledger>(*trace, Ledger::Depth::Views);
            ledger->followThrough(request.call);
        }
        CLDECK_TRY(const auto change, findLastChange(trace->records(), changesOf(*ledger, memory), request.call,
                                                     request.index * layout.size, layout.size));
        if (!change)
            return badInput(Message::tr("Nothing was known to be in it at this call."));
        report.blame = blameOf(*trace, *change, element, layout);
        report.blame->explanation = joined(report.blame->explanation, " ", origin);
        return {};
    });
}

std::string formatJson(const BlameReport& report)
{
    Json document = Json::object();
    if (const auto& blame = report.blame)
        document = {{"call", blame->call},         {"launch", orNull(blame->launch)},
                    {"function", blame->function}, {"before", blame->isBefore},
                    {"value", blame->value},       {"message", blame->explanation.render()}};
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
