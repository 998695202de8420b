#include "core/kernel_debug/oclgrind_options.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"

namespace cldeck {
namespace {

bool isDoubleLiteral(std::string_view token)
{
    return isDigit(token.front()) && contains(token, ".") && (isDigit(token.back()) || token.back() == '.');
}

bool testsForNonFinite(std::string_view token)
{
    return holds(std::array{"isnan", "isinf", "isfinite", "isnormal", "isordered", "isunordered"}, token);
}

bool changesMeaning(const std::string& option, const ProgramText& program)
{
    if (option == "-cl-single-precision-constant")
        return hasToken(program, isDoubleLiteral);
    // These options let a compiler drop tests for NaN and infinity, so that code which they guarded may run.
    if (option == "-cl-fast-relaxed-math" || option == "-cl-finite-math-only")
        return hasToken(program, testsForNonFinite);
    return option.starts_with('-') &&
           std::ranges::none_of(std::array{"-D", "-U", "-cl-", "-nv-", "-O", "-W", "-w", "-g"},
                                [&option](const char* start) { return option.starts_with(start); });
}

} // namespace

Result<std::string> optionsForOclgrind(const ProgramText& program)
{
    CLDECK_TRY(const auto all, splitWords(program.options));
    std::string kept = "-cl-opt-disable";
    for (bool isValue = false; const Word& word : all) {
        if (isValue || word.meant.starts_with("-D") || word.meant.starts_with("-U") ||
            (word.meant.starts_with("-cl-std=") && word.meant != "-cl-std=CL3.0") ||
            word.meant == "-cl-uniform-work-group-size")
            kept += " " + std::string(word.typed);
        if (word.meant == "-cl-fast-relaxed-math")
            kept += " -D__FAST_RELAXED_MATH__=1";
        isValue = word.meant == "-D" || word.meant == "-U";
    }
    return kept;
}

std::vector<Message> optionGaps(const Bundle& bundle)
{
    std::vector<Message> gaps;
    for (const std::string& option : bundle.options.words) {
        if (changesMeaning(option, bundle.program))
            gaps.push_back(
                Message::tr("what the option %1 changes, since the simulator does not take it").with(option));
    }
    return gaps;
}

} // namespace cldeck
