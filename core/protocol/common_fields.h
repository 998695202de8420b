// The field lists of the types that both the helpers' and the simulator's messages hold.
#pragma once

#include "core/protocol/archive.h"
#include "core/protocol/frames.h"
#include "core/protocol/line_counts.h"

namespace cldeck::protocol {

CLDECK_FIELDS(Message, text, translatable, arguments);
CLDECK_FIELDS(Error, fault, message);
CLDECK_FIELDS(Component, path, scalar, offset);
CLDECK_FIELDS(Layout, name, size, components);
CLDECK_FIELDS(Statistics, finite, nans, infinities, minimum, maximum, mean);
CLDECK_FIELDS(Tile, first, pitch, width, height, step);
CLDECK_FIELDS(Query, kind, layout, tile, first, count, number);
CLDECK_FIELDS(Answer, bytes, flags, statistics, counts, found);
CLDECK_FIELDS(SourceLine, unit, file, line);
CLDECK_FIELDS(LineCounts, executions, operations, flops, globalBytes, localBytes, atomics, wantedBytes,
              leastSectorBytes, sectorBytes, leastPasses, passes, branches, divergentBranches);
CLDECK_FIELDS(AccessSite, site, use, item);
CLDECK_FIELDS(FindingFacts, kind, access, other, name, type, index, size, inner, text, count);

template <typename T>
Result<T> decodePayload(std::string_view payload)
{
    T message;
    Reader reader(payload);
    reader.get(message);
    if (!reader.finished())
        return damaged();
    return message;
}

} // namespace cldeck::protocol
