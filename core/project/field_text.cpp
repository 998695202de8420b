#include "core/project/field_text.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/data_file.h"

namespace cldeck {
namespace {

/// Splits at the commas outside all brackets.
Result<std::vector<std::string_view>> splitList(std::string_view text)
{
    std::vector<std::string_view> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size() && depth >= 0 && depth <= 60; ++at) {
        const std::string_view c = text.substr(at, 1);
        depth += (contains("([{", c) ? 1 : 0) - (contains(")]}", c) ? 1 : 0);
        if (c == "," && depth == 0) {
            parts.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    parts.push_back(trimmed(text.substr(start)));
    if (depth != 0)
        return badInput(Message::tr("The brackets in \"%1\" do not match.").with(abbreviated(text)));
    if (holds(parts, ""))
        return badInput(Message::tr("A value is needed here."));
    return parts;
}

bool isEnclosed(std::string_view text, std::string_view brackets)
{
    return text.size() >= 2 && text.front() == brackets[0] && text.back() == brackets[1];
}

std::string_view inside(std::string_view text)
{
    return text.substr(1, text.size() - 2);
}

Result<Value> parseItems(const std::vector<std::string_view>& parts, Value::Kind kind)
{
    Value value{kind};
    for (std::string_view part : parts) {
        std::string field;
        if (kind == Value::Kind::Fields) {
            const auto colon = part.find(':');
            field = replaced(std::string(trimmed(part.substr(0, colon))), "\"", "");
            if (colon == std::string_view::npos || !isIdentifier(field))
                return badInput(Message::tr("Write it as %1.").with("{name: 1, other: 2}"));
            part.remove_prefix(colon + 1);
        }
        CLDECK_TRY(value.items.emplace_back(), parseValue(part));
        value.items.back().field = field;
    }
    return value;
}

std::string formatNested(const Value& value)
{
    return value.kind == Value::Kind::List ? "[" + formatValue(value) + "]" : formatValue(value);
}

} // namespace

Result<std::vector<std::string>> parseTerms(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return {};
    CLDECK_TRY(const auto parts, splitList(isEnclosed(text, "[]") ? inside(text) : text));
    return std::vector<std::string>(parts.begin(), parts.end());
}

Result<Extent> parseExtent(std::string_view text)
{
    CLDECK_TRY(auto extent, parseTerms(trimmed(text) == "auto" ? "" : replaced(std::string(text), "×", ",")));
    if (extent.size() > 3)
        return badInput(Message::tr("Give one, two or three sizes."));
    return extent;
}

std::string formatExtent(const Extent& extent)
{
    return join(extent, ", ");
}

Result<Value> parseValue(std::string_view text)
{
    CLDECK_TRY(const auto parts, splitList(text));
    if (parts.size() > 1)
        return parseItems(parts, Value::Kind::List);
    const std::string_view only = parts.front();
    if (!isEnclosed(only, "[]") && !isEnclosed(only, "{}"))
        return Value{.term = std::string(only)};
    CLDECK_TRY(const auto items, splitList(inside(only)));
    return parseItems(items, only.front() == '[' ? Value::Kind::List : Value::Kind::Fields);
}

std::string formatValue(const Value& value)
{
    std::vector<std::string> parts;
    parts.reserve(value.items.size());
    for (const Value& item : value.items)
        parts.push_back((value.kind == Value::Kind::Fields ? item.field + ": " : "") + formatNested(item));
    if (value.kind == Value::Kind::Fields)
        return "{" + join(parts, ", ") + "}";
    if (value.kind == Value::Kind::List)
        return parts.size() == 1 ? "[" + parts.front() + "]" : join(parts, ", ");
    return value.term;
}

Result<Contents> parseContents(std::string_view text)
{
    text = trimmed(text);
    if (checkDataFileName(text))
        return Contents{Contents::Kind::File, std::string(text)};
    if (const auto comma = text.rfind(','); comma != std::string_view::npos) {
        const std::string_view file = trimmed(text.substr(0, comma));
        const std::string note = join(words(text.substr(comma + 1)), " ");
        if (checkDataFileName(file) && (note == "header" || note == "no header"))
            return Contents{Contents::Kind::File, std::string(file), {}, note == "header"};
        if (lowercase(file).ends_with(".npz"))
            return Contents{.kind = Contents::Kind::File, .text = std::string(file), .array = note};
    }
    const bool bracketed = isEnclosed(text, "[]");
    CLDECK_TRY(const auto parts, splitList(bracketed ? inside(text) : text));
    if (parts.size() == 1 && !bracketed)
        return Contents{Contents::Kind::Fill, std::string(text)};
    Contents contents{Contents::Kind::Values, {}};
    for (const auto part : parts) {
        const auto number = parseNumber(part);
        if (!number)
            return badInput(Message::tr("\"%1\" is not a number.").with(abbreviated(part)));
        contents.values.push_back(*number);
    }
    return contents;
}

Result<Contents> parseExpected(std::string_view text)
{
    if (text.starts_with('='))
        return Contents{Contents::Kind::Variable, std::string(trimmed(text.substr(1)))};
    return parseContents(text);
}

std::string formatContents(const Contents& contents)
{
    if (contents.kind == Contents::Kind::Variable)
        return "= " + contents.text;
    if (contents.kind == Contents::Kind::File && contents.header)
        return contents.text + (*contents.header ? ", header" : ", no header");
    if (contents.kind == Contents::Kind::File && !contents.array.empty())
        return contents.text + ", " + contents.array;
    if (contents.kind != Contents::Kind::Values)
        return contents.text;
    std::vector<std::string> parts;
    std::ranges::transform(contents.values, std::back_inserter(parts), formatNumber);
    return "[" + join(parts, ", ") + "]";
}

Result<Tolerance> parseTolerance(std::string_view text)
{
    Tolerance tolerance;
    const auto parts = words(replaced(replaced(lowercase(text), ",", " "), "=", " "));
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        const std::string number = index + 1 < parts.size() ? parts[index + 1] : "";
        const auto steps = parseWhole<std::uint64_t>(number);
        const double bound = toDouble(parseNumber(number).value_or(-1.0));
        if (parts[index] == "ulp" && steps)
            tolerance.ulp = steps;
        else if ((parts[index] == "abs" || parts[index] == "rel") && bound >= 0)
            (parts[index] == "abs" ? tolerance.absolute : tolerance.relative) = bound;
        else
            return badInput(Message::tr("Write it as %1.").with("ulp 2, abs 1e-6, rel 1e-4"));
    }
    return tolerance;
}

std::string formatTolerance(const Tolerance& tolerance)
{
    std::vector<std::string> parts;
    if (tolerance.ulp)
        parts.push_back("ulp " + std::to_string(*tolerance.ulp));
    if (tolerance.absolute)
        parts.push_back("abs " + formatNumber(*tolerance.absolute));
    if (tolerance.relative)
        parts.push_back("rel " + formatNumber(*tolerance.relative));
    return join(parts, ", ");
}

} // namespace cldeck
