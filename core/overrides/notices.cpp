#include "core/overrides/notices.h"

#include "core/base/consent.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cldeck {

Message OverrideNotice::describe() const
{
    if (kind == Kind::Used)
        return Message::tr("Override %1 is in use for %2.").with(entry + 1, kernel);
    if (kind == Kind::NotRead)
        return Message::tr("The overrides stay as they were. %1").with(detail);
    const Message cause = kind == Kind::OtherOptions  ? Message::tr("The program was built with other options: %1")
                          : kind == Kind::OtherHeader ? Message::tr("The header %1 has changed.")
                          : kind == Kind::OtherDevice ? Message::tr("It runs on another device: %1.")
                          : kind == Kind::NotBuilt    ? Message::tr("The source does not build: %1")
                          : kind == Kind::Refused     ? Message::tr("The driver refuses the launch with %1.")
                                                      : Message::verbatim("%1");
    return joined(Message::tr("Override %1 was not used for a launch of %2.").with(entry + 1, kernel), " ",
                  cause.with(detail));
}

void addNotice(const fs::path& folder, const OverrideNotice& notice)
{
    const auto inOneLine = [](const std::string& text) { return abbreviated(join(words(text), " "), 400); };
    (void)appendToFile(folder / "notices", fmt::format("{}\t{}\t{}\t{}\n", static_cast<int>(notice.kind), notice.entry,
                                                       inOneLine(notice.kernel), inOneLine(notice.detail)));
}

std::vector<OverrideNotice> readNotices(const fs::path& folder)
{
    std::vector<OverrideNotice> notices;
    const std::string text = readFile(folder / "notices", 64 * mebibyte).value_or("");
    for (const std::string_view line : split(std::string_view(text).substr(0, text.rfind('\n') + 1), '\n')) {
        if (const auto fields = split(line, '\t'); fields.size() == 4)
            notices.push_back({static_cast<OverrideNotice::Kind>(parseWhole<std::uint8_t>(fields[0]).value_or(0)),
                               parseWhole<std::uint64_t>(fields[1]).value_or(0), validUtf8(fields[2]),
                               withVisibleControls(validUtf8(fields[3]))});
    }
    return notices;
}

std::vector<Message> describeUnused(const Overrides& overrides, std::span<const OverrideNotice> notices)
{
    std::vector<Message> remarks;
    std::set<std::pair<std::uint64_t, OverrideNotice::Kind>> said;
    for (const OverrideNotice& notice : notices) {
        if (notice.kind != OverrideNotice::Kind::Used && said.emplace(notice.entry, notice.kind).second)
            remarks.push_back(notice.describe());
    }
    for (std::uint64_t entry = 0; entry < overrides.size(); ++entry) {
        if (std::ranges::count(notices, entry, &OverrideNotice::entry) > 0)
            continue;
        const auto earlier = std::ranges::find_if(notices, [&](const OverrideNotice& notice) {
            return notice.kind == OverrideNotice::Kind::Used && notice.entry < entry &&
                   notice.kernel == overrides[entry].kernel;
        });
        if (earlier != notices.end())
            remarks.push_back(Message::tr("Override %1 was not used: override %2 comes first for %3.")
                                  .with(entry + 1, earlier->entry + 1, earlier->kernel));
        else
            remarks.push_back(
                Message::tr(
                    "Override %1 was not used: no such kernel was launched from its program. The source may have changed, or come as an unknown binary: then empty the application's cache, or turn it off.")
                    .with(entry + 1));
    }
    return remarks;
}

} // namespace cldeck
