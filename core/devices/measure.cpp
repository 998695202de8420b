#include "core/devices/measure.h"

#include "core/api/memory_names.h"
#include "core/base/file_lock.h"
#include "core/base/own_process.h"
#include "core/base/units.h"
#include "core/formats/json_reader.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <xxhash.h>

#include <set>

namespace cldeck {
namespace {

constexpr int peaksFormat = 1;

/// Omits the driver's file, which may move. Includes the compute units, since a partition or a job may have fewer.
Json identityOf(const Device& device)
{
    return {{"device", device.title()},
            {"platform", device.platformName},
            {"driver_version", device.properties.text("CL_DRIVER_VERSION")},
            {"compute_units", device.properties.number("CL_DEVICE_MAX_COMPUTE_UNITS")}};
}

fs::path peaksFile(const Device& device)
{
    const std::string identity = identityOf(device).dump();
    return userDataFolder() / "peaks" / fmt::format("{:016x}.json", XXH64(identity.data(), identity.size(), 0));
}

} // namespace

std::vector<const PeakSpec*> peaksOf(const Device& device)
{
    std::vector<const PeakSpec*> specs;
    for (const PeakSpec& spec : peakSpecs()) {
        if (spec.extension == nullptr || device.hasExtension(spec.extension))
            specs.push_back(&spec);
    }
    return specs;
}

Result<Peaks> measurePeaks(const Device& device, const Supervision& supervision,
                           const std::function<void(const PeakSpec&, const Result<double>&)>& onPeak)
{
    Helper worker = Helper::worker(device.driver, device.platformName);
    Peaks peaks;
    for (const PeakSpec* spec : peaksOf(device)) {
        const Result<double> value =
            worker.ask(protocol::Measure{device.slot, spec->peak, device.isSimulator()}, supervision)
                .map([](protocol::Measured measured) { return measured.value; });
        if (!value && value.error().fault == Fault::Stopped)
            return fail(value.error());
        if (!value) // After a GPU fault, no OpenCL call works in that process again.
            worker.abandon({});
        peaks.emplace(spec->peak, value);
        onPeak(*spec, value);
    }
    return peaks;
}

Result<> savePeaks(const Device& device, const Peaks& peaks)
{
    CLDECK_TRY(const Descriptor lock, takeLock(userDataFolder() / "peaks.lock"));
    Json document = {{"format", peaksFormat}};
    document.update(identityOf(device));
    for (const Peaks& source : {loadPeaks(device), peaks}) {
        for (const auto& [peak, value] : source) {
            if (value)
                document[peakSpecs().at(static_cast<std::size_t>(peak)).name] = *value;
        }
    }
    const fs::path file = peaksFile(device);
    std::error_code ignored; // If this fails, the write below reports the cause.
    fs::create_directories(file.parent_path(), ignored);
    return writeFileAtomically(file, document.dump(2) + "\n");
}

Peaks loadPeaks(const Device& device)
{
    const Json document = readFile(peaksFile(device), mebibyte).and_then(parseJson).value_or(Json::object());
    Peaks peaks;
    for (const PeakSpec& spec : peakSpecs()) {
        if (const auto value = document.find(spec.name); value != document.end() && value->is_number() && *value > 0)
            peaks.emplace(spec.peak, value->get<double>());
    }
    return peaks;
}

Result<DeviceExtras> askForExtras(const Device& device, const Supervision& supervision)
{
    return Helper::worker(device.driver, device.platformName).ask(protocol::ListExtras{device.slot}, supervision);
}

FormatMatrix formatMatrix(const DeviceExtras& extras, std::int64_t imageType)
{
    std::set<std::uint32_t> orders;
    std::set<std::uint32_t> channelTypes;
    std::map<std::pair<std::string, std::string>, std::set<OfferedFormat::Access>> accesses;
    for (const OfferedFormat& format : extras.imageFormats) {
        if (format.imageType != imageType)
            continue;
        orders.insert(format.order);
        channelTypes.insert(format.channelType);
        accesses[{enumName(names::channelOrders, format.order), enumName(names::channelTypes, format.channelType)}]
            .insert(format.access);
    }
    FormatMatrix matrix;
    for (const std::uint32_t order : orders)
        matrix.orders.push_back(enumName(names::channelOrders, order));
    for (const std::uint32_t channelType : channelTypes)
        matrix.channelTypes.push_back(enumName(names::channelTypes, channelType));
    for (const auto& [format, ways] : accesses) {
        for (const OfferedFormat::Access way : ways)
            matrix.cells[format] += std::string_view("RW+").at(static_cast<std::size_t>(way));
    }
    return matrix;
}

} // namespace cldeck
