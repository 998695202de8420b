#include "core/trace/ledger/memory_history.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/ledger/commands.h"

#include <cmath>

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::none;

/// The snapshots of one call that overlap the memory, with those from before the call first.
std::vector<MemoryState::Patch> patchesOf(const Ledger& ledger, MemoryIndex index, CallIndex call)
{
    const trace::Trace& trace = ledger.trace();
    const auto& memories = ledger.memory().all();
    const Memory& memory = memories[index];
    std::vector<MemoryState::Patch> patches;
    for (const trace::Record& note : trace.notesOf(call)) {
        if (!note.is(trace::Code::Snapshot))
            continue;
        trace::Snapshot snapshot = trace::readSnapshot(note.fields);
        const bool isNew = memories[memory.root].created == call && snapshot.handle == memories[memory.root].handle;
        const MemoryIndex taken =
            isNew || (memory.object == none && snapshot.handle == memory.handle)
                ? memory.root
                : ledger.memory().ofObject(trace.processOf(call).handles.find(snapshot.handle, call));
        if (taken == none || memories[taken].root != memory.root)
            continue;
        const std::uint64_t first = memories[taken].offset + snapshot.offset;
        if (first >= memory.offset + memory.size || first + snapshot.size <= memory.offset)
            continue;
        const bool after = snapshot.after;
        patches.insert(after ? patches.end() : patches.begin(),
                       {std::move(snapshot), static_cast<std::int64_t>(first - memory.offset), call});
    }
    return patches;
}

/// A trace with only inputs lacks what launches, copies and fills leave. Older recorders took no snapshot of a
/// read-only buffer after a launch, though the launch may have changed it.
bool lacksResult(const Ledger& ledger, MemoryIndex index, const MemoryUse* use,
                 const std::vector<MemoryState::Patch>& patches)
{
    if (use == nullptr || !use->writes || (!patches.empty() && patches.back().snapshot.after))
        return false;
    // What has been recorded may lie in another part of the same buffer.
    const Memory& memory = ledger.memory().all()[index];
    const Memory& used = ledger.memory().all()[use->memory];
    const auto taken = snapshotsOf(ledger.trace(), use->call);
    return !patches.empty() || (used.offset < memory.offset + memory.size && memory.offset < used.offset + used.size &&
                                std::ranges::count(taken, used.handle, &trace::Snapshot::handle) == 0);
}

/// The part of a patch's bytes that lies within the memory, and where it starts there.
std::pair<std::string_view, std::size_t> clipped(std::string_view bytes, std::int64_t offset, std::uint64_t size)
{
    const auto start = std::min<std::uint64_t>(static_cast<std::uint64_t>(std::max<std::int64_t>(offset, 0)), size);
    bytes.remove_prefix(offset < 0 ? std::min<std::size_t>(0 - static_cast<std::size_t>(offset), bytes.size()) : 0);
    return {bytes.substr(0, size - start), start};
}

} // namespace

std::span<const MemoryUse> usesOf(const Ledger& ledger, MemoryIndex memory)
{
    return ledger.memory().all()[ledger.memory().all()[memory].root].uses;
}

const MemoryUse* useAt(const Ledger& ledger, MemoryIndex memory, CallIndex call)
{
    const auto uses = memory != none ? usesOf(ledger, memory) : std::span<const MemoryUse>();
    const auto use = std::ranges::lower_bound(uses, call, {}, &MemoryUse::call);
    return use != uses.end() && use->call == call ? &*use : nullptr;
}

std::vector<MemoryIndex> memoriesOf(const Ledger& ledger, CallIndex call)
{
    const trace::Trace& trace = ledger.trace();
    const auto& all = ledger.memory().all();
    std::vector<MemoryIndex> found;
    const auto add = [&found](MemoryIndex memory) {
        if (memory != none && !holds(found, memory))
            found.push_back(memory);
    };
    if (const auto made = std::ranges::lower_bound(all, call, {}, &Memory::created);
        made != all.end() && made->created == call)
        add(static_cast<MemoryIndex>(made - all.begin()));
    std::vector<CallIndex> calls = argumentsOfLaunch(trace, call);
    calls.push_back(call);
    std::erase(calls, none);
    for (const CallIndex one : calls) {
        const CallText text(trace, one);
        for (std::size_t index = 0; index < text.values().function.count; ++index) {
            for (const trace::ObjectIndex object : text.argument(index).objects)
                add(ledger.memory().ofObject(object));
            if (text.values().function.places[index].meaning == Meaning::Pointer)
                add(ledger.memory().atPastAddress(call, text.values().arguments[index].number()));
        }
    }
    return found;
}

