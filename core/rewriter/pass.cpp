#include "core/rewriter/pass.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

/// These keep a function to its unit. A C99 inline function has no code of its own, and its larger copy needs some.
constexpr std::array<std::string_view, 4> ownWords = {"static", "inline", "__inline", "__inline__"};

} // namespace

Pass::Pass(std::span<const Unit> units, bool keepsOriginal) : m_units(units), m_keepsOriginal(keepsOriginal)
{
    std::map<std::string_view, int> unread;
    for (const Unit& one : units) {
        for (const Piece* piece : one.pieces) {
            if (piece->body != 0)
                m_defined.insert(piece->function);
            if (piece->body != 0 && one.outline->isKernel(*piece))
                m_kernels.insert(piece->function);
            ++unread[piece->function];
        }
        for (const Function& function : one.functions) {
            --unread[function.piece->function];
            if (function.piece->body != 0)
                m_instrumented[function.piece->function] = function.piece;
        }
    }
    std::erase_if(m_instrumented, [&unread](const auto& function) { return unread[function.first] > 0; });
}

SourceLine Pass::lineOf(pp::FileLine place) const
{
    return {static_cast<std::uint64_t>(m_unit - m_units.data()), outline().source().files[place.file],
            static_cast<std::int32_t>(place.line)};
}

const Piece* Pass::calleeOf(const Node& call) const
{
    const auto found = m_instrumented.find(call.sign);
    return found != m_instrumented.end() && !call.isBuiltin ? found->second : nullptr;
}

bool Pass::synchronizes(Range range) const
{
    std::set<std::string_view> visited;
    for (std::vector<Range> open = {range}; !open.empty();) {
        const Range next = open.back();
        open.pop_back();
        for (TokenIndex index = next.begin; index < next.end; ++index) {
            const std::string_view word = outline().at(index);
            if (contains(word, "barrier") || contains(word, "work_group_") || word == "wait_group_events")
                return true;
            if (outline().at(index + 1) != "(" || !isDefined(word) || !visited.insert(word).second)
                continue;
            const auto callee = std::ranges::find_if(
                unit().pieces, [word](const Piece* piece) { return piece->function == word && piece->body != 0; });
            if (callee == unit().pieces.end())
                return true;
            open.push_back({(*callee)->body, (*callee)->range.end});
        }
    }
    return false;
}

/// If an arm with a barrier ends in a branch, PoCL sends all work-items the way that the first one goes.
std::string Pass::asArm(const Node& arm, const std::string& text) const
{
    return synchronizes(arm.range) ? "{ " + text + " CLDECK_AFTER_BARRIER; }\n" : text;
}

std::string Pass::copied(Range range)
{
    for (TokenIndex index = range.begin; index < range.end; ++index) {
        if (outline().token(index).isWord() && isDefined(outline().at(index)))
            m_originals.insert(outline().at(index));
    }
    return outline().text(range);
}

std::string Pass::spliced(const Node& node, const Rewrite& child)
{
    if (!node.text.empty())
        return node.text + " ";
    if (node.isImplicit())
        return child(node.children[0]);
    if (node.range.empty() && node.kind == Node::Kind::Binary) {
        const std::string left = child(node.children[0]);
        return fmt::format("({}) {} ({})", left, node.sign, child(node.children[1]));
    }
    std::string text;
    TokenIndex done = node.range.begin;
    const auto copyUpTo = [&](TokenIndex end) {
        if (done < end)
            text.append(done > node.range.begin ? outline().directivesBefore(done) : "").append(copied({done, end}));
    };
    for (const Node& part : node.children) {
        if (part.kind == Node::Kind::Empty)
            continue;
        copyUpTo(part.range.begin);
        text += part.range.begin > node.range.begin ? outline().directivesBefore(part.range.begin) : "";
        // After a cast to a vector, an opening parenthesis would start a vector literal.
        const bool needsParentheses = node.kind == Node::Kind::Cast && node.type->width > 1 && !part.isConstant;
        const bool isArm = (node.is(Node::Kind::Statement, "if") || node.is(Node::Kind::Statement, "switch")) &&
                           &part != node.children.data();
        if (node.kind == Node::Kind::Block && part.is(Node::Kind::Statement, "break"))
            text += asArm(node, "");
        text += needsParentheses ? fmt::format("({})", child(part)) : isArm ? asArm(part, child(part)) : child(part);
        done = part.range.end;
    }
    copyUpTo(node.range.end);
    return text;
}

std::string Pass::spliced(const Node& node)
{
    return spliced(node, [this](const Node& child) { return rewritten(child); });
}

std::string Pass::splicedWith(const Node& node, const Node& child, const std::string& text)
{
    return spliced(node, [&](const Node& one) { return &one == &child ? text : rewritten(one); });
}

std::string Pass::statementsOf(const Function& function)
{
    std::string text;
    for (const Node& statement : function.body.children)
        text.append(text.empty() ? "" : outline().directivesBefore(statement.range.begin)).append(rewritten(statement));
    return text;
}

