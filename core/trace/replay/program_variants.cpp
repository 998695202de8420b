#include "core/trace/replay/program_variants.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace cldeck {
namespace {

constexpr std::array relaxingOptions = {"-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations"};

void sharpen(std::string& text)
{
    for (const std::string prefix : {"native_", "half_"}) {
        for (const std::string name : {"cos", "divide", "exp", "log", "powr", "recip", "rsqrt", "sin", "sqrt", "tan"})
            text = replaced(std::move(text), fmt::format("{}{}", prefix, name),
                            name == "divide" || name == "recip" ? fmt::format("cldeck_{}", name) : name);
    }
    for (const char* option : relaxingOptions)
        text = replaced(std::move(text), option, "");
}

bool isInexactFunction(std::string_view name)
{
    static constexpr auto names = std::to_array<std::string_view>(
        {"acos",  "acosh",  "asin",     "asinh", "atan",  "atan2", "atanh",     "cbrt", "cos",
         "cosh",  "cospi",  "distance", "erf",   "erfc",  "exp",   "exp10",     "exp2", "expm1",
         "hypot", "length", "log",      "log10", "log1p", "log2",  "normalize", "pow",  "pown",
         "powr",  "rsqrt",  "sin",      "sinh",  "sinpi", "sqrt",  "tan",       "tanh", "tanpi"});
    return holds(names, name);
}

/// The length and the value of the decimal constant that starts the text; 0 if a float holds it in few digits.
std::pair<std::size_t, double> inexactConstantAt(std::string_view text)
{
    double value = 0;
    const auto length =
        static_cast<std::size_t>(std::from_chars(text.data(), text.data() + text.size(), value).ptr - text.data());
    const bool isReal = text.substr(0, length).find_first_of(".eE") != std::string_view::npos;
    const bool isInexact = value < 1e38 && std::bit_cast<std::uint32_t>(static_cast<float>(value)) % 256 != 0;
    return {isReal && isInexact ? length : 0, value};
}

std::string nudged(std::string_view source, double factor)
{
    std::string result;
    std::size_t copied = 0;
    const auto replace = [&](std::size_t at, std::size_t length, const std::string& text) {
        result.append(source.substr(copied, at - copied)).append(text);
        copied = at + length;
    };
    const std::vector<Token> tokens = tokenize(source);
    std::vector<bool> areCalls; // Of the open parentheses, whether each is that of an inexact function.
    const auto callsAt = [&tokens](std::size_t index) {
        const std::string_view before = index > 0 ? tokens[index - 1].text : ";";
        return isInexactFunction(tokens[index].text) && index + 1 < tokens.size() && tokens[index + 1].text == "(" &&
               (before == "return" || (!isWordCharacter(before.front()) && before != "#"));
    };
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view text = tokens[index].text;
        const auto at = static_cast<std::size_t>(text.data() - source.data());
        if (at < copied)
            continue;
        if (callsAt(index)) {
            replace(at, 0, fmt::format("({:.9e}f * ", factor));
        } else if (text == "(") {
            areCalls.push_back(index > 0 && callsAt(index - 1));
        } else if (text == ")" && !areCalls.empty()) {
            replace(at, 0, areCalls.back() ? ")" : "");
            areCalls.pop_back();
        } else if (isDigit(text.front()) || text == ".") {
            if (const auto [length, value] = inexactConstantAt(source.substr(at)); length > 0)
                replace(at, length, fmt::format("{:.9e}", value * factor));
        }
    }
    return result.append(source.substr(copied));
}

} // namespace

protocol::replay::NewProgram variantOf(protocol::replay::NewProgram program, ProgramVariant variant)
{
    const auto changeSources = [&program](const auto& change) {
        std::ranges::for_each(program.text.headers, change, &Header::text);
        std::ranges::for_each(program.text.units, change);
    };
    program.id |= static_cast<std::uint32_t>(variant) << 30U;
    if (variant == ProgramVariant::Precise) {
        sharpen(program.text.options);
        std::ranges::for_each(program.unitOptions, sharpen);
        changeSources(sharpen);
        for (std::string& unit : program.text.units)
            unit.insert(0, "#define cldeck_recip(x) (1.0f / (x))\n#define cldeck_divide(x, y) ((x) / (y))\n");
    } else if (variant != ProgramVariant::Recorded) {
        const double factor = variant == ProgramVariant::NudgedUp ? 1 + 0x3p-23 : 1 - 0x3p-23;
        changeSources([factor](std::string& text) { text = nudged(text, factor); });
    }
    return program;
}

bool hasRelaxingOption(const protocol::replay::NewProgram& program)
{
    return std::ranges::any_of(relaxingOptions,
                               std::bind_front(contains, program.text.options + join(program.unitOptions, " ")));
}

} // namespace cldeck
