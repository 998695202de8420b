#include "core/base/message.h"

#include <charconv>
#include <cstdint>

namespace cldeck {

namespace {

struct Forms {
    std::size_t open, bar, close;
    explicit Forms(const std::string& text)
        : open(text.find('{')), bar(text.find('|', open)), close(text.find('}', bar))
    {
    }
    explicit operator bool() const { return close != std::string::npos; }
};

std::string patternOf(const Message& message, const Message::Translator& translator)
{
    if (!Forms(message.text) || message.arguments.empty())
        return translator ? translator(message.text, -1) : message.text;
    const std::string& digits = message.arguments.front().text;
    std::uint64_t count = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    constexpr std::uint64_t million = 1'000'000; // The last digits decide the plural form.
    const int small = static_cast<int>(count < million ? count : million + count % million);
    std::string pattern = translator ? translator(message.text, small) : message.text;
    while (const Forms forms{pattern}) {
        const std::size_t from = count == 1 ? forms.open : forms.bar;
        const std::size_t to = count == 1 ? forms.bar : forms.close;
        pattern.replace(forms.open, forms.close - forms.open + 1, pattern.substr(from + 1, to - from - 1));
    }
    return pattern;
}

} // namespace

std::string Message::render(const Translator& translator) const
{
    if (!translatable && arguments.empty())
        return text;
    const std::string pattern = translatable ? patternOf(*this, translator) : text;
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