MemoryState stateAt(const Ledger& ledger, MemoryIndex memory, CallIndex call, bool after)
{
    constexpr std::ptrdiff_t useLimit = 4096;
    MemoryState state{ledger.memory().all()[memory].size};
    std::map<std::int64_t, std::int64_t> known; // The end of each known range, by its start.
    bool lost = false;
    const auto take = [&](CallIndex at) {
        auto patches = patchesOf(ledger, memory, at);
        lost = (at != call || after) && lacksResult(ledger, memory, useAt(ledger, memory, at), patches);
        if (lost)
            return;
        for (auto patch = patches.rbegin(); patch != patches.rend() && !state.whole; ++patch) {
            if (at == call && patch->snapshot.after && !after)
                continue;
            std::int64_t& end = known[patch->offset];
            end = std::max(end, patch->offset + static_cast<std::int64_t>(patch->snapshot.size));
            std::int64_t reached = 0;
            for (auto stretch = known.begin(); stretch != known.end() && stretch->first <= reached; ++stretch)
                reached = std::max(reached, stretch->second);
            state.whole = std::cmp_greater_equal(reached, state.size);
            state.patches.push_back(std::move(*patch));
        }
    };
    take(call);
    const auto uses = usesOf(ledger, memory);
    const auto behind = std::ranges::lower_bound(uses, call, {}, &MemoryUse::call);
    for (auto use = behind; use != uses.begin() && !state.whole && !lost && behind - use < useLimit;)
        take((--use)->call);
    std::ranges::reverse(state.patches);
    state.isLost = lost;
    return state;
}

Result<Bytes> assemble(const trace::RecordReader& reader, const MemoryState& state)
{
    constexpr std::uint64_t limit = 4096 * mebibyte;
    if (state.size > limit)
        return badInput(Message::tr("The data is larger than the limit of %1.").with(formatBytes(limit)));
    Bytes bytes;
    for (const auto& [snapshot, offset, call] : state.patches) {
        CLDECK_TRY(Bytes contents, trace::readContents(reader, snapshot));
        if (offset == 0 && contents.size() == state.size) {
            bytes = std::move(contents);
            continue;
        }
        const auto [part, start] = clipped(contents, offset, state.size);
        bytes.resize(state.size);
        bytes.replace(start, part.size(), part);
    }
    bytes.resize(state.size);
    return bytes;
}

std::vector<MemoryIndex> aliasesOf(const MemoryLedger& memories, MemoryIndex memory)
{
    const auto& all = memories.all();
    const auto isAlias = [&all](MemoryIndex image) {
        const MemoryIndex viewed = all[image].viewed;
        return viewed != none && (all[image].image[1] == 1 || all[image].size == all[viewed].size);
    };
    std::vector aliases = {isAlias(memory) ? all[memory].viewed : memory};
    for (MemoryIndex image = aliases.front(); image < all.size(); ++image) {
        if (all[image].viewed == aliases.front() && isAlias(image))
            aliases.push_back(image);
    }
    return aliases;
}

MemoryState changesOf(const Ledger& ledger, MemoryIndex memory)
{
    std::set<std::pair<CallIndex, MemoryIndex>> uses;
    for (const MemoryIndex alias : aliasesOf(ledger.memory(), memory)) {
        for (const MemoryUse& use : usesOf(ledger, alias))
            uses.emplace(use.call, alias);
    }
    MemoryState changes{ledger.memory().all()[memory].size};
    for (const auto& [call, alias] : uses) {
        for (MemoryState::Patch& patch : patchesOf(ledger, alias, call)) {
            if (changes.patches.empty() || changes.patches.back().snapshot.blocks != patch.snapshot.blocks)
                changes.patches.push_back(std::move(patch));
        }
    }
    return changes;
}

