#include "core/base/message.h"

namespace cldeck {

std::string Message::render(const Translator& translator) const
{
    if (!translatable && arguments.empty())
        return text;
    const std::string pattern = translatable && translator ? translator(text) : text;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marker = pattern[at] == '%' && at + 1 < pattern.size();
        const auto index = marker ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            result += arguments[index].render(translator);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

Message joined(const Message& first, std::string_view separator, const Message& second)
{
    if (first.empty() || second.empty())
        return first.empty() ? second : first;
    return Message::verbatim("%1%2%3").with(first, separator, second);
}

} // namespace cldeck
