#include "core/helpers/worker/peaks.h"

#include "core/base/units.h"
#include "core/helpers/worker/peak_bench.h"
#include "core/helpers/worker/peak_kernels.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <set>

namespace cldeck {
namespace {

/// Defines S, V, SUM(v) and LANES(one).
std::string vectorMacros(const std::string& scalar, std::size_t width)
{
    const std::string vector = scalar + (width > 1 ? std::to_string(width) : "");
    std::vector<std::string> parts;
    std::vector<std::string> lanes;
    for (std::size_t lane = 0; lane < width; ++lane) {
        parts.push_back(width > 1 ? fmt::format("(uint)(v).s{:x}", lane) : "(uint)(v)");
        lanes.push_back(fmt::format("(S)((get_global_id(0) & 1) + {} * (one))", lane));
    }
    return fmt::format("#define S {}\n#define V {}\n#define SUM(v) ({})\n#define LANES(one) ((V)({}))\n", scalar,
                       vector, fmt::join(parts, " + "), fmt::join(lanes, ", "));
}

/// The vector widths that are worth a build. A CPU driver may vectorise across work-items or within them.
std::set<std::size_t> widthsFor(const PeakBench& bench, cl_device_info native, std::size_t onGpu)
{
    cl_uint width = 1;
    bench.device.device.getInfo(native, &width);
    if (bench.brief)
        return {1};
    return bench.isGpu ? std::set<std::size_t>{1, onGpu}
                       : std::set<std::size_t>{1, std::bit_floor(std::clamp<std::size_t>(width, 1, 16))};
}

Result<double> measureGlobal(const PeakBench& bench)
{
    // Far more than any cache holds.
    const std::size_t bytes = bench.fittingBufferSize((bench.isGpu ? 4096 : 512) * mebibyte);
    const std::uint64_t words = bytes / sizeof(cl_uint);
    CLDECK_TRY(const auto data, bench.buffer(bytes));
    CLDECK_TRY(const auto sums, bench.buffer(bytes / 64));
    CLDECK_TRY(auto fill, bench.build(peak::fill, "fill"));
    fill.setArg(0, data);
    CLDECK_CHECK(bench.launch(fill, words / 16, bench.groupFor(fill)));

    struct Variant {
        std::size_t width;
        std::size_t reads; // width * reads is at least 64 words.
        std::size_t group;
    };
    double best = 0;
    for (const auto& [width, reads, group] : bench.isGpu || bench.brief
                                                 ? std::vector<Variant>{{4, 32, 256}}
                                                 : std::vector<Variant>{{16, 8, 1024}, {16, 4, 1024}, {16, 8, 256}}) {
        CLDECK_TRY(auto kernel, bench.build(fmt::format("{}#define READS {}\n{}", vectorMacros("uint", width), reads,
                                                        peak::globalRead),
                                            "measure"));
        const std::size_t items = words / width / reads;
        kernel.setArg(0, sums);
        kernel.setArg(1, data);
        CLDECK_TRY(const double time, bench.fastest(kernel, items, bench.groupFor(kernel, group), 4));
        CLDECK_CHECK(bench.verify(sums, items, static_cast<std::uint32_t>(words / 2 * (words - 1) * 2654435761U)));
        best = std::max(best, static_cast<double>(bytes + (items * sizeof(cl_uint))) / time);
    }
    return best;
}

struct Workload {
    std::string source;
    double perIteration = 0; // The bytes or operations of one work-item.
    /// What a work-item writes after this many iterations, depending on whether its id is odd.
    std::function<std::uint32_t(std::uint32_t iterations, std::uint32_t odd)> sum;
};

/// Raises the iterations, and then the work-items, until a launch is long enough to time.
Result<double> measureRate(const PeakBench& bench, const Workload& work)
{
    constexpr double longEnough = 8e6;
    constexpr cl_uint mostIterations = 112; // A half counts exactly up to 2048.
    constexpr std::size_t mostItems = std::size_t{1} << 25U;
    CLDECK_TRY(auto kernel, bench.build(work.source, "measure"));
    const std::size_t group = bench.groupFor(kernel);
    std::size_t items = std::max<std::size_t>(group, 2) * (bench.brief ? 1 : bench.units * 8);
    cl_uint iterations = 7;
    cl::Buffer sums;
    for (bool first = true;; first = false) {
        CLDECK_TRY(sums, bench.buffer(items * sizeof(cl_uint)));
        kernel.setArg(0, sums);
        kernel.setArg(1, iterations);
        kernel.setArg(2, cl_uint{1});
        CLDECK_TRY(const Sample sample, bench.launch(kernel, items, group));
        // The first launch may include a compilation.
        if (bench.brief || items * 2 > mostItems ||
            (!first && static_cast<double>(sample.hostNanoseconds) > longEnough &&
             deviceNanoseconds(sample).value_or(longEnough) >= longEnough))
            break;
        if (iterations < mostIterations)
            iterations *= 4;
        else
            items *= 2;
    }
    CLDECK_TRY(const double time, bench.fastest(kernel, items, group));
    CLDECK_CHECK(bench.verify(
        sums, items, static_cast<std::uint32_t>(items / 2) * (work.sum(iterations, 0) + work.sum(iterations, 1))));
    return work.perIteration * iterations * static_cast<double>(items) / time;
}

Result<double> measureBest(const PeakBench& bench, const std::set<std::size_t>& widths,
                           const std::function<Workload(std::size_t)>& workload)
{
    double best = 0;
    for (const std::size_t width : widths) {
        CLDECK_TRY(const double rate, measureRate(bench, workload(width)));
        best = std::max(best, rate);
    }
    return best;
}

Result<double> measureLocal(const PeakBench& bench)
{
    return measureBest(bench, widthsFor(bench, CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, 4), [](std::size_t width) {
        const auto words = static_cast<std::uint32_t>(width) * peak::localReadsPerIteration;
        return Workload{fmt::format("{}#define READS {}\n{}", vectorMacros("uint", width), peak::localReadsPerIteration,
                                    peak::localRead),
                        4.0 * words, [words](std::uint32_t iterations, std::uint32_t) { return iterations * words; }};
    });
}

Result<double> measureArithmetic(const PeakBench& bench, const char* scalar, cl_device_info native)
{
    return measureBest(bench, widthsFor(bench, native, 2), [scalar](std::size_t width) {
        const auto sum = [lanes = static_cast<std::uint32_t>(width)](std::uint32_t iterations, std::uint32_t odd) {
            std::uint32_t total = 0;
            for (std::uint32_t value = 0; value < lanes * peak::chains; ++value)
                total += odd + (value % lanes) + (value / lanes) + (iterations * peak::stepsPerIteration);
            return total;
        };
        return Workload{fmt::format("{}#define STEPS {}\n{}", vectorMacros(scalar, width), peak::stepsPerIteration,
                                    peak::arithmetic),
                        2.0 * peak::chains * peak::stepsPerIteration * static_cast<double>(width), sum};
    });
}

Result<double> measureTransfer(const PeakBench& bench, bool upload, bool pinned)
{
    const cl::CommandQueue& queue = bench.device.queue;
    const std::size_t bytes = bench.fittingBufferSize(128 * mebibyte);
    CLDECK_TRY(const auto memory, bench.buffer(bytes));
    std::vector<char> pageable(pinned ? 0 : bytes);
    void* host = pageable.data();
    cl::Buffer pin;
    if (pinned) {
        CLDECK_TRY(pin, bench.buffer(bytes, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR));
        CLDECK_CHECK(bench.call("clEnqueueMapBuffer", [&] {
            cl_int status = CL_SUCCESS;
            host =
                queue.enqueueMapBuffer(pin, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes, nullptr, nullptr, &status);
            return status;
        }));
    }
    const auto move = [&](bool up) {
        return bench.call(up ? "clEnqueueWriteBuffer" : "clEnqueueReadBuffer", [&] {
            const cl_int status = up ? queue.enqueueWriteBuffer(memory, CL_TRUE, 0, bytes, host)
                                     : queue.enqueueReadBuffer(memory, CL_TRUE, 0, bytes, host);
            return status != CL_SUCCESS ? status : queue.finish();
        });
    };
    constexpr char pattern = 0x5A;
    std::memset(host, pattern, bytes);
    Result<> outcome = move(true);
    std::uint64_t best = UINT64_MAX;
    for (int round = 0; round < 3 && outcome; ++round) {
        const Stopwatch watch;
        outcome = move(upload);
        best = std::min(best, watch.nanoseconds());
    }
    std::memset(host, 0, bytes);
    outcome = outcome.and_then([&] { return move(false); });
    const bool whole =
        std::string_view(static_cast<const char*>(host), bytes).find_first_not_of(pattern) == std::string_view::npos;
    if (pinned)
        queue.enqueueUnmapMemObject(pin, host);
    queue.finish();
    CLDECK_CHECK(outcome);
    return whole ? Result<double>(static_cast<double>(bytes) / static_cast<double>(best)) : wrongResult();
}

/// The median time from queued to started. For `roundTrip` or an unusable device clock, until the host sees the end.
Result<double> measureLatency(const PeakBench& bench, bool roundTrip)
{
    const cl_uint launches = bench.brief ? 21 : 501;
    const cl_uint zero = 0;
    CLDECK_TRY(auto kernel, bench.build(peak::nothing, "measure"));
    CLDECK_TRY(const auto counter, bench.buffer(sizeof zero));
    CLDECK_CHECK(bench.call("clEnqueueWriteBuffer", [&] {
        return bench.device.queue.enqueueWriteBuffer(counter, CL_TRUE, 0, sizeof zero, &zero);
    }));
    kernel.setArg(0, counter);
    std::vector<std::uint64_t> times;
    while (times.size() < launches) {
        CLDECK_TRY(const Sample sample, bench.launch(kernel, 1, 1));
        const std::uint64_t wait = sample.started - sample.queued;
        times.push_back(!roundTrip && sample.queued != 0 && wait > 2 && wait <= sample.hostNanoseconds
                            ? wait
                            : sample.hostNanoseconds);
    }
    CLDECK_CHECK(bench.verify(counter, 1, launches));
    std::ranges::sort(times);
    return static_cast<double>(times[launches / 2]);
}

} // namespace

Result<double> measurePeak(const OpenDevice& device, Peak peak, bool brief, const Announce& announce)
{
    const PeakBench bench(device, announce, brief);
    switch (peak) {
    case Peak::GlobalBandwidth:
        return measureGlobal(bench);
    case Peak::LocalBandwidth:
        return measureLocal(bench);
    case Peak::Fp16:
        return measureArithmetic(bench, "half", CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF);
    case Peak::Fp32:
        return measureArithmetic(bench, "float", CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT);
    case Peak::Fp64:
        return measureArithmetic(bench, "double", CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE);
    case Peak::Int32:
        return measureArithmetic(bench, "uint", CL_DEVICE_NATIVE_VECTOR_WIDTH_INT);
    case Peak::LaunchLatency:
    case Peak::RoundTrip:
        return measureLatency(bench, peak == Peak::RoundTrip);
    default:
        return measureTransfer(bench, peak == Peak::Upload || peak == Peak::PinnedUpload, peak >= Peak::PinnedUpload);
    }
}

} // namespace cldeck
