#include "app/cli/completion.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/remote/target_store.h"

namespace cldeck::cli {
namespace {

using Candidates = std::vector<std::pair<std::string, std::string>>; // Each with its description.

/// Nothing if the value is a file's name.
std::optional<Candidates> valuesOf(const CLI::Option& option)
{
    Candidates values;
    // CLI11 describes a choice as "TEXT:{a,b}".
    const std::string type = option.get_type_name();
    if (const std::size_t open = type.find('{'); open != std::string::npos) {
        for (const std::string_view choice :
             split(std::string_view(type).substr(open + 1, type.find('}') - open - 1), ','))
            values.emplace_back(choice, "");
    } else if (option.check_lname("target")) {
        for (const Target& target : loadTargets().value_or(std::vector<Target>()))
            values.emplace_back(target.name, "");
    } else if (std::ranges::any_of(std::array{"FILE", "TRACE", "OUT", "DIR"},
                                   [&type](const char* word) { return contains(type, word); })) {
        return std::nullopt;
    }
    return values;
}

std::optional<Candidates> candidatesAfter(const CLI::App& command, const std::string& previous, bool wantsOption)
{
    const CLI::Option* open = previous.starts_with('-') ? command.get_option_no_throw(previous) : nullptr;
    if (open != nullptr && open->get_items_expected_min() > 0)
        return valuesOf(*open);
    Candidates candidates;
    if (wantsOption) {
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name :
                 option->get_group().empty() ? std::vector<std::string>() : option->get_lnames())
                candidates.emplace_back("--" + name, option->get_description());
        }
        return candidates;
    }
    for (const CLI::App* inner : command.get_subcommands({}))
        candidates.emplace_back(inner->get_name(), inner->get_description());
    return candidates.empty() ? std::nullopt : std::optional(candidates);
}

} // namespace

std::string completionsFor(const CLI::App& program, std::span<const std::string> words)
{
    const std::string typed = words.empty() ? "" : words.back();
    const auto before = words.first(words.size() - (words.empty() ? 0 : 1));
    const CLI::App* command = &program;
    for (const std::string& word : before) {
        const auto named = command->get_subcommands([&word](const CLI::App* inner) { return inner->check_name(word); });
        command = named.empty() ? command : named.front();
    }
    const auto candidates =
        holds(before, "--") ? std::nullopt
                            : candidatesAfter(*command, before.empty() ? "" : before.back(), typed.starts_with('-'));
    if (!candidates)
        return ":files\n";
    std::string lines;
    for (const auto& [candidate, description] : *candidates) {
        if (candidate.starts_with(typed))
            lines.append(candidate).append("\t").append(replaced(description, "\n", " ")).append("\n");
    }
    return lines;
}

} // namespace cldeck::cli
