#include "core/profiling/device_counts.h"

#include "core/base/lookup.h"
#include "core/kernel_debug/driver_local_size.h"
#include "core/kernel_debug/geometry.h"
#include "core/kernel_debug/plain_run.h"
#include "core/profiling/access_pattern.h"
#include "core/project/sizes.h"
#include "core/run/device_steps.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck {
namespace {

/// Turns the numbers of a counting launch into the costs of lines.
class CountReader {
public:
    CountReader(const counting::Legend& legend, const RawCounts& raw, std::function<Location(const SourceLine&)> locate,
                LaunchCost& into)
        : m_legend(legend), m_raw(raw), m_locate(std::move(locate)), m_launch(into), m_inner(legend.regions.size()),
          m_operations(legend.regions.size())
    {
        for (std::uint32_t region = 0; region < legend.regions.size(); ++region) {
            if (const auto within = legend.regions[region].within)
                m_inner.at(*within).push_back(region);
        }
    }

    /// `pixelSize` gives 0 for an image that it does not know.
    void readRegions(const std::function<std::uint64_t(const std::string&)>& pixelSize)
    {
        for (std::size_t index = 0; const counting::Region& region : m_legend.regions) {
            const std::uint64_t runs = m_raw.totals.at(index++);
            if (region.hasUnplacedAccess && runs > 0)
                addGap(Message::tr("accesses through generic pointers, whose address space is not known"));
            for (const counting::Cost& cost : region.costs) {
                std::uint64_t globalBytes = cost.globalBytes;
                for (const std::string& image : cost.pixels) {
                    globalBytes += pixelSize(image);
                    if (pixelSize(image) == 0 && runs > 0)
                        addGap(Message::tr("the bytes of images that the kernel passes to a function"));
                }
                LineCost& line = lineAt(cost.line);
                line.counts += {0,
                                runs * cost.operations,
                                runs * cost.flops,
                                runs * globalBytes,
                                runs * cost.localBytes,
                                runs * cost.atomics};
                line.counts.executions = std::max(line.counts.executions, region.countsElements ? 0 : runs);
                line.promotedFlops += runs * cost.promotedFlops;
            }
        }
    }

    void readBranches(std::uint64_t lanes)
    {
        for (std::size_t index = 0; index < m_legend.branches.size(); ++index) {
            const counting::Branch& branch = m_legend.branches[index];
            const std::uint64_t visits = m_raw.ofBranch(index, counting::Visits);
            const std::uint64_t divergent = m_raw.ofBranch(index, counting::Divergent);
            const std::uint64_t taken = m_raw.ofBranch(index, counting::Taken);
            const std::uint64_t windows = m_raw.ofBranch(index, counting::Windows);
            LineCost& line = lineAt(branch.line);
            line.counts.branches += visits;
            line.counts.divergentBranches += divergent;
            if (m_raw.ofBranch(index, counting::WindowsNeeded) > windows) {
                addGap(Message::tr("divergence after a work-item's first %1 visits of a branch")
                           .with(windows * counting::visitsInWindow));
            } else if (divergent > 0) {
                // The lanes that come to the branch, on average. Those that have left a loop wait for the others.
                const double arriving = runsOf(branch.region) / static_cast<double>(visits);
                if (branch.isLoop)
                    line.idleOperations +=
                        operationsIn(branch.whenTrue) * ((static_cast<double>(lanes) / arriving) - 1);
                else
                    line.idleOperations +=
                        idleIn(branch.whenTrue, taken, arriving) +
                        (branch.whenFalse ? idleIn(*branch.whenFalse, visits + divergent - taken, arriving) : 0);
            }
        }
        for (const auto& [line, region] : m_legend.switches) {
            if (runsOf(region) > 0)
                addGap(Message::tr("divergence at the switch on line %1").with(m_locate(line).line));
        }
    }