bool Pass::isOwn(std::string_view function) const
{
    return !isKernel(function) && std::ranges::any_of(unit().pieces, [&](const Piece* piece) {
        return piece->function == function && outline().hasSpecifier(*piece, ownWords);
    });
}

std::string Pass::qualifiers() const
{
    // PoCL moves a kernel's local arrays, and misses an address that its optimizer has put into a static function.
    std::string text =
        fmt::format("#ifdef POCL_DEVICE_ADDRESS_BITS\n#define CLDECK_OWN\n#else\n#define CLDECK_OWN {0}\n#endif\n"
                    "#define CLDECK_INLINE {0} __attribute__((always_inline))\n"
                    "#define CLDECK_APART CLDECK_OWN __attribute__((noinline))\n"
                    "#define CLDECK_NAME(name) name##_{1}\n",
                    unit().version >= 120 ? "static" : "", m_unit - m_units.data());
    // PoCL can take a branch that directly follows a barrier for one that all work-items take alike.
    text += "#ifdef POCL_DEVICE_ADDRESS_BITS\n#define CLDECK_AFTER_BARRIER volatile int cldeck_passed = 0\n#else\n"
            "#define CLDECK_AFTER_BARRIER\n#endif\n";
    for (const auto& [function, piece] : m_instrumented) {
        if (isOwn(function))
            text += fmt::format("#define {0}{1} CLDECK_NAME({0}{1})\n", instrumentedPrefix, function);
    }
    return text;
}

std::string Pass::instrumented(const Function& function)
{
    const Piece& piece = *function.piece;
    const bool staysInUnit = isOwn(piece.function);
    std::string text = staysInUnit ? "CLDECK_OWN " : "";
    for (TokenIndex index = piece.range.begin; index < piece.name; ++index) {
        const std::string_view word = outline().at(index);
        if (!holds(ownWords, word) && (!staysInUnit || word != "extern"))
            text.append(word).append(" ");
    }
    const TokenIndex close = outline().partnerOf(piece.name + 1);
    // A launch that the larger kernel cannot take gets a copy that is compiled for its local size.
    const std::string head = outline().text({piece.range.begin, piece.body != 0 ? piece.body : piece.range.end});
    if (isKernel(piece.function) && !contains(head, "reqd_work_group_size"))
        text += "\n#ifdef CLDECK_X\n__attribute__((reqd_work_group_size(CLDECK_X, CLDECK_Y, CLDECK_Z)))\n#endif\n";
    text += fmt::format("{}{}({}{}) ", instrumentedPrefix, piece.function,
                        function.parameters.empty() ? "" : outline().text({piece.name + 2, close}) + ", ",
                        hiddenParameters(function));
    if (piece.body == 0)
        return text + outline().text({close + 1, piece.range.end});
    return fmt::format("{0}{1}{{\n#define __func__ \"{2}\"\n{3}{4}{5}\n#undef __func__\n}}\n", text,
                       outline().text({close + 1, piece.body}), piece.function,
                       outline().directivesBefore(piece.body + 1), body(function),
                       function.body.children.empty() ? "" : outline().directivesBefore(piece.range.end - 1));
}

void Pass::keepOriginalsCalled(std::span<const Unit> units)
{
    std::set<const Piece*> scanned;
    for (std::size_t before = SIZE_MAX; before != scanned.size();) {
        before = scanned.size();
        for (const Unit& one : units) {
            m_unit = &one;
            for (const Piece* piece : one.pieces) {
                if (m_originals.contains(piece->function) && scanned.insert(piece).second)
                    copied(piece->range);
            }
        }
    }
}

std::string Pass::assemble(const std::map<const Piece*, std::string>& added)
{
    std::string text = qualifiers() + prelude();
    const auto& directives = outline().source().directives;
    for (const Piece& piece : outline().pieces()) {
        text += outline().directivesBefore(piece.range.begin);
        const auto copy = added.find(&piece);
        const bool isKept = m_keepsOriginal || piece.function.empty() || m_originals.contains(piece.function) ||
                            (!isDefined(piece.function) && std::ranges::binary_search(unit().pieces, &piece));
        text.append(isKept ? outline().text(piece.range) : "").append(copy != added.end() ? copy->second : "");
        if (isKept || copy != added.end())
            continue;
        for (auto one = directives.upper_bound(piece.range.begin);
             one != directives.end() && one->first < piece.range.end; ++one) {
            if (one->second.starts_with("#pragma OPENCL EXTENSION") || one->second.starts_with("#undef"))
                text.append(one->second).append("\n");
        }
    }
    return text;
}

std::vector<SourceUnit> Pass::rewrite()
{
    std::map<const Piece*, std::string> added;
    for (const Unit& one : m_units) {
        m_unit = &one;
        for (const Function& function : one.functions) {
            if (m_instrumented.contains(function.piece->function))
                added[function.piece] = instrumented(function);
        }
    }
    keepOriginalsCalled(m_units);
    std::vector<SourceUnit> units;
    units.reserve(m_units.size());
    for (const Unit& one : m_units) {
        m_unit = &one;
        units.push_back({assemble(added), std::string(trimmed(outline().source().options + " -w"))});
    }
    return units;
}

} // namespace cldeck::rewriter
