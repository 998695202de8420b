// What checks on the device cost. Usage: bench-sanitizer [FILE.cl...]
// Without a file: four kernels' slowdown, beside compute-sanitizer's on the same in CUDA where nvcc is installed.
// With files: the time to instrument all of a file's kernels, beside the driver's build of it. Turn its cache off.
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/sanitizer/checked_program.h"
#include "core/supervision/instrumenter.h"
#include "tests/bench/bare_host.h"
#include "tests/bench/bench.h"
#include "tests/bench/commands.h"

#include <sstream>

namespace cldeck::bench {
namespace {

constexpr std::array kernelNames = {"saxpy", "stencil", "naive", "tiled"};
constexpr int timedLaunches = 5;

/// Each has n × n work-items in groups of 16 × 16.
constexpr std::string_view kernels = R"(
kernel void saxpy(global const float* a, global const float* b, global float* c, int n)
{
    const int i = (get_group_id(1) * get_num_groups(0) + get_group_id(0)) * 256 + get_local_id(1) * 16 + get_local_id(0);
    c[i] = 2.0f * a[i] + b[i];
}
kernel void stencil(global const float* a, global const float* b, global float* c, int n)
{
    const int x = get_global_id(0), y = get_global_id(1);
    if (x < 2 || y < 2 || x >= n - 2 || y >= n - 2)
        return;
    float sum = 0;
    for (int dy = -2; dy <= 2; ++dy)
        for (int dx = -2; dx <= 2; ++dx)
            sum += a[(y + dy) * n + x + dx];
    c[y * n + x] = sum * 0.04f;
}
kernel void naive(global const float* a, global const float* b, global float* c, int n)
{
    const int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int k = 0; k < n; ++k)
        sum += a[y * n + k] * b[k * n + x];
    c[y * n + x] = sum;
}
kernel void tiled(global const float* a, global const float* b, global float* c, int n)
{
    local float left[16][16], right[16][16];
    const int x = get_global_id(0), y = get_global_id(1), column = get_local_id(0), row = get_local_id(1);
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        left[row][column] = a[y * n + start + column];
        right[row][column] = b[(start + row) * n + x];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < 16; ++k)
            sum += left[row][k] * right[k][column];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[y * n + x] = sum;
}
)";

constexpr std::string_view cudaHead = R"(#include <algorithm>
#include <cstdio>
#define barrier(fence) __syncthreads()
#define get_group_id(d) (d ? blockIdx.y : blockIdx.x)
#define get_num_groups(d) (d ? gridDim.y : gridDim.x)
#define get_local_id(d) (d ? threadIdx.y : threadIdx.x)
#define get_global_id(d) (get_group_id(d) * 16 + get_local_id(d))
)";

constexpr std::string_view cudaHost = R"(
int main()
{
    float *buffers[3], times[LAUNCHES];
    for (float*& buffer : buffers)
        cudaMalloc(&buffer, 4 * WIDE * WIDE), cudaMemset(buffer, 0, 4 * WIDE * WIDE);
    cudaEvent_t start, end;
    cudaEventCreate(&start), cudaEventCreate(&end);
    for (auto one : {saxpy, stencil, naive, tiled}) {
        const int n = one == saxpy || one == stencil ? WIDE : WIDE / 4;
        for (float& time : times) {
            cudaEventRecord(start);
            one<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(buffers[0], buffers[1], buffers[2], n);
            cudaEventRecord(end), cudaEventSynchronize(end), cudaEventElapsedTime(&time, start, end);
        }
        std::sort(times, times + LAUNCHES);
        printf("time %g\n", times[LAUNCHES / 2]);
    }
    return cudaGetLastError();
}
)";

constexpr std::size_t wide = 4096; // The matrix products have a quarter of it.

/// The application that is measured. It prints each kernel's median in milliseconds.
void timeKernels()
{
    const cl::Context context(CL_DEVICE_TYPE_DEFAULT);
    cl::CommandQueue queue(context, CL_QUEUE_PROFILING_ENABLE);
    const cl::Program program(context, std::string(kernels), true);
    std::vector<float> ones(wide * wide, 1);
    const auto buffer = [&] {
        return cl::Buffer(context, CL_MEM_COPY_HOST_PTR, ones.size() * sizeof(float), ones.data());
    };
    const std::array buffers = {buffer(), buffer(), buffer()};
    for (std::size_t index = 0; index < kernelNames.size(); ++index) {
        const std::size_t side = index < 2 ? wide : wide / 4;
        cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer, int> launch(program, kernelNames.at(index));
        std::array<cl_ulong, timedLaunches> times = {};
        for (cl_ulong& time : times) {
            const cl::Event event =
                launch({queue, {side, side}, {16, 16}}, buffers[0], buffers[1], buffers[2], static_cast<int>(side));
            event.wait();
            time = event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                   event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
        }
        std::ranges::sort(times);
        fmt::print("time {}\n", static_cast<double>(times[timedLaunches / 2]) / 1e6);
    }
}

