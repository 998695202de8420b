// The bytes that a log has written so far, each with the moment and the work-item of its write.
#pragma once

#include "core/protocol/log_legend.h"

#include <array>
#include <unordered_map>

namespace cldeck {

class LoggedMemory {
public:
    struct Cell {
        enum class State : std::uint8_t { Unwritten, NotLogged, Known, Seen }; // Seen after an atomic operation.

        std::uint32_t wave = 0;
        std::uint16_t item = 0;
        State state = State::Unwritten;
        char byte = 0;
    };

    /// `cell` stands for all of them. Each takes its byte from `bytes`, if there are any.
    void write(unsigned space, std::uint64_t address, std::uint64_t size, std::string_view bytes, Cell cell)
    {
        Page* page = nullptr;
        for (std::uint64_t done = 0; done < size; ++done, ++address) {
            if (page == nullptr || address % pageBytes == 0)
                page = &m_pages[keyOf(space, address)];
            cell.byte = done < bytes.size() ? bytes[done] : char{};
            page->at(address % pageBytes) = cell;
        }
    }

    [[nodiscard]] Cell at(unsigned space, std::uint64_t address) const
    {
        const auto page = m_pages.find(keyOf(space, address));
        return page != m_pages.end() ? page->second.at(address % pageBytes) : Cell();
    }

    /// Puts the known bytes from `address` on into `bytes`.
    void overlay(unsigned space, std::uint64_t address, Bytes& bytes) const
    {
        for (const auto& [key, page] : m_pages) {
            for (std::uint64_t index = 0; index < pageBytes && key >> spaceShift == space; ++index) {
                const std::uint64_t offset = (key * pageBytes) + index - address;
                if (offset < bytes.size() && page.at(index).state >= Cell::State::Known)
                    bytes[offset] = page.at(index).byte;
            }
        }
    }

    [[nodiscard]] std::size_t pages() const { return m_pages.size(); }

private:
    static constexpr std::uint64_t pageBytes = 16;
    static constexpr unsigned spaceShift = 60;
    using Page = std::array<Cell, pageBytes>;

    static std::uint64_t keyOf(unsigned space, std::uint64_t address)
    {
        return (address / pageBytes) | (std::uint64_t{space} << spaceShift);
    }

    std::unordered_map<std::uint64_t, Page> m_pages;
};

} // namespace cldeck
