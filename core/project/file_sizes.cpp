#include "core/project/file_sizes.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/formats/data_file.h"
#include "core/model/variable_kinds.h"
#include "core/project/used_names.h"

namespace cldeck {
namespace {

using Values = std::map<std::string, std::uint64_t>;

/// The parameters' values that make the expressions equal to the sizes. None if there are no such values.
Values solve(const Extent& expressions, const Shape& sizes)
{
    Values values;
    for (std::size_t axis = 0; axis < expressions.size(); ++axis) {
        const auto factors = split(expressions[axis], '*');
        const auto factor = factors.size() == 1 ? 1 : parseWhole<std::uint64_t>(trimmed(factors.front())).value_or(0);
        if (factors.size() > 2 || factor == 0 || sizes[axis] % factor != 0)
            return {};
        if (values.try_emplace(std::string(trimmed(factors.back())), sizes[axis] / factor).first->second !=
            sizes[axis] / factor)
            return {};
    }
    return values;
}

Values valuesForFile(const Project& project, const Variable& variable)
{
    const bool image = variable.kind == MemoryKind::Image;
    const Contents& contents = variable.contents;
    const bool wholePicture = variable.count.empty() && variable.shape.empty() && isPictureFile(contents.text);
    const auto layout =
        builtinLayout(wholePicture ? "float4"
                      : image      ? pixelType(optionValue(variable, "order"), optionValue(variable, "channel"))
                                   : variable.type);
    if (!layout || contents.kind != Contents::Kind::File)
        return {};
    const auto data =
        readDataFile(project.resolve(contents.text), {*layout, 1024 * mebibyte, {}, contents.header, contents.array});
    if (!data)
        return {};
    if (wholePicture)
        return solve({"WIDTH", "HEIGHT"}, data->shape);
    if (variable.shape.empty())
        return solve({variable.count}, {data->bytes.size() / layout->size});
    // Of an array such as (height, width, 3), the channels belong to the rows.
    Shape shape = data->shape;
    if (shape.size() == variable.shape.size() + 1) {
        shape[1] *= shape[0];
        shape.erase(shape.begin());
    }
    return shape.size() == variable.shape.size() ? solve(variable.shape, shape) : Values();
}

bool dependsOn(const Variable& variable, const Values& values)
{
    UsedNames names;
    addUsedNames(variable.count + " " + join(variable.shape, " "), names);
    return std::ranges::any_of(values, [&names](const auto& value) { return names.contains(value.first); });
}

} // namespace

void followFileSize(Project& project, const std::string& variable)
{
    const Variable* loaded = findNamed(project.variables, variable);
    const Values values = loaded != nullptr ? valuesForFile(project, *loaded) : Values();
    const auto isSetting = [&project](const auto& value) {
        return findNamed(project.settings, value.first) != nullptr;
    };
    const auto holdsThem = [&](const Variable& other) {
        return &other != loaded && other.contents.kind != Contents::Kind::Fill && dependsOn(other, values);
    };
    if (!std::ranges::all_of(values, isSetting) || std::ranges::any_of(project.variables, holdsThem))
        return;
    bool changed = false;
    for (const auto& [name, number] : values) {
        Setting& setting = *findNamed(project.settings, name);
        changed = changed || setting.value != std::to_string(number);
        setting = {name, std::to_string(number)};
    }
    for (Variable& other : project.variables) {
        if (changed && other.expect && other.expect->contents.kind == Contents::Kind::File && dependsOn(other, values))
            other.expect.reset();
    }
}

} // namespace cldeck
