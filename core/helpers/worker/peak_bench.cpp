#include "core/helpers/worker/peak_bench.h"

#include "core/api/names.h"
#include "core/base/strings.h"

#include <bit>
#include <numeric>

namespace cldeck {

PeakBench::PeakBench(const OpenDevice& on, const Announce& announce, bool briefly)
    : device(on), brief(briefly), isGpu(on.device.getInfo<CL_DEVICE_TYPE>() == CL_DEVICE_TYPE_GPU),
      units(std::clamp<std::size_t>(on.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(), 1, 4096)), m_announce(announce)
{
}

Result<> PeakBench::call(const char* name, const std::function<cl_int()>& make) const
{
    m_announce({name});
    if (const cl_int status = make(); status != CL_SUCCESS)
        return fail(Fault::Driver, Message::tr("%1 returned %2.").with(name, errorName(status)));
    return {};
}

std::size_t PeakBench::fittingBufferSize(std::size_t bytes) const
{
    const auto room = std::min(device.device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
                               device.device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>() / 8);
    constexpr std::size_t least = std::size_t{1} << 19U;
    return brief ? least : std::bit_floor(std::max(least, std::min<std::size_t>(bytes, room)));
}

Result<cl::Buffer> PeakBench::buffer(std::size_t bytes, cl_mem_flags flags) const
{
    cl::Buffer made;
    CLDECK_CHECK(call("clCreateBuffer", [&] {
        cl_int status = CL_SUCCESS;
        made = cl::Buffer(device.context, flags, bytes, nullptr, &status);
        return status;
    }));
    return made;
}

Result<cl::Kernel> PeakBench::build(const std::string& source, const char* name) const
{
    const cl::Program program(device.context, source);
    if (auto built = call("clBuildProgram",
                          [&] { return clBuildProgram(program(), 0, nullptr, "-cl-mad-enable", nullptr, nullptr); });
        !built) {
        const std::string log =
            fetchText(std::bind_front(clGetProgramBuildInfo, program(), device.device(), CL_PROGRAM_BUILD_LOG));
        return fail(Fault::Driver,
                    joined(built.error().message, " ", Message::verbatim(abbreviated(trimmed(log), 300))));
    }
    cl::Kernel kernel;
    CLDECK_CHECK(call("clCreateKernel", [&] {
        cl_int status = CL_SUCCESS;
        kernel = cl::Kernel(program, name, &status);
        return status;
    }));
    return kernel;
}

std::size_t PeakBench::groupFor(const cl::Kernel& kernel, std::size_t wanted) const
{
    const std::size_t usual = isGpu ? 256 : 32;
    return std::bit_floor(std::clamp<std::size_t>(kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.device), 1,
                                                  wanted != 0 ? wanted : usual));
}

Result<Sample> PeakBench::launch(const cl::Kernel& kernel, std::size_t items, std::size_t group) const
{
    cl::Event event;
    Sample sample;
    CLDECK_CHECK(call("clEnqueueNDRangeKernel", [&] {
        const Stopwatch watch;
        cl_int status = device.queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, group, nullptr, &event);
        status = status != CL_SUCCESS ? status : device.queue.finish();
        sample.hostNanoseconds = watch.nanoseconds();
        return status;
    }));
    readTimes(event, sample);
    return sample;
}

Result<double> PeakBench::fastest(const cl::Kernel& kernel, std::size_t items, std::size_t group,
                                  unsigned patience) const
{
    // A GPU takes some tens of milliseconds to reach its full clock.
    constexpr std::uint64_t budget = 120'000'000;
    double best = 0;
    const Stopwatch watch;
    for (int round = 0; round < (brief ? 1 : 3) || (!brief && round < 200 && watch.nanoseconds() < budget * patience);
         ++round) {
        CLDECK_TRY(const Sample sample, launch(kernel, items, group));
        const double time = deviceNanoseconds(sample).value_or(static_cast<double>(sample.hostNanoseconds));
        best = round == 0 ? time : std::min(best, time);
    }
    return std::max(best, 1.0);
}

Result<> PeakBench::verify(const cl::Buffer& sums, std::size_t count, std::uint32_t expected) const
{
    std::vector<std::uint32_t> values(count);
    CLDECK_CHECK(call("clEnqueueReadBuffer", [&] {
        return device.queue.enqueueReadBuffer(sums, CL_TRUE, 0, count * sizeof(std::uint32_t), values.data());
    }));
    return std::reduce(values.begin(), values.end()) == expected ? Result<>() : wrongResult();
}

std::optional<double> deviceNanoseconds(const Sample& sample)
{
    // A clock that runs faster than the host's, or that only counts 0, 1, 2, 3, would give a false peak.
    const std::uint64_t length = sample.ended - sample.started;
    return sample.queued != 0 && length > 1 && length <= sample.hostNanoseconds
               ? std::optional(static_cast<double>(length))
               : std::nullopt;
}

tl::unexpected<Error> wrongResult()
{
    return fail(Fault::Driver, Message::tr("The device computed a wrong result, so its time means nothing."));
}

} // namespace cldeck
