// Runs one launch of a project on a real device, with some of its work-groups logging what they do.
#pragma once

#include "core/device_debug/group_log.h"
#include "core/kernel_debug/instrumented_launch.h"
#include "core/kernel_debug/plain_run.h"

namespace cldeck {

/// The groups that one launch has logged.
struct LogBatch {
    std::shared_ptr<const Bytes> buffer = {};
    std::uint64_t first = 0;
    std::uint64_t groups = 0;
    std::uint64_t room = 0; // The ulongs of each work-item.

    /// Slots are counted through the groups, each of which has one for every local id, x fastest.
    [[nodiscard]] std::string_view wordsOf(std::uint64_t slot) const;
};

/// Every call blocks. For one thread at a time.
class LaunchLogger {
public:
    /// The log of one work-group takes no more than this.
    static constexpr std::uint64_t limitBytes = std::uint64_t{256} << 20U;

    /// `session` may be null. The logger uses it from now on.
    static Result<std::unique_ptr<LaunchLogger>> open(SimulationInput input, std::shared_ptr<Session> session,
                                                      const Supervision& supervision);

    [[nodiscard]] const SimulationInput& input() const { return m_input; }
    [[nodiscard]] const Build& build() const { return *m_build; }
    [[nodiscard]] const RunPlan& plan() const { return m_plan; }
    [[nodiscard]] const LaunchInstance& instance() const { return m_instance; }
    [[nodiscard]] const LaunchPlan& launch() const { return m_plan.launches.at(m_instance.launch); }
    /// The source location of each site. Empty until the first log.
    [[nodiscard]] const std::vector<Location>& places() const { return m_places; }
    /// What is not logged, and whether logging has changed the launch's result.
    [[nodiscard]] Message caveats() const;
    /// Where the logged launch has written outside a buffer; or nothing.
    [[nodiscard]] const Message& overrun() const { return m_overrun; }

    /// Runs the launch as it is. Without `local`, it gets the size that it has or that the driver chooses.
    Result<> stage(const LaunchInstance& instance, const Sizes& local, const Supervision& supervision);
    /// What a variable holds after the plain launch. Call this before the first log.
    Result<Bytes> resultOf(std::uint64_t buffer, const Supervision& supervision);

    /// From now on, only the probe is logged. False if the launch does not lead to its line.
    Result<bool> placeProbe(std::size_t launch, const ProbePoint& probe, const Supervision& supervision);

    Result<LogBatch> launchLogging(std::uint64_t first, std::uint64_t groups, std::uint64_t room,
                                   const Supervision& supervision);
    /// The start of a group's log. With `withLater`, one launch logs the groups after it too, for the next calls.
    Result<GroupLog> logOf(std::uint64_t group, bool withLater, const Supervision& supervision);
    /// Launches again with room for all of the log, up to the limit. Nothing if `log` has had that much.
    Result<std::optional<GroupLog>> continued(std::uint64_t group, const GroupLog& log, const Supervision& supervision);
    /// Part of what a variable held when the launch began.
    Result<Bytes> readBefore(std::uint64_t buffer, std::uint64_t offset, std::uint64_t size,
                             const Supervision& supervision);

private:
    LaunchLogger(SimulationInput input, std::shared_ptr<Session> session)
        : m_input(std::move(input)), m_session(std::move(session))
    {
    }

    Result<> instrument(const Supervision& supervision);
    Result<> adopt(const InstrumentedBuild& copy, const std::string& kernel);
    Result<> compareWithPlain(const Supervision& supervision);
    [[nodiscard]] GroupLog extract(std::uint64_t group) const;

    SimulationInput m_input;
    std::shared_ptr<Session> m_session;
    std::shared_ptr<const Build> m_build;
    RunPlan m_plan;
    std::map<std::size_t, Message> m_sizeCaveats; // By launch.

    LaunchInstance m_instance;
    std::shared_ptr<const Build> m_plainBuild;
    std::optional<PlainRun> m_plain;
    RunResult m_run; // The last, whose data the worker holds.
    std::map<std::pair<std::uint64_t, std::uint64_t>, Bytes> m_chunksBefore;

    std::string m_instrumentedKernel;
    std::shared_ptr<const Build> m_copy;
    std::shared_ptr<const LogLegend> m_legend;
    std::vector<Location> m_places;
    Message m_gaps;
    Message m_change;
    Message m_overrun;

    LogBatch m_batch; // The last launch's.
    std::uint64_t m_mostWords = 0;
};

} // namespace cldeck
