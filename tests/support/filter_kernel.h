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

} // namespace cldeck::test