/// `proof` is what the command must print, to show that it has checked.
Result<std::vector<double>> timesOf(const Command& command, std::string_view proof = {})
{
    CLDECK_CHECK(costOf(command));
    CLDECK_TRY(const Bytes output, readFile("output", mebibyte));
    std::vector<double> times;
    std::istringstream text(output);
    for (std::string word; text >> word;) {
        if (word == "time")
            text >> times.emplace_back();
    }
    if (times.size() != kernelNames.size() || !contains(output, proof))
        return badInput(Message::verbatim(output));
    return times;
}

Result<> printSlowdowns(const char* tool, const Command& application, const Command& prefix, std::string_view proof)
{
    CLDECK_TRY(const auto plain, timesOf(application));
    CLDECK_TRY(const auto checked, timesOf(prefix + application, proof));
    for (std::size_t index = 0; index < plain.size(); ++index)
        fmt::print("{}, {}: {:.3f} ms; unchecked: {:.3f} ms; ratio {:.2f}\n", kernelNames.at(index), tool,
                   checked[index], plain[index], checked[index] / plain[index]);
    return {};
}

Result<> benchKernels()
{
    CLDECK_CHECK(printSlowdowns("cldeck", {programFolder() / "bench-sanitizer", "--host"},
                                cli({"sanitize", "-o", "t.cltrace", "--"}), "Nothing was found."));
    const std::string inCuda = replaced(
        replaced(replaced(std::string(kernels), "global ", ""), "local ", "__shared__ "), "kernel ", "__global__ ");
    CLDECK_CHECK(writeFileAtomically("peer.cu", fmt::format("{}{}{}", cudaHead, inCuda, cudaHost)));
    CLDECK_CHECK(costOf({"nvcc", "-O3", "-arch=native", fmt::format("-DWIDE={}", wide),
                         fmt::format("-DLAUNCHES={}", timedLaunches), "peer.cu", "-o", "peer"}));
    return printSlowdowns("compute-sanitizer", {"./peer"}, {"compute-sanitizer"}, "ERROR SUMMARY: 0 errors");
}

Result<> benchInstrumenting(const Device& device, const fs::path& file)
{
    CLDECK_TRY(const Bytes source, readFile(file, 16 * mebibyte));
    const cl::Context context(findDevice(device));
    const auto build = [&] {
        cl::Program program(context, source);
        program.build(("-I " + file.parent_path().string()).c_str());
        return program;
    };
    const std::string listed = build().getInfo<CL_PROGRAM_KERNEL_NAMES>();
    const auto names = split(listed, ';');
    Instrumenter instrumenter;
#define CLDECK_LINKED(name) &::name,
    const sanitizer::Host host{{CLDECK_DRIVER_CALLS(CLDECK_LINKED)}, [&instrumenter](const InstrumentRequest& request) {
                                   return instrumenter.instrument({request}, {});
                               }};
#undef CLDECK_LINKED
    const cl::CommandQueue queue(context);
    const sanitizer::OwnQueue own{context(), findDevice(device)(), {queue(), [](cl_command_queue) {}}};
    sanitizer::KnownMacros known;
    int round = 0;
    const auto instrument = [&]() -> Result<> {
        // The comment keeps any cache from having it.
        InstrumentRequest request{{{fmt::format("{}\n// {} {}", source, getpid(), ++round), {}}}, {file.parent_path()}};
        for (const auto& name : names) {
            request.kernel = name;
            CLDECK_CHECK(sanitizer::instrumentFor(host, own, request, known));
        }
        return {};
    };
    return race(
        fmt::format("Instrumenting the {} kernels of {}", names.size(), file.filename().string()), instrument,
        "the driver's build", [&] { return build(), Result<>(); }, 5);
}

Result<> benchSanitizer(const std::vector<fs::path>& files)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    fs::current_path(folder.path());
    if (files.empty())
        return benchKernels();
    CLDECK_TRY(const auto inventory, scanDevices({}));
    CLDECK_TRY(const Device device, selectDevice(inventory, ""));
    for (const fs::path& file : files)
        CLDECK_CHECK(benchInstrumenting(device, file));
    return {};
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    if (argc == 2 && argv[1] == std::string_view("--host")) {
        cldeck::bench::timeKernels();
        return 0;
    }
    std::vector<std::filesystem::path> files(static_cast<std::size_t>(argc - 1));
    std::transform(argv + 1, argv + argc, files.begin(),
                   [](const char* name) { return std::filesystem::absolute(name); });
    return cldeck::bench::exitStatus(cldeck::bench::benchSanitizer(files));
}
