// The profile.json that Intel's dynamic profiler leaves for an FPGA design.
#pragma once

#include "core/base/files.h"
#include "core/base/result.h"
#include "core/model/diagnostic.h"
#include "core/trace/performance/timeline.h"

#include <array>
#include <filesystem>

namespace cldeck {

/// A loop or an access, over all runs of its kernel. Only the figures that apply to its kind are set.
struct FpgaLine {
    std::string kernel;
    Location place;
    std::string kind; // "global read", "channel write", "loop".
    std::string name;
    /// Shares of the cycles, bandwidth in MB/s, and channel depths. fpgaColumns() names them.
    std::array<std::optional<double>, 6> figures = {};
};

struct FpgaColumn {
    const char* key;
    Message title;
    bool isShare = false;

    [[nodiscard]] std::string format(const std::optional<double>& figure) const;
};
std::array<FpgaColumn, 6> fpgaColumns();

struct FpgaProfile {
    std::string board;
    Timeline timeline;
    std::vector<FpgaLine> lines;
};

bool isFpgaProfile(const fs::path& file);
Result<FpgaProfile> readFpgaProfile(const fs::path& file);

} // namespace cldeck
