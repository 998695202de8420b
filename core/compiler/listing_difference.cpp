// The difference between two listings.
#include "core/base/strings.h"
#include "core/compiler/line_diff.h"
#include "core/compiler/listing.h"

#include <deque>

namespace cldeck {
namespace {

/// Whether a word, which follows `before`, is a register or a label. Types such as i32 are neither.
bool isNumbered(std::string_view before, std::string_view word)
{
    if (before.ends_with('%') || before.ends_with('!') || before.empty() || word.starts_with("LBB") ||
        word.starts_with("L__BB"))
        return true;
    const bool isRange = before.ends_with("v[") || before.ends_with("s[") || before.ends_with(':');
    return isRange ||
           (!before.ends_with('.') && contains("vsxwqd", word.substr(0, 1)) && parseWhole<int>(word.substr(1)));
}

/// One more instruction renumbers all that follow it, which must not keep the two sides from being lined up.
std::string withoutNumbering(std::string_view line)
{
    // objdump gives the address of each line, and of what it jumps to.
    if (const auto address = line.find(":\t"); address != std::string_view::npos)
        line = line.substr(address, line.ends_with('>') ? line.find(' ', address) - address : line.size());
    std::string key;
    for (std::size_t at = 0; at < line.size();) {
        const std::string_view rest = line.substr(at);
        std::string word(rest.begin(), std::max(std::ranges::find_if_not(rest, isWordCharacter), rest.begin() + 1));
        const bool numbered = isNumbered(line.substr(0, at), word);
        at += word.size();
        if (numbered || word == " ")
            std::erase_if(word, [](char c) { return isDigit(c) || c == ' '; });
        key += word;
    }
    return key;
}

} // namespace

Listing differenceOf(const Listing& before, const Listing& after)
{
    std::deque<std::string> storage;
    const auto keysOf = [&storage](const Listing& listing) {
        std::vector<std::string_view> keys;
        keys.reserve(listing.size());
        for (const ListingLine& line : listing)
            keys.emplace_back(storage.emplace_back(withoutNumbering(line.text)));
        return keys;
    };

    using enum ListingLine::Mark;
    Listing merged;
    auto old = before.begin();
    auto fresh = after.begin();
    for (const LineEdit step : diffLines(keysOf(before), keysOf(after))) {
        if (step == LineEdit::Remove) {
            merged.push_back({"- " + old++->text, {}, Removed});
        } else {
            const bool same = step == LineEdit::Keep && old++->text == fresh->text;
            const auto mark = step == LineEdit::Add ? Added : Renumbered;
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
