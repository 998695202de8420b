// The programs of a replay: as the application built them, and what their source tells about their kernels.
#pragma once

#include "core/dry_run/dry_run.h"
#include "core/supervision/helper.h"
#include "core/trace/format/trace.h"
#include "core/trace/replay/program_variants.h"

namespace cldeck {

class ReplayPrograms {
public:
    ReplayPrograms(const trace::Trace& trace, std::stop_token stop) : m_trace(trace), m_stop(std::move(stop)) {}

    /// From now on, programs have what instrumenting them needs.
    void includeSources() { m_includesSources = true; }
    /// Builds that are alike share a program.
    const protocol::replay::NewProgram& programOf(trace::ObjectIndex kernel,
                                                  ProgramVariant variant = ProgramVariant::Recorded);
    /// Why the device cannot be given that program; or nothing.
    [[nodiscard]] Message obstacleFor(trace::ObjectIndex kernel, trace::CallIndex launch, const Device& device);

    // These read the source, once for each program.
    std::optional<Layout> layoutOf(trace::ObjectIndex kernel, std::size_t position);
    /// As the driver has told it, if the source cannot be read.
    const Parameter& parameterOf(trace::ObjectIndex kernel, std::size_t position);
    bool packsIntegers(trace::ObjectIndex kernel);
    /// False for `none`.
    bool sourceOf(trace::ObjectIndex kernel, bool (DryProgram::*question)(std::string_view) const);
    /// Whether its options or its functions let a device be less accurate than the standard asks otherwise.
    bool hasRelaxedMath(trace::ObjectIndex kernel);

private:
    struct Known {
        protocol::replay::NewProgram program;
        std::map<ProgramVariant, protocol::replay::NewProgram> variants = {};
        std::vector<Kernel> kernels = {};
        std::unique_ptr<DryProgram> functions = {}; // Null until the source has been read.
        std::optional<bool> packsIntegers = {};
    };

    Known& knownOf(trace::ObjectIndex kernel);
    Known& parsedOf(trace::ObjectIndex kernel);

    const trace::Trace& m_trace;
    std::stop_token m_stop;
    bool m_includesSources = false;
    Helper m_language = Helper::languageServer();
    std::map<std::string, Known> m_byDigest;
    std::map<trace::CallIndex, Known*> m_byBuild;
};

/// The options of a trace's builds that are not known to be harmless.
std::vector<std::string> unusualOptionsIn(const trace::Trace& trace);

} // namespace cldeck
