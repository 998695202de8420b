// The source behind a trace's kernels, taken out of the trace so that another thread can have libclang read it.
#pragma once

#include "core/dry_run/dry_run.h"
#include "core/supervision/helper.h"
#include "core/trace/ledger/ledger.h"

namespace cldeck {

struct KernelSource {
    /// Null if the trace has no source, or if that source tells compilers apart, so that libclang may read it
    /// otherwise.
    std::shared_ptr<const protocol::Describe> program;
    Kernel signature;
};

class SourceFinder {
public:
    explicit SourceFinder(const Ledger& ledger) : m_ledger(ledger) {}

    /// The kernel must have a signature.
    KernelSource sourceOf(trace::ObjectIndex kernel);

private:
    const Ledger& m_ledger;
    std::map<trace::ObjectIndex, std::shared_ptr<const protocol::Describe>> m_programs;
};

DryLaunch dryLaunchOf(const trace::Trace& trace, trace::CallIndex launch);

struct ParsedKernel {
    const Kernel& kernel; // With the layouts of its own types.
    const DryProgram& program;
};

/// For one thread at a time.
class SourceReader {
public:
    /// Blocks. Gives nothing unless libclang reads the whole program without an error, and finds the same parameters.
    std::optional<ParsedKernel> read(const KernelSource& source, const std::stop_token& stop);

    /// Why sources could not be read, if the cause is not in them.
    [[nodiscard]] const Message& obstacle() const { return m_obstacle; }

private:
    struct Parsed {
        std::vector<Kernel> kernels;
        std::unique_ptr<DryProgram> program;
    };

    Helper m_language = Helper::languageServer();
    std::map<std::shared_ptr<const protocol::Describe>, Parsed> m_parsed;
    Message m_obstacle;
};

} // namespace cldeck
