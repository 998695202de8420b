#include "core/overrides/fit.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

Result<std::uint64_t> positiveValueOf(const std::string& expression, std::span<const Constant> constants)
{
    CLDECK_TRY(const std::int64_t value, at(expression, evaluateInteger(expression, constants)));
    if (value < 1)
        return at(expression, Result<std::uint64_t>(badInput(
                                  Message::tr("The value is %1, but it must be at least %2.").with(value, 1))));
    return static_cast<std::uint64_t>(value);
}

void addLocalSize(std::vector<Constant>& constants, const Sizes& local)
{
    for (std::size_t axis = 0; const char* name : localNames) {
        constants.push_back({name, fromUnsigned(axis < local.size() ? local[axis] : 1)});
        ++axis;
    }
}

} // namespace

Result<FittedLaunch> fitLaunch(const Override& entry, const LaunchSizes& given,
                               const std::function<std::string_view(std::uint64_t)>& valueOf)
{
    if ((entry.launch && *entry.launch != given) ||
        (!entry.global.empty() && entry.global.size() != given.global.size()))
        return badInput(Message::tr("The launch has other sizes: %1.").with(formatSizes(given)));
    std::vector<Constant> constants;
    for (const NamedArgument& argument : entry.arguments) {
        const auto value = argument.valueIn(valueOf(argument.index));
        if (!value)
            return badInput(Message::tr("Argument %1 is no %2.").with(argument.index, scalarName(argument.type)));
        constants.push_back({argument.name, *value});
    }
    FittedLaunch fitted{entry.global.empty() ? given : LaunchSizes()};
    for (const std::string& expression : entry.local) {
        CLDECK_TRY(fitted.sizes.local.emplace_back(), positiveValueOf(expression, constants));
    }
    addLocalSize(constants, fitted.sizes.local);
    for (const std::string& condition : entry.where) {
        CLDECK_TRY(const std::int64_t value, at(condition, evaluateInteger(condition, constants)));
        if (value == 0)
            return badInput(Message::tr("The condition %1 does not hold.").with(condition));
    }
    for (const std::string& expression : entry.global) {
        CLDECK_TRY(fitted.sizes.global.emplace_back(), positiveValueOf(expression, constants));
    }
    for (const auto& [index, expression] : entry.localMemory) {
        CLDECK_TRY(fitted.localMemory[index], positiveValueOf(expression, constants));
    }
    return fitted;
}

Result<> checkSizesOf(const Override& entry)
{
    if (entry.global.size() > localNames.size())
        return badInput(Message::tr("Give one, two or three sizes."));
    if (!entry.local.empty() && entry.local.size() != entry.global.size())
        return badInput(Message::tr("The number of dimensions is %1, but the global size has %2.")
                            .with(entry.local.size(), entry.global.size()));
    std::vector<Constant> constants(entry.arguments.size());
    std::ranges::transform(entry.arguments, constants.begin(),
                           [](const NamedArgument& argument) { return Constant{argument.name, fromUnsigned(1)}; });
    const auto check = [&constants](const std::string& text) { return at(text, Expression::parse(text, {constants})); };
    for (const std::string& expression : entry.local)
        CLDECK_CHECK(check(expression));
    addLocalSize(constants, {});
    for (const Extent* expressions : {&entry.global, &entry.where}) {
        for (const std::string& expression : *expressions)
            CLDECK_CHECK(check(expression));
    }
    for (const auto& [index, expression] : entry.localMemory)
        CLDECK_CHECK(check(expression));
    return {};
}

std::string formatSizes(const Extent& global, const Extent& local)
{
    return join(global, " × ") + (local.empty() ? "" : " / " + join(local, " × "));
}

std::string formatSizes(const LaunchSizes& sizes)
{
    return formatSizes(extentOf(sizes.global), extentOf(sizes.local));
}

} // namespace cldeck
