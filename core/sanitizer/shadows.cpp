#include "core/sanitizer/shadows.h"

#include "core/model/check_log.h"

namespace cldeck::sanitizer {
namespace {

std::uint64_t wordsUpTo(std::uint64_t end)
{
    return (end + checklog::shadowWord - 1) / checklog::shadowWord;
}

} // namespace

void Shadows::watch(cl_mem buffer, std::uint64_t size)
{
    forget(buffer);
    const std::scoped_lock lock(m_mutex);
    m_watched[buffer] = {wordsUpTo(size)};
}

std::pair<cl_mem, std::uint64_t> Shadows::rootOf(cl_mem memory) const
{
    const auto query = m_host.cl.clGetMemObjectInfo;
    auto* parent = infoOf<cl_mem>(query, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
    return parent != nullptr ? std::pair(parent, infoOf<std::size_t>(query, memory, CL_MEM_OFFSET))
                             : std::pair(memory, std::size_t{0});
}

void Shadows::noteWritten(cl_mem memory, std::uint64_t offset, std::uint64_t size)
{
    const auto [root, origin] = rootOf(memory);
    std::uint64_t start = (origin + offset) / checklog::shadowWord;
    std::uint64_t end = wordsUpTo(origin + offset + size);
    std::unique_lock lock(m_mutex);
    const auto watched = m_watched.find(root);
    if (watched == m_watched.end())
        return;
    auto& written = watched->second.written;
    for (auto next = written.upper_bound(end); next != written.begin() && std::prev(next)->second >= start;) {
        start = std::min(start, std::prev(next)->first);
        end = std::max(end, std::prev(next)->second);
        next = written.erase(std::prev(next));
    }
    written[start] = end;
    if (start > 0 || end < watched->second.words)
        return;
    lock.unlock();
    forget(root);
}

bool Shadows::forget(cl_mem buffer)
{
    decltype(m_watched)::node_type gone;
    const std::scoped_lock lock(m_mutex);
    gone = m_watched.extract(buffer);
    return !gone.empty();
}

void Shadows::forgetAll()
{
    decltype(m_watched) gone;
    const std::scoped_lock lock(m_mutex);
    gone.swap(m_watched);
}

bool Shadows::fill(const OwnQueue& own, cl_mem shadow, std::uint64_t start, std::uint64_t end, char value) const
{
    // Long patterns are much quicker on some drivers.
    constexpr std::uint64_t bulk = 128;
    const Bytes pattern(bulk, value);
    const std::uint64_t first = std::min(end, (start + bulk - 1) / bulk * bulk);
    const std::uint64_t last = std::max(first, end / bulk * bulk);
    const auto part = [&](std::uint64_t from, std::uint64_t to, std::uint64_t each) {
        return from == to || m_host.cl.clEnqueueFillBuffer(own.queue.get(), shadow, pattern.data(), each, from,
                                                           to - from, 0, nullptr, nullptr) == CL_SUCCESS;
    };
    return part(start, first, 1) && part(first, last, bulk) && part(last, end, 1);
}

Owned<cl_mem> Shadows::prepare(cl_mem buffer, const OwnQueue& own)
{
    std::unique_lock lock(m_mutex);
    const auto found = m_watched.find(buffer);
    if (found == m_watched.end())
        return {};
    Watched watched{found->second.words, std::exchange(found->second.written, {}), found->second.shadow};
    lock.unlock();
    if (watched.shadow && watched.written.empty())
        return watched.shadow;
    bool isReady = watched.shadow != nullptr;
    if (!isReady) {
        watched.shadow =
            sanitizer::own(m_host.cl.clCreateBuffer(own.context, CL_MEM_READ_WRITE, watched.words, nullptr, nullptr),
                           m_host.cl.clReleaseMemObject);
        isReady = watched.shadow && fill(own, watched.shadow.get(), 0, watched.words, 0);
    }
    for (const auto& [start, end] : watched.written)
        isReady = isReady && fill(own, watched.shadow.get(), start, std::min(end, watched.words), 1);
    if (!isReady || readBuffer(m_host, own, watched.shadow.get(), 0, 1).empty()) { // The read waits for the fills.
        forget(buffer);
        return {};
    }
    lock.lock();
    if (const auto still = m_watched.find(buffer); still != m_watched.end())
        still->second.shadow = watched.shadow;
    return watched.shadow;
}

void Shadows::review(cl_mem buffer, const OwnQueue& own)
{
    constexpr std::uint64_t piece = std::uint64_t{1} << 20U;
    std::unique_lock lock(m_mutex);
    const auto found = m_watched.find(buffer);
    if (found == m_watched.end() || !std::has_single_bit(++found->second.launches))
        return;
    const auto [words, shadow] = std::pair(found->second.words, found->second.shadow);
    lock.unlock();
    for (std::uint64_t end = words; end > 0; end -= std::min(end, piece)) {
        const Bytes marks =
            shadow ? readBuffer(m_host, own, shadow.get(), end - std::min(end, piece), std::min(end, piece)) : Bytes();
        if (marks.empty() || marks.find('\0') != Bytes::npos)
            return;
    }
    forget(buffer);
}

} // namespace cldeck::sanitizer
