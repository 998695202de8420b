#include "core/profiling/access_pattern.h"

#include "core/base/lookup.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace cldeck {
namespace {

struct PatternReader {
    const counting::Legend& legend;
    const AddressSample& sample;
    const DeviceTraits& device;
    std::vector<LineCounts> counts = std::vector<LineCounts>(legend.accesses.size());

    /// Adds what these work-items accessed at this visit, and counts their executions.
    void gather(std::size_t access, std::uint64_t visit, std::uint64_t group, AddressRange items,
                std::vector<AddressRange>& ranges)
    {
        for (std::uint64_t item = items.first; item < std::min(items.second, sample.groupSize); ++item) {
            if (const auto address = sample.at(access, visit, group, item)) {
                ranges.emplace_back(*address, *address + legend.accesses[access].bytes);
                ++counts[access].executions;
            }
        }
    }

    void readSubGroups(std::size_t access, std::uint64_t group)
    {
        const bool isLocal = legend.accesses[access].isLocal;
        std::vector<AddressRange> request;
        for (std::uint64_t visit = 0; visit < sample.visits && (!isLocal || device.banks > 0); ++visit) {
            for (std::uint64_t first = 0; first < sample.groupSize; first += device.lanes) {
                request.clear();
                gather(access, visit, group, {first, first + device.lanes}, request);
                std::ranges::sort(request);
                if (isLocal)
                    counts[access].addLocalRequest(request, device.banks);
                else
                    counts[access].addGlobalRequest(request, device.sectorSize);
            }
        }
    }

    /// A CPU keeps a cache line for the whole group, so any of the group's accesses may use the rest of it.
    void readWholeGroup(std::uint64_t group)
    {
        std::vector<std::vector<AddressRange>> ranges(counts.size());
        std::vector<AddressRange> all;
        for (std::size_t access = 0; access < counts.size(); ++access) {
            for (std::uint64_t visit = 0; visit < sample.visits && !legend.accesses[access].isLocal; ++visit)
                gather(access, visit, group, {0, sample.groupSize}, ranges[access]);
            std::ranges::sort(ranges[access]);
            all.insert(all.end(), ranges[access].begin(), ranges[access].end());
        }
        std::ranges::sort(all);
        std::unordered_map<std::uint64_t, std::uint64_t> used; // The bytes of each cache line.
        eachUnit(all, 1, [&](std::uint64_t byte) { ++used[byte / device.sectorSize]; });
        for (std::size_t access = 0; access < counts.size(); ++access) {
            std::uint64_t bytes = 0;
            eachUnit(ranges[access], device.sectorSize, [&](std::uint64_t line) {
                bytes += used[line];
                counts[access].sectorBytes += device.sectorSize;
            });
            counts[access].wantedBytes += bytes;
            counts[access].leastSectorBytes += (bytes + device.sectorSize - 1) / device.sectorSize * device.sectorSize;
        }
    }

    /// Whether the access may have had visits after the sampled ones. `runs` is of the launch's `groups` work-groups.
    [[nodiscard]] bool isCutShort(std::size_t access, std::uint64_t runs, std::uint64_t groups) const
    {
        if (legend.accesses[access].isLocal || runs * sample.groups == counts[access].executions * groups)
            return false;
        for (std::uint64_t item = 0; item < sample.groups * sample.groupSize; ++item) {
            if (sample.at(access, sample.visits - 1, item / sample.groupSize, item % sample.groupSize))
                return true;
        }
        return false;
    }

    /// A later visit of any access may use the rest of a cache line. A line of source keeps all its counts or none.
    void forgetPartlyUsedLines()
    {
        std::vector<SourceLine> unknown;
        for (std::size_t access = 0; access < counts.size(); ++access) {
            if (counts[access].wantedBytes < counts[access].sectorBytes)
                unknown.push_back(legend.accesses[access].line);
        }
        for (std::size_t access = 0; access < counts.size(); ++access) {
            if (holds(unknown, legend.accesses[access].line))
                counts[access] = {};
        }
    }
};

} // namespace

std::vector<LineCounts> accessPatternsOf(const counting::Legend& legend, const RawCounts& raw,
                                         const DeviceTraits& device, std::uint64_t groups)
{
    PatternReader reader{legend, raw.sample, device};
    for (std::uint64_t group = 0; group < raw.sample.groups; ++group) {
        if (!device.isGpu)
            reader.readWholeGroup(group);
        for (std::size_t access = 0; device.isGpu && access < legend.accesses.size(); ++access)
            reader.readSubGroups(access, group);
    }
    for (std::size_t access = 0; !device.isGpu && access < legend.accesses.size(); ++access) {
        if (reader.isCutShort(access, raw.totals.at(legend.accesses[access].region), groups)) {
            reader.forgetPartlyUsedLines();
            break;
        }
    }
    for (std::size_t access = 0; LineCounts & counts : reader.counts) {
        const double scale = static_cast<double>(raw.totals.at(legend.accesses[access++].region)) /
                             static_cast<double>(std::max<std::uint64_t>(std::exchange(counts.executions, 0), 1));
        for (std::uint64_t* count :
             {&counts.wantedBytes, &counts.leastSectorBytes, &counts.sectorBytes, &counts.leastPasses, &counts.passes})
            *count = static_cast<std::uint64_t>(std::llround(static_cast<double>(*count) * scale));
    }
    return std::move(reader.counts);
}

} // namespace cldeck
