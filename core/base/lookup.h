// Searching the short, ordered lists that hold named things.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck {

/// The first item whose `name` matches, or null.
template <typename Items>
auto findNamed(Items& items, std::string_view name) -> decltype(&*std::begin(items))
{
    const auto found = std::ranges::find_if(items, [name](const auto& item) { return item.name == name; });
    return found == std::end(items) ? nullptr : &*found;
}

template <typename Items>
std::vector<std::string> namesOf(const Items& items)
{
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items)
        names.emplace_back(item.name);
    return names;
}

template <typename Items, typename Item>
bool holds(const Items& items, const Item& item)
{
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

/// Builds a visitor for std::visit out of lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace cldeck
