// The difference between two listings.
#include "core/base/strings.h"
#include "core/compiler/listing.h"

namespace cldeck {
namespace {

/// One more instruction renumbers all that follow it, which must not keep the two sides from being lined up.
std::string withoutNumbering(std::string_view line)
{
    if (const auto address = line.find(":\t"); address != std::string_view::npos)
        line.remove_prefix(address);
    std::string key;
    bool inName = false;
    for (const char c : trimmed(line)) {
        inName = contains("%!$_", {&c, 1}) || isLetter(c) || (inName && isDigit(c));
        if (!inName || !isDigit(c))
            key += c;
    }
    return key;
}

} // namespace

Result<Listing> differenceOf(const Listing& before, const Listing& after, const ToolLimits& limits)
{
    const fs::path diff = findProgram("diff");
    if (diff.empty())
        return missingTool("diff", "diffutils");
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    for (const auto& [name, listing] : {std::pair{"before", &before}, {"after", &after}}) {
        std::string keys;
        for (const ListingLine& line : *listing)
            keys += withoutNumbering(line.text) + '\n';
        CLDECK_CHECK(writeScratchFile(folder.path() / name, keys));
    }
    CLDECK_TRY(const auto run, runTool(folder.path(),
                                       {diff, "--text", "--unchanged-line-format==", "--old-line-format=-",
                                        "--new-line-format=+", "before", "after"},
                                       limits));
    const std::string& steps = run.output;
    const auto count = [&steps](char step) { return std::ranges::count(steps, step); };
    if (count('=') + count('-') != std::ssize(before) || count('=') + count('+') != std::ssize(after))
        return toolFailed("diff", run);

    using enum ListingLine::Mark;
    Listing merged;
    auto old = before.begin();
    auto fresh = after.begin();
    for (const char step : steps) {
        if (step == '-') {
            merged.push_back({"- " + old++->text, {}, Removed});
        } else if (step == '+' || step == '=') {
            const bool same = step == '=' && old++->text == fresh->text;
            const auto mark = step == '+' ? Added : Renumbered;
            merged.push_back({(same            ? "  "
                               : mark == Added ? "+ "
                                               : "~ ") +
                                  fresh->text,
                              fresh->source, same ? Same : mark});
            ++fresh;
        }
    }
    return merged;
}

} // namespace cldeck
