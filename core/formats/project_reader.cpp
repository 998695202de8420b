#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/formats/json_reader.h"
#include "core/formats/project_file.h"
#include "core/model/variable_kinds.h"

#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

constexpr std::uint64_t projectLimit = 64 * mebibyte;

Result<std::vector<std::string>> readTexts(const JsonNode& node)
{
    return node.list<std::string>(&JsonNode::text);
}

Result<std::vector<std::string>> readTerms(const JsonNode& node)
{
    return node.list<std::string>(&JsonNode::term);
}

Result<Extent> readExtent(const JsonNode& node)
{
    CLDECK_TRY(auto extent, readTerms(node));
    if (extent.empty() || extent.size() > 3)
        return node.complain(Message::tr("Give one, two or three sizes."));
    return extent;
}

Result<> checkName(const std::string& name, const JsonNode& node)
{
    if (!isIdentifier(name))
        return node.complain(
            Message::tr("\"%1\" is no valid name. Use letters, digits and underscores.").with(abbreviated(name)));
    return {};
}

/// Vectors and structs may be grouped in lists of their own.
Result<> appendNumbers(const JsonNode& node, std::vector<Number>& numbers)
{
    // A million plain numbers should not each get a path.
    if (node->is_array() && std::all_of(node->begin(), node->end(), numberOf)) {
        std::transform(node->begin(), node->end(), std::back_inserter(numbers),
                       [](const Json& item) { return numberOf(item).value_or(Number()); });
        return {};
    }
    CLDECK_TRY(const auto items, node.items());
    for (const JsonNode& item : items) {
        if (item->is_array()) {
            CLDECK_CHECK(appendNumbers(item, numbers));
        } else {
            CLDECK_TRY(numbers.emplace_back(), item.number());
        }
    }
    return {};
}

/// `formulaKey` is "fill" for a variable, and "expression" for an expectation.
Result<std::optional<Contents>> readContents(const JsonNode& node, const std::string& formulaKey)
{
    const auto values = node.find("values");
    const auto file = node.find("file");
    const auto formula = node.find(formulaKey);
    const int given = (values ? 1 : 0) + (file ? 1 : 0) + (formula ? 1 : 0);
    if (given > 1)
        return node.complain(Message::tr("Give only one of \"values\", \"file\" and \"%1\".").with(formulaKey));
    Contents contents{.text = {}};
    if (values) {
        contents.kind = Contents::Kind::Values;
        CLDECK_CHECK(appendNumbers(*values, contents.values));
    } else if (file) {
        contents.kind = Contents::Kind::File;
        CLDECK_TRY(contents.text, file->text());
    } else if (formula) {
        CLDECK_TRY(contents.text, formula->term());
    }
    if (const auto header = node.find("header"); header && !file)
        return header->complain(Message::tr("Only a CSV file has a header."));
    CLDECK_CHECK(node.get("header", contents.header, &JsonNode::flag));
    if (const auto array = node.find("array"); array && !file)
        return array->complain(Message::tr("Only an .npz file has named arrays."));
    CLDECK_CHECK(node.get("array", contents.array, &JsonNode::text));
    return given == 1 ? std::optional(std::move(contents)) : std::nullopt;
}

Result<double> readBound(const JsonNode& node)
{
    CLDECK_TRY(const auto number, node.number());
    if (!(toDouble(number) >= 0))
        return node.complain(Message::tr("A tolerance cannot be negative."));
    return toDouble(number);
}

Result<Tolerance> readBounds(const JsonNode& node)
{
    Tolerance tolerance;
    CLDECK_CHECK(node.get("ulp", tolerance.ulp, &JsonNode::wholeNumber));
    CLDECK_CHECK(node.get("abs", tolerance.absolute, readBound));
    CLDECK_CHECK(node.get("rel", tolerance.relative, readBound));
    CLDECK_CHECK(node.get("floats_only", tolerance.floatsOnly, &JsonNode::flag));
    return tolerance;
}

Result<Expectation> readExpectation(const JsonNode& node)
{
    CLDECK_CHECK(node.expectKeys(
        {"values", "file", "expression", "variable", "header", "array", "ulp", "abs", "rel", "floats_only"}));
    CLDECK_TRY(auto contents, readContents(node, "expression"));
    if (const auto other = node.find("variable")) {
        if (contents)
            return node.complain(Message::tr("Give only one of \"values\", \"file\" and \"%1\".").with("variable"));
        CLDECK_TRY(auto name, other->text());
        contents = Contents{Contents::Kind::Variable, std::move(name)};
    }
    if (!contents)
        return node.complain(Message::tr("The key \"%1\" is missing.").with("values"));
    Expectation expectation{std::move(*contents)};
    CLDECK_TRY(expectation.tolerance, readBounds(node));
    return expectation;
}

