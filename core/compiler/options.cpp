#include "core/compiler/options.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {

Result<Options> parseOptions(std::string_view text)
{
    CLDECK_TRY(const auto all, splitWords(text));
    Options options;
    std::vector<std::string> kept;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::size_t first = index;
        const std::string flag = all[index].meant.substr(0, 2);
        if (flag == "-I" || flag == "-D") {
            const bool apart = all[index].meant == flag;
            // Some drivers crash on a -D or -I without its value.
            if (apart && ++index == all.size())
                return badInput(Message::tr("The option %1 needs a value.").with(flag));
            const std::string value = all[index].meant.substr(apart ? 0 : 2);
            if (flag == "-I") {
                options.includeFolders.push_back(value);
                continue;
            }
            const auto equals = value.find('=');
            options.defines.push_back(
                {value.substr(0, equals), equals == std::string::npos ? "1" : value.substr(equals + 1)});
        }
        for (std::size_t word = first; word <= index; ++word) {
            kept.emplace_back(all[word].typed);
            options.words.push_back(all[word].meant);
        }
    }
    options.rest = join(kept, " ");
    return options;
}

std::string defineOption(const std::string& name, const std::string& value)
{
    return "-D" + name + "=" + quotedIfNeeded(value);
}

Result<std::string> withDefine(const std::string& options, const std::string& name,
                               const std::optional<std::string>& value)
{
    CLDECK_TRY(const auto all, splitWords(options));
    const std::string plain = "-D" + name;
    const std::string ofParameter = plain + "=${" + name + "}";
    std::vector<std::string> kept;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool apart = all[index].meant == "-D" && index + 1 < all.size();
        const std::string word = apart ? "-D" + all[index + 1].meant : all[index].meant;
        if (word == ofParameter)
            return options;
        if (word == plain || word.starts_with(plain + "="))
            index += apart ? 1 : 0;
        else
            kept.emplace_back(all[index].typed);
    }
    if (value)
        kept.push_back(defineOption(name, *value));
    return join(kept, " ");
}

Result<std::string> expandOptions(std::string_view text, std::span<const Constant> constants)
{
    std::string result;
    for (auto start = text.find("${"); start != std::string_view::npos; start = text.find("${")) {
        const auto end = text.find('}', start);
        if (end == std::string_view::npos)
            return badInput(Message::tr("The expression \"%1\" ends too early.").with(abbreviated(text.substr(start))));
        const std::string_view name = text.substr(start + 2, end - start - 2);
        const Constant* constant = findNamed(constants, name);
        if (constant == nullptr)
            return badInput(
                withSuggestion(Message::tr("The name \"%1\" is unknown.").with(name), name, namesOf(constants)));
        result.append(text.substr(0, start)).append(formatNumber(constant->value));
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

Result<std::string> changeIncludeFolders(std::string_view text,
                                         const std::function<std::string(const std::string&)>& change)
{
    CLDECK_TRY(const auto options, parseOptions(text));
    std::string result = options.rest;
    for (const auto& include : options.includeFolders)
        result += " -I " + quotedIfNeeded(change(include));
    return std::string(trimmed(result));
}

} // namespace cldeck
