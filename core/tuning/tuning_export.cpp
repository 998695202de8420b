#include "core/tuning/tuning_export.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/verdict.h"
#include "core/formats/tolerance_json.h"
#include "core/project/output_rule.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck {
namespace {

Json candidateInJson(const Tuning& tuning, std::size_t index)
{
    const Candidate& candidate = tuning.space->candidates[index];
    const CandidateResult& result = tuning.results.at(index);
    Json defines = Json::object();
    for (std::size_t define = 0; define < candidate.values.size(); ++define) {
        const auto number = parseNumber(candidate.values[define]);
        defines[tuning.space->wanted.defines[define].name] = number ? toJson(*number) : Json(candidate.values[define]);
    }
    const auto time = [&result](double value) { return result.isTimed() ? Json(std::llround(value)) : Json(); };
    return {{"local", candidate.local.empty() ? Json() : Json(candidate.local)},
            {"defines", std::move(defines)},
            {"options", candidate.options},
            {"status", statusNames.at(static_cast<std::size_t>(result.status))},
            {"median_ns", time(result.timing.median)},
            {"low_ns", time(result.timing.low)},
            {"high_ns", time(result.timing.high)},
            {"repeats", result.timing.nanoseconds.size()},
            {"scaled", result.isScaled},
            {"tied", holds(tuning.ties, index)},
            {"reason", result.reason.empty() ? Json() : Json(result.reason.render())}};
}

/// Version 1.0.0 of the T4 results format of the auto-tuning community.
Json tuningInT4(const Tuning& tuning)
{
    constexpr std::array invalidities = {"correct", "correctness", "correctness", "compile",
                                         "runtime", "runtime",     "timeout"};
    const std::vector<std::string> names = tuning.space->parameters();
    Json results = Json::array();
    for (const auto& [index, result] : tuning.results) {
        Json configuration = Json::object();
        for (std::size_t column = 0;
             const std::string& value : tuning.space->valuesOf(tuning.space->candidates[index])) {
            const auto number = parseNumber(value);
            configuration[names[column++]] = number ? toJson(*number) : Json(value);
        }
        Json runtimes = Json::array();
        for (const double nanoseconds : result.timing.nanoseconds)
            runtimes.push_back(nanoseconds / 1e6);
        Json measurements = Json::array();
        if (result.isTimed())
            measurements.push_back({{"name", "time"}, {"value", result.timing.median / 1e6}, {"unit", "ms"}});
        results.push_back({{"configuration", std::move(configuration)},
                           {"times", {{"runtimes", std::move(runtimes)}}},
                           {"invalidity", invalidities.at(static_cast<std::size_t>(result.status))},
                           {"correctness", result.status == CandidateStatus::Ok ? 1 : 0},
                           {"measurements", std::move(measurements)},
                           {"objectives", Json::array({"time"})}});
    }
    return {{"schema_version", "1.0.0"}, {"metadata", {{"timeunit", "milliseconds"}}}, {"results", std::move(results)}};
}

std::string tuningInCsv(const Tuning& tuning)
{
    const auto cell = [](const std::string& text) { return parseNumber(text) ? text : csvCell(text); };
    std::string text;
    for (const std::string& name : tuning.space->parameters())
        text += name + ",";
    text += "status,best,tied,median_ns,low_ns,high_ns,repeats,reason\n";
    for (const std::size_t index : rankedCandidates(tuning)) {
        const CandidateResult& result = tuning.results.at(index);
        for (const std::string& value : tuning.space->valuesOf(tuning.space->candidates[index]))
            text += cell(value) + ",";
        const Timing& timing = result.timing;
        text += fmt::format(
            "{},{:d},{:d},{},{},{}\n", statusNames.at(static_cast<std::size_t>(result.status)), index == tuning.best,
            holds(tuning.ties, index),
            result.isTimed() ? fmt::format("{:.0f},{:.0f},{:.0f}", timing.median, timing.low, timing.high) : ",,",
            timing.nanoseconds.size(), csvCell(result.reason.render()));
    }
    return text;
}

Result<std::string> tuningInHeader(const Tuning& tuning)
{
    if (!tuning.best)
        return fail(Fault::Code, Message::tr("No candidate gave a correct result."));
    const Candidate& best = tuning.space->candidates[*tuning.best];
    const auto comment = [](const std::string& text) {
        return "/* " + replaced(replaced(text, "*/", "* /"), "\n", " ") + " */\n";
    };
    std::string text =
        comment(fmt::format("The kernel {}, tuned by cldeck for {} with driver {}.", tuning.space->kernel,
                            tuning.device.name, tuning.device.properties.text("CL_DRIVER_VERSION")));
    if (!best.options.empty())
        text += comment("Build with: " + best.options);
    for (std::size_t index = 0; index < best.values.size(); ++index) {
        if (best.values[index] != valueAsWritten)
            text += fmt::format("#define {} {}\n", tuning.space->wanted.defines[index].name, best.values[index]);
    }
    for (std::size_t axis = 0; axis < best.local.size(); ++axis)
        text += fmt::format("#define TUNED_LOCAL_{} {}\n", std::string_view("XYZ").at(axis), best.local[axis]);
    return best.local.empty() ? text + comment("Leave the local size to the driver.") : text;
}

} // namespace

