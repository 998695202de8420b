// Stores the contents of memory in a trace: in blocks, each compressed and written once, within the trace's budget.
#pragma once

#include "core/trace/format/writer.h"

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace cldeck::trace {

/// For any number of threads.
class BlockStore {
public:
    explicit BlockStore(Destination* destination) : m_destination(destination) {}
    BlockStore(const BlockStore&) = delete;
    BlockStore& operator=(const BlockStore&) = delete;
    ~BlockStore() { m_stream.seal(); }

    /// Returns the offsets of the blocks' records. One that could not be stored is 0. Several cores work on many
    /// blocks.
    std::vector<std::uint64_t> store(std::string_view bytes);

private:
    std::uint64_t storeBlock(std::string_view bytes, void* compressor);

    Destination* m_destination;
    std::mutex m_mutex;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> m_records; // By hash.
    Stream m_stream;
};

/// Fills `into` from consecutive blocks. Returns the index of one that is damaged.
std::optional<std::size_t> unpackBlocks(std::span<const std::string_view> packed, std::span<char> into);

} // namespace cldeck::trace
