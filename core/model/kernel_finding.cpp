#include "core/model/kernel_finding.h"

#include <fmt/format.h>

#include "core/base/path.h"

namespace cldeck {
namespace {

Message describeAccessor(const AccessSite& access)
{
    return access.item.empty() ? Message::tr("an asynchronous copy")
                               : Message::tr("work-item %1").with(formatItem(access.item));
}

Message lineAt(const Location& place, const Location& from)
{
    return place.file == from.file
               ? Message::tr("line %1").with(place.line)
               : Message::tr("line %1 of %2").with(place.line, fs::path(place.file).filename().string());
}

Message describeAccess(const Message& line, AccessUse use, const std::string& what)
{
    return (use == AccessUse::Write ? Message::tr("%1 writes %2") : Message::tr("%1 reads %2")).with(line, what);
}

std::string elementOf(const FindingFacts& found)
{
    return found.index ? fmt::format("{}[{}]", found.name, *found.index) : found.name;
}

Message describeBounds(const FindingFacts& found, const Message& line)
{
    if (found.name.empty())
        return (found.access.use == AccessUse::Write
                    ? Message::tr("%1 writes through a pointer that is null, or far from any buffer")
                    : Message::tr("%1 reads through a pointer that is null, or far from any buffer"))
            .with(line);
    if (found.inner)
        return Message::tr("%1 at subscript %2, in an array of %3")
            .with(describeAccess(line, found.access.use, found.name), found.index.value_or(0), found.size);
    const Message holds = found.size != 1 && builtinLayout(found.type) && found.type.back() >= 'a'
                              ? Message::tr("%1 holds %2 %3s")
                              : Message::tr("%1 holds %2 of type %3");
    return joined(describeAccess(line, found.access.use, elementOf(found)), "; ",
                  holds.with(found.name, found.size, found.type));
}

Message describeUninitialized(const KernelFinding& finding, const Message& line)
{
    const FindingFacts& found = finding.found;
    if (finding.engine == Engine::Device)
        return Message::tr("%1, which nothing has written")
            .with(describeAccess(line, AccessUse::Read, elementOf(found)));
    const Message use = found.access.use == AccessUse::Branch ? Message::tr("%1 branches on an uninitialized value")
                        : found.access.use == AccessUse::Address
                            ? Message::tr("%1 takes an address from an uninitialized value")
                            : Message::tr("%1 writes an uninitialized value");
    return joined(
        use.with(line), "; ",
        found.name.empty()
            ? Message::tr("it comes from a function that returned none")
            : Message::tr("it comes from %1, read on %2").with(found.name, lineAt(finding.otherPlace, finding.place)));
}

Message describeOnce(const KernelFinding& finding)
{
    const FindingFacts& found = finding.found;
    const Message line = lineAt(finding.place, finding.place);
    const Message otherLine = lineAt(finding.otherPlace, finding.place);
    const AccessSite other = found.other.value_or(AccessSite());
    if (!found.text.empty())
        return joined(joined(line, ": ", found.text), "; ",
                      found.access.item.empty() ? Message() : describeAccessor(found.access));
    switch (found.kind) {
    case FindingKind::OutOfBounds:
        return joined(describeBounds(found, line), "; ", describeAccessor(found.access));
    case FindingKind::DataRace:
        return Message::tr("data race: %1 in %2, and %3 in %4, with no barrier that orders them")
            .with(describeAccess(line, found.access.use, elementOf(found)), describeAccessor(found.access),
                  describeAccess(otherLine, other.use, elementOf(found)), describeAccessor(other));
    case FindingKind::Uninitialized:
        return joined(describeUninitialized(finding, line), "; ", describeAccessor(found.access));
    case FindingKind::BarrierDivergence:
        if (found.inner)
            return Message::tr(
                       "%1 and %2 of the same group wait at the barrier on %3, but in different calls or iterations")
                .with(describeAccessor(other), describeAccessor(found.access), line);
        if (found.other)
            return Message::tr("%1 waits at the barrier on %2, while %3 of the same group waits at the one on %4")
                .with(describeAccessor(found.access), line, describeAccessor(other), otherLine);
        return Message::tr("only %1 of a group's %2 work-items reach the barrier on %3; one of them is %4")
            .with(found.index.value_or(0), found.size, line, describeAccessor(found.access));
    default:
        return joined(Message::tr("%1, which the buffer's flags forbid")
                          .with(describeAccess(line, found.access.use, elementOf(found))),
                      "; ", describeAccessor(found.access));
    }
}

} // namespace

const char* KernelFinding::kindName() const
{
    return std::array{"out-of-bounds",        "data-race",        "uninitialized",
                      "barrier-divergence",   "forbidden-access", "image-format",
                      "undefined-arithmetic", "non-finite",       "other"}
        .at(static_cast<std::size_t>(std::min(found.kind, FindingKind::Other)));
}

Message KernelFinding::describe() const
{
    Message once =
        joined(describeOnce(*this), "; ", macro.empty() ? Message() : Message::tr("in the macro %1").with(macro));
    once = joined(once, "; ", iteration > 0 ? Message::tr("iteration %1").with(iteration) : Message());
    return found.count > 1 ? Message::tr("%1 (times: %2)").with(once, found.count) : once;
}

Diagnostic KernelFinding::asDiagnostic() const
{
    Diagnostic diagnostic{severity(), place, describe()};
    if (!macro.empty() && otherPlace.line > 0)
        diagnostic.notes.push_back(
            {Severity::Note, otherPlace, Message::tr("the macro %1 has the code here").with(macro)});
    if (found.other && otherPlace != place)
        diagnostic.notes.push_back({Severity::Note, otherPlace,
                                    found.kind == FindingKind::Uninitialized ? Message::tr("the value is read here")
                                                                             : Message::tr("the other side is here")});
    return diagnostic;
}

bool KernelFinding::isSameAs(const KernelFinding& other) const
{
    const auto keyOf = [](const KernelFinding& one) {
        return std::tie(one.kernel, one.place, one.found.kind, one.found.access.use, one.found.name);
    };
    return keyOf(*this) == keyOf(other) &&
           (engine != other.engine || (found.text.text == other.found.text.text && found.inner == other.found.inner));
}

Message describeCount(std::size_t errors, std::size_t warnings)
{
    return joined(errors > 0 ? Message::tr("%1 {finding|findings}.", nullptr, errors) : Message(), " ",
                  warnings > 0 ? Message::tr("%1 {warning|warnings}.", nullptr, warnings) : Message());
}

std::string formatItem(const Sizes& item)
{
    return item.size() == 1 ? std::to_string(item.front()) : fmt::format("({})", fmt::join(item, ", "));
}

} // namespace cldeck
