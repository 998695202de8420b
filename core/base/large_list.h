// A list of millions of plain values. It grows without copying, in blocks that the system can give as huge pages.
#pragma once

#include <memory>
#include <vector>

namespace cldeck {

constexpr std::size_t largeBlockSize = std::size_t{2} << 20U;

/// Without huge pages, page faults take a third of the time of filling it.
void* allocateLargeBlock(bool hugePages);
void freeLargeBlock(void* block);

template <typename T>
class LargeList {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    T& operator[](std::size_t index) { return m_blocks[index / perBlock].get()[index % perBlock]; }
    const T& operator[](std::size_t index) const { return m_blocks[index / perBlock].get()[index % perBlock]; }

    void append(const T& item)
    {
        if (m_size % perBlock == 0)
            m_blocks.emplace_back(static_cast<T*>(allocateLargeBlock(m_size > 0)), freeLargeBlock);
        std::construct_at(&(*this)[m_size++], item);
    }

private:
    static constexpr std::size_t perBlock = largeBlockSize / sizeof(T);

    std::vector<std::unique_ptr<T, void (*)(void*)>> m_blocks;
    std::size_t m_size = 0;
};

} // namespace cldeck
