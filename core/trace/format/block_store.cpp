#include "core/trace/format/block_store.h"

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

#include <functional>
#include <thread>

namespace cldeck::trace {
namespace {

constexpr std::size_t coreLimit = 8;

bool spend(const FileHeader& header, std::uint64_t bytes)
{
    if (shared(header.dataUsed).fetch_add(bytes) + bytes <= header.dataBudget)
        return true;
    shared(header.dataUsed) -= bytes;
    shared(header.state) |= budgetSpent;
    return false;
}

/// Runs the work on this thread and on others, which take none of the application's signals.
void runOnCores(std::size_t cores, const std::function<void()>& work)
{
    const NoCancellation undisturbed;
    std::vector<std::jthread> others;
    if (cores > 1) {
        const auto blocked = blockSignals();
        try {
            while (others.size() + 1 < std::min<std::size_t>(cores, std::thread::hardware_concurrency()))
                others.emplace_back(work);
        } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads do the same work
        }
    }
    work();
}

} // namespace

std::uint64_t BlockStore::storeBlock(std::string_view bytes, void* compressor)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    const std::pair key(hash.low64, hash.high64);
    std::unique_lock lock(m_mutex);
    if (const auto known = m_records.find(key); known != m_records.end())
        return known->second;
    lock.unlock();
    const FileHeader& header = *m_destination->header();
    if ((shared(header.state) & budgetSpent) != 0)
        return 0;
    const std::size_t room = ZSTD_compressBound(bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room); // NOLINT(modernize-avoid-c-arrays)
    const std::size_t size =
        ZSTD_compress2(static_cast<ZSTD_CCtx*>(compressor), packed.get(), room, bytes.data(), bytes.size());
    lock.lock();
    if (const auto known = m_records.find(key); known != m_records.end())
        return known->second;
    if (ZSTD_isError(size) != 0 || !spend(header, size))
        return 0;
    if (!m_stream.isOpen())
        m_stream.openForBlocks(m_destination);
    return m_records[key] = m_stream.write(Code::Block, Blob{packed.get(), size});
}

std::vector<std::uint64_t> BlockStore::store(std::string_view bytes)
{
    std::vector<std::uint64_t> blocks((bytes.size() + blockSize - 1) / blockSize);
    std::atomic<std::size_t> next = 0;
    runOnCores(std::min(blocks.size() / 2, coreLimit), [&] {
        const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> compressor(ZSTD_createCCtx(), ZSTD_freeCCtx);
        if (!compressor)
            return;
        ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel, 1);
        // Each block has a checksum of its own, so that one can be read without the rest of its chunk.
        ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
        for (std::size_t index = next++; index < blocks.size(); index = next++)
            blocks[index] = storeBlock(bytes.substr(index * blockSize, blockSize), compressor.get());
    });
    return blocks;
}

std::optional<std::size_t> unpackBlocks(std::span<const std::string_view> packed, std::span<char> into)
{
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> damaged = packed.size();
    runOnCores(std::min(packed.size() / 2, coreLimit), [&] {
        for (std::size_t index = next++; index < packed.size(); index = next++) {
            const auto rest = into.subspan(std::min(index * blockSize, into.size()));
            const std::size_t size = std::min(rest.size(), blockSize);
            if (size == 0 || ZSTD_decompress(rest.data(), size, packed[index].data(), packed[index].size()) != size)
                damaged = index;
        }
    });
    return damaged < packed.size() ? std::optional(damaged.load()) : std::nullopt;
}

} // namespace cldeck::trace
