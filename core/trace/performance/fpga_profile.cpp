// Every number in the file is a string, and an empty list is "". What is unknown or missing is skipped.
#include "core/trace/performance/fpga_profile.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/formats/json_reader.h"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck {

namespace {

const Json& memberOf(const Json& object, const char* key)
{
    static const Json missing;
    return object.is_object() && object.contains(key) ? object.at(key) : missing;
}

const Json& listIn(const Json& object, const char* key)
{
    static const Json empty = Json::array();
    return memberOf(object, key).is_array() ? memberOf(object, key) : empty;
}

std::string spelled(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

std::string textIn(const Json& object, const char* key)
{
    return spelled(memberOf(object, key));
}

std::vector<double> samplesIn(const Json& object, const char* key)
{
    std::vector<double> samples;
    for (const Json& item : listIn(object, key)) {
        const double sample = parseWhole<double>(spelled(item)).value_or(0);
        samples.push_back(std::isfinite(sample) ? sample : 0);
    }
    return samples;
}

Result<Period> periodOf(const Json& node, const std::string& place)
{
    const auto start = parseWhole<std::uint64_t>(textIn(node, "start_time"));
    const auto end = parseWhole<std::uint64_t>(textIn(node, "end_time"));
    if (!start || !end || *end < *start)
        return at(place,
                  Result<Period>(badInput(Message::tr("It needs a start_time, and an end_time that is no earlier."))));
    return Period{*start, *end};
}

/// Each figure is a sum divided by a weight, except the last, which is a maximum.
struct LineSums {
    std::array<double, 6> sums = {};
    std::array<double, 6> weights = {};

    void add(const Json& kernel, const Period& run, const Json& details)
    {
        const std::vector<double> cycles = samplesIn(kernel, "total_cycles_between_samples");
        std::vector<double> lengths;
        std::uint64_t previous = run.start;
        for (const Json& item : listIn(kernel, "sample_timestamps")) {
            const std::uint64_t time = parseWhole<std::uint64_t>(spelled(item)).value_or(previous);
            lengths.push_back(static_cast<double>(Period{std::exchange(previous, time), time}.length()));
        }
        for (std::size_t figure = 0; const char* key : {"stall_samples", "occupancy_samples", "idle_samples",
                                                        "bandwidth_samples", "average_channel_depth_samples"}) {
            const std::vector<double> samples = samplesIn(details, key);
            const bool isShare = figure < 3;
            for (std::size_t index = 0; index < std::min(samples.size(), (isShare ? cycles : lengths).size());
                 ++index) {
                sums.at(figure) += samples[index] * (isShare ? 1 : lengths[index]);
                weights.at(figure) += (isShare ? cycles : lengths)[index];
            }
            ++figure;
        }
        for (const double depth : samplesIn(details, "max_channel_depth_samples"))
            std::tie(sums.back(), weights.back()) = std::pair(std::max(sums.back(), depth), 1);
    }
};

class ProfileReader {
public:
    Result<> addKernel(const Json& node, const std::string& place)
    {
        CLDECK_TRY(const Period run, periodOf(node, place));
        const std::string name = textIn(node, "name");
        const Json& devices = listIn(node, "device_ids");
        const Message lane = Message::tr("%1, unit %2").with(name, textIn(node, "compute_unit"));
        m_events.push_back({run, {Work::Kernel, name}, devices.empty() ? "0" : spelled(devices.front()), lane});
        for (const Json& child : listIn(node, "children")) {
            if (textIn(child, "type") != "moduleinst")
                continue;
            const Json& details = memberOf(child, "module_inst_details");
            const Json& sources = listIn(child, "sourcefiles");
            const Json& source = sources.empty() ? memberOf(node, "sourcefile") : sources.front();
            const std::string kind(
                trimmed(replaced(textIn(details, "mem_type"), "__", "") + " " + textIn(details, "operation_type")));
            m_lines[{textIn(source, "filename"), parseWhole<int>(textIn(source, "line")).value_or(0), name, kind,
                     textIn(child, "name")}]
                .add(node, run, details);
        }
        return {};
    }

    Result<> addTransfer(const Json& node, const std::string& place)
    {
        CLDECK_TRY(const Period run, periodOf(node, place));
        const std::string type = textIn(node, "type_transfer");
        const Work work = contains(lowercase(type), "write")  ? Work::Upload
                          : contains(lowercase(type), "read") ? Work::Download
                                                              : Work::OnDevice;
        m_events.push_back({run,
                            {work, type},
                            textIn(node, "device_id"),
                            Message::tr("Transfers, queue %1").with(textIn(node, "command_queue_id"))});
        return {};
    }

    FpgaProfile finish(const std::string& board)
    {
        std::ranges::sort(m_events, {}, [](const Event& event) { return event.run.start; });
        TimelineBuilder builder;
        std::map<std::string, std::uint32_t> devices;
        std::map<std::string, std::uint32_t> lanes;
        const std::uint64_t zero = m_events.empty() ? 0 : m_events.front().run.start;
        for (trace::CallIndex number = 0; const auto& [run, group, device, title] : m_events) {
            if (!devices.contains(device))
                devices[device] = builder.addDevice({fmt::format("{} ({})", board, device), true});
            const auto [lane, isNew] = lanes.try_emplace(device + " " + title.render());
            if (isNew)
                lane->second = builder.addLane(title, devices[device]);
            builder.addCommand({{{run.start - zero, run.end - zero}, number++, builder.groupOf(group)},
                                0,
                                0,
                                trace::none,
                                lane->second},
                               {});
        }
        FpgaProfile profile{board, builder.finish({}), {}};
        for (const auto& [key, line] : m_lines) {
            const auto& [file, number, kernel, kind, name] = key;
            auto& figures =
                profile.lines.emplace_back(FpgaLine{kernel, {file, std::max(number, 0)}, kind, name}).figures;
            for (std::size_t index = 0; index < figures.size(); ++index)
                figures.at(index) = line.weights.at(index) > 0
                                        ? std::optional(line.sums.at(index) / line.weights.at(index))
                                        : std::nullopt;
        }
        return profile;
    }

private:
    struct Event {
        Period run;
        Group group;
        std::string device;
        Message lane;
    };
    std::vector<Event> m_events;
    std::map<std::tuple<std::string, int, std::string, std::string, std::string>, LineSums> m_lines;
};

Result<FpgaProfile> parseFpgaProfile(std::string_view text)
{
    CLDECK_TRY(const Json root, parseJson(text));
    if (!memberOf(root, "kernels").is_object() || memberOf(root, "json_type").is_null())
        return badInput(Message::tr(
            "This is not the profile.json of Intel's FPGA profiler: it lacks \"json_type\" or \"kernels\"."));
    ProfileReader reader;
    for (const auto& [key, type, add] : {std::tuple{"kernels", "kernel", &ProfileReader::addKernel},
                                         {"memtransfers", "memtransfers", &ProfileReader::addTransfer}}) {
        for (int index = 0; const Json& node : listIn(memberOf(root, key), "nodes")) {
            if (const std::string place = fmt::format("{}.nodes[{}]", key, index++); textIn(node, "type") == type)
                CLDECK_CHECK((reader.*add)(node, place));
        }
    }
    const Json& boards = listIn(memberOf(root, "boards"), "nodes");
    return reader.finish(boards.empty() ? "FPGA" : textIn(boards.front(), "board_type"));
}

} // namespace

std::string FpgaColumn::format(const std::optional<double>& figure) const
{
    return !figure   ? ""
           : isShare ? formatShare(*figure, 1)
                     : fmt::format("{:.{}f}", *figure, *figure < 100 && *figure != std::floor(*figure) ? 1 : 0);
}

std::array<FpgaColumn, 6> fpgaColumns()
{
    return {{{"stall", Message::tr("Stall"), true},
             {"occupancy", Message::tr("Occupancy"), true},
             {"idle", Message::tr("Idle"), true},
             {"bandwidth_mbps", Message::tr("MB/s")},
             {"mean_depth", Message::tr("Mean depth")},
             {"max_depth", Message::tr("Maximum depth")}}};
}

bool isFpgaProfile(const fs::path& file)
{
    return lowercase(file.extension().string()) == ".json";
}

Result<FpgaProfile> readFpgaProfile(const fs::path& file)
{
    CLDECK_TRY(const auto decoded, readTextFile(file, 1024 * mebibyte));
    return at(file.string(), parseFpgaProfile(decoded.text));
}

} // namespace cldeck
