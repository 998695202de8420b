// The kernel of `test-host filter`, whose values are all tiny and whose type the driver does not tell.
#pragma once

#include <QByteArray>

namespace cldeck::test {

inline QByteArray filterSource(const QByteArray& body = {})
{
    return "typedef float real;\n"
           "kernel void filter(global real* out, global real* scratch, global const real* in)\n{\n"
           "    const int i = get_global_id(0);\n    real sum = 0;\n" +
           (body.isEmpty() ? "    for (int k = 0; k < TAPS; k += 1)\n        sum += in[(i + k) & 63] * 0.3f;\n"
                             "    scratch[i] = sum;\n    out[i] = sum - in[i] * 0.5f;\n"
                           : body) +
           "}\n";
}

/// The kernel of `test-host shaped`. It tells a constant, a define and its sizes.
constexpr const char* shapedSource =
    "#define MARK 7\n"
    "kernel void shaped(global int* out, int n, local int* tile)\n{\n"
    "    if (get_global_id(0) == 0)\n"
    "        vstore4((int4)(MARK, TAPS, get_global_size(0), get_local_size(0)), 0, out);\n}\n";

} // namespace cldeck::test
