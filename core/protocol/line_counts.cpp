#include "core/protocol/line_counts.h"

#include "core/protocol/common_fields.h"

namespace cldeck {

LineCounts& LineCounts::operator+=(const LineCounts& other)
{
    using Fields = protocol::Fields<LineCounts>;
    std::apply([&](auto&... ours) { std::apply([&](auto... theirs) { ((ours += theirs), ...); }, Fields::of(other)); },
               Fields::of(*this));
    return *this;
}

void LineCounts::addGlobalRequest(std::span<const AddressRange> request, std::uint64_t sectorSize)
{
    std::uint64_t bytes = 0;
    eachUnit(request, 1, [&bytes](std::uint64_t) { ++bytes; });
    eachUnit(request, sectorSize, [&](std::uint64_t) { sectorBytes += sectorSize; });
    wantedBytes += bytes;
    leastSectorBytes += (bytes + sectorSize - 1) / sectorSize * sectorSize;
}

void LineCounts::addLocalRequest(std::span<const AddressRange> request, std::uint64_t banks)
{
    constexpr std::uint64_t bankWidth = 4;
    std::vector<std::uint64_t> load(banks);
    std::uint64_t words = 0;
    eachUnit(request, bankWidth, [&](std::uint64_t word) { ++load[word % banks], ++words; });
    leastPasses += (words + banks - 1) / banks;
    passes += std::ranges::max(load);
}

std::uint32_t flopsOfBuiltin(std::string_view name, std::uint32_t lanes)
{
    for (const char* start :
         {"convert_", "vload", "read_image", "select", "bitselect", "shuffle", "atom", "nan", "as_"}) {
        if (name.starts_with(start))
            return 0;
    }
    name.remove_prefix(name.starts_with("fast_") ? 5 : 0);
    if (name == "mad" || name == "fma" || name == "length" || name.starts_with("llvm.fmuladd"))
        return 2 * lanes;
    if (name == "dot")
        return (2 * lanes) - 1;
    if (name == "cross")
        return 9;
    return name == "distance" || name == "normalize" || name == "mix" ? 3 * lanes : lanes;
}

} // namespace cldeck