    void readAccesses(const DeviceTraits& device)
    {
        for (std::size_t index = 0;
             const LineCounts& pattern : accessPatternsOf(m_legend, m_raw, device, m_launch.coverage.groupsTotal))
            lineAt(m_legend.accesses[index++].line).counts += pattern;
        for (std::size_t index = 0; index < m_legend.atomics.size(); ++index) {
            const counting::Access& atomic = m_legend.atomics[index];
            const Contention found{m_raw.totals.at(atomic.region),
                                   m_raw.totals.at(m_raw.layout.firstAddressTotal + index),
                                   m_raw.ofAtomic(index, counting::MostOnAddress),
                                   m_raw.ofAtomic(index, counting::MostOfItem), atomic.isLocal};
            if (Contention& known = lineAt(atomic.line).contention; found.mostOnAddress > known.mostOnAddress)
                known = found;
        }
        if (m_raw.header[counting::TableIsFull] != 0)
            addGap(Message::tr("contention on some addresses, since atomic operations go to millions"));
    }

private:
    LineCost& lineAt(const SourceLine& line) { return m_launch.lineAt(m_locate(line)); }
    [[nodiscard]] double runsOf(std::uint32_t region) const { return static_cast<double>(m_raw.totals.at(region)); }

    void addGap(const Message& gap)
    {
        if (m_launch.coverage.gaps.size() < 12 && !holds(m_launch.coverage.gaps, gap))
            m_launch.coverage.gaps.push_back(gap);
    }

    /// Those of the region, of the regions within it, and its share of those of the functions that it calls.
    double operationsIn(std::uint32_t region)
    {
        if (const std::optional<double> known = m_operations.at(region))
            return *known;
        m_operations[region] = 0; // Overloads of one name look like recursion.
        double sum = 0;
        for (const counting::Cost& cost : m_legend.regions[region].costs)
            sum += runsOf(region) * static_cast<double>(cost.operations);
        for (const std::uint32_t inner : m_inner[region])
            sum += operationsIn(inner);
        for (const std::uint32_t called : m_legend.regions[region].calls)
            sum += operationsIn(called) * runsOf(region) / std::max(runsOf(called), 1.0);
        m_operations[region] = sum;
        return sum;
    }

    double idleIn(std::uint32_t arm, std::uint64_t subGroups, double arriving)
    {
        return operationsIn(arm) *
               std::max((arriving * static_cast<double>(subGroups) / std::max(runsOf(arm), 1.0)) - 1, 0.0);
    }

    const counting::Legend& m_legend;
    const RawCounts& m_raw;
    std::function<Location(const SourceLine&)> m_locate;
    LaunchCost& m_launch;
    std::vector<std::vector<std::uint32_t>> m_inner;
    std::vector<std::optional<double>> m_operations;
};

/// The size of a pixel of the kernel's parameter with this name. For any other name, the size that all its images have.
std::uint64_t pixelSizeOf(const std::string& name, const Kernel& kernel, const LaunchPlan& launch, const RunPlan& plan)
{
    std::set<std::uint64_t> sizes;
    for (std::size_t index = 0; index < std::min(kernel.parameters.size(), launch.arguments.size()); ++index) {
        if (kernel.parameters[index].imageType().empty() || launch.arguments[index].kind != ArgumentPlan::Kind::Buffer)
            continue;
        const std::uint64_t size = plan.buffers.at(launch.arguments[index].number).layout.size;
        if (kernel.parameters[index].name == name)
            return size;
        sizes.insert(size);
    }
    return sizes.size() == 1 ? *sizes.begin() : 0;
}

/// Even a kernel that cannot tell one local size from another accesses memory by sub-groups and groups.
Result<Sizes> localSizeOnDevice(Session& session, const Build& build, const RunPlan& plan, std::size_t launch,
                                const Supervision& supervision)
{
    if (session.device().hasExtension("cl_khr_suggested_local_work_size"))
        return localSizeSuggestedBy(session, build, plan, launch, supervision);
    CLDECK_TRY(
        const auto reporting,
        buildQueryKernel(session, withLocalSizeReports(build.bundle, {plan.launches[launch].kernel}), supervision));
    return localSizeChosenBy(session, *reporting, build, plan, launch, supervision);
}

/// The counters take registers, so the copy may allow only smaller groups, unless it is compiled for this size.
Result<std::shared_ptr<const Build>> fitToLaunch(Session& session, const InstrumentedBuild& copy,
                                                 const LaunchPlan& launch, const Supervision& supervision)
{
    const Kernel* kernel = findNamed(copy.build->kernels, std::string(instrumentedPrefix) + launch.kernel);
    Sizes local = launch.local;
    local.resize(3, 1);
    // NVIDIA's driver gives 256 for any kernel.
    if (kernel == nullptr || kernel->maxWorkGroup >= local[0] * local[1] * local[2])
        return copy.build;
    Bundle bundle = copy.build->bundle;
    for (std::size_t unit = 0; unit < copy.code.units.size(); ++unit)
        bundle.program.units.at(copy.firstUnit + unit)
            .insert(0, fmt::format("#define CLDECK_X {}\n#define CLDECK_Y {}\n#define CLDECK_Z {}\n", local[0],
                                   local[1], local[2]));
    CLDECK_TRY(auto fitted, session.build(std::move(bundle), supervision));
    return fitted->ok ? fitted : copy.build;
}

} // namespace

