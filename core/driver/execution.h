// One plan on the device: its buffers, its kernels with their arguments set, and the passes through its launches.
#pragma once

#include "core/driver/host_data.h"
#include "core/driver/opencl.h"

#include <memory>

namespace cldeck {

class Execution {
public:
    /// Touches no driver yet.
    static Result<std::unique_ptr<Execution>> create(OpenDevice device, RunPlan plan, Announce announce);

    /// The checked run. Afterwards data() holds the results.
    Result<protocol::Ran> run(const cl::Program& program);
    protocol::Repeated repeat(const protocol::Repeat& request);

    [[nodiscard]] const RunPlan& plan() const { return m_plan; }
    [[nodiscard]] const HostData& data() const { return *m_data; }

private:
    template <typename T = void>
    using Outcome = tl::expected<T, Refusal>;

    Execution(OpenDevice device, RunPlan plan, Announce announce);

    Outcome<> runChecked(const cl::Program& program, protocol::Ran& ran);
    Outcome<> allocate();
    Outcome<> bind(const cl::Program& program);
    Outcome<> upload(std::size_t buffer, std::uint64_t offset, std::string_view bytes);
    Outcome<Sample> launch(std::size_t index);
    std::optional<Overrun> findOverrun(std::size_t launch);
    Outcome<> download();
    Outcome<> repeatOnce(std::vector<std::vector<Sample>>& samples);

    OpenDevice m_device;
    RunPlan m_plan;
    Announce m_announce;
    std::unique_ptr<HostData> m_data;
    std::vector<cl::Buffer> m_buffers;
    std::vector<cl::Kernel> m_kernels; // One for each launch.
};

} // namespace cldeck
