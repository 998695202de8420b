// The part of CheckPass that checks operators and conversions.
#include "core/base/strings.h"
#include "core/rewriter/check_pass.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

bool isOneOf(const Node& node, std::string_view signs)
{
    return node.sign.size() == 1 && contains(signs, node.sign) &&
           (node.kind == Node::Kind::Binary || node.is(Node::Kind::Unary, "-"));
}

bool canOverflow(const Node& node)
{
    return isOneOf(node, "+-*") && node.type->isSigned() && scalarSize(node.type->scalar) >= 4 &&
           node.children[0].type->isNumber();
}

/// Whether it belongs to a tree of floating-point operations. A tree stays whole, so that a compiler fuses what it did.
bool isInFloatTree(const Node& node)
{
    return node.type != nullptr && node.type->isFloat() && !node.isConstant &&
           (isOneOf(node, "+-*/") || node.kind == Node::Kind::Paren ||
            (node.kind == Node::Kind::Cast && node.children[0].type->isNumber()));
}

bool canMakeNonFinite(const Node& node)
{
    if (!isInFloatTree(node))
        return false;
    const Type& from = *node.children[0].type;
    const bool narrows = node.kind == Node::Kind::Cast &&
                         (from.isFloat() ? from.scalar > node.type->scalar
                                         : node.type->scalar == Scalar::Half && from.scalar > Scalar::Short);
    return narrows || node.kind == Node::Kind::Binary;
}

} // namespace

bool CheckPass::isChecked(const Node& node) const
{
    if (m_discarding > 0 || node.isConstant || node.children.empty())
        return false;
    if (node.kind == Node::Kind::Cast && node.type->isInteger())
        return node.children[0].type->isFloat();
    if (node.type->isInteger() && isOneOf(node, "/%"))
        return node.children[1].value.value_or(0) == 0 || node.children[1].value == -1;
    return (canOverflow(node) && !isProven(node)) || canMakeNonFinite(node);
}

/// The value of a tree of an int's sums and products, as a long. A sum whose overflow a later term undoes is harmless.
std::string CheckPass::exact(const Node& node, bool isRoot)
{
    const Node& inner = node.withoutParens();
    if (!isRoot && !(canOverflow(inner) && isChecked(inner)))
        return fmt::format("(long)({})", expression(node));
    if (inner.kind == Node::Kind::Unary)
        return fmt::format("-({})", exact(inner.children[0], false));
    const auto factor = [this](const Node& one) { return fmt::format("(long)({})", expression(one)); };
    const std::string left = inner.sign == "*" ? factor(inner.children[0]) : exact(inner.children[0], false);
    return fmt::format("{} {} ({})", left, inner.sign,
                       inner.sign == "*" ? factor(inner.children[1]) : exact(inner.children[1], false));
}

std::string CheckPass::arithmetic(const Node& node)
{
    const Type& type = *node.type;
    if (type.isFloat())
        return floatTree(node);
    if (node.kind == Node::Kind::Cast) {
        const Node& operand = node.children[0];
        const std::string where = site(node, CheckSite::Kind::Conversion, {}, std::string(scalarName(type.scalar)));
        return splicedWith(node, operand,
                           fmt::format("{}({}, {}) ", m_prelude.conversion(*operand.type, type.scalar, "trunc"), where,
                                       expression(operand)));
    }
    const bool divides = isOneOf(node, "/%");
    const std::string where =
        site(node, divides ? CheckSite::Kind::Division : CheckSite::Kind::Overflow, {}, type.spelling());
    if (!divides && type.spelling() == "int")
        return fmt::format("cldeck_narrow({}, {}) ", where, exact(node, true));
    const std::string left = node.kind == Node::Kind::Unary ? "0" : expression(node.children[0]);
    return fmt::format("{0}({1}, ({2})({3}), ({2})({4})) ",
                       divides ? m_prelude.division(node.sign, type) : m_prelude.arithmetic(node.sign, type), where,
                       type.spelling(), left, expression(node.children.back()));
}

Node CheckPass::withOperandsIn(Block& block, const Node& node)
{
    if (node.isConstant || node.kind == Node::Kind::Leaf)
        return node;
    Node copy{node.kind, node.range, node.type, {}, node.at, node.sign};
    if (!isInFloatTree(node)) {
        copy.kind = Node::Kind::Leaf;
        copy.text = block.let(expression(node));
        return copy;
    }
    copy.children.reserve(node.children.size());
    for (const Node& child : node.children)
        copy.children.push_back(withOperandsIn(block, child));
    return copy;
}

std::string CheckPass::rankOfOperands(const Node& node)
{
    const Node& inner = node.uncast();
    const bool isLiteral =
        node.isConstant && inner.kind == Node::Kind::Leaf && outline().token(inner.at).kind == pp::Token::Kind::Number;
    if (!node.type->isFloat() || isLiteral)
        return {};
    if (!isInFloatTree(node))
        return fmt::format(" | {}({})", m_prelude.rank(*node.type), expression(node));
    std::string text;
    for (const Node& child : node.children)
        text += rankOfOperands(child);
    return text;
}

void CheckPass::checkMade(Block& block, const Node& node, const std::string& result, const std::string& operands)
{
    const std::string rank = block.let(fmt::format("{}({})", m_prelude.rank(*node.type), result), "int");
    block.add(fmt::format("if (CLDECK_RARELY({0})) cldeck_made({1}, {0}, 0{2})", rank,
                          site(node, CheckSite::Kind::NonFinite, {}, node.type->spelling()), operands));
}

std::string CheckPass::floatTree(const Node& node)
{
    Block block(*this);
    const Node tree = withOperandsIn(block, node);
    ++m_discarding;
    const std::string result = block.let(spliced(tree), node.type->spelling());
    const std::string operands = rankOfOperands(tree);
    --m_discarding;
    checkMade(block, node, result, operands);
    return block.yield(result);
}

} // namespace cldeck::rewriter
