// Sums up what the instrumented launches of a plan find, over all of their iterations.
#pragma once

#include "core/helpers/worker/instrumenting.h"

namespace cldeck {

class RunChecks {
public:
    RunChecks(sanitizer::Sanitizer& sanitizer, std::vector<InstrumentRequest> sources, std::size_t launches);

    void setProgram(std::size_t launch, std::size_t program) { m_programOf.at(launch) = program; }
    /// The launch's id is its index. Returns a null event if it is still to be made, as it is.
    cl::Event launch(const sanitizer::Launch& launch, std::uint64_t stepsBefore);

    [[nodiscard]] const std::vector<protocol::CheckedLaunch>& launches() const { return m_launches; }

private:
    sanitizer::Sanitizer& m_sanitizer;
    std::vector<sanitizer::CheckedProgram> m_programs;
    std::vector<std::size_t> m_programOf;
    std::vector<protocol::CheckedLaunch> m_launches;
};

} // namespace cldeck
