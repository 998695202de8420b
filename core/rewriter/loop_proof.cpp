#include "core/rewriter/loop_proof.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/rewriter/check_prelude.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

class LoopProver {
public:
    LoopProver(const Unit& unit, const Node& loop) : m_unit(unit), m_loop(loop), m_body(loop.children[3]) {}

    LoopProof prove()
    {
        const Node& condition = m_loop.children[1].withoutParens();
        const Node& step = m_loop.children[2];
        if (!(condition.is(Node::Kind::Binary, "<") || condition.is(Node::Kind::Binary, "<=")) ||
            condition.hasEffects || !(step.is(Node::Kind::Unary, "++") || step.is(Node::Kind::Assign, "+=")))
            return {};
        const Node& counter = step.children[0].bare();
        const Node& compared = condition.children[0];
        survey(m_body);
        if (counter.kind != Node::Kind::Variable || compared.uncast().kind != Node::Kind::Variable ||
            compared.uncast().variable != counter.variable || !isSteady(counter))
            return {};
        m_counter = counter.variable;
        m_proof.stepIsSafe = step.sign == "++" && condition.sign == "<" && compared.type->isInteger() &&
                             compared.type->spelling() == counter.type->spelling();
        const Node* stride = step.sign == "+=" ? &step.children[1] : nullptr;
        if (!m_isSimple || counter.type->size < 4 || varies(compared) != true ||
            varies(condition.children[1]) != false || (stride != nullptr && varies(*stride) != false))
            return m_proof;
        const std::string limit = endsOf(condition.children[1]).first;
        m_ends = {let(m_unit.variables[counter.variable].name, *counter.type),
                  let(limit + (condition.sign == "<" ? " - 1" : ""), *counter.type)};
        endsOf(compared);
        const std::string by = stride != nullptr ? endsOf(*stride).first : "1";
        require(by + " > 0");
        let(m_ends.second + " + " + by, *counter.type);
        const std::size_t ofControl = m_proof.proven.size();
        visit(m_body, reading);
        if (m_proof.proven.size() > ofControl)
            m_proof.test = "({ int cldeck_ok = 1; " + m_code + "cldeck_ok; })";
        m_proof.proven.insert(step.at);
        return m_proof;
    }

private:
    using Ends = std::pair<std::string, std::string>; // An expression's values in the first and the last iteration.

    void survey(const Node& node)
    {
        if ((node.kind == Node::Kind::Assign || node.isIncrement()) &&
            node.children[0].bare().kind == Node::Kind::Variable)
            m_changed.insert(node.children[0].bare().variable);
        if (node.kind == Node::Kind::Initializer)
            m_definitions[node.variable] = node.children.data();
        const bool meetsOthers = node.kind == Node::Kind::Call &&
                                 (!node.isBuiltin || contains(node.sign, "barrier") || contains(node.sign, "pipe") ||
                                  (contains(node.sign, "group") && !node.sign.starts_with("get_")));
        if (meetsOthers || node.kind == Node::Kind::Opaque || node.kind == Node::Kind::For ||
            (node.kind == Node::Kind::Statement && (node.sign == ":" || startsLoop(node.sign))))
            m_isSimple = false;
        for (const Node& child : node.children)
            survey(child);
    }

    /// Whether nothing in the body can change the variable.
    [[nodiscard]] bool isSteady(const Node& node) const
    {
        const Variable& variable = m_unit.variables[node.variable];
        return !m_changed.contains(node.variable) && !variable.isLoose && variable.space == Space::Private;
    }

