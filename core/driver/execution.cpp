#include "core/driver/execution.h"

#include "core/base/own_process.h"
#include "core/data/fill.h"

namespace cldeck {
namespace {

tl::expected<void, Refusal> outcomeOf(const char* call, cl_int code, std::optional<std::uint64_t> launch,
                                      std::optional<std::uint64_t> item = {})
{
    if (code != CL_SUCCESS)
        return tl::unexpected(Refusal{call, code, launch, item});
    return {};
}

/// Differs from buffer to buffer, so that copying one guard over another shows too.
Bytes guardPattern(std::size_t buffer, std::uint64_t size)
{
    Bytes pattern(size, '\0');
    for (std::uint64_t at = 0; at < size; ++at)
        pattern[at] = static_cast<char>((splitMix64(buffer, at) % 96) + 16); // Small, finite and positive as floats.
    return pattern;
}

cl_int setArgument(cl::Kernel& kernel, cl_uint index, const ArgumentPlan& argument, std::span<const cl::Buffer> buffers)
{
    switch (argument.kind) {
    case ArgumentPlan::Kind::Buffer:
        return kernel.setArg(index, buffers[argument.number]);
    case ArgumentPlan::Kind::Null:
        return kernel.setArg(index, cl::Buffer());
    case ArgumentPlan::Kind::Local:
        return kernel.setArg(index, cl::Local(argument.number));
    default:
        return kernel.setArg(index, argument.value.size(), argument.value.data());
    }
}

cl::NDRange rangeOf(const Sizes& sizes)
{
    switch (sizes.size()) {
    case 1:
        return {sizes[0]};
    case 2:
        return {sizes[0], sizes[1]};
    case 3:
        return {sizes[0], sizes[1], sizes[2]};
    default:
        return cl::NullRange;
    }
}

} // namespace

#define CLDECK_DRIVE(...)                                                                                              \
    do {                                                                                                               \
        if (auto outcome = (__VA_ARGS__); !outcome)                                                                    \
            return tl::unexpected(std::move(outcome.error()));                                                         \
    } while (false)

Execution::Execution(OpenDevice device, RunPlan plan, Announce announce)
    : m_device(std::move(device)), m_plan(std::move(plan)), m_announce(std::move(announce))
{
}

Result<std::unique_ptr<Execution>> Execution::create(OpenDevice device, RunPlan plan, Announce announce)
{
    std::unique_ptr<Execution> execution(new Execution(std::move(device), std::move(plan), std::move(announce)));
    CLDECK_TRY(auto data, HostData::create(execution->m_plan));
    execution->m_data = std::make_unique<HostData>(std::move(data));
    return execution;
}

Result<protocol::Ran> Execution::run(const cl::Program& program)
{
    protocol::Ran ran;
    if (const auto outcome = runChecked(program, ran); !outcome) {
        ran.refusal = outcome.error();
        return ran;
    }
    for (std::size_t buffer = 0; buffer < m_buffers.size(); ++buffer) {
        if (m_data->changed(buffer))
            ran.changed.push_back(buffer);
    }
    CLDECK_TRY(ran.checks, m_data->check());
    return ran;
}

Execution::Outcome<> Execution::runChecked(const cl::Program& program, protocol::Ran& ran)
{
    CLDECK_DRIVE(allocate());
    CLDECK_DRIVE(bind(program));
    for (std::size_t index = 0; index < m_kernels.size(); ++index) {
        CLDECK_DRIVE(launch(index).map([&](const Sample& sample) { ran.samples.push_back(sample); }));
        if (!ran.overrun)
            ran.overrun = findOverrun(index);
    }
    return download();
}

Execution::Outcome<> Execution::allocate()
{
    for (std::size_t index = 0; index < m_plan.buffers.size(); ++index) {
        const BufferPlan& buffer = m_plan.buffers[index];
        cl_int status = CL_SUCCESS;
        m_announce({"clCreateBuffer"});
        m_buffers.emplace_back(m_device.context, CL_MEM_READ_WRITE, buffer.size() + buffer.guardBytes, nullptr,
                               &status);
        CLDECK_DRIVE(outcomeOf("clCreateBuffer", status, {}, index));
        CLDECK_DRIVE(upload(index, 0, m_data->initial(index)));
        if (buffer.guardBytes > 0)
            CLDECK_DRIVE(upload(index, buffer.size(), guardPattern(index, buffer.guardBytes)));
    }
    return {};
}

Execution::Outcome<> Execution::bind(const cl::Program& program)
{
    for (std::size_t index = 0; index < m_plan.launches.size(); ++index) {
        const LaunchPlan& plan = m_plan.launches[index];
        cl_int status = CL_SUCCESS;
        m_announce({"clCreateKernel"});
        cl::Kernel& kernel = m_kernels.emplace_back(program, plan.kernel.c_str(), &status);
        CLDECK_DRIVE(outcomeOf("clCreateKernel", status, index));
        m_announce({"clSetKernelArg"});
        for (cl_uint argument = 0; argument < plan.arguments.size(); ++argument) {
            status = setArgument(kernel, argument, plan.arguments[argument], m_buffers);
            CLDECK_DRIVE(outcomeOf("clSetKernelArg", status, index, argument));
        }
    }
    return {};
}

Execution::Outcome<> Execution::upload(std::size_t buffer, std::uint64_t offset, std::string_view bytes)
{
    m_announce({"clEnqueueWriteBuffer"});
    const cl_int status =
        m_device.queue.enqueueWriteBuffer(m_buffers[buffer], CL_TRUE, offset, bytes.size(), bytes.data());
    return outcomeOf("clEnqueueWriteBuffer", status, {}, buffer);
}

Execution::Outcome<Sample> Execution::launch(std::size_t index)
{
    const LaunchPlan& plan = m_plan.launches[index];
    m_announce({"clEnqueueNDRangeKernel", plan.kernel});
    cl::Event event;
    const Stopwatch watch;
    const cl_int status = m_device.queue.enqueueNDRangeKernel(
        m_kernels[index], rangeOf(plan.offset), rangeOf(plan.global), rangeOf(plan.local), nullptr, &event);
    CLDECK_DRIVE(outcomeOf("clEnqueueNDRangeKernel", status, index));
    CLDECK_DRIVE(outcomeOf("clFinish", m_device.queue.finish(), index));
    Sample sample{.hostNanoseconds = watch.nanoseconds()};

    cl_int state = CL_COMPLETE;
    event.getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &state);
    CLDECK_DRIVE(outcomeOf("clFinish", std::min(state, CL_COMPLETE), index));
    // A query that fails leaves a zero, which no one will take for a time.
    event.getProfilingInfo(CL_PROFILING_COMMAND_QUEUED, &sample.queued);
    event.getProfilingInfo(CL_PROFILING_COMMAND_SUBMIT, &sample.submitted);
    event.getProfilingInfo(CL_PROFILING_COMMAND_START, &sample.started);
    event.getProfilingInfo(CL_PROFILING_COMMAND_END, &sample.ended);
    return sample;
}

