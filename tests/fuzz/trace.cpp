// A libFuzzer target for the trace reader, and for all that views ask of a trace.
#include "core/base/units.h"
#include "core/trace/calls/call_table.h"
#include "core/trace/calls/condition.h"
#include "core/trace/ledger/memory_history.h"
#include "core/trace/ledger/object_views.h"
#include "core/trace/performance/exports.h"

#include <cstring>

namespace cldeck {
namespace {

void readAll(std::string bytes)
{
    // With their checksums, nearly all changed chunks would be dropped unread.
    for (std::size_t chunk = trace::chunkAlignment;
         chunk + sizeof(trace::ChunkHeader) <= bytes.size() && bytes.size() % 4 != 1; chunk += trace::chunkAlignment)
        std::memset(&bytes[chunk + offsetof(trace::ChunkHeader, checksum)], 0, sizeof(std::uint64_t));
    static const auto folder = TemporaryFolder::create();
    const fs::path file = folder.value().path() / "input.cltrace";
    const auto read = writeScratchFile(file, bytes).and_then([&file] { return trace::Trace::read(file); });
    if (!read)
        return;
    const trace::Trace& trace = **read;
    (void)conditionOf(trace);
    if (const auto hotspots = loadHotspots(file, {}))
        (void)htmlReport(*hotspots, hotspots->timeline.whole, {});
    CallSelection(trace, {.object = trace.objects().size() / 2}).advance(UINT64_MAX);
    Ledger ledger(trace, Ledger::Depth::Views);
    ledger.advance(UINT64_MAX, true);
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        (void)CallRow(trace, call, Radix::Decimal);
        (void)detailsOf(trace, call, Radix::Hexadecimal);
        (void)objectTree(ledger, call, call % 2 == 0, {});
        (void)commandsAt(ledger, call, queuesAt(ledger, call));
        if (const trace::ObjectIndex subject = subjectOf(trace, call); subject != trace::none)
            (void)propertiesOf(ledger, subject, call, Radix::Decimal);
        for (const MemoryIndex memory : memoriesOf(ledger, call)) {
            if (const MemoryState state = stateAt(ledger, memory, call, true); state.size < mebibyte)
                (void)assemble(trace.records(), state);
        }
        for (const CallMemory& memory : memoryOf(trace, call))
            (void)trace::readContents(trace.records(), memory.snapshot);
    }
}

} // namespace
} // namespace cldeck

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    cldeck::readAll({data, data + size});
    return 0;
}
