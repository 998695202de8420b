#include "core/rewriter/probe_pass.h"

#include "core/model/probe_log.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

/// Overloading finds the expression's type with any driver's compiler. Storing bytes avoids alignment problems.
std::string probePrelude()
{
    std::string text = fmt::format(R"(
#define CLDECK_PROBE(T, SCALAR, WIDTH) \
    CLDECK_INLINE __attribute__((overloadable)) void cldeck_keep(global uint* _p, T _value) {{ \
        const size_t _item = get_global_id(0) - get_global_offset(0) + get_global_size(0) * \
            (get_global_id(1) - get_global_offset(1) + get_global_size(1) * (get_global_id(2) - get_global_offset(2))); \
        const uint _visit = ++_p[{header} + _item]; \
        _p[{scalar}] = SCALAR; \
        _p[{width}] = WIDTH; \
        if (sizeof(T) > _p[{room}] || (_p[{visit}] != 0 && _p[{visit}] != _visit)) return; \
        union {{ T _whole; uchar _bytes[sizeof(T)]; }} _parts; \
        _parts._whole = _value; \
        for (uint _byte = 0; _byte < sizeof(T); ++_byte) \
            ((global uchar*)(_p + {header} + _p[{items}]))[_item * sizeof(T) + _byte] = _parts._bytes[_byte]; \
    }}
#define CLDECK_PROBES(T, S) CLDECK_PROBE(T, S, 1) CLDECK_PROBE(T##2, S, 2) CLDECK_PROBE(T##3, S, 3) \
    CLDECK_PROBE(T##4, S, 4) CLDECK_PROBE(T##8, S, 8) CLDECK_PROBE(T##16, S, 16)
)",
                                   fmt::arg("header", +ProbeHeaderWords), fmt::arg("scalar", +ProbeScalar),
                                   fmt::arg("width", +ProbeWidth), fmt::arg("room", +ProbeRoom),
                                   fmt::arg("visit", +ProbeVisit), fmt::arg("items", +ProbeItems));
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

class ProbePass : public Pass {
public:
    ProbePass(std::span<const Unit> units, SourceLine line) : Pass(units, true), m_line(std::move(line)) {}

    [[nodiscard]] bool hasProbe() const { return m_hasProbe; }

private:
    std::string hiddenParameters(const Function& /*function*/) override { return "__global uint* cldeck"; }
    std::string prelude() override { return probePrelude(); }

    std::string body(const Function& function) override
    {
        m_isPlaced = false; // One macro can define several functions on the line.
        m_block = &function.body;
        return statementsOf(function);
    }

    /// Whether the node is the first statement of the function to start on the line. A label's statement is taken for
    /// it.
    bool takesProbe(const Node& node)
    {
        const bool isStatement =
            node.kind >= Node::Kind::Statement && node.kind != Node::Kind::Block && node.sign != ":";
        const SourceLine line =
            isStatement && !m_isPlaced ? lineOf(outline().token(node.range.begin).at) : SourceLine();
        if (line.line != m_line.line || line.file != m_line.file || (line.file.empty() && line.unit != m_line.unit))
            return false;
        m_hasProbe = m_isPlaced = true;
        return true;
    }

    std::string rewritten(const Node& node) override
    {
        if (node.kind == Node::Kind::Call && calleeOf(node) != nullptr) {
            std::string text = fmt::format("{}{}(", instrumentedPrefix, node.sign);
            for (const Node& argument : node.children)
                text.append(rewritten(argument)).append(", ");
            return text + "cldeck) ";
        }
        const bool isProbed = takesProbe(node);
        const Node* parent = std::exchange(m_block, &node);
        std::string text = node.isConstant ? copied(node.range) : spliced(node);
        m_block = parent;
        if (!isProbed)
            return text;
        std::string keep = "cldeck_keep(cldeck, (";
        for (const pp::Token& token : outline().source().probe)
            keep.append(token.text).append(" ");
        // Braces would end the scope of a declaration.
        return parent->kind == Node::Kind::Block ? keep + "));\n" + text : "{ " + keep + "));\n" + text + "}\n";
    }

    SourceLine m_line;
    const Node* m_block = nullptr; // The parent of the node that is being rewritten.
    bool m_isPlaced = false;
    bool m_hasProbe = false;
};

} // namespace

Instrumented addProbe(std::span<const Unit> units, const SourceLine& line)
{
    ProbePass pass(units, line);
    Instrumented result{.units = pass.rewrite()};
    if (!pass.hasProbe())
        result.units.clear();
    return result;
}

} // namespace cldeck::rewriter