/// The position of the node's text among the names.
Result<std::size_t> readChoice(const JsonNode& node, const std::vector<std::string>& names)
{
    CLDECK_TRY(const auto text, node.text());
    if (!holds(names, text))
        return node.complain(
            withSuggestion(Message::tr("The name \"%1\" is unknown.").with(abbreviated(text)), text, names));
    return static_cast<std::size_t>(std::ranges::find(names, text) - names.begin());
}

Result<> readKind(const JsonNode& node, Variable& variable)
{
    std::size_t index = 0;
    CLDECK_CHECK(
        node.get("kind", index, [](const JsonNode& kind) { return readChoice(kind, namesOf(variableKinds())); }));
    variable.kind = static_cast<MemoryKind>(index);
    const VariableKind& kind = kindOf(variable);
    const std::string keys = std::string(kind.hasType ? "type " : "") + "kind " +
                             (kind.hasContents ? "values file header array fill seed " : "") +
                             (kind.hasElements ? "count shape expect " : "") + join(namesOf(kind.options), " ");
    CLDECK_CHECK(node.expectKeys(words(keys), kind.hasType ? 1 : 0));
    for (const KindOption& option : kind.options) {
        const auto given = node.find(option.name);
        if (given && !option.choices.empty())
            CLDECK_CHECK(readChoice(*given, namesOf(option.choices)));
        if (given) {
            CLDECK_TRY(variable.options[option.name], given->term());
        }
    }
    return {};
}

Result<Variable> readVariable(const std::string& name, const JsonNode& node)
{
    Variable variable{name, {}};
    CLDECK_CHECK(readKind(node, variable));
    CLDECK_CHECK(node.get("type", variable.type, &JsonNode::text));
    CLDECK_CHECK(node.get("count", variable.count, &JsonNode::term));
    CLDECK_CHECK(node.get("shape", variable.shape, readExtent));
    CLDECK_TRY(const auto contents, readContents(node, "fill"));
    variable.contents = contents.value_or(Contents{});
    CLDECK_CHECK(node.get("seed", variable.seed, &JsonNode::wholeNumber));
    CLDECK_CHECK(node.get("expect", variable.expect, readExpectation));
    return variable;
}

Result<Value> readValue(const JsonNode& node)
{
    Value value;
    if (node->is_array()) {
        value.kind = Value::Kind::List;
        CLDECK_TRY(value.items, node.list<Value>(readValue));
    } else if (node->is_object()) {
        value.kind = Value::Kind::Fields;
        CLDECK_TRY(const auto fields, node.members());
        for (const auto& [name, field] : fields) {
            CLDECK_TRY(value.items.emplace_back(), readValue(field));
            value.items.back().field = name;
        }
    } else {
        CLDECK_TRY(value.term, node.term());
    }
    return value;
}

Result<Argument> readArgument(const JsonNode& node)
{
    Argument argument;
    if (node->is_null()) {
        argument.kind = Argument::Kind::Null;
    } else if (node.number()) {
        CLDECK_TRY(argument.value, readValue(node));
    } else if (node->is_string()) {
        argument.kind = Argument::Kind::Variable;
        CLDECK_TRY(argument.text, node.text());
    } else if (node->is_object() && node->size() == 1) {
        CLDECK_CHECK(node.expectKeys({"value", "local"}));
        argument.kind = node->contains("local") ? Argument::Kind::Local : Argument::Kind::Value;
        CLDECK_CHECK(node.get("local", argument.text, &JsonNode::term));
        CLDECK_CHECK(node.get("value", argument.value, readValue));
    } else {
        return node.complain(
            Message::tr("An argument is a number, a variable's name, null, {\"local\": BYTES} or {\"value\": V}."));
    }
    return argument;
}

Result<Launch> readLaunch(const JsonNode& node)
{
    CLDECK_CHECK(node.expectKeys({"kernel", "global", "local", "offset", "args", "enabled"}, 2));
    Launch launch;
    CLDECK_CHECK(node.get("kernel", launch.kernel, &JsonNode::text));
    CLDECK_CHECK(node.get("global", launch.global, readExtent));
    CLDECK_CHECK(node.get("local", launch.local, readExtent));
    CLDECK_CHECK(node.get("offset", launch.offset, readExtent));
    CLDECK_CHECK(
        node.get("args", launch.arguments, [](const JsonNode& list) { return list.list<Argument>(readArgument); }));
    return launch;
}

