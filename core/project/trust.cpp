#include "core/project/trust.h"

#include "core/base/consent.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/bundle.h"
#include "core/compiler/unusual_options.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace cldeck {
namespace {

using Items = std::vector<std::string>;

/// The project's own options, and those of its tuning space.
Items optionLinesInUse(const Project& project)
{
    Items lines = project.apart;
    lines.push_back(project.options);
    if (!project.tune)
        return lines;
    lines.insert(lines.end(), project.tune->options.begin(), project.tune->options.end());
    for (const TunedDefine& define : project.tune->defines) {
        for (const std::string& value : define.values)
            lines.push_back(defineOption(define.name, value));
    }
    return lines;
}

Items allOptionLines(const Project& project)
{
    Items lines = optionLinesInUse(project);
    lines.push_back(project.unusedOptions);
    for (const Configuration& configuration : project.configurations)
        lines.insert(lines.end(), {configuration.options, configuration.unusedOptions});
    return lines;
}

Items optionsIn(const Items& lines, bool harmlessToo = false)
{
    Items found;
    for (const std::string& line : lines) {
        for (const JudgedOption& option : judgeOptions(line)) {
            if (harmlessToo || (!option.harmless && !holds(found, option.meant)))
                found.push_back(option.meant);
        }
    }
    return found;
}

/// The consent item of a device binary: a hash of its contents. Empty if the program is no binary, or if it cannot be
/// read, in which case it will not be built either.
Items binaryOf(const Project& project)
{
    if (project.sources.empty() || programFormOf(project.sources.front()) != ProgramForm::DeviceBinary)
        return {};
    const auto bytes = readFile(project.resolve(project.sources.front()), 16 * sourceLimit);
    if (!bytes)
        return {};
    const XXH128_hash_t digest = XXH3_128bits(bytes->data(), bytes->size());
    return {fmt::format("binary {:016x}{:016x}", digest.high64, digest.low64)};
}

Items consentKey(const Project& project, const std::string& item)
{
    return {"project", project.file.empty() ? project.resolve(project.sources.front()) : project.file, item};
}

bool isTrusted(const Project& project, const std::string& item)
{
    return holds(project.trusted, item) || hasConsent(consentKey(project, item));
}

Items untrustedOf(const Project& project, Items items)
{
    std::erase_if(items, std::bind_front(isTrusted, std::cref(project)));
    return items;
}

void addTrusted(Project& project, const Items& items)
{
    project.trusted.insert(project.trusted.end(), items.begin(), items.end());
}

} // namespace

Message describeUntrusted(const Project& project)
{
    Message text;
    if (const Items options = untrustedOf(project, optionsIn(optionLinesInUse(project))); !options.empty())
        text = Message::tr("These compiler options are not known to be harmless, and could run code or write files: %1")
                   .with(withVisibleControls(join(options, " ")));
    if (untrustedOf(project, binaryOf(project)).empty())
        return text;
    return joined(text, "\n",
                  Message::tr("%1 is a device's binary, and loading it can run its code.")
                      .with(withVisibleControls(project.sources.front())));
}

void trust(Project& project)
{
    for (const Items& items : {optionsIn(optionLinesInUse(project)), binaryOf(project)}) {
        for (const std::string& item : items)
            rememberConsent(consentKey(project, item));
        addTrusted(project, items);
    }
}

void trustTyped(Project& project, std::string_view options)
{
    addTrusted(project, optionsIn({std::string(options)}));
}

void trustEdit(Project& project, const Project& before)
{
    Items added = optionsIn(allOptionLines(project));
    if (added.empty())
        return;
    const Items known = optionsIn(allOptionLines(before), true);
    std::erase_if(added, [&known](const std::string& option) { return holds(known, option); });
    addTrusted(project, added);
}

void trustBinary(Project& project)
{
    addTrusted(project, binaryOf(project));
}

void carryTrust(const Project& before, Project& saved)
{
    for (const Items& items : {optionsIn(allOptionLines(saved)), binaryOf(saved)}) {
        for (const std::string& item : items) {
            if (!isTrusted(before, item))
                continue;
            rememberConsent(consentKey(saved, item));
            addTrusted(saved, {item});
        }
    }
}

} // namespace cldeck
