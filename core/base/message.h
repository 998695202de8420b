// User-facing text, kept as English source plus arguments so that each front end can show it in its own language.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck {

struct Message {
    /// `count` picks the plural form, and is -1 for a source that has none.
    using Translator = std::function<std::string(const std::string& source, int count)>;

    std::string text;          // With %1 to %9 for the arguments, when translatable.
    bool translatable = false; // Names from kernels and drivers are not: a '%' in one is only a '%'.
    std::vector<Message> arguments;

    /// Marks a literal for lupdate, which finds it by this function's name.
    static Message tr(const char* source) { return {source, true, {}}; }
    /// Marks a plural text, whose form depends on %1, as in "%1 {call|calls}". lupdate knows it by its third argument.
    template <typename... Arguments>
    static Message tr(const char* source, std::nullptr_t /*comment*/, std::integral auto count,
                      const Arguments&... others)
    {
        return tr(source).with(count, others...);
    }
    static Message verbatim(std::string text) { return {std::move(text), false, {}}; }

    /// Fills the placeholders from strings, integers and other messages.
    template <typename... Arguments>
    [[nodiscard]] Message with(const Arguments&... values) const
    {
        return {text, translatable, {from(values)...}};
    }

    /// English, unless a translator is given.
    [[nodiscard]] std::string render(const Translator& translator = {}) const;
    [[nodiscard]] bool empty() const { return text.empty(); }

    bool operator==(const Message&) const = default;

private:
    static Message from(const Message& message) { return message; }
    static Message from(std::string_view text) { return verbatim(std::string(text)); }
    static Message from(std::integral auto number) { return verbatim(std::to_string(number)); }
};

/// Joins two messages with a separator that needs no translation. Either may be empty.
Message joined(const Message& first, std::string_view separator, const Message& second);

} // namespace cldeck