std::vector<std::size_t> rankedCandidates(const Tuning& tuning)
{
    std::vector<std::size_t> order;
    for (const auto& [candidate, result] : tuning.results)
        order.push_back(candidate);
    std::ranges::sort(order, {}, [&tuning](std::size_t candidate) {
        const CandidateResult& result = tuning.results.at(candidate);
        return std::tuple(candidate != tuning.best, !holds(tuning.ties, candidate), result.status, result.timing.median,
                          candidate);
    });
    return order;
}

Json tuningInJson(const Tuning& tuning)
{
    const Timing* best = tuning.best ? tuning.timingOf(*tuning.best) : nullptr;
    const double gflops = best != nullptr ? tuning.flops / best->median : 0;
    Json document = {{"device", tuning.device.name},
                     {"driver_version", tuning.device.properties.text("CL_DRIVER_VERSION")},
                     {"kernel", tuning.space->kernel},
                     {"candidates", tuning.space->candidates.size()},
                     {"search", tuning.guided ? "guided" : "exhaustive"},
                     {"ending", std::array{"stopped", "exhausted", "converged", "budget"}.at(
                                    static_cast<std::size_t>(tuning.ending))},
                     {"seconds", tuning.seconds},
                     {"resumed", tuning.resumed},
                     {"verified_against", tuning.hasExpectations() ? "expectations" : "untuned run"},
                     {"other_data", tuning.onOtherData},
                     {"tolerance", toleranceInJson(givenOrDefault(tuning.space->wanted.tolerance))},
                     {"unverified", tuning.space->wanted.scratch},
                     {"clock", best != nullptr && best->clock == TimeSource::Host ? "host" : "device"},
                     {"best", tuning.best ? candidateInJson(tuning, *tuning.best) : Json()},
                     {"baseline", tuning.results.contains(0) ? candidateInJson(tuning, 0) : Json()},
                     {"confirmed", tuning.confirmed},
                     {"ties", tuning.ties.size()},
                     {"gflops", gflops > 0 ? Json(gflops) : Json()},
                     {"share_of_peak", gflops > 0 && tuning.peakGflops > 0 ? Json(gflops / tuning.peakGflops) : Json()},
                     {"results", Json::array()}};
    for (const std::size_t candidate : rankedCandidates(tuning))
        document["results"].push_back(candidateInJson(tuning, candidate));
    return document;
}

Result<> checkTuningExport(const fs::path& file)
{
    if (!holds(std::array{".json", ".csv", ".h"}, lowercase(file.extension().string())))
        return badInput(Message::tr("The name %1 must end in .json, .csv or .h.").with(file.string()));
    return {};
}

Result<> exportTuning(const Tuning& tuning, const fs::path& file)
{
    CLDECK_CHECK(checkTuningExport(file));
    const std::string extension = lowercase(file.extension().string());
    const std::string stem = lowercase(file.stem().string());
    const bool isT4 = stem.ends_with("_t4") || stem.ends_with(".t4");
    if (extension == ".json")
        return writeFileAtomically(
            file,
            (isT4 ? tuningInT4(tuning) : tuningInJson(tuning)).dump(2, ' ', false, Json::error_handler_t::replace) +
                "\n");
    CLDECK_TRY(const std::string text,
               extension == ".h" ? tuningInHeader(tuning).map(withChecksum) : tuningInCsv(tuning));
    return writeFileAtomically(file, text);
}

std::string headerNameFor(const Tuning& tuning)
{
    std::string device = lowercase(tuning.device.name);
    std::ranges::replace_if(device, std::not_fn(isWordCharacter), ' ');
    return tuning.space->kernel + "-" + join(words(device), "-") + ".h";
}

} // namespace cldeck
