// The part of LogPass that logs a probe's expression, in place of all else.
#include "core/rewriter/log_pass.h"

#include <fmt/format.h>

namespace cldeck::rewriter {

/// Overloading finds the expression's type with any driver's compiler. Storing bytes avoids alignment problems.
std::string LogPass::probePrelude(std::uint32_t visit)
{
    std::string text = fmt::format(R"(
#define cldeck_keep_bytes CLDECK_NAME(cldeck_keep_bytes)
CLDECK_ADDING void cldeck_keep_bytes(cldeck_log* _log, ulong _type, __private uchar* _bytes, uint _size) {{
    if (!_log->on) return;
    const uint _visit = (uint)_log->words[0] + 1;
    _log->words[0] = _visit | _type << 32;
    if (8 + _size > 8 * _log->room || ({0}u != 0 && _visit != {0}u)) return;
    for (uint _byte = 0; _byte < _size; ++_byte) ((__global uchar*)(_log->words + 1))[_byte] = _bytes[_byte];
}}
#define CLDECK_PROBE(T, SCALAR, WIDTH) \
    CLDECK_INLINE __attribute__((overloadable)) void cldeck_keep(cldeck_log* _log, T _value) {{ \
        cldeck_keep_bytes(_log, SCALAR | WIDTH << 16, (__private uchar*)&_value, sizeof(T)); \
    }}
#define CLDECK_PROBES(T, S) CLDECK_PROBE(T, S, 1) CLDECK_PROBE(T##2, S, 2) CLDECK_PROBE(T##3, S, 3) \
    CLDECK_PROBE(T##4, S, 4) CLDECK_PROBE(T##8, S, 8) CLDECK_PROBE(T##16, S, 16)
)",
                                   visit);
    for (std::size_t number = 0; number < scalarCount; ++number) {
        const auto scalar = static_cast<Scalar>(number);
        const std::string line = fmt::format("CLDECK_PROBES({}, {})\n", scalarName(scalar), number);
        if (scalar == Scalar::Double || scalar == Scalar::Half)
            text += fmt::format("#ifdef cl_khr_fp{0}\n#pragma OPENCL EXTENSION cl_khr_fp{0} : enable\n{1}#endif\n",
                                8 * scalarSize(scalar), line);
        else
            text += line;
    }
    return text;
}

std::string LogPass::probeBefore(const Node& statement)
{
    if (!m_probe || m_probed.contains(m_function) || statement.kind == Node::Kind::Block || statement.sign == ":")
        return {};
    const SourceLine line = lineOf(outline().token(statement.range.begin).at);
    const SourceLine& wanted = m_probe->line;
    if (line.line != wanted.line || line.file != wanted.file || (line.file.empty() && line.unit != wanted.unit))
        return {};
    m_probed.insert(m_function);
    std::string text = "cldeck_keep(cldeck, (";
    for (const pp::Token& token : outline().source().probe)
        text.append(token.text).append(" ");
    return text + "));\n";
}

} // namespace cldeck::rewriter
