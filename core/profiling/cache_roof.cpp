#include "core/profiling/cache_roof.h"

#include "core/base/digest.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/run/device_steps.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck {
namespace {

/// Each group reads one chunk, and the groups go round the buffer.
constexpr const char* cacheReader = R"(
kernel void measure(global const V* data, global uint* out)
{
    global const V* first = data + get_group_id(0) % CHUNKS * (256 * READS) + get_local_id(0);
    V v = 0;
#pragma unroll
    for (int i = 0; i < READS; ++i)
        v += first[i * 256];
    if (any(v == (V)1))
        *out = 1;
})";

Result<double> measureCache(Session& session, std::uint64_t cacheBytes, const Supervision& supervision)
{
    const Device& device = session.device();
    const std::uint64_t width = device.isGpu() ? 4 : 16;
    const std::uint64_t reads = device.isGpu() ? 32 : 8;
    const std::uint64_t chunk = 256 * reads * width * 4;
    // NVIDIA's driver reports the sum of the first-level caches, which the second level exceeds.
    const std::uint64_t bytes = device.properties.number("CL_DEVICE_WARP_SIZE_NV") > 0 ? cacheBytes : cacheBytes / 4;
    const std::uint64_t chunks = (std::min(bytes, 64 * mebibyte) / chunk) | 1U;
    const std::uint64_t groups = (device.isGpu() ? 4096 : 1024) * mebibyte / chunk;
    Bundle bundle;
    bundle.program.units = {
        fmt::format("#define V uint{}\n#define READS {}\n#define CHUNKS {}\n{}", width, reads, chunks, cacheReader)};
    bundle.files = {{"cache.cl", bundle.program.units[0]}};
    bundle.units = {{{0, 1}}};
    CLDECK_TRY(const auto build, buildQueryKernel(session, std::move(bundle), supervision));
    const Layout word = vectorLayout(Scalar::UInt, 1);
    RunPlan plan;
    plan.buffers = {{"data", word, chunks * chunk / 4, {}, {"2"}}, {"out", word, 1, {}, {"zero"}}};
    plan.launches = {{"measure",
                      {groups * 256},
                      {256},
                      {},
                      {{ArgumentPlan::Kind::Buffer, {}, 0}, {ArgumentPlan::Kind::Buffer, {}, 1}}}};
    plan.steps = {PlannedLaunch()};
    CLDECK_TRY(const RunResult run, session.run(std::move(plan), *build, supervision));
    CLDECK_TRY(const auto timings, session.measure(run, {}, supervision));
    return static_cast<double>(groups * chunk) / std::max(timings.at(0).minimum, 1.0);
}

} // namespace

Result<double> cacheBandwidthOf(Session& session, const Supervision& supervision)
{
    const Device& device = session.device();
    const std::uint64_t cacheBytes = device.properties.number("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE");
    if (cacheBytes < mebibyte || device.isSimulator())
        return 0.0;
    const std::string identity = fmt::format("{} {} {}", device.identity(), device.properties.text("CL_DRIVER_VERSION"),
                                             device.properties.number("CL_DEVICE_MAX_COMPUTE_UNITS"));
    const fs::path file = userDataFolder() / "peaks" / (digestOf(identity) + ".cache");
    if (const double kept = parseWhole<double>(readFile(file, 64).value_or("")).value_or(0); kept > 0 && kept < 1e9)
        return kept;
    Result<double> measured = measureCache(session, cacheBytes, supervision);
    if (!measured)
        return measured.error().fault == Fault::Stopped ? measured : 0.0;
    (void)writeFileAtomically(file, fmt::to_string(*measured)); // Otherwise it is measured again.
    return measured;
}

} // namespace cldeck
