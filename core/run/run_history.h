// The earlier runs of a project, with what is needed to compare with one and to go back to it.
#pragma once

#include "core/run/run_remarks.h"

namespace cldeck {

struct PastRun {
    std::uint64_t number = 0;
    std::int64_t seconds = 0; // Since 1970.
    std::string kernel;       // Empty for the pipeline.
    std::string device;
    Timing total; // The sum over the launches. It has no samples, and names the kernel if there is only one.
    Agreement agreement = Agreement::Unverified;
    RunDigests digests;
    std::string project; // As formatKeptProject() gives it.
    std::map<fs::path, std::shared_ptr<const std::string>> sources;
    /// Against its predecessor, from timing the two interleaved: 1 for a tie. Nothing unless that has been done.
    std::optional<double> speedUp;
};

class RunHistory {
public:
    static constexpr std::size_t limit = 50;

    /// Empty if none has been kept for that source or project.
    static RunHistory load(const fs::path& opened);
    [[nodiscard]] Result<> save(const fs::path& opened) const;

    /// The oldest first.
    [[nodiscard]] const std::vector<PastRun>& runs() const { return m_runs; }
    /// Gives the run its number, and forgets the oldest beyond the limit.
    void add(PastRun run);
    void setLastSpeedUp(double speedUp) { m_runs.back().speedUp = speedUp; }
    /// The last one before it of the same kernel on the same device. Null if there is none.
    [[nodiscard]] const PastRun* predecessorOf(const PastRun& run) const;

private:
    std::vector<PastRun> m_runs;
};

/// `project` is the whole project, of which `kernel` chose a part.
PastRun pastRunOf(const Project& project, const std::string& kernel, const Build& build, const RunResult& result,
                  RunDigests digests);

/// The run's project, with the file and folder of the one that is open.
Result<Project> projectOf(const PastRun& run, const Project& opened);

struct RunChange {
    std::optional<double> speedUp; // Nothing unless the two are known to do the same work, and their times differ.
    Message text;
    Message evidence;
};
/// Whether the two differ in a way that could change the time. Their own times cannot show that, as the machine's load
/// and clocks drift by more than the intervals of their medians.
bool needsRetiming(const PastRun& before, const PastRun& after);
/// A run without expectations counts as verified if it made the same bytes from the same bytes.
RunChange changeBetween(const PastRun& before, const PastRun& after);
/// A unified diff of the sources and the build options. Empty if they are the same.
std::string differenceBetween(const PastRun& before, const PastRun& after);

} // namespace cldeck
