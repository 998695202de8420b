#include "core/protocol/count_legend.h"

#include "core/protocol/common_fields.h"

namespace cldeck::protocol {

CLDECK_FIELDS(counting::Cost, line, operations, flops, promotedFlops, globalBytes, localBytes, atomics, pixels);
CLDECK_FIELDS(counting::Region, within, countsElements, costs, calls, hasUnplacedAccess);
CLDECK_FIELDS(counting::Switch, line, region);
CLDECK_FIELDS(counting::Branch, line, region, whenTrue, whenFalse, isLoop);
CLDECK_FIELDS(counting::Access, line, region, bytes, isLocal);
CLDECK_FIELDS(counting::Legend, regions, branches, accesses, atomics, switches, kernel);

} // namespace cldeck::protocol

namespace cldeck::counting {
namespace {

/// Up to a whole cache line of any device.
constexpr std::uint64_t wholeLines(std::uint64_t words)
{
    return (words + 31) / 32 * 32;
}

} // namespace

Bytes encode(const Legend& legend)
{
    Bytes bytes;
    protocol::Writer(bytes).put(legend);
    return bytes;
}

Result<Legend> decodeLegend(std::string_view bytes)
{
    return protocol::decodePayload<Legend>(bytes);
}

BufferLayout::BufferLayout(const Legend& legend)
    : atomicsAt(wholeLines(HeaderWords + (BranchWords * legend.branches.size()))),
      totalsAt(wholeLines(atomicsAt + (AtomicWords * legend.atomics.size()))), firstBranchTotal(legend.regions.size()),
      firstAddressTotal(firstBranchTotal + (BranchTotals * legend.branches.size())),
      shardWords(wholeLines(2 * (firstAddressTotal + legend.atomics.size()))), end(totalsAt + (shards * shardWords))
{
}

} // namespace cldeck::counting
