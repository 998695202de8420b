#include "core/helpers/recorder/block_store.h"

#include "core/helpers/recorder/process.h"

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

#include <map>
#include <memory>

namespace cldeck::recorder {
namespace {

struct KnownBlocks {
    std::mutex mutex;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> records;
    trace::Stream stream;
};

bool spend(std::uint64_t bytes)
{
    const trace::FileHeader& header = *traceHeader();
    if (trace::shared(header.dataUsed).fetch_add(bytes) + bytes <= header.dataBudget)
        return true;
    trace::shared(header.dataUsed) -= bytes;
    trace::shared(header.state) |= trace::budgetSpent;
    return false;
}

/// Returns the offset of the block's record, or 0 on failure.
std::uint64_t storeBlock(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    const std::pair key(hash.low64, hash.high64);
    if (const std::uint64_t known = Locked<KnownBlocks>()->records[key]; known != 0)
        return known;
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    // Each block has a checksum of its own, so that one can be read without the rest of its chunk.
    const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        return 0;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0 || !spend(size))
        return 0;
    const Locked<KnownBlocks> known;
    if (!known->stream.isOpen())
        known->stream.openForBlocks(traceDestination());
    return known->records[key] = known->stream.write(trace::Code::Block, trace::Blob{packed.data(), size});
}

} // namespace

bool wantsContents(bool forLaunch)
{
    const trace::FileHeader& header = *traceHeader();
    const std::uint64_t next = trace::shared(header.launches);
    const bool inRange =
        header.endLaunch == 0 || (next < header.endLaunch && next + (forLaunch ? 1 : 0) > header.firstLaunch);
    const bool spent = (trace::shared(header.state) & trace::budgetSpent) != 0 || trace::shared(header.stopCause) != 0;
    return inRange && !spent && trace::readClock(header.clock) >= trace::shared(header.pausedUntil);
}

void storeSnapshot(const SnapshotLabel& label, const char* bytes)
{
    const Region& region = label.region;
    std::vector<std::uint64_t> blocks;
    for (std::uint64_t at = 0; bytes != nullptr && at < region.size; at += trace::blockSize) {
        blocks.push_back(storeBlock({bytes + at, std::min(trace::blockSize, region.size - at)}));
        if (blocks.back() == 0)
            bytes = nullptr;
    }
    stream().write(trace::Code::Snapshot, label.call, label.after ? 1U : 0U, trace::bitsOf(region.base), region.offset,
                   region.size, trace::List<std::uint64_t>{label.image.data(), label.image.size()},
                   trace::List<std::uint64_t>{bytes != nullptr ? blocks.data() : nullptr, blocks.size()});
}

} // namespace cldeck::recorder
