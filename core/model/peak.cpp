#include "core/model/peak.h"

#include "core/base/units.h"

#include <fmt/format.h>

namespace cldeck {

const std::vector<PeakSpec>& peakSpecs()
{
    using enum Peak;
    using enum PeakUnit;
    static const std::vector<PeakSpec> specs = {
        {GlobalBandwidth, "bandwidth_gbps", Message::tr("Global memory"), Bandwidth},
        {LocalBandwidth, "local_bandwidth_gbps", Message::tr("Local memory"), Bandwidth},
        {Fp16, "fp16_gflops", Message::verbatim("fp16"), Operations, "cl_khr_fp16"},
        {Fp32, "fp32_gflops", Message::verbatim("fp32"), Operations},
        {Fp64, "fp64_gflops", Message::verbatim("fp64"), Operations, "cl_khr_fp64"},
        {Int32, "int32_giops", Message::verbatim("int32"), Operations},
        {Upload, "upload_gbps", Message::tr("Host to device"), Bandwidth},
        {Download, "download_gbps", Message::tr("Device to host"), Bandwidth},
        {PinnedUpload, "pinned_upload_gbps", Message::tr("Host to device, pinned"), Bandwidth},
        {PinnedDownload, "pinned_download_gbps", Message::tr("Device to host, pinned"), Bandwidth},
        {LaunchLatency, "launch_latency_ns", Message::tr("Launch latency"), Time},
        {RoundTrip, "round_trip_ns", Message::tr("Launch and wait"), Time},
    };
    return specs;
}

Message formatPeak(const PeakSpec& spec, double value)
{
    if (spec.unit == PeakUnit::Time)
        return formatDuration(value);
    const std::string number = value < 100 ? fmt::format("{:#.3g}", value) : fmt::format("{:.0f}", value);
    if (spec.unit == PeakUnit::Bandwidth)
        return Message::tr("%1 GB/s").with(number);
    return Message::verbatim(number + (spec.peak == Peak::Int32 ? " GIOPS" : " GFLOPS"));
}

} // namespace cldeck
