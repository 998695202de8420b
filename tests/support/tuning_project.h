// A kernel whose candidates differ as the tuner's tests need them to.
#pragma once

#include "tests/support/sandbox.h"

namespace cldeck::test {

/// WORK sets its time. MODE 1 is fastest but wrong, 2 crashes, 3 never ends, 4 does not build, and 5 rounds otherwise.
inline QString writeTunable(const Sandbox& box, const QByteArray& tune, const QByteArray& expect = {})
{
    box.write("k.cl", R"(
kernel void k(global float* out, global const float* in)
{
    const int i = get_global_id(0);
#if MODE == 2
    *(volatile global int*)(size_t)(8 * i + 8) = 1;
#elif MODE == 3
    while (*(volatile global const float*)in >= 0) {}
#elif MODE == 4
    no such thing;
#endif
    float sum = 0;
    for (int turn = 0; turn < (MODE == 1 ? 1 : WORK); ++turn)
        sum = 0.5f * sum + *(volatile global const float*)&in[i];
    out[i] += MODE == 5 ? sum * 1.000001f : sum;
})");
    return box.write("p.cldeck",
                     R"({"format": 1, "sources": ["k.cl"], "options": "-DMODE=0 -D WORK=2000", "parameters": {"N": 64},
        "variables": {"in": {"type": "float", "count": "N", "fill": "i + 1"},
                      "out": {"type": "float", "count": "N", "fill": 1)" +
                         expect + R"(}},
        "launches": [{"kernel": "k", "global": ["N"], "args": ["out", "in"]}], "tune": )" +
                         tune + "}");
}

} // namespace cldeck::test
