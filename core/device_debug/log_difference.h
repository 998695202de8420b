// Compares one work-item's records in two logs: of two devices, or of two launches on one.
#pragma once

#include "core/device_debug/group_log.h"

namespace cldeck {

struct LogDifference {
    std::size_t offset = 0;                  // Of the record, in the first log.
    std::array<std::uint32_t, 2> sites = {}; // 0 where the work-item has finished.
    /// Empty if the work-item goes on to different statements.
    std::array<std::string, 2> values = {};
    bool isInTarget = false; // Whether `values` are the elements that are written, such as "o[1]".
};

struct LogComparison {
    std::optional<LogDifference> rounding = {};   // The first difference, if rounding explains it.
    std::optional<LogDifference> difference = {}; // The first that it does not.
    std::uint64_t values = 0;                     // How many were compared.
    bool isCut = false;                           // Whether a log ended before its work-item did.
};

/// An address counts as its place in an argument or a variable. Whole structs and what atomic objects hold are left
/// out, since those differ without a fault.
LogComparison compareLogs(const GroupLog& first, const GroupLog& second, std::size_t item);
/// The offset of the work-item's first record with a NaN or an infinity, among the sites that `isWanted` accepts.
std::optional<std::size_t> findNonFinite(const GroupLog& log, std::size_t item,
                                         const std::function<bool(std::uint32_t site)>& isWanted);

} // namespace cldeck
