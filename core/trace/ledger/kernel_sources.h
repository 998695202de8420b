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

/// What libclang needs in order to read a build's source as its device's compiler has. Nothing without a source.
std::optional<protocol::Describe> describeRequestOf(const trace::Trace& trace, trace::CallIndex build);
/// Whether libclang may read it otherwise, since a condition names a macro that only the driver's compiler can tell.
bool tellsCompilersApart(const protocol::Describe& request);

class SourceFinder {
public:
    /// Programs beyond the limit have no source.
    explicit SourceFinder(const trace::Trace& trace, std::size_t limit = 64) : m_trace(trace), m_limit(limit) {}

    /// The kernel must have a signature.
    KernelSource sourceOf(trace::ObjectIndex kernel);

private:
    const trace::Trace& m_trace;
    std::size_t m_limit;
    std::map<trace::CallIndex, std::shared_ptr<const protocol::Describe>> m_programs;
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