Result<Step> readStep(const JsonNode& node)
{
    if (const auto pair = node.find("swap")) {
        CLDECK_CHECK(node.expectKeys({"swap", "enabled"}));
        CLDECK_TRY(const auto names, readTexts(*pair));
        if (names.size() != 2)
            return pair->complain(Message::tr("Write it as %1.").with("[\"a\", \"b\"]"));
        return SwapStep{names[0], names[1]};
    }
    if (CopyStep copy; node->contains("copy")) {
        CLDECK_CHECK(node.expectKeys({"copy", "to", "part", "enabled"}, 2));
        CLDECK_CHECK(node.get("part", copy.part, readTerms));
        CLDECK_CHECK(node.get("copy", copy.source, &JsonNode::text));
        CLDECK_CHECK(node.get("to", copy.destination, &JsonNode::term));
        return copy;
    }
    if (FillStep fill; node->contains("fill")) {
        CLDECK_CHECK(node.expectKeys({"fill", "value", "enabled"}, 2));
        CLDECK_CHECK(node.get("fill", fill.variable, &JsonNode::text));
        CLDECK_CHECK(node.get("value", fill.value, &JsonNode::term));
        return fill;
    }
    return readLaunch(node);
}

/// Loops are nested in the file, and flat in the project.
Result<std::vector<Step>> readSteps(const JsonNode& list)
{
    CLDECK_TRY(const auto nodes, list.items());
    std::vector<Step> steps;
    for (const JsonNode& node : nodes) {
        const std::size_t first = steps.size();
        if (LoopStart loop; node->contains("loop")) {
            CLDECK_CHECK(node.expectKeys({"loop", "launches", "enabled"}, 2));
            std::vector<Step> body;
            CLDECK_CHECK(node.get("loop", loop.iterations, &JsonNode::term));
            CLDECK_CHECK(node.get("launches", body, readSteps));
            steps.emplace_back(loop);
            steps.insert(steps.end(), body.begin(), body.end());
            steps.emplace_back(LoopEnd());
        } else {
            CLDECK_TRY(steps.emplace_back(), readStep(node));
        }
        bool enabled = true;
        CLDECK_CHECK(node.get("enabled", enabled, &JsonNode::flag));
        setStepEnabled(steps[first], enabled);
    }
    return steps;
}

/// An object whose keys are names, read with `read(name, node)`.
template <typename T, typename Read>
auto named(Read read)
{
    return [read](const JsonNode& node) -> Result<std::vector<T>> {
        CLDECK_TRY(const auto members, node.members());
        std::vector<T> result;
        for (const auto& [name, member] : members) {
            CLDECK_TRY(result.emplace_back(), read(name, member));
        }
        return result;
    };
}

Result<Setting> readSetting(const std::string& name, const JsonNode& node)
{
    CLDECK_CHECK(checkName(name, node));
    CLDECK_TRY(auto value, node.term());
    return Setting{name, std::move(value)};
}

Result<std::map<std::string, std::size_t>> readStringNumbers(const JsonNode& node)
{
    CLDECK_TRY(const auto members, node.members());
    std::map<std::string, std::size_t> numbers;
    for (const auto& [source, number] : members) {
        CLDECK_TRY(numbers[source], number.wholeNumber());
    }
    return numbers;
}

Result<Configuration> readConfiguration(const std::string& name, const JsonNode& node)
{
    CLDECK_CHECK(node.expectKeys({"options", "unused_options"}, 1));
    Configuration configuration{name};
    CLDECK_CHECK(node.get("options", configuration.options, &JsonNode::text));
    CLDECK_CHECK(node.get("unused_options", configuration.unusedOptions, &JsonNode::text));
    return configuration;
}

Result<TunedDefine> readTunedDefine(const std::string& name, const JsonNode& node)
{
    CLDECK_CHECK(checkName(name, node));
    CLDECK_TRY(auto values, readTerms(node));
    if (values.empty())
        return node.complain(Message::tr("The list is empty."));
    return TunedDefine{name, std::move(values)};
}

