// Instruments one kernel, from source to source: preprocess, keep what the kernel leads to, parse, and run a pass.
#pragma once

#include "core/rewriter/syntax.h"

namespace cldeck::rewriter {

/// Fills in the unit's types, variables and functions. `options` are those that decide what its text means.
using SyntaxReader = std::function<Result<>(Unit& unit, const Dialect& dialect, const std::string& options)>;

class Rewriter {
public:
    explicit Rewriter(SyntaxReader read) : m_read(std::move(read)) {}

    Result<Instrumented> instrument(const InstrumentRequest& request);

private:
    /// Returns the questions for the driver, if there are any left.
    Result<std::vector<MacroQuestion>> preprocess(const InstrumentRequest& request);

    SyntaxReader m_read;
    /// The last program. The next request is likely to be for another of its kernels.
    std::string m_digest;
    std::vector<std::shared_ptr<const Outline>> m_outlines;
};

} // namespace cldeck::rewriter