std::optional<Overrun> Execution::findOverrun(std::size_t launch)
{
    for (const ArgumentPlan& argument : m_plan.launches[launch].arguments) {
        if (argument.kind != ArgumentPlan::Kind::Buffer || m_plan.buffers[argument.number].guardBytes == 0)
            continue;
        const BufferPlan& buffer = m_plan.buffers[argument.number];
        const Bytes pattern = guardPattern(argument.number, buffer.guardBytes);
        Bytes found = pattern;
        m_announce({"clEnqueueReadBuffer"});
        m_device.queue.enqueueReadBuffer(m_buffers[argument.number], CL_TRUE, buffer.size(), found.size(),
                                         found.data());
        const auto intact = static_cast<std::uint64_t>(std::ranges::mismatch(found, pattern).in1 - found.begin());
        if (intact < pattern.size())
            return Overrun{launch, argument.number, buffer.count + (intact / buffer.layout.size)};
    }
    return std::nullopt;
}

Execution::Outcome<> Execution::download()
{
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        const std::uint64_t size = m_plan.buffers[index].size();
        cl_int status = CL_SUCCESS;
        m_announce({"clEnqueueMapBuffer"});
        void* mapped =
            m_device.queue.enqueueMapBuffer(m_buffers[index], CL_TRUE, CL_MAP_READ, 0, size, nullptr, nullptr, &status);
        CLDECK_DRIVE(outcomeOf("clEnqueueMapBuffer", status, {}, index));
        m_data->setFinal(index, {static_cast<const char*>(mapped), size});
        m_device.queue.enqueueUnmapMemObject(m_buffers[index], mapped);
    }
    return outcomeOf("clFinish", m_device.queue.finish(), {});
}

Execution::Outcome<> Execution::repeatOnce(std::vector<std::vector<Sample>>& samples)
{
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        if (m_plan.buffers[index].writable || m_data->changed(index))
            CLDECK_DRIVE(upload(index, 0, m_data->initial(index)));
    }
    // A blocking write may return once the driver has copied the bytes, and the transfer would be timed as the launch.
    CLDECK_DRIVE(outcomeOf("clFinish", m_device.queue.finish(), {}));
    for (std::size_t index = 0; index < m_kernels.size(); ++index)
        CLDECK_DRIVE(launch(index).map([&](const Sample& sample) { samples[index].push_back(sample); }));
    return {};
}

protocol::Repeated Execution::repeat(const protocol::Repeat& request)
{
    const Silence silence;
    const Stopwatch watch;
    protocol::Repeated repeated;
    repeated.samples.resize(m_kernels.size());
    for (std::uint64_t done = 0; done < request.most && !repeated.refusal; ++done) {
        if (done >= request.least && watch.nanoseconds() >= request.budgetNanoseconds)
            break;
        if (const auto outcome = repeatOnce(repeated.samples); !outcome)
            repeated.refusal = outcome.error();
    }
    return repeated;
}

} // namespace cldeck
