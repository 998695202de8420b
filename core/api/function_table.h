// The rows of function_list.h, read while compiling. A mistake in one is a compile error.
#pragma once

#include "core/api/functions.h"

#include <algorithm>
#include <stdexcept>

namespace cldeck {
namespace table {

/// Cuts off and returns what stands before the separator.
constexpr std::string_view take(std::string_view& text, char separator)
{
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

constexpr Meaning meaningNamed(std::string_view name)
{
    std::string_view names =
        " pointer bool blocking constant code execution buildState binaryType qualifiers deviceType memoryFlags queueFlags mapFlags "
        "migrationFlags platform device context queue memory sampler program kernel event commandBuffer semaphore "
        "properties format image region text bytes binary argument answer texts binaries status "
        "nothing";
    for (std::uint8_t index = 0; !names.empty(); ++index) {
        if (take(names, ' ') == name)
            return static_cast<Meaning>(index);
    }
    throw std::invalid_argument("an unknown meaning");
}

constexpr void readLength(const ApiFunction& function, ApiParameter& parameter, std::string_view text)
{
    using enum ApiParameter::Length;
    const std::string_view first = take(text, '/');
    if (first == "zero" || first == "pairs") {
        parameter.lengthKind = first == "zero" ? ToZero : Pairs;
    } else if (first.front() <= '9') {
        parameter.lengthKind = Fixed;
        parameter.length = 0;
        for (const char digit : first)
            parameter.length = (parameter.length * 10) + (digit - '0');
    } else {
        parameter.lengthKind = Given;
        parameter.length = function.find(first);
        parameter.second = function.find(text);
        if (parameter.length < 0 || (!text.empty() && parameter.second < 0))
            throw std::invalid_argument("an unknown parameter");
    }
}

constexpr ApiFunction readFunction(std::string_view name, std::string_view description)
{
    ApiFunction function{name};
    std::array<std::string_view, mostParameters> lengths;
    while (!description.empty()) {
        std::string_view word = take(description, ' ');
        if (word.starts_with('=')) {
            function.result = meaningNamed(word.substr(1));
        } else if (!word.empty()) {
            const bool output = word.starts_with('>');
            const bool changed = word.starts_with('!');
            word.remove_prefix(output || changed ? 1 : 0);
            std::string_view head = take(word, '@');
            const std::string_view parameter = take(head, ':');
            lengths.at(function.count) = word;
            function.places.at(function.count++) = {parameter, meaningNamed(head), output, changed};
        }
    }
    for (std::size_t index = 0; index < function.count; ++index) {
        if (!lengths[index].empty())
            readLength(function, function.places[index], lengths[index]);
    }
    function.waitList = function.find("event_wait_list");
    if (function.waitList >= 0 || function.name == "clEnqueueMarker")
        function.newEvent = function.waitList >= 0 ? function.waitList + 1 : function.find("event");
    return function;
}

} // namespace table

/// Specialised for each function of the table.
template <FunctionId Id>
inline constexpr ApiFunction functionOf = {};

#define CLDECK_FETCHED_ROW(name, description)                                                                          \
    template <>                                                                                                        \
    inline constexpr ApiFunction functionOf<FunctionId::name> = table::readFunction(#name, description);
#define CLDECK_EXPORTED_ROW(name, version, description) CLDECK_FETCHED_ROW(name, description)
CLDECK_FUNCTIONS(CLDECK_EXPORTED_ROW, CLDECK_FETCHED_ROW)
#undef CLDECK_EXPORTED_ROW
#undef CLDECK_FETCHED_ROW

} // namespace cldeck
