#include "core/profiling/roofline.h"

#include "core/base/units.h"

namespace cldeck {

Roofline rooflineOf(const Device& device, const Peaks& peaks)
{
    const auto valueOf = [&peaks](Peak peak) { return peaks.contains(peak) ? peaks.at(peak).value_or(0) : 0; };
    const Roofline roofline{valueOf(Peak::Fp32), valueOf(Peak::GlobalBandwidth), valueOf(Peak::Fp64),
                            valueOf(Peak::LocalBandwidth), !device.isCpu()};
    return roofline.gflops > 0 && roofline.gbps > 0 ? roofline : Roofline();
}

std::vector<Roof> roofsOf(const Roofline& roofline)
{
    std::vector<Roof> roofs = {{"fp32", Message::verbatim("fp32"), roofline.gflops},
                               {"fp64", Message::verbatim("fp64"), roofline.doubleGflops},
                               roofline.hasLocalMemory
                                   ? Roof{"local", Message::tr("Local memory"), roofline.nearGbps, true}
                                   : Roof{"l1", Message::verbatim("L1"), roofline.nearGbps, true},
                               {"cache", Message::tr("Cache"), roofline.cacheGbps, true},
                               {"memory", Message::tr("Memory"), roofline.gbps, true}};
    std::erase_if(roofs, [](const Roof& roof) { return roof.height <= 0; });
    for (Roof& roof : roofs)
        roof.label =
            joined(roof.label, " ", Message::verbatim(formatRate(roof.height * 1e9, roof.isBandwidth ? "B" : "FLOP")));
    return roofs;
}

} // namespace cldeck
