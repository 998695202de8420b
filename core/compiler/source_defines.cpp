#include "core/compiler/source_defines.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"

namespace cldeck {
namespace {

SourceDefine readDefine(const SourceFile& file, std::span<const Token> directive)
{
    const char* afterName = directive[1].text.data() + directive[1].text.size();
    const char* start = directive.size() > 2 ? directive[2].text.data() : afterName;
    return {.file = file.path,
            .offset = static_cast<std::size_t>(start - file.text.data()),
            .value = {start, directive.back().text.data() + directive.back().text.size()},
            .hasParameters = directive.size() > 2 && start == afterName && *start == '('};
}

std::string wordsOfDirective(std::span<const Token> directive)
{
    std::string text = directive[0].text.ends_with("def") ? "-D" : "";
    for (const Token& token : directive.subspan(1))
        text.append(token.text).append(" ");
    return text;
}

} // namespace

std::vector<SourceDefine> findDefines(std::span<const SourceFile> files, std::string_view name)
{
    std::vector<SourceDefine> found;
    for (const SourceFile& file : files) {
        if (!contains(file.text, name))
            continue;
        const auto tokens = tokenize(file.text);
        std::vector<bool> testsName; // For each open conditional.
        std::vector<std::string> conditions;
        bool undefined = false; // After an #undef, no -D is left to override the define.
        for (const auto directive : directivesOf(tokens)) {
            const std::string_view word = directive[0].text;
            const bool isNamed = std::ranges::count(directive, name, &Token::text) > 0;
            if (word.starts_with("if")) {
                testsName.push_back(isNamed);
                conditions.push_back(wordsOfDirective(directive));
            } else if (word.starts_with("elif") && !conditions.empty()) {
                conditions.back() += wordsOfDirective(directive);
            } else if (word == "endif" && !testsName.empty()) {
                testsName.pop_back();
                conditions.pop_back();
            } else if (word == "undef") {
                undefined = undefined || isNamed;
            } else if (word == "define" && directive.size() > 1 && directive[1].text == name) {
                found.push_back(readDefine(file, directive));
                found.back().isDefault = !undefined && std::ranges::count(testsName, true) > 0;
                found.back().isConditional = !testsName.empty();
                found.back().conditions = join(conditions, "");
            }
        }
    }
    return found;
}

std::optional<std::string> fixedValueOf(std::span<const SourceFile> files, std::string_view name)
{
    std::vector<SourceDefine> all = findDefines(files, name);
    std::erase_if(all, std::mem_fn(&SourceDefine::isDefault));
    if (std::ranges::all_of(all, &SourceDefine::isConditional) ||
        std::ranges::count(all, all.front().value, &SourceDefine::value) != std::ssize(all))
        return std::nullopt;
    return all.front().value;
}

std::vector<Define> tunedInSource(const Project& project, std::span<const SourceFile> files)
{
    std::vector<Define> defines;
    for (const TunedDefine& tuned : project.tune ? project.tune->defines : std::vector<TunedDefine>()) {
        if (auto value = fixedValueOf(files, tuned.name))
            defines.push_back({tuned.name, std::move(*value)});
    }
    return defines;
}

bool mayUseMacro(std::span<const SourceFile> files, std::string_view name)
{
    bool pastes = false;
    bool hasStart = false;
    for (const SourceFile& file : files) {
        const auto tokens = tokenize(file.text);
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const std::string_view text = tokens[index].text;
            const std::string_view before = index > 0 && tokens[index].inDirective ? tokens[index - 1].text : "";
            // A header that a macro names is not among the files.
            if ((text == name && before != "define" && before != "undef") ||
                (before == "include" && isIdentifier(text)))
                return true;
            pastes = pastes || (text == "#" && before == "#");
            hasStart = hasStart || (text != name && name.starts_with(text));
        }
    }
    return pastes && hasStart;
}

Overlay withDefines(std::span<const SourceFile> files, const std::vector<Define>& defines,
                    const std::vector<DefineSite>& spared)
{
    Overlay texts;
    for (SourceFile file : files) {
        for (const auto& [name, value] : defines) {
            const auto places = findDefines({&file, 1}, name);
            for (std::size_t ordinal = places.size(); ordinal-- > 0;) {
                const SourceDefine& place = places[ordinal];
                if (place.isDefault || place.value == value || holds(spared, DefineSite{file.path, name, ordinal}))
                    continue;
                file.text.replace(place.offset, place.value.size(), (place.value.empty() ? " " : "") + value);
                texts[file.path] = file.text;
            }
        }
    }
    return texts;
}

} // namespace cldeck
