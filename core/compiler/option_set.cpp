#include "core/compiler/option_set.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

constexpr std::string_view languageFlag = "-cl-std=";

/// Adds the recognised options to `set`, and returns the other words as they were typed.
Result<std::string> takeOptions(OptionSet& set, std::string_view text, bool used)
{
    CLDECK_CHECK(parseOptions(text)); // Ensures that each -D and -I has its value.
    CLDECK_TRY(const auto all, splitWords(text));
    std::vector<std::string> unknown;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const auto& word = all[index].meant;
        if (word.starts_with("-D") || word.starts_with("-I")) {
            index += word.size() == 2 ? 1U : 0U;
            const OptionRow row{word[1] == 'D' ? OptionRow::Kind::Define : OptionRow::Kind::Include,
                                word.size() == 2 ? all[index].meant : word.substr(2), used};
            if (!holds(set.rows, row))
                set.rows.push_back(row);
        } else if (word.starts_with(languageFlag) &&
                   findNamed(languageVersions(), word.substr(languageFlag.size())) != nullptr) {
            set.language = word.substr(languageFlag.size());
        } else if (findNamed(standardOptions(), word) == nullptr) {
            unknown.emplace_back(all[index].typed);
        } else if (!holds(set.switches, word)) {
            set.switches.push_back(word);
        }
    }
    return join(unknown, " ");
}

std::vector<std::string> wordsOfRows(const std::vector<OptionRow>& rows, bool used)
{
    std::vector<std::string> all;
    for (const OptionRow& row : rows) {
        const std::string_view text = trimmed(row.text);
        if (row.used != used || text.empty())
            continue;
        // Drivers that take quotes at all take them around the value.
        const std::size_t name = row.kind == OptionRow::Kind::Define ? text.find('=') + 1 : 0;
        all.push_back((row.kind == OptionRow::Kind::Define ? "-D" : "-I ") + std::string(text.substr(0, name)) +
                      (name == text.size() ? "" : quotedIfNeeded(std::string(text.substr(name)))));
    }
    return all;
}

} // namespace

const std::vector<StandardOption>& standardOptions()
{
    static const std::vector<StandardOption> all = {
        {"-cl-opt-disable", Message::tr("Do not optimise")},
        {"-cl-mad-enable", Message::tr("Allow a less accurate a·b + c")},
        {"-cl-no-signed-zeros", Message::tr("Ignore the sign of zero")},
        {"-cl-finite-math-only", Message::tr("Assume no NaN or infinity")},
        {"-cl-unsafe-math-optimizations", Message::tr("Allow arithmetic that breaks IEEE 754")},
        {"-cl-fast-relaxed-math", Message::tr("The two above, and less accurate built-ins")},
        {"-cl-denorms-are-zero", Message::tr("Allow denormal numbers to become zero")},
        {"-cl-single-precision-constant", Message::tr("Read 1.0 as a float")},
        {"-cl-fp32-correctly-rounded-divide-sqrt", Message::tr("Round float division and sqrt correctly")},
        {"-cl-uniform-work-group-size", Message::tr("Promise that all work-groups are of one size")},
        {"-cl-no-subgroup-ifp", Message::tr("Sub-groups need not advance independently")},
        {"-g", Message::tr("Add debug information")},
        {"-w", Message::tr("Hide warnings")},
        {"-Werror", Message::tr("Treat warnings as errors")}};
    return all;
}

const std::vector<StandardOption>& languageVersions()
{
    static const std::vector<StandardOption> all = {{"", Message::tr("The driver's default")},
                                                    {"CL1.1", Message::verbatim("OpenCL C 1.1")},
                                                    {"CL1.2", Message::verbatim("OpenCL C 1.2")},
                                                    {"CL2.0", Message::verbatim("OpenCL C 2.0")},
                                                    {"CL3.0", Message::verbatim("OpenCL C 3.0")},
                                                    {"CLC++", Message::verbatim("C++ for OpenCL 1.0")},
                                                    {"CLC++2021", Message::verbatim("C++ for OpenCL 2021")}};
    return all;
}

Result<OptionSet> OptionSet::parse(std::string_view options, std::string_view unused)
{
    OptionSet set;
    CLDECK_TRY(set.others, takeOptions(set, options, true));
    CLDECK_CHECK(takeOptions(set, unused, false));
    return set;
}

Result<> OptionSet::paste(std::string_view commandLine)
{
    OptionSet more = *this;
    CLDECK_CHECK(takeOptions(more, replaced(replaced(std::string(commandLine), "\\\r\n", " "), "\\\n", " "), true));
    if (more.options() == options())
        return badInput(Message::tr("That text has no define, include path or standard option that is new."));
    *this = std::move(more);
    return {};
}

std::string OptionSet::options() const
{
    std::vector<std::string> all = switches;
    if (!language.empty())
        all.insert(all.begin(), std::string(languageFlag) + language);
    std::ranges::move(wordsOfRows(rows, true), std::back_inserter(all));
    return std::string(trimmed(join(all, " ") + " " + others));
}

std::string OptionSet::unused() const
{
    return join(wordsOfRows(rows, false), " ");
}

} // namespace cldeck
