#include "core/model/variable_kinds.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"

namespace cldeck {

const std::vector<VariableKind>& variableKinds()
{
    static const KindOption access{"access", Message::tr("Access by kernels"), names::memoryAccess};
    static const std::vector<VariableKind> kinds = {
        {"buffer", Message::tr("Buffer"), {access, {"host", Message::tr("Host memory"), names::hostMemory}}},
        {"image",
         Message::tr("Image"),
         {{"image", Message::tr("Image type"), names::imageTypes},
          {"order", Message::tr("Channel order"), names::channelOrders},
          {"channel", Message::tr("Channel type"), names::channelTypes},
          access},
         false},
        {"sampler",
         Message::tr("Sampler"),
         {{"coordinates", Message::tr("Coordinates"), names::coordinates},
          {"addressing", Message::tr("Addressing"), names::addressingModes},
          {"filter", Message::tr("Filtering"), names::filterModes}},
         false,
         false,
         false},
        {"sub-buffer",
         Message::tr("Sub-buffer"),
         {{"parent", Message::tr("Parent buffer")}, {"offset", Message::tr("Offset in the parent's elements")}, access},
         true,
         false},
        {"svm",
         Message::tr("Shared virtual memory"),
         {{"grain", Message::tr("Granularity"), names::svmGrains}, access}},
        {"pipe", Message::tr("Pipe"), {{"packets", Message::tr("Capacity in packets")}}, true, false, false},
    };
    return kinds;
}

const VariableKind& kindOf(const Variable& variable)
{
    return variableKinds().at(static_cast<std::size_t>(variable.kind));
}

std::string optionText(const Variable& variable, const std::string& option)
{
    if (const auto written = variable.options.find(option); written != variable.options.end())
        return written->second;
    const NameTable choices = findNamed(kindOf(variable).options, option)->choices;
    return choices.empty() ? "" : std::string(choices.front().name);
}

std::int64_t optionValue(const Variable& variable, const std::string& option)
{
    const NamedValue* choice =
        findNamed(findNamed(kindOf(variable).options, option)->choices, optionText(variable, option));
    return choice != nullptr ? choice->value : 0;
}

void changeKind(Variable& variable, MemoryKind kind)
{
    variable.kind = kind;
    const VariableKind& now = kindOf(variable);
    std::erase_if(variable.options,
                  [&now](const auto& option) { return findNamed(now.options, option.first) == nullptr; });
    if (!now.hasType || variable.type.empty())
        variable.type = now.hasType ? "float" : "";
    if (!now.hasContents) {
        variable.contents = {};
        variable.seed = 0;
    }
    if (!now.hasElements)
        variable = {.name = variable.name, .type = variable.type, .kind = kind, .options = variable.options};
}

} // namespace cldeck
