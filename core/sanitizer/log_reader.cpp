#include "core/sanitizer/log_reader.h"

#include "core/api/constants.h"
#include "core/base/lookup.h"
#include "core/model/check_log.h"

#include <fmt/format.h>

#include <map>

namespace cldeck::sanitizer {
namespace {

using checklog::Record;

Sizes workItemAt(std::uint64_t linear, const LoggedLaunch& launch)
{
    Sizes item(launch.global.size());
    for (std::size_t side = 0; side < item.size(); ++side) {
        const std::uint64_t size = std::max<std::uint64_t>(launch.global[side], 1);
        item[side] = (linear % size) + (side < launch.offset.size() ? launch.offset[side] : 0);
        linear /= size;
    }
    return item;
}

ArgumentFacts argumentOf(const Record& record, const LoggedLaunch& launch)
{
    const std::uint32_t object = record.tag & checklog::noObject;
    return object < launch.arguments.size() ? launch.arguments[object] : ArgumentFacts();
}

void describeAccess(FindingFacts& found, std::uint32_t cause, const Record& record, const CheckedObject* object,
                    const LoggedLaunch& launch)
{
    found.kind = std::array{FindingKind::OutOfBounds, FindingKind::Forbidden, FindingKind::Uninitialized}.at(cause);
    if (cause == checklog::unwritten || (cause == checklog::forbidden && (record.tag & checklog::forbidsReading) != 0))
        found.access.use = AccessUse::Read;
    const auto [offset, size] =
        std::pair(static_cast<std::int64_t>(record.first), static_cast<std::int64_t>(record.second));
    if (object == nullptr) {
        if (size > 0)
            found.text = Message::tr("an access at byte %1 leaves an allocation of %2 bytes").with(offset, size);
        return;
    }
    // An argument may point into the middle of a shared allocation. An access that starts inside is named by its
    // overhang.
    const ArgumentFacts argument = argumentOf(record, launch);
    const auto before = static_cast<std::int64_t>((argument.tag & checklog::offsetsShadow) != 0 ? 0 : argument.offset);
    const auto each = static_cast<std::int64_t>(object->elementSize);
    const std::int64_t byte = (cause == checklog::outOfRange && offset >= 0 ? std::max(offset, size) : offset) - before;
    found.index = (byte / each) - (byte % each < 0 ? 1 : 0);
    found.size = static_cast<std::uint64_t>((size - before) / each);
}

void describePixel(FindingFacts& found, std::uint32_t cause, const Record& record, const CheckSite& site,
                   const LoggedLaunch& launch)
{
    const ArgumentFacts image = argumentOf(record, launch);
    found.kind = cause == checklog::outOfRange ? FindingKind::OutOfBounds : FindingKind::ImageFormat;
    if (found.kind == FindingKind::ImageFormat) {
        found.text = Message::tr("%1 does not fit %2, whose channels are %3")
                         .with(site.operation, found.name, constantName(image.channelType));
        return;
    }
    const std::array pixel = {static_cast<std::int32_t>(record.first), static_cast<std::int32_t>(record.first >> 32U),
                              static_cast<std::int32_t>(record.second)};
    const std::array sides = {image.size & UINT32_MAX, image.size >> 32U, image.offset};
    const std::size_t count = std::clamp<std::size_t>(image.sides, 1, 3);
    found.text = Message::tr("%1 is at (%2), outside %3, which has %4 pixels")
                     .with(site.operation, fmt::to_string(fmt::join(std::span(pixel).first(count), ", ")), found.name,
                           fmt::to_string(fmt::join(std::span(sides).first(count), " × ")));
}

Message describeArithmetic(std::uint32_t cause, const Record& record, const CheckSite& site)
{
    const bool hasValue = record.second != 0;
    switch (site.kind) {
    case CheckSite::Kind::Division:
        if (cause == checklog::outOfRange)
            return site.operation == "/" ? Message::tr("an integer is divided by zero")
                                         : Message::tr("a remainder is taken by zero");
        return Message::tr("the least %1 is divided by -1").with(site.detail);
    case CheckSite::Kind::Overflow:
        return hasValue ? Message::tr("signed overflow: %1 does not fit in %2")
                              .with(static_cast<std::int64_t>(record.first), site.detail)
                        : Message::tr("signed overflow: a result does not fit in %1").with(site.detail);
    case CheckSite::Kind::Conversion:
        return hasValue ? Message::tr("%1 is converted to %2, which cannot hold it")
                              .with(fmt::to_string(std::bit_cast<float>(static_cast<std::uint32_t>(record.first))),
                                    site.detail)
                        : Message::tr("a value is converted to %1, which cannot hold it").with(site.detail);
    case CheckSite::Kind::Domain:
        return Message::tr("%1 is undefined unless %2").with(site.operation, site.detail);
    default:
        return (cause == checklog::outOfRange ? Message::tr("the first infinity is made here, as %1")
                                              : Message::tr("the first NaN is made here, as %1"))
            .with(site.detail);
    }
}

/// `record` is null if the log had no room for one.
DeviceFinding findingOf(const CheckSite& site, std::uint32_t cause, const checklog::Slot& slot, const Record* record,
                        const LoggedLaunch& launch)
{
    const Record known = record != nullptr ? *record : Record{~slot.rank, 0, 0, 0, checklog::noObject};
    FindingFacts found{site.kind == CheckSite::Kind::NonFinite ? FindingKind::NonFinite
                                                               : FindingKind::UndefinedArithmetic,
                       {0, site.use, workItemAt(known.item, launch)}};
    found.count = std::min(slot.count, checklog::countLimit);
    const std::uint32_t number = known.tag & checklog::noObject;
    const bool isOfMemory = site.kind <= CheckSite::Kind::Image;
    const CheckedObject* object = isOfMemory && number < launch.code.objects.size() && number != checklog::noObject
                                      ? &launch.code.objects[number]
                                      : nullptr;
    if (object != nullptr)
        std::tie(found.name, found.type) = std::tie(object->name, object->type);
    if (site.kind == CheckSite::Kind::Access) {
        describeAccess(found, cause, known, object, launch);
    } else if (site.kind == CheckSite::Kind::Image) {
        describePixel(found, cause, known, site, launch);
    } else if (site.kind == CheckSite::Kind::Subscript) {
        std::tie(found.kind, found.index, found.size, found.inner) =
            std::tuple(FindingKind::OutOfBounds, known.first, known.second, site.inner);
        if (object == nullptr)
            found.text = Message::tr("the subscript %1 is outside an array of %2")
                             .with(static_cast<std::int64_t>(known.first), known.second);
    } else {
        found.text = describeArithmetic(cause, known, site);
    }
    if (record == nullptr && isOfMemory)
        std::tie(found.index, found.text) =
            std::pair(std::nullopt, Message::tr("there were too many findings to keep this one's details"));
    return {std::move(found), site.line, site.macro, site.macroLine};
}

} // namespace

std::size_t logSizeFor(const Instrumented& code)
{
    return checklog::slotsOffset + (code.sites.size() * checklog::slotsPerSite * sizeof(checklog::Slot));
}

bool addFinding(std::vector<DeviceFinding>& findings, DeviceFinding finding)
{
    const auto keyOf = [](const DeviceFinding& one) {
        return std::tie(one.line, one.found.kind, one.found.access.use, one.found.name, one.found.inner,
                        one.found.text.text);
    };
    const auto known = std::ranges::find(findings, keyOf(finding), keyOf);
    if (known != findings.end()) {
        known->found.count += finding.found.count;
        return false;
    }
    findings.push_back(std::move(finding));
    return true;
}

void readLog(std::string_view log, const LoggedLaunch& launch, LaunchCheck& into)
{
    std::map<std::uint32_t, Record> lowest;
    for (std::uint32_t index = 0; index < std::min(loadAs<std::uint32_t>(log.data()), checklog::recordLimit); ++index) {
        const auto record = loadAs<Record>(&log[(index + 1) * sizeof(Record)]);
        Record& known = lowest.try_emplace(record.slot, record).first->second;
        known = record.item < known.item ? record : known;
    }
    std::multimap<std::uint32_t, DeviceFinding, std::greater<>> byRank;
    for (std::uint32_t index = 0; index < launch.code.sites.size() * checklog::slotsPerSite; ++index) {
        const auto slot = loadAs<checklog::Slot>(&log[checklog::slotsOffset + (index * sizeof(checklog::Slot))]);
        const CheckSite& site = launch.code.sites[index / checklog::slotsPerSite];
        if (slot.count == 0)
            continue;
        const auto record = lowest.find(index);
        if (site.kind != CheckSite::Kind::Untraced)
            byRank.emplace(slot.rank, findingOf(site, index % checklog::slotsPerSite, slot,
                                                record != lowest.end() ? &record->second : nullptr, launch));
        else if (CheckGap gap{CheckGap::Kind::Pointer, site.line}; !holds(into.gaps, gap))
            into.gaps.push_back(std::move(gap));
    }
    for (auto& [rank, finding] : byRank)
        addFinding(into.findings, std::move(finding));
    std::ranges::sort(into.findings, {}, [](const DeviceFinding& one) {
        return std::tie(one.line.unit, one.line.file, one.line.line, one.found.kind, one.found.access.use,
                        one.found.name, one.found.inner, one.found.text.text);
    });
}

} // namespace cldeck::sanitizer
