// A libFuzzer target for the trace reader, and for all that views ask of a trace.
#include "core/analysis/call_details.h"
#include "core/analysis/call_table.h"
#include "core/analysis/condition.h"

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
    CallSelection(trace, {.object = trace.objects().size() / 2}).advance(UINT64_MAX);
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        (void)CallRow(trace, call, Radix::Decimal);
        (void)detailsOf(trace, call, Radix::Hexadecimal);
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
