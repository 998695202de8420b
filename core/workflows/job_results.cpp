// The documents come from another machine, so nothing here takes a key or its type for granted.
#include "core/workflows/job_results.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace cldeck::workflows {
namespace {

const Json& memberOf(const Json& object, const char* key)
{
    static const Json none;
    return object.is_object() && object.contains(key) ? object.at(key) : none;
}

std::string textIn(const Json& object, const char* key)
{
    const Json& member = memberOf(object, key);
    return member.is_string() ? member.get<std::string>() : member.is_null() ? "" : inlineJson(member);
}

std::optional<double> numberIn(const Json& object, const char* key)
{
    return memberOf(object, key).is_number() ? std::optional(memberOf(object, key).get<double>()) : std::nullopt;
}

std::string labelOf(const Json& candidate)
{
    std::string text;
    for (const auto& [name, value] : memberOf(candidate, "defines").items())
        text += name + "=" + (value.is_string() ? value.get<std::string>() : value.dump()) + " ";
    const std::string local = textIn(candidate, "local");
    return std::string(
        trimmed(text + "local=" + (local.empty() ? "auto" : local) + " " + textIn(candidate, "options")));
}

double timeOf(const Json& candidate)
{
    return numberIn(candidate, "median_ns").value_or(1e300);
}

/// Each part has confirmed its winner against the baseline. Of those winners the fastest is the best.
void mergePart(const Json& part, Json& into)
{
    std::map<std::string, Json> results;
    for (const Json* list : {&std::as_const(into)["results"], &memberOf(part, "results")}) {
        for (const Json& candidate : *list)
            results.try_emplace(labelOf(candidate), candidate);
    }
    if (const Json& best = memberOf(part, "best"); timeOf(best) < timeOf(into["best"]))
        into["best"] = best;
    const Json& best = into["best"];
    if (best.is_object())
        results[labelOf(best)] = best;
    std::vector<Json> ranked;
    for (auto& [label, candidate] : results) {
        if (candidate.is_object())
            candidate["tied"] = label != labelOf(best) && textIn(candidate, "status") == "ok" &&
                                numberIn(candidate, "low_ns").value_or(1e300) <= numberIn(best, "high_ns").value_or(0);
        ranked.push_back(std::move(candidate));
    }
    std::ranges::sort(ranked, {}, [&best](const Json& candidate) {
        return std::pair(labelOf(candidate) != labelOf(best), timeOf(candidate));
    });
    into["results"] = std::move(ranked);
}

/// The document's first error. Empty if it reports no failure.
Message failureIn(const Json& document)
{
    for (const Json& diagnostic : memberOf(document, "diagnostics")) {
        if (textIn(diagnostic, "severity") == "error")
            return Message::verbatim(fs::path(textIn(diagnostic, "file")).filename().string() + ":" +
                                     textIn(diagnostic, "line") + ": " + textIn(diagnostic, "message"));
    }
    return Message::verbatim(textIn(memberOf(document, "error"), "message"));
}

JobLine describeRun(const Json& run)
{
    JobLine line{Message::verbatim(textIn(run, "device")), {}, failureIn(run), memberOf(run, "ok") != true};
    for (const Json& launch : memberOf(run, "launches"))
        line.parts.push_back({Message::verbatim(textIn(launch, "kernel")), numberIn(launch, "median_ns")});
    for (const Json& check : memberOf(run, "checks")) {
        const bool met = memberOf(check, "ok") == true;
        const Message match = textIn(check, "agreement") == "unverified"
                                  ? Message::tr("%1 is not verified: it met its expectation before the run too.")
                                  : Message::tr("%1 matches its expectation.");
        line.parts.push_back({Message::verbatim(textIn(check, "variable")),
                              {},
                              met ? match.with(textIn(check, "variable"))
                                  : Message::tr("Mismatches: %1, the first at %2.")
                                        .with(textIn(check, "mismatches"), textIn(check, "first_index")),
                              !met});
    }
    if (const std::string output = textIn(run, "output"); !output.empty())
        line.parts.push_back({Message::verbatim("printf"), {}, Message::verbatim(abbreviated(trimmed(output), 2000))});
    return line;
}

} // namespace

Json mergedResults(const BatchJob& job)
{
    if (job.parts == 0)
        return job.results.empty() ? Json() : *job.results.begin()->second;
    std::map<std::pair<std::string, std::string>, Json> devices;
    for (const auto& [number, document] : job.results) {
        const Json& part = *document;
        const std::pair key(textIn(part, "device"), textIn(part, "driver_version"));
        Json& merged = devices
                           .try_emplace(key, Json{{"device", key.first},
                                                  {"driver_version", key.second},
                                                  {"parts", Json::array()},
                                                  {"best", Json()},
                                                  {"results", Json::array()}})
                           .first->second;
        merged["parts"].push_back(number);
        mergePart(part, merged);
        if (const Message failure = failureIn(part); !failure.empty())
            merged["error"] = {{"message", failure.render()}};
    }
    Json document = {{"devices", Json::array()}};
    for (auto& [key, merged] : devices)
        document["devices"].push_back(std::move(merged));
    return document;
}

std::vector<JobLine> describeResults(const BatchJob& job)
{
    const Json merged = mergedResults(job);
    if (job.parts == 0)
        return merged.is_null() ? std::vector<JobLine>() : std::vector{describeRun(merged)};
    std::vector<JobLine> lines;
    for (const Json& device : merged["devices"]) {
        const Json& best = device["best"];
        const Message extent = Message::tr("Parts on this device: %1 of %2.").with(device["parts"].size(), job.parts);
        JobLine& line = lines.emplace_back(
            JobLine{Message::verbatim(textIn(device, "device")), numberIn(best, "median_ns"),
                    joined(best.is_null() ? failureIn(device) : Message::verbatim(labelOf(best) + "."), " ", extent),
                    best.is_null()});
        for (const Json& candidate : device["results"]) {
            const Message standing = labelOf(candidate) == labelOf(best) && !best.is_null() ? Message::tr("Best")
                                     : memberOf(candidate, "tied") == true                  ? Message::tr("Tied")
                                                                                            : Message();
            line.parts.push_back({Message::verbatim(labelOf(candidate)), numberIn(candidate, "median_ns"),
                                  joined(standing, "", Message::verbatim(textIn(candidate, "reason"))),
                                  textIn(candidate, "status") != "ok"});
        }
    }
    return lines;
}

} // namespace cldeck::workflows
