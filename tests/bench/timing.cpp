// bench-timing: the median that cldeck reports for saxpy on 2^27 floats, beside a bare loop of profiled launches.
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/project/settings.h"
#include "core/run/session.h"
#include "tests/bench/bare_host.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

constexpr cl_uint count = 1U << 27U;
constexpr std::size_t repeats = 31;

double bareMedian(const Device& device, const std::string& source)
{
    const cl::Context context(findDevice(device));
    cl::CommandQueue queue(context, CL_QUEUE_PROFILING_ENABLE);
    const cl::Buffer x(context, CL_MEM_READ_WRITE, count * sizeof(float));
    const cl::Buffer y(context, CL_MEM_READ_WRITE, count * sizeof(float));
    for (const cl::Buffer& buffer : {x, y})
        queue.enqueueFillBuffer(buffer, 0.5F, 0, count * sizeof(float));
    cl::KernelFunctor<float, cl::Buffer, cl::Buffer, cl_uint> saxpy(cl::Program(context, source, true), "saxpy");
    std::vector<cl_ulong> times;
    while (times.size() < repeats) {
        const cl::Event event = saxpy({queue, cl::NDRange(count), cl::NDRange(256)}, 2.5F, x, y, count);
        event.wait();
        times.push_back(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                        event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
    }
    std::ranges::sort(times);
    return static_cast<double>(times[repeats / 2]);
}

Result<> measureTiming(const fs::path& saxpy)
{
    CLDECK_TRY(Project project, openProject(saxpy));
    CLDECK_CHECK(overrideSetting(project, fmt::format("N={}", count)));
    project.launches().at(0).get().local = {"256"};
    CLDECK_TRY(const auto inventory, scanDevices({}));
    CLDECK_TRY(const auto device, selectDevice(inventory, ""));
    CLDECK_TRY(const auto bundle, bundleProject(project, {}));
    Session session(device);
    CLDECK_TRY(const auto build, session.build(bundle, {}));
    CLDECK_TRY(const auto result, session.run(project, *build, {}));
    CLDECK_TRY(const auto timings, session.measure(result, {}, {}));
    const double ours = timings.at(0).median;
    const double theirs = bareMedian(device, bundle.program.units.front());
    fmt::print("{}: cldeck {:.1f} µs; a bare loop {:.1f} µs; ratio {:.3f}\n", device.name, ours / 1e3, theirs / 1e3,
               ours / theirs);
    return {};
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    if (argc != 2) {
        fmt::print(stderr, "usage: bench-timing resources/examples/saxpy.cldeck\n");
        return 2;
    }
    return cldeck::bench::exitStatus(cldeck::bench::measureTiming(argv[1]));
}
