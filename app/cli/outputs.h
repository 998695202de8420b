// Checks a command's output files against the overwrite rule (core/project/output_rule.h), before any work.
#pragma once

#include "core/project/output_rule.h"

#include <functional>

namespace cldeck::cli {

struct Outputs {
    std::vector<OutputPath> paths = {}; // Empty paths are ignored.
    std::vector<fs::path> exports = {}; // Further outputs, whose format has no place for an embedded checksum.
};

/// `inputs` is called only if an output exists already.
Result<> checkOutputs(const Outputs& outputs, const std::function<std::vector<fs::path>()>& inputs, bool force);

/// On destruction, saves the checksum of each export written meanwhile, and drops that of any other output written.
class OutputWatch {
public:
    explicit OutputWatch(Outputs outputs);
    OutputWatch(const OutputWatch&) = delete;
    OutputWatch& operator=(const OutputWatch&) = delete;
    ~OutputWatch();

private:
    Outputs m_outputs;
    std::map<fs::path, std::pair<fs::file_time_type, std::uintmax_t>> m_stamps;
};

} // namespace cldeck::cli