Result<std::vector<Extent>> readTunedLocals(const JsonNode& node)
{
    if (node.text() == "auto")
        return {};
    return node.list<Extent>([](const JsonNode& item) {
        return item->is_array() ? readExtent(item)
                                : item.term().map([](const std::string& size) { return Extent{size}; });
    });
}

Result<std::vector<std::string>> readVariableNames(const JsonNode& node, const std::vector<Variable>& variables)
{
    return node.list<std::string>([names = namesOf(variables)](const JsonNode& item) {
        return readChoice(item, names).map([&names](std::size_t index) { return names[index]; });
    });
}

Result<TuningSpace> readTuningSpace(const JsonNode& node, const std::vector<Variable>& variables)
{
    CLDECK_CHECK(node.expectKeys({"kernel", "local", "defines", "options", "where", "tolerance", "flops", "scratch"}));
    TuningSpace space;
    CLDECK_CHECK(node.get("local", space.locals, readTunedLocals));
    CLDECK_CHECK(node.get("defines", space.defines, named<TunedDefine>(readTunedDefine)));
    CLDECK_CHECK(node.get("where", space.where, readTexts));
    CLDECK_CHECK(node.get("options", space.options, readTexts));
    CLDECK_CHECK(node.get("kernel", space.kernel, &JsonNode::text));
    CLDECK_CHECK(node.get("flops", space.flops, &JsonNode::term));
    CLDECK_CHECK(
        node.get("scratch", space.scratch, [&](const JsonNode& list) { return readVariableNames(list, variables); }));
    CLDECK_CHECK(node.get("tolerance", space.tolerance, [](const JsonNode& bounds) {
        return bounds.expectKeys({"ulp", "abs", "rel"}).and_then([&] { return readBounds(bounds); });
    }));
    return space;
}

} // namespace

Result<Project> parseProject(std::string_view text)
{
    CLDECK_TRY(const Json document, parseJson(text));
    const JsonNode root(document);
    // Check the format before the keys, since a newer format will have keys that are unknown here.
    std::uint64_t format = projectFormat;
    CLDECK_CHECK(root.get("format", format, &JsonNode::wholeNumber));
    if (format == 0 || format > projectFormat) {
        return badInput(
            Message::tr("This file has format %1, and this cldeck reads format %2. A newer cldeck may open it.")
                .with(format, projectFormat));
    }
    CLDECK_CHECK(root.expectKeys({"format", "sources", "strings", "link", "apart", "options", "parameters", "variables",
                                  "launches", "tune", "unused_options", "configurations", "encoding", "$schema"},
                                 2));

    Project project;
    CLDECK_CHECK(root.get("sources", project.sources, readTexts));
    if (project.sources.empty())
        return at("sources", Result<Project>(badInput(Message::tr("The list is empty."))));
    CLDECK_CHECK(root.get("$schema", project.schema, &JsonNode::text));
    CLDECK_CHECK(root.get("encoding", project.encoding, &JsonNode::text));
    CLDECK_CHECK(at("encoding", checkEncoding(project.encoding)));
    CLDECK_CHECK(root.get("strings", project.strings, readStringNumbers));
    CLDECK_CHECK(root.get("link", project.link, readTexts));
    CLDECK_CHECK(root.get("apart", project.apart, readTexts));
    CLDECK_CHECK(root.get("options", project.options, &JsonNode::text));
    CLDECK_CHECK(root.get("unused_options", project.unusedOptions, &JsonNode::text));
    CLDECK_CHECK(root.get("configurations", project.configurations, named<Configuration>(readConfiguration)));
    CLDECK_CHECK(root.get("parameters", project.settings, named<Setting>(readSetting)));
    CLDECK_CHECK(root.get("variables", project.variables, named<Variable>(readVariable)));
    CLDECK_CHECK(root.get("launches", project.steps, readSteps));
    CLDECK_CHECK(
        root.get("tune", project.tune, [&](const JsonNode& node) { return readTuningSpace(node, project.variables); }));
    return project;
}

bool isProjectFile(const fs::path& path)
{
    return lowercase(path.extension().string()) == ".cldeck";
}

Result<Project> openProject(const fs::path& path)
{
    if (!isProjectFile(path))
        return Project::forSource(path);
    CLDECK_TRY(const auto decoded, readTextFile(path, projectLimit));
    CLDECK_TRY(Project project, at(path.string(), parseProject(decoded.text)));
    project.file = normalized(path);
    project.folder = project.file.parent_path();
    return project;
}

} // namespace cldeck
