#include "core/compiler/unusual_options.h"

#include "core/base/lookup.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/compiler/option_set.h"

namespace cldeck {
namespace {

/// The harmless options besides standardOptions(). A final * stands for a name or a number, never a path or a list of
/// options.
constexpr auto harmlessOptions = std::to_array<std::string_view>(
    {// The specification's, and those of its extensions.
     "-cl-std=*", "-cl-kernel-arg-info", "-cl-strict-aliasing", "-create-library", "-enable-link-options",
     "-spir-std=*", "-x",
     // Clang's, which most drivers pass on.
     "-U*", "-W*", "-O*", "-gline-tables-only", "-ferror-limit=*", "-ffast-math", "-fno-fast-math", "-ffp-contract=*",
     "-funroll-loops", "-fno-unroll-loops", "-fno-strict-aliasing", "-fwrapv", "-pedantic", "-cl-no-stdinc",
     "-fno-builtin", "-fno-inline", "-finline-functions", "-fno-signed-zeros", "-ffinite-math-only",
     "-fdenormal-fp-math=*",
     // NVIDIA, AMD, Intel, Arm and Qualcomm.
     "-cl-nv-*", "-nv-line-info", "-fbin-*", "-fno-bin-*", "-legacy", "-frontend=*", "-mcumode", "-mno-cumode",
     "-mwavefrontsize64", "-mno-wavefrontsize64", "-cl-intel-*", "-cl-no-prera-scheduling", "-cl-take-global-address",
     "-ze-opt-*", "-ze-intel-*", "-auto-prefetch-level=*", "-cl-arm-*", "-fkernel-vectorizer*",
     "-fno-kernel-vectorizer", "-fkernel-unroller*", "-fno-kernel-unroller", "-qcom-accelerate-16-bit*",
     "-qcom-enable-large-buffer", "-qcom-sched-rule=*"});

bool isMadeOf(std::string_view text, std::string_view punctuation)
{
    return std::ranges::all_of(text,
                               [punctuation](char c) { return isWordCharacter(c) || contains(punctuation, {&c, 1}); });
}

bool isKnownOption(std::string_view word)
{
    if (word.starts_with("-D") || word.starts_with("-I") || findNamed(standardOptions(), word) != nullptr)
        return true;
    if (word.starts_with("-cl-ext="))
        return isMadeOf(word, "=+-,");
    return std::ranges::any_of(harmlessOptions, [word](std::string_view pattern) {
        if (!pattern.ends_with('*'))
            return word == pattern;
        pattern.remove_suffix(1);
        return word.starts_with(pattern) && isMadeOf(word.substr(pattern.size()), "=+-.#");
    });
}

/// Each driver splits options in its own way: PoCL at a tab within quotes, for one. So wherever a driver might split,
/// no unknown option may begin, nor the "@" of a response file.
bool hidesOption(std::string text)
{
    std::ranges::replace_if(
        text, [](char c) { return static_cast<signed char>(c) < ' ' || c == '"' || c == '\'' || c == '\\'; }, ' ');
    return std::ranges::any_of(words(text), [](const std::string& piece) {
        const bool isOption =
            piece.size() > 1 && piece[0] == '-' && (isLetter(piece[1]) || contains("-#", {&piece[1], 1}));
        return (piece.size() > 1 && piece[0] == '@') || (isOption && !isKnownOption(piece));
    });
}

/// A parameter is always a number.
std::string withNumbersForParameters(std::string text)
{
    for (auto start = text.find("${"); start != std::string::npos; start = text.find("${", start + 1)) {
        const auto end = text.find('}', start);
        if (end != std::string::npos && isIdentifier(text.substr(start + 2, end - start - 2)))
            text.replace(start, end + 1 - start, "1");
    }
    return text;
}

bool isHarmless(const JudgedOption& option, std::string_view previous)
{
    const std::string meant = withNumbersForParameters(option.meant);
    if (contains(meant, "${"))
        return false;
    if (meant.starts_with("-I")) // No driver is given the -I options.
        return true;
    const bool isValue =
        !meant.starts_with('-') && isMadeOf(meant, "+") &&
        holds(std::array{"-U", "-x", "-cl-nv-maxrregcount", "-cl-nv-opt-level", "-cl-nv-arch"}, previous);
    return isValue ||
           (isKnownOption(meant) && !hidesOption(meant) && !hidesOption(withNumbersForParameters(option.typed)));
}

} // namespace

std::vector<JudgedOption> judgeOptions(std::string_view text)
{
    const auto all = splitWords(text);
    if (!all)
        return {{std::string(text), std::string(text)}};
    std::vector<JudgedOption> options;
    for (auto word = all->begin(); word != all->end(); ++word) {
        JudgedOption option{std::string(word->typed), word->meant};
        if ((option.meant == "-D" || option.meant == "-I") && word + 1 != all->end()) {
            ++word;
            option.typed.append(" ").append(word->typed);
            option.meant += word->meant;
        }
        option.harmless = isHarmless(option, options.empty() ? std::string_view() : options.back().meant);
        options.push_back(std::move(option));
    }
    return options;
}

std::string withoutUnusualOptions(std::string_view text)
{
    std::vector<std::string> kept;
    for (const JudgedOption& option : judgeOptions(text)) {
        if (option.harmless)
            kept.push_back(option.typed);
    }
    return join(kept, " ");
}

void addUnusualOptions(std::string_view text, std::vector<std::string>& found)
{
    for (const JudgedOption& option : judgeOptions(text)) {
        if (!option.harmless && !holds(found, option.meant))
            found.push_back(option.meant);
    }
}

} // namespace cldeck
