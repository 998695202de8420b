#include "core/recorder/block_store.h"

#include "core/recorder/process.h"

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

#include <map>

namespace cldeck::recorder {
namespace {

struct KnownBlocks {
    std::mutex mutex;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> records;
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

/// Returns its record, or 0.
std::uint64_t storeBlock(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    const std::pair key(hash.low64, hash.high64);
    if (const std::uint64_t known = Locked<KnownBlocks>()->records[key]; known != 0)
        return known;
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size) != 0 || !spend(size))
        return 0;
    const std::uint64_t record = stream().write(trace::Code::Block, trace::Blob{packed.data(), size});
    return Locked<KnownBlocks>()->records[key] = record;
}

} // namespace

bool isBudgetSpent()
{
    return (trace::shared(traceHeader()->state) & trace::budgetSpent) != 0 ||
           trace::shared(traceHeader()->stopCause) != 0;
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
