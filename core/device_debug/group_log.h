// The records that the work-items of one work-group have logged.
#pragma once

#include "core/protocol/log_legend.h"

#include <memory>

namespace cldeck {

struct LogRecord {
    const LogSite* site = nullptr; // Null at the end of the log.
    std::uint32_t number = 0;      // Of the site.
    std::string_view payload = {};

    [[nodiscard]] std::uint64_t word(std::size_t index) const;
    /// What a Value, Store or Result has logged of its value.
    [[nodiscard]] std::string_view value() const;
};

struct ItemLog {
    Sizes item;
    std::string_view records = {};
    std::uint64_t words = 0; // The room that all of its records need.
    bool isCut = false;      // Whether it had less.
};

struct GroupLog {
    std::shared_ptr<const LogLegend> legend;
    std::shared_ptr<const Bytes> buffer;
    std::vector<std::uint64_t> argumentBytes = {}; // Of the memory that each argument points to.
    std::vector<ItemLog> items = {};

    /// Reads the work-item's record at `offset`, and moves that past it.
    LogRecord read(std::size_t item, std::size_t& offset) const;
    [[nodiscard]] std::uint64_t mostWords() const;
};

} // namespace cldeck
