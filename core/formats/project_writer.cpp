#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/json_reader.h"
#include "core/formats/project_file.h"
#include "core/model/variable_kinds.h"

#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

/// A term that is a number is written as one.
Json writeTerm(const std::string& term)
{
    const auto number = parseNumber(term);
    return number ? toJson(*number) : Json(term);
}

template <typename Items, typename Write>
Json writeList(const Items& items, const Write& write)
{
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(write(item));
    return list;
}

Json writeTerms(const std::vector<std::string>& terms)
{
    return writeList(terms, writeTerm);
}

void writeContents(const Contents& contents, const char* formulaKey, Json& object)
{
    if (contents.kind == Contents::Kind::Values)
        object["values"] = writeList(contents.values, toJson);
    else if (contents.kind == Contents::Kind::File)
        object["file"] = contents.text;
    else if (contents.kind == Contents::Kind::Variable)
        object["variable"] = contents.text;
    else
        object[formulaKey] = writeTerm(contents.text);
    if (contents.kind == Contents::Kind::File && !contents.array.empty())
        object["array"] = contents.array;
    if (contents.kind == Contents::Kind::File && contents.header)
        object["header"] = *contents.header;
}

void writeBounds(const Tolerance& tolerance, Json& object)
{
    const auto& [ulp, absolute, relative, floatsOnly, scaled, packsIntegers] = tolerance;
    if (ulp)
        object["ulp"] = *ulp;
    if (absolute)
        object["abs"] = toJson(*absolute);
    if (relative)
        object["rel"] = toJson(*relative);
    if (floatsOnly)
        object["floats_only"] = true;
}

Json writeExpectation(const Expectation& expectation)
{
    Json object;
    writeContents(expectation.contents, "expression", object);
    writeBounds(expectation.tolerance, object);
    return object;
}

Json writeVariable(const Variable& variable)
{
    const VariableKind& kind = kindOf(variable);
    Json object = Json::object();
    if (variable.kind != MemoryKind::Buffer)
        object["kind"] = kind.name;
    if (kind.hasType)
        object["type"] = variable.type;
    for (const KindOption& option : kind.options) {
        if (variable.options.contains(option.name))
            object[option.name] = writeTerm(variable.options.at(option.name));
    }
    if (!variable.count.empty())
        object["count"] = writeTerm(variable.count);
    if (!variable.shape.empty())
        object["shape"] = writeTerms(variable.shape);
    if (variable.contents != Contents{})
        writeContents(variable.contents, "fill", object);
    if (variable.seed != 0)
        object["seed"] = variable.seed;
    if (variable.expect)
        object["expect"] = writeExpectation(*variable.expect);
    return object;
}

Json writeValue(const Value& value)
{
    if (value.kind == Value::Kind::Term)
        return writeTerm(value.term);
    if (value.kind == Value::Kind::List)
        return writeList(value.items, writeValue);
    Json fields = Json::object();
    for (const Value& item : value.items)
        fields[item.field] = writeValue(item);
    return fields;
}

Json writeArgument(const Argument& argument)
{
    switch (argument.kind) {
    case Argument::Kind::Variable:
        return argument.text;
    case Argument::Kind::Null:
        return nullptr;
    case Argument::Kind::Local:
        return {{"local", writeTerm(argument.text)}};
    default:
        const Json value = writeValue(argument.value);
        return value.is_number() ? value : Json{{"value", value}};
    }
}

Json writeLaunch(const Launch& launch)
{
    Json object = {{"kernel", launch.kernel}};
    object["global"] = writeTerms(launch.global);
    if (!launch.local.empty())
        object["local"] = writeTerms(launch.local);
    if (!launch.offset.empty())
        object["offset"] = writeTerms(launch.offset);
    object["args"] = writeList(launch.arguments, writeArgument);
    return object;
}

