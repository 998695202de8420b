// Resolves the names and calls of a parsed expression against a project's scope.
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/expression_node.h"

#include <cmath>
#include <numbers>

namespace cldeck {
namespace {

struct KnownFunction {
    std::string_view name;
    std::size_t arity;
    Operation operation;
    double (*real)(double) = nullptr;
};

constexpr auto functions = std::to_array<KnownFunction>({
    {"min", 2, Operation::Min},
    {"max", 2, Operation::Max},
    {"round_up", 2, Operation::RoundUp},
    {"abs", 1, Operation::Abs},
    {"fabs", 1, Operation::Abs},
    {"pow", 2, Operation::Pow},
    {"uniform", 2, Operation::Uniform},
    {"normal", 2, Operation::Normal},
    {"floor", 1, Operation::Function, [](double x) { return std::floor(x); }},
    {"ceil", 1, Operation::Function, [](double x) { return std::ceil(x); }},
    {"sqrt", 1, Operation::Function, [](double x) { return std::sqrt(x); }},
    {"exp", 1, Operation::Function, [](double x) { return std::exp(x); }},
    {"log", 1, Operation::Function, [](double x) { return std::log(x); }},
    {"sin", 1, Operation::Function, [](double x) { return std::sin(x); }},
    {"cos", 1, Operation::Function, [](double x) { return std::cos(x); }},
    {"tan", 1, Operation::Function, [](double x) { return std::tan(x); }},
    {"tanh", 1, Operation::Function, [](double x) { return std::tanh(x); }},
});

tl::unexpected<Error> unknownName(std::string_view name, const std::vector<std::string>& known)
{
    return badInput(withSuggestion(Message::tr("The name \"%1\" is unknown.").with(abbreviated(name)), name, known));
}

class NameResolver {
public:
    NameResolver(std::string_view text, const SyntaxTree& tree, const Scope& scope)
        : m_text(text), m_tree(tree), m_scope(scope)
    {
    }

    Result<std::vector<ExpressionNode>> resolveAll()
    {
        CLDECK_CHECK(resolve(m_tree.size() - 1));
        return std::move(m_nodes);
    }

private:
    Result<std::size_t> resolve(std::size_t index)
    {
        const SyntaxNode& syntax = m_tree[index];
        if (syntax.operation == Operation::Plus)
            return resolve(syntax.operands.front());
        CLDECK_TRY(ExpressionNode node, withoutOperands(syntax));
        const auto operands = std::span(syntax.operands).subspan(node.buffer != nullptr ? 1 : 0);
        for (std::size_t position = 0; position < operands.size(); ++position) {
            CLDECK_TRY(node.operands.at(position), resolve(operands[position]));
        }
        m_nodes.push_back(node);
        return m_nodes.size() - 1;
    }

    Result<ExpressionNode> withoutOperands(const SyntaxNode& syntax)
    {
        switch (syntax.operation) {
        case Operation::Name:
            return named(syntax.token);
        case Operation::Call:
            return call(syntax);
        case Operation::Subscript:
            return subscript(syntax);
        case Operation::Member:
        case Operation::Dereference:
        case Operation::AddressOf:
            return unreadableExpression(m_text, syntax.token.data());
        default:
            return ExpressionNode{.operation = syntax.operation, .value = syntax.value};
        }
    }

    [[nodiscard]] Result<ExpressionNode> named(std::string_view name) const
    {
        if (m_scope.hasIndex && name == "i")
            return ExpressionNode{.operation = Operation::Index};
        if (const Constant* constant = findNamed(m_scope.constants, name))
            return ExpressionNode{.value = constant->value};
        if (const auto number = name == "pi" ? Number(std::numbers::pi) : parseNumber(name))
            return ExpressionNode{.value = *number};
        return unknownName(name, namesOf(m_scope.constants));
    }

    [[nodiscard]] Result<ExpressionNode> subscript(const SyntaxNode& syntax) const
    {
        const SyntaxNode& array = m_tree[syntax.operands.front()];
        if (array.operation != Operation::Name)
            return unreadableExpression(m_text, syntax.token.data());
        const NamedBuffer* buffer = findNamed(m_scope.buffers, array.token);
        if (buffer == nullptr)
            return unknownName(array.token, namesOf(m_scope.buffers));
        return ExpressionNode{.operation = Operation::Subscript, .buffer = buffer};
    }

    Result<ExpressionNode> call(const SyntaxNode& syntax)
    {
        const KnownFunction* function = findNamed(functions, syntax.token);
        if (function == nullptr)
            return unknownName(syntax.token, namesOf(functions));
        if (syntax.operands.size() != function->arity)
            return badInput(Message::tr("Write it as %1.")
                                .with(std::string(function->name) + (function->arity == 1 ? "(x)" : "(x, y)")));
        ExpressionNode node{
            .operation = function->operation, .function = function->real, .functionName = function->name};
        // Each call in one expression draws from a sequence of its own.
        if (node.operation == Operation::Uniform || node.operation == Operation::Normal)
            node.seed = m_scope.seed + (m_draws++ << 48U);
        return node;
    }

    std::string_view m_text;
    const SyntaxTree& m_tree;
    const Scope& m_scope;
    std::uint64_t m_draws = 0;
    std::vector<ExpressionNode> m_nodes;
};

} // namespace

Result<Expression> Expression::parse(std::string_view text, const Scope& scope)
{
    CLDECK_TRY(const SyntaxTree tree, parseSyntax(text));
    CLDECK_TRY(auto nodes, NameResolver(text, tree, scope).resolveAll());
    return Expression(std::move(nodes));
}

} // namespace cldeck