Result<LaunchCost> countOnDevice(Session& session, const Build& original, RunPlan plan, const LaunchInstance& instance,
                                 const Supervision& supervision)
{
    LaunchPlan& launch = plan.launches.at(instance.launch);
    LaunchCost cost;
    Coverage& coverage = cost.coverage;
    if (launch.local.empty()) {
        const auto chosen = localSizeOnDevice(session, original, plan, instance.launch, supervision);
        if (!chosen && chosen.error().fault == Fault::Stopped)
            return fail(chosen.error());
        launch.local = chosen ? *chosen : localSizeFor(launch);
        cost.hasGuessedSize = !chosen;
        if (!chosen)
            coverage.gaps.push_back(
                Message::tr("the local size that the driver chooses (%1)").with(chosen.error().message));
    }
    Bundle bundle = original.bundle;
    if (session.device().isSimulator()) // The optimiser makes instructions that Oclgrind lacks.
        bundle.program.options += " -cl-opt-disable";
    CLDECK_TRY(const InstrumentedBuild copy,
               buildInstrumented(session, std::move(bundle), launch.kernel, Instrumentation::Counts, {}, supervision));
    const Kernel* kernel = findNamed(original.kernels, launch.kernel);
    if (!copy.build || kernel == nullptr)
        return fail(Fault::Driver, Message::tr("libclang could not read the source."));
    if (!copy.build->ok)
        return fail(Fault::Driver,
                    Message::tr("The driver could not build the counting copy: %1").with(copy.firstError()));
    CLDECK_TRY(const counting::Legend legend, counting::decodeLegend(copy.code.legend));
    // A CPU's driver may keep several copies of each work-item's counters on the stack of one thread.
    const std::uint64_t counterBytes = (8 * legend.regions.size()) + (12 * legend.branches.size());
    if (!session.device().isGpu() && counterBytes * saturatingProduct(launch.local) > mebibyte &&
        kernel->requiredLocal.empty() && !dependsOnLocalSize(original, launch.kernel)) {
        launch.local = localSizeFor({{}, launch.global, {}, {}, {}});
        cost.hasGuessedSize = true;
        coverage.gaps.push_back(Message::tr("the launch's own local size, which is too large for the counters"));
    }
    CLDECK_TRY(const auto build, fitToLaunch(session, copy, launch, supervision));
    const DeviceTraits device = traitsOf(session.device(), kernel);
    // The copy's program has the originals too.
    CLDECK_TRY(PlainRun plain, PlainRun::make(session, *build, plan, instance, supervision));
    CLDECK_TRY(const RawCounts raw, runCounting(session, plan, *build, instance, legend, device.lanes, supervision));
    CLDECK_TRY(const auto change, plain.compareWith(raw.run, defaultTolerance, supervision));
    // Counting changes the order of atomic operations, and a race can go either way.
    if (change && change->isRepeatable && legend.atomics.empty())
        return fail(Fault::Driver,
                    joined(Message::tr("Counting changed the launch's result, so the counts may be wrong."), " ",
                           change->extent));
    if (change)
        coverage.gaps.push_back(
            Message::tr("whether counting kept the result, which depends on the order of work-items"));

    const auto locate = [&](const SourceLine& line) { return copy.locate(original.bundle, line); };
    coverage = {
        launch.kernel, groupCount(launch), groupCount(launch), launch.local, 1, iterationsOf(plan, instance.launch),
        coverage.gaps};
    for (const CheckGap& gap : copy.code.gaps)
        coverage.gaps.push_back(describeGap(gap, locate(gap.line)));
    CountReader reader(legend, raw, locate, cost);
    reader.readRegions([&](const std::string& image) { return pixelSizeOf(image, *kernel, launch, plan); });
    reader.readBranches(std::min(device.lanes, raw.sample.groupSize));
    reader.readAccesses(device);
    cost.place = locate(legend.kernel);
    cost.total();
    return cost;
}

} // namespace cldeck
