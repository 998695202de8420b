#include "core/model/instrumentation.h"

#include "core/base/path.h"

namespace cldeck {

std::vector<InstrumentRequest> sourcesOf(const ProgramText& program)
{
    const bool areApart = program.apart.size() == program.units.size();
    std::vector<InstrumentRequest> sources;
    for (std::size_t index = 0; index < program.units.size(); ++index) {
        if (areApart || sources.empty())
            sources.push_back({{}, program.folders});
        SourceUnit& unit = sources.back().units.emplace_back(
            SourceUnit{program.units[index], program.options + (areApart ? " " + program.apart[index] : "")});
        unit.headers.reserve(program.headers.size());
        for (const auto& [name, text] : program.headers)
            unit.headers.push_back({name, {}, text});
    }
    return sources;
}

Message describeGap(const CheckGap& gap, const Location& place)
{
    const Message line = place.file.empty()
                             ? Message::tr("line %1").with(place.line)
                             : Message::tr("line %1 of %2").with(place.line, fs::path(place.file).filename().string());
    switch (gap.kind) {
    case CheckGap::Kind::Statement:
        return Message::tr("the statement on %1, which has assembly, a block or something that only the driver knows")
            .with(line);
    case CheckGap::Kind::Call:
        return Message::tr("what %1 does with its pointers on %2").with(gap.name, line);
    case CheckGap::Kind::Pointer:
        return Message::tr("accesses through a pointer of unknown origin on %1").with(line);
    case CheckGap::Kind::LocalSize:
        return Message::tr("the local size that the driver chooses without the checks");
    default:
        return Message::tr("reads of memory that nothing has written");
    }
}

Message describeMissingSource()
{
    return Message::tr("Its program was not built from OpenCL C source.");
}

} // namespace cldeck
