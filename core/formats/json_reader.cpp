#include "core/formats/json_reader.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace cldeck {
namespace {

constexpr std::size_t nestingLimit = 64;
constexpr std::size_t keyLimit = 10000; // Objects keep their order, and pay for it with a linear search.

/// A pass that builds nothing, so that the document is known to be sane before it takes memory or stack.
class Inspector final : public nlohmann::json_sax<Json> {
public:
    explicit Inspector(std::string_view text) : m_text(text) {}
    [[nodiscard]] const Message& complaint() const { return m_complaint; }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override
    {
        if (!m_keys.back().insert(name).second)
            m_complaint = Message::tr("The key \"%1\" appears twice in one object.").with(abbreviated(name));
        else if (m_keys.back().size() > keyLimit)
            m_complaint = Message::tr("An object has more keys than the limit of %1.").with(keyLimit);
        return m_complaint.empty();
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override
    {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const std::string_view last = trimmed(before);
        const std::string_view here = m_text.substr(before.size(), 1);
        const std::string_view what = error.what();
        const auto dash = what.find(" - ");
        Message cause = Message::verbatim(
            validUtf8(abbreviated(what.substr(dash != std::string_view::npos ? dash + 3 : what.find(']') + 2), 160)));
        if (here.empty())
            cause = Message::tr("the text ends too early");
        else if (last.ends_with(',') && (here == "}" || here == "]"))
            cause = Message::tr("a comma stands before the closing bracket");
        else if (contains(what, "ill-formed UTF-8"))
            cause = Message::tr("JSON must be saved as UTF-8");
        else if (here == "/")
            cause = Message::tr("JSON has no comments");
        m_complaint = Message::tr("Invalid JSON at line %1, column %2: %3.")
                          .with(1 + std::ranges::count(before, '\n'),
                                1 + countCharacters(before.substr(before.rfind('\n') + 1)), cause);
        return false;
    }

private:
    bool enter()
    {
        m_keys.emplace_back();
        if (m_keys.size() > nestingLimit)
            m_complaint = Message::tr("The nesting is deeper than the limit of %1 levels.").with(nestingLimit);
        return m_complaint.empty();
    }

    bool leave()
    {
        m_keys.pop_back();
        return true;
    }

    std::string_view m_text;
    std::vector<std::set<std::string>> m_keys;
    Message m_complaint;
};

} // namespace

Result<Json> parseJson(std::string_view text)
{
    Inspector inspector(text);
    if (!Json::sax_parse(text, &inspector))
        return badInput(inspector.complaint());
    return Json::parse(text, nullptr, false);
}

std::string inlineJson(const Json& value)
{
    if (!value.is_structured())
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::vector<std::string> parts;
    for (auto item = value.begin(); item != value.end(); ++item)
        parts.push_back((value.is_object() ? inlineJson(item.key()) + ": " : "") + inlineJson(*item));
    return value.is_object() ? "{" + join(parts, ", ") + "}" : "[" + join(parts, ", ") + "]";
}

std::optional<Number> numberOf(const Json& value)
{
    if (value.is_number_unsigned())
        return fromUnsigned(value.get<std::uint64_t>());
    if (value.is_number_integer())
        return value.get<std::int64_t>();
    if (value.is_number_float())
        return value.get<double>();
    if (value == "nan" || value == "inf" || value == "-inf")
        return parseNumber(value.get<std::string>());
    return std::nullopt;
}

Json toJson(const Number& number)
{
    if (!std::isfinite(toDouble(number)))
        return formatNumber(number);
    return std::visit([](auto value) { return Json(value); }, number);
}

tl::unexpected<Error> JsonNode::complain(const Message& message) const
{
    return badInput(joined(Message::verbatim(m_path), ": ", message));
}

tl::unexpected<Error> JsonNode::mismatch(const Message& wanted) const
{
    return complain(Message::tr("Expected %1, but found %2.").with(wanted, abbreviated(inlineJson(*m_value), 40)));
}

JsonNode JsonNode::child(const std::string& key, const Json& value) const
{
    return JsonNode(value, m_path.empty() ? key : m_path + "." + key);
}

Result<> JsonNode::expectKeys(const std::vector<std::string>& known, std::size_t required) const
{
    CLDECK_TRY(const auto present, members());
    for (const auto& [key, node] : present) {
        if (!holds(known, key))
            return complain(
                withSuggestion(Message::tr("The key \"%1\" is unknown.").with(abbreviated(key)), key, known));
    }
    for (std::size_t index = 0; index < required; ++index) {
        if (!m_value->contains(known[index]))
            return complain(Message::tr("The key \"%1\" is missing.").with(known[index]));
    }
    return {};
}

std::optional<JsonNode> JsonNode::find(const std::string& key) const
{
    const auto found = m_value->find(key);
    return found == m_value->end() ? std::nullopt : std::optional(child(key, *found));
}

Result<std::vector<std::pair<std::string, JsonNode>>> JsonNode::members() const
{
    if (!m_value->is_object())
        return mismatch(Message::tr("an object in braces"));
    std::vector<std::pair<std::string, JsonNode>> result;
    for (auto member = m_value->begin(); member != m_value->end(); ++member)
        result.emplace_back(member.key(), child(member.key(), *member));
    return result;
}

Result<std::vector<JsonNode>> JsonNode::items() const
{
    if (!m_value->is_array())
        return mismatch(Message::tr("a list in square brackets"));
    std::vector<JsonNode> result;
    for (const Json& item : *m_value)
        result.emplace_back(item, m_path + "[" + std::to_string(result.size()) + "]");
    return result;
}

Result<std::string> JsonNode::text() const
{
    if (!m_value->is_string() || m_value->get_ref<const std::string&>().find('\0') != std::string::npos)
        return mismatch(Message::tr("a string"));
    return m_value->get<std::string>();
}

Result<bool> JsonNode::flag() const
{
    if (!m_value->is_boolean())
        return mismatch(Message::tr("true or false"));
    return m_value->get<bool>();
}

Result<Number> JsonNode::number() const
{
    if (const auto value = numberOf(*m_value))
        return *value;
    return mismatch(Message::tr("a number"));
}

Result<std::uint64_t> JsonNode::wholeNumber() const
{
    if (!m_value->is_number_unsigned())
        return mismatch(Message::tr("a whole number that is not negative"));
    return m_value->get<std::uint64_t>();
}

Result<std::string> JsonNode::term() const
{
    if (const auto value = numberOf(*m_value))
        return formatNumber(*value);
    if (!m_value->is_string())
        return mismatch(Message::tr("a number or an expression"));
    return text();
}

Result<Json> readVersionedJson(const fs::path& file)
{
    CLDECK_TRY(const auto text, readFile(file, 64 * mebibyte));
    CLDECK_TRY(Json document, at(file.string(), parseJson(text)));
    std::uint64_t format = 0;
    CLDECK_CHECK(at(file.string(), JsonNode(document).get("format", format, &JsonNode::wholeNumber)));
    if (format != 1)
        return at(
            file.string(),
            Result<Json>(badInput(
                Message::tr("This file has format %1, and this cldeck reads format %2. A newer cldeck may open it.")
                    .with(format, 1))));
    return document;
}

} // namespace cldeck