    /// Whether a linear expression depends on the counter. Nothing for any other expression.
    [[nodiscard]] std::optional<bool> varies(const Node& node) const
    {
        constexpr std::array<std::string_view, 7> ids = {"get_global_id",    "get_local_id",   "get_group_id",
                                                         "get_global_size",  "get_local_size", "get_num_groups",
                                                         "get_global_offset"};
        if (node.type == nullptr || !node.type->isInteger() || node.type->width > 1 || ++m_work > 100'000)
            return std::nullopt;
        if (node.isConstant)
            return node.value && std::in_range<std::int32_t>(*node.value) ? std::optional(false) : std::nullopt;
        if (node.kind == Node::Kind::Call)
            return holds(ids, node.sign) && node.children.size() == 1 && node.children[0].isConstant
                       ? std::optional(false)
                       : std::nullopt;
        if (node.kind == Node::Kind::Variable)
            return variableVaries(node);
        if (node.kind == Node::Kind::Paren || node.kind == Node::Kind::Cast)
            return varies(node.children[0]);
        if (node.kind != Node::Kind::Binary || node.sign.size() != 1 || !contains("+-*", node.sign))
            return std::nullopt;
        const auto left = varies(node.children[0]);
        const auto right = left ? varies(node.children[1]) : std::nullopt;
        if (!left || !right || (node.sign == "*" && *left && *right))
            return std::nullopt;
        return *left || *right;
    }

    [[nodiscard]] std::optional<bool> variableVaries(const Node& node) const
    {
        const Variable& variable = m_unit.variables[node.variable];
        if (node.variable == m_counter)
            return true;
        // A test of an uninitialized variable would be undefined, even if the loop never uses it.
        if (!isSteady(node) || !variable.isInitialized)
            return std::nullopt;
        if (!m_body.range.holds(variable.declared))
            return false;
        const auto definition = m_definitions.find(node.variable);
        return definition != m_definitions.end() && definition->second->range.end <= node.range.begin
                   ? varies(*definition->second)
                   : std::nullopt;
    }

    void require(const std::string& condition) { m_code += "cldeck_ok &= " + condition + "; "; }

    /// Names a value, which must fit both its type and an int. So the next operation cannot overflow a long.
    std::string let(const std::string& value, const Type& type)
    {
        const auto [known, isNew] =
            m_names.try_emplace(value + type.spelling(), "cldeck_e" + std::to_string(m_names.size()));
        const std::string& name = known->second;
        if (isNew) {
            const std::int64_t most =
                std::min<std::int64_t>(INT32_MAX, INT64_MAX >> std::max<int>(0, 63 - static_cast<int>(8 * type.size) +
                                                                                    (type.isSigned() ? 1 : 0)));
            m_code += fmt::format("const long {} = {}; ", name, value);
            require(fmt::format("({0} >= {1}L) & ({0} <= {2}L)", name, type.isSigned() ? -most - 1 : 0, most));
        }
        return "(long)(int)" + name;
    }

    /// The expression must be linear.
    Ends endsOf(const Node& node)
    {
        Ends ends;
        if (node.isConstant) {
            const std::string number = fmt::format("({}L)", node.value.value_or(0));
            return {number, number};
        }
        if (node.kind == Node::Kind::Variable && node.variable == m_counter)
            return m_ends;
        if (node.kind == Node::Kind::Variable && m_definitions.contains(node.variable))
            return endsOf(*m_definitions[node.variable]);
        if (node.kind == Node::Kind::Paren || node.kind == Node::Kind::Cast) {
            ends = endsOf(node.children[0]);
            if (node.type->scalar == node.children[0].type->scalar)
                return ends;
        } else if (node.kind == Node::Kind::Binary) {
            const Ends left = endsOf(node.children[0]);
            const Ends right = endsOf(node.children[1]);
            ends = {fmt::format("{} {} {}", left.first, node.sign, right.first),
                    fmt::format("{} {} {}", left.second, node.sign, right.second)};
            m_proof.proven.insert(node.at);
        } else {
            ends.first = ends.second = m_unit.outline->text(node.range);
        }
        return {let(ends.first, *node.type), let(ends.second, *node.type)};
    }

    void proveSubscript(const Node& node, std::string_view use)
    {
        const Node& base = node.base().bare();
        const bool isKnownPointer = base.kind == Node::Kind::Variable && base.type->isPointer() && isSteady(base) &&
                                    m_unit.variables[base.variable].isInitialized &&
                                    !m_body.range.holds(m_unit.variables[base.variable].declared);
        if ((!isKnownPointer && (!base.type->isArray() || base.type->count < 2)) || !varies(node.index()))
            return;
        const Ends ends = endsOf(node.index());
        for (const std::string& end : {ends.first, ends.second}) {
            const std::string& name = m_unit.variables[isKnownPointer ? base.variable : 0].name;
            require(isKnownPointer ? fmt::format("cldeck_fits({}, {} + {} * sizeof *{}, sizeof *{}, {})",
                                                 companionOf(base.variable), addressOf(m_unit, name, base.type->space),
                                                 end, name, name, use)
                                   : fmt::format("(ulong){} < {}UL", end, base.type->count));
        }
        m_proof.proven.insert(node.at);
    }

    void visit(const Node& node, std::string_view use)
    {
        if (node.isConstant)
            return;
        if (node.kind == Node::Kind::Binary && node.type->isSigned() && varies(node)) {
            endsOf(node);
            return;
        }
        if (node.kind == Node::Kind::Subscript && !use.empty())
            proveSubscript(node, use);
        for (const Node& child : node.children) {
            const bool isTarget =
                &child == node.children.data() && (node.kind == Node::Kind::Assign || node.isIncrement());
            const bool isWhole = (node.isAccess() || node.kind == Node::Kind::Paren || node.isImplicit()) &&
                                 child.type != nullptr &&
                                 (child.bare().type->isArray() || child.type->kind == Type::Kind::Record ||
                                  child.type->width > 1 || node.kind == Node::Kind::Paren);
            if (isTarget)
                visit(child, node.sign == "=" ? writing : updating);
            else
                visit(child, node.is(Node::Kind::Unary, "&") ? "" : isWhole ? use : reading);
        }
    }

    const Unit& m_unit;
    const Node& m_loop;
    const Node& m_body;
    bool m_isSimple = true;
    std::set<std::uint32_t> m_changed;
    std::map<std::uint32_t, const Node*> m_definitions; // The initializers in the body.
    std::uint32_t m_counter = 0;
    Ends m_ends;
    std::map<std::string, std::string> m_names;
    std::string m_code;
    mutable int m_work = 0; // Definitions can refer to each other so that following them all takes exponential time.
    LoopProof m_proof;
};

} // namespace

LoopProof proveLoop(const Unit& unit, const Node& loop)
{
    return LoopProver(unit, loop).prove();
}

} // namespace cldeck::rewriter
