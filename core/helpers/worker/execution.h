// One plan on the device: its variables, its kernels, and the passes through its steps.
#pragma once

#include "core/helpers/worker/memory.h"
#include "core/helpers/worker/run_checks.h"
#include "core/model/host_data.h"

#include <map>
#include <memory>

namespace cldeck {

class Execution {
public:
    /// What tells one candidate of a search from the others that share these variables.
    struct Variant {
        Programs programs;
        std::vector<LaunchPlan> launches;
        std::vector<StepPlan> steps;
        std::vector<cl::Kernel> kernels = {};
    };

    /// Makes no driver call yet.
    static Result<std::unique_ptr<Execution>> create(OpenDevice device, RunPlan plan, Announce announce);

    /// The allocations that a later plan's variables can take over, by variable. A new one costs a fault for each page.
    [[nodiscard]] std::vector<cl::Buffer> allocationsFor(const RunPlan& later, const OpenDevice& device) const;
    void reuse(std::vector<cl::Buffer> allocations) { m_allocations = std::move(allocations); }

    /// Has run() launch instrumented kernels. There is a source for each program.
    void checkWith(sanitizer::Sanitizer& sanitizer, std::vector<InstrumentRequest> sources)
    {
        m_checks.emplace(sanitizer, std::move(sources), m_plan.launches.size());
    }
    /// The checked run. Afterwards data() holds the results.
    Result<protocol::Ran> run(const Programs& programs);
    protocol::Repeated repeat(const protocol::Repeat& request);

    /// Like run() and repeat() above, but with the variant's launches and without printed output.
    Result<protocol::Ran> run(Variant& variant);
    protocol::Repeated repeat(Variant& variant, std::uint64_t repeats);

    /// After run(): the driver's local size for the first launch, by cl_khr_suggested_local_work_size. Empty if it
    /// suggests none.
    Sizes suggestedLocalSize();

    [[nodiscard]] const RunPlan& plan() const { return m_plan; }
    [[nodiscard]] HostData& data() { return *m_data; }

private:
    template <typename T = void>
    using Outcome = tl::expected<T, Refusal>;
    using Samples = std::vector<std::vector<Sample>>;

    Execution(OpenDevice device, RunPlan plan, Announce announce);

    void exchange(Variant& variant);
    Outcome<> createDeviceQueue();
    Outcome<> createVariables();
    Result<protocol::Ran> runOnce(const Programs& programs);
    Outcome<> runChecked(const Programs& programs, protocol::Ran& ran);
    Outcome<> warmUp();
    Outcome<> writeGuards(GuardPattern pattern);
    Outcome<> recheckGuards(protocol::Ran& ran);
    [[nodiscard]] bool needsRestoring(std::size_t buffer) const;
    void keepPristineCopies();
    Outcome<> restore(bool everything);
    /// `overrun` is null in a pass that looks at no guard.
    Outcome<> pass(Samples& samples, std::optional<Overrun>* overrun);
    [[nodiscard]] std::vector<sanitizer::KernelArgument> argumentsOf(std::size_t index) const;
    Outcome<> setArguments(std::size_t index);
    /// Returns a null event if the launch is still to be made.
    cl::Event launchInstrumented(std::size_t index, std::uint64_t stepsBefore);
    Outcome<> launch(std::size_t index, std::uint64_t stepsBefore, std::vector<Sample>& samples);
    Outcome<> move(const StepPlan& step);
    Outcome<> finish(std::optional<std::uint64_t> launch = {});
    std::optional<Overrun> findOverrun(std::size_t launch);
    [[nodiscard]] Outcome<> outcomeFor(std::size_t buffer, cl_int status) const;

    OpenDevice m_device;
    RunPlan m_plan;
    Announce m_announce;
    std::unique_ptr<HostData> m_data;
    cl::CommandQueue m_deviceQueue;
    std::vector<std::unique_ptr<DeviceMemory>> m_memory;             // By variable. A swap exchanges two.
    std::map<std::size_t, std::unique_ptr<DeviceMemory>> m_pristine; // Initial contents, on the device.
    std::vector<cl::Kernel> m_kernels;                               // By launch.
    std::vector<cl::Buffer> m_allocations;                           // Until the variables are created.
    std::optional<RunChecks> m_checks;
    bool m_disturbed = false; // Whether a variant may have changed what is meant to be constant.
};

} // namespace cldeck
