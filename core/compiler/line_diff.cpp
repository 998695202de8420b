#include "core/compiler/line_diff.h"

#include <dtl/dtl.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace cldeck {
namespace {

/// "12,7" for 7 lines after the first 11. An empty range names the line before it.
std::string hunkRange(std::size_t linesBefore, std::size_t count)
{
    return count == 1 ? std::to_string(linesBefore + 1)
                      : fmt::format("{},{}", linesBefore + (count > 0 ? 1 : 0), count);
}

} // namespace

std::vector<std::string_view> linesWithEnds(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    return lines;
}

std::vector<LineEdit> diffLines(std::span<const std::string_view> before, std::span<const std::string_view> after)
{
    // Numbers compare faster than text. A line that only one side has cannot be kept, and would only slow the search.
    std::unordered_map<std::string_view, std::size_t> numbers;
    std::vector<unsigned> sides;
    const auto note = [&](std::span<const std::string_view> lines, unsigned side) {
        for (const std::string_view line : lines) {
            const std::size_t number = numbers.try_emplace(line, numbers.size()).first->second;
            sides.resize(numbers.size());
            sides[number] |= side;
        }
    };
    note(before, 1);
    note(after, 2);
    const auto isShared = [&](std::string_view line) { return sides[numbers[line]] == 3; };
    const auto sharedAmong = [&](std::span<const std::string_view> lines) {
        std::vector<std::size_t> shared;
        for (const std::string_view line : lines) {
            if (isShared(line))
                shared.push_back(numbers[line]);
        }
        return shared;
    };
    dtl::Diff<std::size_t> diff(sharedAmong(before), sharedAmong(after));
    diff.compose();

    std::vector<LineEdit> edits;
    const auto skipTo = [&](std::size_t number, std::span<const std::string_view>& lines, LineEdit edit) {
        for (; !lines.empty() && numbers[lines.front()] != number; lines = lines.subspan(1))
            edits.push_back(edit);
        lines = lines.subspan(lines.empty() ? 0 : 1);
    };
    for (const std::size_t kept : diff.getLcsVec()) {
        skipTo(kept, before, LineEdit::Remove);
        skipTo(kept, after, LineEdit::Add);
        edits.push_back(LineEdit::Keep);
    }
    edits.insert(edits.end(), before.size(), LineEdit::Remove);
    edits.insert(edits.end(), after.size(), LineEdit::Add);
    return edits;
}

std::string unifiedDiff(const std::string& name, std::string_view before, std::string_view after)
{
    constexpr std::size_t context = 3;
    const auto old = linesWithEnds(before);
    const auto fresh = linesWithEnds(after);
    const std::vector<LineEdit> edits = diffLines(old, fresh);
    const auto isShown = [&](std::size_t at) {
        const std::size_t first = at - std::min(at, context);
        return std::ranges::any_of(std::span(edits).subspan(first, std::min(at + context + 1, edits.size()) - first),
                                   [](LineEdit edit) { return edit != LineEdit::Keep; });
    };
    std::string patch;
    std::size_t inOld = 0;
    std::size_t inFresh = 0;
    for (std::size_t at = 0; at < edits.size(); ++at, ++inOld, ++inFresh) {
        const std::size_t oldStart = inOld;
        const std::size_t freshStart = inFresh;
        std::string hunk;
        for (; at < edits.size() && isShown(at); ++at) {
            const std::string_view line = edits[at] == LineEdit::Add ? fresh[inFresh] : old[inOld];
            hunk += fmt::format("{}{}{}", std::string_view(" -+")[static_cast<std::size_t>(edits[at])], line,
                                line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
            inOld += edits[at] != LineEdit::Add ? 1U : 0U;
            inFresh += edits[at] != LineEdit::Remove ? 1U : 0U;
        }
        if (!hunk.empty())
            patch += fmt::format("@@ -{} +{} @@\n{}", hunkRange(oldStart, inOld - oldStart),
                                 hunkRange(freshStart, inFresh - freshStart), hunk);
    }
    return patch.empty() ? "" : fmt::format("--- a/{0}\n+++ b/{0}\n{1}", name, patch);
}

} // namespace cldeck