/// Takes steps from the front, up to the end of the loop that they are in.
Json writeSteps(std::span<const Step>& steps, bool inLoop)
{
    Json list = Json::array();
    while (!steps.empty()) {
        const Step& step = steps.front();
        steps = steps.subspan(1);
        if (std::holds_alternative<LoopEnd>(step) && inLoop)
            break;
        if (const auto* launch = std::get_if<Launch>(&step)) {
            list.push_back(writeLaunch(*launch));
        } else if (const auto* copy = std::get_if<CopyStep>(&step)) {
            list.push_back({{"copy", copy->source}, {"to", copy->destination}});
            if (!copy->part.empty())
                list.back()["part"] = writeTerms(copy->part);
        } else if (const auto* fill = std::get_if<FillStep>(&step)) {
            list.push_back({{"fill", fill->variable}, {"value", writeTerm(fill->value)}});
        } else if (const auto* swap = std::get_if<SwapStep>(&step)) {
            list.push_back({{"swap", Json::array({swap->variable, swap->other})}});
        } else if (const auto* loop = std::get_if<LoopStart>(&step)) {
            list.push_back({{"loop", writeTerm(loop->iterations)}, {"launches", writeSteps(steps, true)}});
        }
        if (!isStepEnabled(step))
            list.back()["enabled"] = false;
    }
    return list;
}

Json writeTuningSpace(const TuningSpace& space, const std::vector<Variable>& variables)
{
    Json object = Json::object();
    if (!space.kernel.empty())
        object["kernel"] = space.kernel;
    if (space.locals)
        object["local"] = space.locals->empty() ? Json("auto") : writeList(*space.locals, writeTerms);
    for (const TunedDefine& define : space.defines)
        object["defines"][define.name] = writeTerms(define.values);
    if (!space.options.empty())
        object["options"] = space.options;
    if (!space.where.empty())
        object["where"] = space.where;
    if (space.tolerance != Tolerance())
        writeBounds(space.tolerance, object["tolerance"]);
    if (!space.flops.empty())
        object["flops"] = writeTerm(space.flops);
    // The reader refuses the name of a variable that has since been removed.
    for (const std::string& name : space.scratch) {
        if (findNamed(variables, name) != nullptr)
            object["scratch"].push_back(name);
    }
    return object;
}

std::string oneEntryALine(const Json& value, const std::string& indent = "  ")
{
    const std::string inner = indent + "  ";
    std::vector<std::string> lines;
    for (auto entry = value.begin(); entry != value.end(); ++entry) {
        std::string& line = lines.emplace_back(inner);
        if (value.is_object())
            line += inlineJson(entry.key()) + ": " + inlineJson(*entry);
        else if (entry->contains("loop"))
            line += "{\"loop\": " + inlineJson(entry->at("loop")) +
                    (entry->contains("enabled") ? ", \"enabled\": false" : "") +
                    ", \"launches\": " + oneEntryALine(entry->at("launches"), inner) + "}";
        else
            line += inlineJson(*entry);
    }
    return (value.is_object() ? "{\n" : "[\n") + join(lines, ",\n") + "\n" + indent + (value.is_object() ? "}" : "]");
}

} // namespace

std::string formatProject(const Project& project)
{
    Json root = Json::object();
    if (!project.schema.empty())
        root["$schema"] = project.schema;
    root["format"] = projectFormat;
    root["sources"] = project.sources;
    if (!project.strings.empty())
        root["strings"] = project.strings;
    if (!project.link.empty())
        root["link"] = project.link;
    if (!project.apart.empty())
        root["apart"] = project.apart;
    if (!project.encoding.empty())
        root["encoding"] = project.encoding;
    if (!project.options.empty())
        root["options"] = project.options;
    if (!project.unusedOptions.empty())
        root["unused_options"] = project.unusedOptions;
    for (const auto& [name, options, unusedOptions] : project.configurations) {
        root["configurations"][name]["options"] = options;
        if (!unusedOptions.empty())
            root["configurations"][name]["unused_options"] = unusedOptions;
    }
    for (const Setting& setting : project.settings)
        root["parameters"][setting.name] = writeTerm(setting.value);
    for (const Variable& variable : project.variables)
        root["variables"][variable.name] = writeVariable(variable);
    if (std::span<const Step> steps = project.steps; !steps.empty())
        root["launches"] = writeSteps(steps, false);
    if (project.tune)
        root["tune"] = writeTuningSpace(*project.tune, project.variables);

    std::vector<std::string> lines;
    for (auto entry = root.begin(); entry != root.end(); ++entry) {
        const bool spread = entry.key() == "variables" || entry.key() == "launches" || entry.key() == "configurations";
        lines.push_back("  \"" + entry.key() + "\": " + (spread ? oneEntryALine(*entry) : inlineJson(*entry)));
    }
    return "{\n" + join(lines, ",\n") + "\n}\n";
}

} // namespace cldeck
