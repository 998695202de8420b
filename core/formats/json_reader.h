// Reads JSON that people edit: a syntax error names its line, and every other error the path of its key.
#pragma once

#include "core/base/files.h"
#include "core/data/number.h"

#include <nlohmann/json_fwd.hpp>

namespace cldeck {

using Json = nlohmann::ordered_json;

/// Also refuses a key that appears twice, and nesting deeper than 64.
Result<Json> parseJson(std::string_view text);

/// Reads a file of cldeck's own, whose "format" must be 1.
Result<Json> readVersionedJson(const fs::path& file);

/// One line, with a space after each comma and colon.
std::string inlineJson(const Json& value);

/// A JSON value and its path in the document. It must not outlive the document.
class JsonNode {
public:
    explicit JsonNode(const Json& value, std::string path = {}) : m_value(&value), m_path(std::move(path)) {}

    const Json* operator->() const { return m_value; }
    [[nodiscard]] tl::unexpected<Error> complain(const Message& message) const;

    /// Checks that this is an object with only `known` keys, and that the first `required` of them are present.
    [[nodiscard]] Result<> expectKeys(const std::vector<std::string>& known, std::size_t required = 0) const;
    [[nodiscard]] std::optional<JsonNode> find(const std::string& key) const;

    [[nodiscard]] Result<std::vector<std::pair<std::string, JsonNode>>> members() const;
    [[nodiscard]] Result<std::vector<JsonNode>> items() const;
    [[nodiscard]] Result<std::string> text() const;
    [[nodiscard]] Result<bool> flag() const;
    /// "nan", "inf" and "-inf" count as numbers.
    [[nodiscard]] Result<Number> number() const;
    [[nodiscard]] Result<std::uint64_t> wholeNumber() const;
    /// A number or an expression, as text.
    [[nodiscard]] Result<std::string> term() const;

    /// Converts the member with `read` and assigns it, if it is there.
    template <typename Target, typename Read>
    Result<> get(const std::string& key, Target& target, const Read& read) const
    {
        if (const auto member = find(key)) {
            CLDECK_TRY(target, std::invoke(read, *member));
        }
        return {};
    }

    /// Converts each item of a list with `read`.
    template <typename T, typename Read>
    [[nodiscard]] Result<std::vector<T>> list(const Read& read) const
    {
        CLDECK_TRY(const auto nodes, items());
        std::vector<T> result;
        for (const JsonNode& node : nodes) {
            CLDECK_TRY(result.emplace_back(), std::invoke(read, node));
        }
        return result;
    }

private:
    [[nodiscard]] JsonNode child(const std::string& key, const Json& value) const;
    [[nodiscard]] tl::unexpected<Error> mismatch(const Message& wanted) const;

    const Json* m_value;
    std::string m_path;
};

/// The number that a JSON value is, if it is one.
std::optional<Number> numberOf(const Json& value);
Json toJson(const Number& number);

} // namespace cldeck
