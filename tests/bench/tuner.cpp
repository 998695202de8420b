// Ten searches of the tunable matrix product, beside a bare host program that builds every candidate and launches it
// seven times. No driver's cache is used. Usage: bench-tuner resources/examples/matmul_tunable.cldeck [N [SEARCHES
// [JOBS]]]
#include "core/tuning/tuner.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/devices/measure.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/project/settings.h"
#include "core/project/sizes.h"
#include "tests/bench/bare_host.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

class BareProduct {
public:
    BareProduct(const cl::Device& device, Project project, const SearchSpace& space, int size)
        : m_project(std::move(project)), m_space(space), m_size(size), m_context(device),
          m_queue(m_context, device, CL_QUEUE_PROFILING_ENABLE)
    {
        std::vector<float> ones(static_cast<std::size_t>(size) * static_cast<std::size_t>(size), 1);
        for (cl::Buffer& buffer : m_buffers)
            buffer = cl::Buffer(m_context, CL_MEM_COPY_HOST_PTR, ones.size() * sizeof(float), ones.data());
    }

    struct Built {
        cl::Kernel kernel;
        Sizes global;
        Sizes local;
    };

    [[nodiscard]] Result<Built> build(std::size_t candidate) const
    {
        Project project = m_project;
        CLDECK_CHECK(m_space.apply(m_space.candidates[candidate], project));
        CLDECK_TRY(const auto bundle, bundleProject(project, {}));
        CLDECK_TRY(const auto settings, resolveSettings(project));
        CLDECK_TRY(const Sizes global, evaluateSizes(project.launches().at(0).get().global, settings.constants));
        const cl::Program program(m_context, bundle.program.units.front());
        program.build(bundle.program.options.c_str());
        cl::Kernel kernel(program, m_space.kernel.c_str());
        for (cl_uint index = 0; index < m_buffers.size(); ++index)
            kernel.setArg(index, m_buffers.at(index));
        kernel.setArg(3, m_size);
        return Built{kernel, global, m_space.candidates[candidate].local};
    }

    /// The medians, from launches by turns.
    [[nodiscard]] std::vector<double> time(const std::vector<Built>& all, int repeats) const
    {
        std::vector<std::vector<double>> times(all.size());
        for (int repeat = 0; repeat < repeats; ++repeat) {
            for (std::size_t index = 0; const auto& [kernel, global, local] : all) {
                cl::Event event;
                m_queue.enqueueNDRangeKernel(kernel, {}, {global[0], global[1]}, {local[0], local[1]}, nullptr, &event);
                m_queue.finish();
                times[index++].push_back(static_cast<double>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                                             event.getProfilingInfo<CL_PROFILING_COMMAND_START>()));
            }
        }
        std::vector<double> medians;
        medians.reserve(times.size());
        for (auto& series : times)
            medians.push_back(summarize({}, std::move(series), TimeSource::Device).median);
        return medians;
    }

private:
    Project m_project;
    const SearchSpace& m_space;
    int m_size;
    cl::Context m_context;
    cl::CommandQueue m_queue;
    std::array<cl::Buffer, 3> m_buffers;
};

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// From a cold start, as the command line has it.
Result<Tuning> search(const Project& project, const Device& device, const TuneOptions& options)
{
    Session session(device);
    CLDECK_TRY(auto bundle, bundleProject(project, {}));
    CLDECK_TRY(const auto build, session.build(std::move(bundle), {}));
    return tune(session, project, {}, *build, options, {}, [](const Tuning&) {});
}

Result<> benchTuner(const char* file, int size, std::uint64_t searches, std::size_t jobs)
{
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    setEnvironmentVariable("XDG_DATA_HOME", scratch.path());
    setEnvironmentVariable("CUDA_CACHE_DISABLE", "1");
    setEnvironmentVariable("POCL_KERNEL_CACHE", "0");
    CLDECK_TRY(Project project, openProject(file));
    CLDECK_CHECK(overrideSetting(project, "N=" + std::to_string(size)));
    CLDECK_TRY(const auto inventory, scanDevices({}));
    CLDECK_TRY(const Device device, selectDevice(inventory, ""));
    CLDECK_TRY(const auto peaks, measurePeaks(device, {}, [](const auto&, const auto&) {}));
    CLDECK_CHECK(savePeaks(device, peaks));
    CLDECK_TRY(const SearchSpace space, enumerateSpace(project, device, Build()));
    const BareProduct bare(findDevice(device), project, space, size);

    const auto start = std::chrono::steady_clock::now();
    std::pair<double, std::size_t> best = {1e18, 0};
    std::size_t legal = 0;
    for (std::size_t candidate = 0; candidate < space.candidates.size(); ++candidate) {
        CLDECK_TRY(const auto built, bare.build(candidate));
        try {
            best = std::min(best, {bare.time({built}, 7).front(), candidate});
            ++legal;
        } catch (const cl::Error& refusal) {
            fmt::print("{} refuses {}\n", refusal.what(), space.label(space.candidates[candidate]));
        }
    }
    const double exhaustive = secondsSince(start);
    fmt::print("{}: {} of {} candidates ran in {:.1f} s; the best is {}, {}\n", device.name, legal,
               space.candidates.size(), exhaustive, space.label(space.candidates[best.second]),
               formatDuration(best.first).render());

    CLDECK_TRY(const auto theirs, bare.build(best.second));
    for (std::uint64_t seed = 0; seed < searches; ++seed) {
        const auto begun = std::chrono::steady_clock::now();
        CLDECK_TRY(const Tuning tuning, search(project, device, {.restart = true, .jobs = jobs, .seed = seed}));
        const double seconds = secondsSince(begun);
        CLDECK_TRY(const auto ours, bare.build(tuning.best.value_or(0)));
        const auto times = bare.time({ours, theirs}, 31);
        fmt::print("{:.1f} s, ratio {:.3f}; {} tried; its winner's time over theirs {:.3f}. {}\n", seconds,
                   seconds / exhaustive, tuning.results.size(), times[0] / times[1], describeBest(tuning).render());
        (void)std::fflush(stdout);
    }
    return {};
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    using namespace cldeck;
    if (argc < 2) {
        fmt::print(stderr, "usage: bench-tuner resources/examples/matmul_tunable.cldeck [N [SEARCHES [JOBS]]]\n");
        return 2;
    }
    const auto number = [=](int index, unsigned otherwise) {
        return index < argc ? parseWhole<unsigned>(argv[index]).value_or(otherwise) : otherwise;
    };
    return bench::exitStatus(
        bench::benchTuner(argv[1], static_cast<int>(number(2, 2048)), number(3, 10), number(4, 0)));
}
