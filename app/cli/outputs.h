// Applies the rule for output files to a command line, before any work.
#pragma once

#include "core/project/output_rule.h"

#include <functional>

namespace cldeck::cli {

struct Outputs {
    std::vector<OutputPath> paths = {}; // Empty ones are ignored.
    std::vector<fs::path> exports = {}; // Further files, which have no place for a checksum of their own.
};

/// `inputs` is asked only if an output exists already.
Result<> checkOutputs(const Outputs& outputs, const std::function<std::vector<fs::path>()>& inputs, bool force);

/// Has the rule remember the exports that are written while this lives, and forget other files that are.
class OutputWatch {
public:
    explicit OutputWatch(Outputs outputs);
    OutputWatch(const OutputWatch&) = delete;
    OutputWatch& operator=(const OutputWatch&) = delete;
    ~OutputWatch();

private:
    Outputs m_outputs;
    std::map<fs::path, fs::file_time_type> m_times;
};

} // namespace cldeck::cli
