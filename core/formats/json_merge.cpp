#include "core/formats/json_merge.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

/// A member of an object or an item of a list, as it is spelt between its commas.
struct SpeltEntry {
    std::string name;      // The key in its quotes, or the item's index.
    std::string_view lead; // The text before the value.
    std::string_view value;
    std::string_view trail;
};

std::vector<SpeltEntry> speltEntriesOf(std::string_view container)
{
    std::vector<SpeltEntry> entries;
    std::size_t start = 1;
    std::size_t colon = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 1; at < container.size(); ++at) {
        const char c = container[at];
        if (quoted || c == '"') {
            at += c == '\\' ? 1 : 0;
            quoted = quoted != (c == '"');
        } else if (depth == 0 && c == ':') {
            colon = at;
        } else if (depth == 0 && (c == ',' || c == '}' || c == ']')) {
            const bool keyed = colon > start;
            const std::size_t from = keyed ? colon + 1 : start;
            const std::string_view value = trimmed(container.substr(from, at - from));
            if (value.empty())
                break;
            const auto first = static_cast<std::size_t>(value.data() - container.data());
            entries.push_back(
                {keyed ? std::string(trimmed(container.substr(start, colon - start))) : std::to_string(entries.size()),
                 container.substr(start, first - start), value,
                 container.substr(first + value.size(), at - first - value.size())});
            start = at + 1;
        } else {
            depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        }
    }
    return entries;
}

std::string mergeValue(std::string_view stored, std::string_view before, std::string_view after, int depth)
{
    if (before == after)
        return std::string(stored);
    const char opening = stored.front();
    if (depth == 0 || (opening != '{' && opening != '[') || before.front() != opening || after.front() != opening)
        return std::string(after);
    const auto kept = speltEntriesOf(stored);
    const auto old = speltEntriesOf(before);
    const auto wanted = speltEntriesOf(after);
    if (kept.empty() || (opening == '[' && kept.size() != old.size()))
        return std::string(after);

    std::vector<std::string> parts;
    for (const SpeltEntry& entry : kept) {
        const SpeltEntry* was = findNamed(old, entry.name);
        const SpeltEntry* now = findNamed(wanted, entry.name);
        if (was != nullptr && now == nullptr)
            continue;
        // A stored key that is in neither `before` nor `after` spells out a default, and is kept.
        const std::string value = now == nullptr   ? std::string(entry.value)
                                  : was == nullptr ? std::string(now->value)
                                                   : mergeValue(entry.value, was->value, now->value, depth - 1);
        parts.push_back(std::string(entry.lead).append(value).append(&entry != &kept.back() ? entry.trail : ""));
    }
    const std::string_view indent = kept.back().lead.substr(0, kept.back().lead.find_first_not_of(" \t\r\n"));
    for (const SpeltEntry& entry : wanted) {
        const SpeltEntry* was = findNamed(old, entry.name);
        if (findNamed(kept, entry.name) == nullptr && (was == nullptr || was->value != entry.value))
            parts.push_back(std::string(indent.empty() ? " " : indent)
                                .append(opening == '{' ? entry.name + ": " : "")
                                .append(entry.value));
    }
    return (opening + join(parts, ",")).append(kept.back().trail) + stored.back();
}

} // namespace

std::string mergeJsonText(std::string_view stored, std::string_view before, std::string_view after, int depth)
{
    const std::size_t first = stored.find('{');
    const std::size_t last = stored.rfind('}');
    if (last == std::string_view::npos || first > last)
        return std::string(after);
    const auto withItsLineEnds = [stored](std::string_view text) {
        return replaced(std::string(trimmed(text)), "\n", contains(stored, "\r\n") ? "\r\n" : "\n");
    };
    return std::string(stored.substr(0, first))
        .append(
            mergeValue(stored.substr(first, last + 1 - first), withItsLineEnds(before), withItsLineEnds(after), depth))
        .append(stored.substr(last + 1));
}

} // namespace cldeck
