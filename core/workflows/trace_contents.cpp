#include "core/workflows/trace_contents.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/calls/call_filter.h"
#include "core/trace/extraction/trace_agreement.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/launch_arguments.h"
#include "core/trace/ledger/memory_history.h"

namespace cldeck::workflows {
namespace {

struct MemoryArgument {
    std::string name;
    MemoryUse use;
};

std::vector<MemoryArgument> memoryArgumentsOf(const Ledger& ledger, trace::CallIndex call)
{
    const trace::Trace& trace = ledger.trace();
    const std::vector<trace::CallIndex> settings = argumentsOfLaunch(trace, call);
    const LaunchShape shape = settings.empty() ? LaunchShape() : shapeOf(trace, trace::CallFields(trace, call));
    std::vector<MemoryArgument> arguments;
    for (std::size_t position = 0; position < settings.size(); ++position) {
        if (const auto memories =
                settings[position] != trace::none ? memoriesOf(ledger, settings[position]) : std::vector<MemoryIndex>();
            !memories.empty())
            arguments.push_back({nameOfArgument(shape.signature != nullptr ? *shape.signature : Kernel(), position),
                                 {call, memories.front(), shape.kernel, static_cast<std::uint16_t>(position)}});
    }
    return arguments;
}

bool isKnown(const MemoryState& state)
{
    return !state.isLost && !state.patches.empty() &&
           std::ranges::none_of(state.patches, [](const auto& patch) { return patch.snapshot.blocks.empty(); });
}

} // namespace

Result<MemoryIndex> memoryNamed(const Ledger& ledger, trace::CallIndex call, const std::string& name)
{
    const auto arguments = memoryArgumentsOf(ledger, call);
    if (const MemoryArgument* argument = findNamed(arguments, name))
        return argument->use.memory;
    for (const MemoryIndex memory : memoriesOf(ledger, call)) {
        if (ledger.memory().name(memory) == name)
            return memory;
    }
    const auto object = findObject(ledger.trace(), name);
    const MemoryIndex memory = object ? ledger.memory().ofObject(*object) : trace::none;
    if (memory == trace::none)
        return badInput(withSuggestion(
            Message::tr("\"%1\" is no memory argument of call %2, and no buffer or image.").with(name, call), name,
            namesOf(arguments)));
    return memory;
}

Layout elementOf(const Ledger& ledger, ReplayPrograms& programs, MemoryIndex memory, trace::CallIndex call)
{
    std::optional<Layout> layout = pixelLayout(ledger.memory().all()[memory].image);
    if (const auto use = layout ? std::nullopt : bindingNear(ledger, memory, call))
        layout = programs.layoutOf(use->kernel, use->position);
    Layout bytes = vectorLayout(Scalar::UChar, 1);
    bytes.name.clear();
    return layout.value_or(bytes);
}

TraceContents::TraceContents(const trace::Trace& trace, ReplayInput input)
    : m_input(std::move(input)), m_ledger(trace, Ledger::Depth::Views), m_programs(trace, {})
{
    m_ledger.advance(UINT64_MAX, true);
    for (std::size_t call = 0; call < trace.calls().size() && !m_mayReorder; ++call)
        m_mayReorder = holds(std::array{FunctionId::clCreateUserEvent, FunctionId::clEnqueueWaitSemaphoresKHR},
                             trace.calls()[call].function);
}

std::vector<std::string> TraceContents::argumentsOf(trace::CallIndex launch) const
{
    return namesOf(memoryArgumentsOf(m_ledger, launch));
}

/// A replay starts from the beginning, so each takes in as many launches again as lie before it, within a limit.
WantedContents TraceContents::wantedFor(trace::CallIndex call, MemoryIndex memory) const
{
    const auto& launches = m_ledger.trace().launches();
    const auto first = std::ranges::lower_bound(launches, call);
    if (first == launches.end() || *first != call || !holds(memoriesOf(m_ledger, call), memory)) {
        // The memory has stayed as its last launch has left it, but for transfers.
        const auto uses = usesOf(m_ledger, memory);
        const auto last = std::ranges::find_if(uses.rbegin(), uses.rend(), [&](const MemoryUse& use) {
            return use.call < call && use.memory == memory && use.kernel != trace::none;
        });
        return {{{last != uses.rend() ? last->call : 0, call}}, memory};
    }
    constexpr std::uint64_t mostBytes = 1024 * mebibyte;
    const bool goesThrough = m_replayed && !m_replayed->wanted.memory;
    const std::ptrdiff_t count = goesThrough ? std::max<std::ptrdiff_t>(first - launches.begin(), 64) : 1;
    trace::CallIndex last = call;
    std::uint64_t bytes = 0;
    for (auto launch = first; launch != launches.end() && launch - first < count && bytes < mostBytes; ++launch) {
        last = *launch;
        for (const MemoryIndex used : memoriesOf(m_ledger, last))
            bytes += m_ledger.memory().all()[used].size;
    }
    return {{{call, last}}};
}

Result<> TraceContents::replayFor(trace::CallIndex call, MemoryIndex memory, const Supervision& supervision)
{
    WantedContents wanted = wantedFor(call, memory);
    m_replayed.reset();
    CLDECK_TRY(TemporaryFolder folder, TemporaryFolder::create());
    Replayed replayed{std::move(wanted), std::move(folder)};
    const fs::path copy = replayed.folder.path() / "replayed.cltrace";
    CLDECK_TRY(m_input.devices, devicesFor(m_input, m_ledger.trace(), supervision));
    const ContentsReport computed = computeContents({m_input, replayed.wanted, copy}, supervision);
    if (const auto failure = computed.verdict.failure())
        return fail(*failure);
    replayed.obstacle = computed.obstacle;
    CLDECK_TRY(replayed.trace, trace::Trace::read(copy, supervision.stop));
    replayed.ledger = std::make_unique<Ledger>(*replayed.trace, Ledger::Depth::Views);
    replayed.ledger->followThrough(replayed.wanted.calls.front().second);
    m_replayed.emplace(std::move(replayed));
    return {};
}

Result<MemoryContents> TraceContents::read(trace::CallIndex call, const std::string& name, bool after,
                                           const Supervision& supervision)
{
    const trace::Trace* trace = &m_ledger.trace();
    if (call >= trace->calls().size())
        return badInput(Message::tr("Calls count from 0, and the trace has %1.").with(trace->calls().size()));
    CLDECK_TRY(const MemoryIndex memory, memoryNamed(m_ledger, call, name));
    const Memory& wanted = m_ledger.memory().all()[memory];
    const Message unknown = Message::tr("Nothing was known to be in it at this call.");
    if (call < wanted.created || call > wanted.freed)
        return badInput(unknown);
    MemoryState state = stateAt(m_ledger, memory, call, after);
    const bool needsOwn =
        m_mayReorder && isLaunch(trace->calls()[call].function) && holds(memoriesOf(m_ledger, call), memory);
    const auto isSure = [&] {
        return isKnown(state) && state.whole && (!needsOwn || state.patches.back().call == call);
    };
    if (!hasAllData(trace->records().header()) && !isSure()) {
        const auto replayedState = [&] {
            return m_replayed && call < m_replayed->ledger->followed()
                       ? stateAt(*m_replayed->ledger, memory, call, after)
                       : MemoryState();
        };
        if (state = replayedState(); !isSure()) {
            CLDECK_CHECK(replayFor(call, memory, supervision));
            state = replayedState();
        }
        if (!m_replayed || (!isKnown(state) && !m_replayed->obstacle.empty()))
            return fail(Fault::Driver, m_replayed ? m_replayed->obstacle : unknown);
        trace = m_replayed->trace.get();
    }
    if (!isKnown(state))
        return badInput(unknown);
    CLDECK_TRY(Bytes bytes, assemble(trace->records(), state));
    MemoryContents contents{std::move(bytes), elementOf(m_ledger, m_programs, memory, call)};
    // Each of two arguments with the same memory has its own type.
    const auto arguments = memoryArgumentsOf(m_ledger, call);
    if (const MemoryArgument* argument = wanted.image.empty() ? findNamed(arguments, name) : nullptr)
        contents.layout = m_programs.layoutOf(argument->use.kernel, argument->use.position).value_or(contents.layout);
    if (!wanted.image.empty() && pixelLayout(wanted.image))
        contents.shape.assign(wanted.image.begin(), wanted.image.begin() + (wanted.image[2] > 1 ? 3 : 2));
    return contents;
}

} // namespace cldeck::workflows