Result<std::optional<FirstNan>> findFirstNan(const trace::RecordReader& reader, const MemoryState& changes,
                                             const Layout& layout, const std::stop_token& stop)
{
    for (const auto& [snapshot, offset, call] : changes.patches) {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        CLDECK_TRY(const Bytes contents, trace::readContents(reader, snapshot));
        auto [part, start] = clipped(contents, offset, changes.size);
        const std::size_t skipped = std::min((layout.size - (start % layout.size)) % layout.size, part.size());
        CLDECK_TRY(const Answer answer,
                   answerQuery({.kind = Query::Kind::FindValue, .layout = layout, .value = std::nan("")},
                               {part.substr(skipped)}));
        if (answer.found)
            return FirstNan{call, snapshot.after, ((start + skipped) / layout.size) + *answer.found};
    }
    return std::nullopt;
}

Result<std::optional<LastChange>> findLastChange(const trace::RecordReader& reader, const MemoryState& changes,
                                                 CallIndex call, std::uint64_t offset, std::uint64_t size)
{
    std::optional<LastChange> found;
    std::vector<std::uint64_t> seen;
    for (auto patch = changes.patches.rbegin(); patch != changes.patches.rend(); ++patch) {
        const trace::Snapshot& snapshot = patch->snapshot;
        const std::uint64_t at = offset - static_cast<std::uint64_t>(patch->offset);
        if (patch->call > call || at >= snapshot.size || size > snapshot.size - at ||
            (at + size - 1) / trace::blockSize >= snapshot.blocks.size())
            continue;
        const std::uint64_t first = at / trace::blockSize;
        const auto blocks = std::span(snapshot.blocks).subspan(first, ((at + size - 1) / trace::blockSize) + 1 - first);
        if (!std::ranges::equal(blocks, seen) || !found) {
            seen.assign(blocks.begin(), blocks.end());
            const std::uint64_t start = first * trace::blockSize;
            CLDECK_TRY(
                const Bytes bytes,
                trace::readContents(reader, {.size = std::min(blocks.size() * trace::blockSize, snapshot.size - start),
                                             .blocks = seen}));
            if (found && bytes.compare(at - start, size, found->value) != 0)
                return found;
            found = LastChange{0, false, bytes.substr(at - start, size)};
        }
        std::tie(found->call, found->isBefore) = std::pair(patch->call, !snapshot.after);
    }
    return found;
}

std::optional<MemoryUse> bindingNear(const Ledger& ledger, MemoryIndex memory, CallIndex call)
{
    // A launch that failed, or that is stopped at a breakpoint, is not among the memory's uses.
    const std::vector<CallIndex> settings = argumentsOfLaunch(ledger.trace(), call);
    for (std::size_t position = 0; position < settings.size(); ++position) {
        if (settings[position] != none && holds(memoriesOf(ledger, settings[position]), memory)) {
            const CallText launch(ledger.trace(), call);
            return MemoryUse{call, memory, launch.objectOf(launch.values()["kernel"].number()),
                             static_cast<std::uint16_t>(position)};
        }
    }
    const auto uses = usesOf(ledger, memory);
    const std::ptrdiff_t here = std::ranges::lower_bound(uses, call, {}, &MemoryUse::call) - uses.begin();
    for (std::ptrdiff_t distance = 0; distance < 1000; ++distance) {
        for (const std::ptrdiff_t index : {here + distance, here - distance - 1}) {
            if (index >= 0 && index < std::ssize(uses) && uses.begin()[index].kernel != none)
                return uses.begin()[index];
        }
    }
    return std::nullopt;
}

std::vector<MemoryIndex> liveAllocationsAt(const Ledger& ledger, CallIndex call)
{
    const auto& all = ledger.memory().all();
    std::vector<MemoryIndex> holders;
    for (MemoryIndex index = 0; index < all.size() && all[index].created <= call; ++index) {
        if (!all[index].isView && call < all[index].freed)
            holders.push_back(index);
    }
    std::ranges::sort(holders, {}, [&all](MemoryIndex index) { return std::pair(~all[index].size, index); });
    return holders;
}

} // namespace cldeck
