#include "core/kernel_analysis/vectorization.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"

#include <algorithm>
#include <ranges>

namespace cldeck {
namespace {

struct Arithmetic {
    enum class Kind : std::uint8_t { None, ScalarFloat, VectorFloat, VectorInteger };

    Kind kind = Kind::None;
    std::uint64_t bits = 0;
};

bool beginsWithOneOf(std::string_view text, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts, [text](std::string_view start) { return text.starts_with(start); });
}

/// `line` is objdump's: an address, a mnemonic and operands.
Arithmetic arithmeticOf(std::string_view line)
{
    using enum Arithmetic::Kind;
    const std::vector<std::string> parts = words(line);
    if (parts.size() < 3)
        return {};
    std::string_view name = parts[1];
    if (contains(line, "mm") && contains(line, "%")) {
        const std::uint64_t bits = contains(line, "%zmm") ? 512 : contains(line, "%ymm") ? 256 : 128;
        name.remove_prefix(name.starts_with('v') ? 1 : 0);
        if (beginsWithOneOf(name, {"padd", "psub", "pmul", "pmadd", "pmin", "pmax", "pdp", "psad", "pavg"}))
            return {VectorInteger, bits};
        if (!beginsWithOneOf(name,
                             {"add", "sub", "mul", "div", "sqrt", "min", "max", "fm", "fnm", "rcp", "rsqrt", "dp"}))
            return {};
        return {name[name.size() - 2] == 'p' ? VectorFloat : ScalarFloat, bits};
    }
    // AArch64 tells by the register: v0.4s or z0.s against s0.
    const bool isVector = beginsWithOneOf(parts[2], {"v", "z"}) && contains(parts[2], ".");
    if (beginsWithOneOf(name, {"fadd", "fsub", "fmul", "fdiv", "fml", "fmad", "fmsub", "fnm", "fsqrt", "fmin", "fmax"}))
        return {isVector ? VectorFloat : ScalarFloat, 128};
    const bool isInteger = beginsWithOneOf(name, {"add", "sub", "mul", "mla", "sdot", "udot", "smla", "umla"});
    return isVector && isInteger ? Arithmetic{VectorInteger, 128} : Arithmetic();
}

/// Finds the ends of statements by their brackets and semicolons alone.
class StatementEnds {
public:
    explicit StatementEnds(std::span<const Token> tokens) : m_tokens(tokens) {}

    /// The position of the last token of the statement that starts at `at`.
    [[nodiscard]] std::size_t of(std::size_t at) const
    {
        std::vector<std::string_view> open; // The `if` and `do` keywords that may have more to come.
        while (at < m_tokens.size()) {
            if (holds(std::array{"for", "while", "switch", "if", "do"}, textAt(at))) {
                open.push_back(textAt(at));
                at = textAt(at) == "do" ? at + 1 : closing(at + 1) + 1;
                continue;
            }
            at = simpleEnd(at);
            for (; !open.empty() && (open.back() != "if" || textAt(at + 1) != "else"); open.pop_back())
                at = open.back() == "do" ? simpleEnd(at + 1) : at;
            if (open.empty())
                break;
            open.pop_back();
            at += 2;
        }
        return std::min(at, m_tokens.size() - 1);
    }

    /// The position of the bracket that closes the one at `at`.
    [[nodiscard]] std::size_t closing(std::size_t at) const
    {
        for (int depth = 0; at < m_tokens.size(); ++at) {
            depth += textAt(at) == "(" || textAt(at) == "{" ? 1 : textAt(at) == ")" || textAt(at) == "}" ? -1 : 0;
            if (depth <= 0)
                break;
        }
        return at;
    }

private:
    [[nodiscard]] std::string_view textAt(std::size_t at) const
    {
        return at < m_tokens.size() ? m_tokens[at].text : std::string_view();
    }

    [[nodiscard]] std::size_t simpleEnd(std::size_t at) const
    {
        if (textAt(at) == "{")
            return closing(at);
        while (at < m_tokens.size() && textAt(at) != ";" && textAt(at) != "}")
            at = closing(at) + 1;
        return at;
    }

    std::span<const Token> m_tokens;
};

} // namespace

std::vector<AnalysedLoop> loopsIn(const SourceFile& file)
{
    std::vector<Token> tokens = tokenize(file.text);
    std::erase_if(tokens, [](const Token& token) { return token.inDirective; });
    const StatementEnds ends(tokens);
    std::vector<AnalysedLoop> loops;
    const char* counted = file.text.data();
    int line = 1;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!holds(std::array{"for", "while", "do"}, tokens[at].text))
            continue;
        const std::size_t end = ends.of(at);
        // Neither the `while` that ends a `do`, nor a loop with no body, has lines of its own.
        if (tokens[at].text != "do" && end == ends.closing(at + 1) + 1)
            continue;
        const char* from = std::exchange(counted, tokens[at].text.data());
        line += static_cast<int>(std::count(from, counted, '\n'));
        const int last = line + static_cast<int>(std::count(counted, tokens[end].text.data(), '\n'));
        loops.push_back({{file.path, file.hostLineOf(line)}, file.hostLineOf(last)});
    }
    return loops;
}

std::vector<AnalysedLoop> judgeLoops(std::span<const SourceFile> files, const Listing& code)
{
    using enum Arithmetic::Kind;
    std::vector<AnalysedLoop> loops;
    for (const SourceFile& file : files)
        std::ranges::move(loopsIn(file), std::back_inserter(loops));
    std::vector<std::uint64_t> integerBits(loops.size());
    Location lastPlaced;
    for (const ListingLine& instruction : code) {
        // A built-in's instructions have no line of the user's. Its vectors count for the line before, which at worst
        // leaves a scalar loop unreported.
        if (instruction.source.line > 0 || instruction.text.ends_with(">:"))
            lastPlaced = instruction.source;
        const auto [kind, bits] = arithmeticOf(instruction.text);
        if (kind == None)
            continue;
        const auto innermost = std::ranges::find_if(std::views::reverse(loops), [&](const AnalysedLoop& loop) {
            return loop.place.line <= lastPlaced.line && lastPlaced.line <= loop.lastLine &&
                   loop.place.file == lastPlaced.file;
        });
        if (innermost == loops.rend())
            continue;
        std::uint64_t& widest = kind == VectorFloat
                                    ? innermost->vectorBits
                                    : integerBits[static_cast<std::size_t>(loops.rend() - innermost) - 1];
        if (kind != ScalarFloat)
            widest = std::max(widest, bits);
        else if (instruction.source.line > 0 && !holds(innermost->scalarLines, lastPlaced.line))
            innermost->scalarLines.push_back(lastPlaced.line);
    }
    for (std::size_t index = 0; AnalysedLoop & loop : loops) {
        // Beside scalar floating-point arithmetic, vectors of integers only compute addresses.
        if (loop.vectorBits == 0 && loop.scalarLines.empty())
            loop.vectorBits = integerBits[index];
        // Vector code keeps a scalar copy for the iterations that are left over.
        if (loop.vectorBits > 0)
            loop.scalarLines.clear();
        std::ranges::sort(loop.scalarLines);
        ++index;
    }
    std::erase_if(loops, [](const AnalysedLoop& loop) { return loop.vectorBits == 0 && loop.scalarLines.empty(); });
    return loops;
}

bool hasVectorArithmetic(const Listing& code)
{
    return std::ranges::any_of(
        code, [](const ListingLine& line) { return arithmeticOf(line.text).kind == Arithmetic::Kind::VectorFloat; });
}

} // namespace cldeck
