#include "core/workflows/call_json.h"

#include "core/base/encoding.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/calls/call_table.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/ledger/commands.h"
#include "core/workflows/report_json.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck::workflows {
namespace {

Json bytesInJson(std::string_view bytes)
{
    return {{"hex", fmt::format("{:02x}", fmt::join(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), ""))}};
}

/// An object has its name, and an address is a string, since not every reader of JSON keeps 64 bits.
Json numberInJson(const trace::Trace& trace, const CallText& text, const ApiParameter& parameter, std::uint64_t number)
{
    if (parameter.meaning == Meaning::Bool || parameter.meaning == Meaning::Blocking)
        return number != 0;
    if (parameter.meaning == Meaning::Code || parameter.meaning == Meaning::Execution)
        return static_cast<std::int32_t>(number);
    if (!isHandle(parameter.meaning) && parameter.meaning != Meaning::Pointer)
        return number;
    const auto object = isHandle(parameter.meaning) ? text.objectOf(number, parameter.isOutput) : trace::none;
    return number == 0 ? Json()
                       : Json(object != trace::none ? nameOfObject(trace, object) : fmt::format("{:#x}", number));
}

Json kernelArgumentInJson(const trace::Trace& trace, const CallText& text)
{
    const trace::Values& given = text.values()["arg_value"];
    const Parameter* parameter = text.parameter();
    const ValueText shown = text.argument(text.values().function.count - 1);
    if (given.isNull || shown.text == "NULL")
        return shown.text == "NULL" ? Json() : Json{{"local_bytes", text.values()["arg_size"].number()}};
    if (!shown.objects.empty())
        return nameOfObject(trace, shown.objects.front());
    if (given.blobs.empty())
        return shown.text;
    if (parameter == nullptr || parameter->isPointer() || !parameter->layout ||
        parameter->layout->size != given.blob().size())
        return bytesInJson(given.blob());
    Json numbers = Json::array();
    for (const Component& component : parameter->layout->components) {
        const char* at = &given.blob()[component.offset];
        const auto asJson = [&](auto number) {
            return std::isfinite(static_cast<double>(number)) ? Json(number) : Json(formatScalar(component.scalar, at));
        };
        numbers.push_back(std::visit(asJson, loadScalar(component.scalar, at)));
    }
    return numbers.size() == 1 ? numbers.front() : numbers;
}

Json argumentInJson(const trace::Trace& trace, const CallText& text, std::size_t position)
{
    const ApiParameter& parameter = text.values().function.places[position];
    const trace::Values& given = text.values().arguments[position];
    if (parameter.name == "arg_value")
        return kernelArgumentInJson(trace, text);
    if (parameter.meaning == Meaning::Status)
        return text.values().returned ? Json(text.values().status) : Json();
    if (given.isNull || (parameter.isOutput && (!text.values().returned || text.values().status != 0)))
        return {};
    if (parameter.meaning == Meaning::QueryAnswer)
        return text.argument(position).text;
    Json items = Json::array();
    for (const std::uint64_t number : given.numbers)
        items.push_back(numberInJson(trace, text, parameter, number));
    for (const std::string_view blob : given.blobs) {
        if (parameter.meaning == Meaning::Text || parameter.meaning == Meaning::Texts)
            items.push_back(validUtf8(blob.substr(0, blob.find('\0'))));
        else
            items.push_back(parameter.meaning == Meaning::Pattern ? bytesInJson(blob) : Json{{"bytes", blob.size()}});
    }
    const bool isOne = parameter.wire() == Wire::Blob || (parameter.lengthKind == ApiParameter::Length::None &&
                                                          parameter.meaning < Meaning::PropertyList);
    return isOne && items.size() == 1 ? items.front() : items;
}

} // namespace

void addValues(const trace::Trace& trace, trace::CallIndex call, Json& entry)
{
    const CallText text(trace, call);
    Json values = Json::object();
    for (std::size_t position = 0; position < text.values().function.count; ++position)
        values[std::string(text.values().function.places[position].name)] = argumentInJson(trace, text, position);
    entry["values"] = std::move(values);
    if (!isLaunch(trace.calls()[call].function))
        return;
    const auto found = std::ranges::lower_bound(trace.launches(), call);
    entry["launch"] =
        found != trace.launches().end() && *found == call ? Json(found - trace.launches().begin()) : Json();
    entry["kernel"] = shapeOf(trace, trace::CallFields(trace, call)).name();
    Json arguments = Json::array();
    for (const trace::CallIndex setting : argumentsOfLaunch(trace, call)) {
        arguments.push_back(Json::object());
        if (setting == trace::none)
            continue;
        const CallText set(trace, setting);
        arguments.back() = {{"name", set.parameter() != nullptr ? Json(set.parameter()->name) : Json()},
                            {"value", kernelArgumentInJson(trace, set)}};
    }
    entry["kernel_arguments"] = std::move(arguments);
}

Json callInJson(const trace::Trace& trace, trace::CallIndex call, Radix radix)
{
    const CallRow row(trace, call, radix);
    Json entry = {{"call", call},
                  {"thread", trace.calls()[call].thread + 1},
                  {"function", row.function},
                  {"arguments", row.arguments},
                  {"result", row.result},
                  {"status", row.duration ? Json(trace.calls()[call].status) : Json()},
                  {"start_ns", row.start},
                  {"duration_ns", orNull(row.duration)}};
    addValues(trace, call, entry);
    if (const auto& device = row.device)
        entry["device"] = {{"queued_ns", device->queued},
                           {"submitted_ns", device->submitted},
                           {"start_ns", device->started},
                           {"end_ns", device->ended},
                           {"clock", device->onHostClock ? "host" : "device"}};
    for (const Detail& frame : stackSection(trace.stackOf(call), trace.symbols()).children)
        entry["stack"].push_back({{"function", frame.name.render()},
                                  {"file", frame.location ? Json(frame.location->file) : Json()},
                                  {"line", frame.location ? Json(frame.location->line) : Json()}});
    return entry;
}

} // namespace cldeck::workflows
