#include "core/helpers/clang/syntax_reader.h"

#include "core/base/strings.h"
#include "core/helpers/clang/syntax_source.h"
#include "core/helpers/clang/syntax_types.h"
#include "core/rewriter/statement_parser.h"
#include <set>

namespace cldeck {
namespace {

using rewriter::Node;
using rewriter::Range;
using rewriter::TokenIndex;

std::vector<CXCursor> operandsOf(CXCursor cursor)
{
    std::vector<CXCursor> operands;
    forEachChild(cursor, [&operands](CXCursor child) {
        if (clang_isExpression(child.kind) != 0)
            operands.push_back(child);
    });
    return operands;
}

std::optional<std::int64_t> integerValueOf(CXCursor cursor)
{
    const std::unique_ptr<void, void (*)(CXEvalResult)> result(clang_Cursor_Evaluate(cursor), clang_EvalResult_dispose);
    if (!result || clang_EvalResult_getKind(result.get()) != CXEval_Int)
        return std::nullopt;
    return clang_EvalResult_isUnsignedInt(result.get()) != 0
               ? static_cast<std::int64_t>(clang_EvalResult_getAsUnsigned(result.get()))
               : clang_EvalResult_getAsLongLong(result.get());
}

class TreeReader {
public:
    TreeReader(rewriter::Unit& unit, const SyntaxSource& source)
        : m_unit(unit), m_outline(*unit.outline), m_source(source), m_types(unit)
    {
    }

    void readDeclaration(CXCursor cursor)
    {
        if (cursor.kind == CXCursor_VarDecl && m_source.tokenAt(clang_getCursorLocation(cursor)))
            variableOf(cursor);
        const rewriter::Piece* piece = cursor.kind == CXCursor_FunctionDecl ? functionNamedAt(cursor) : nullptr;
        if (piece == nullptr || clang_isInvalidDeclaration(cursor) != 0)
            return;
        const std::size_t firstVariable = m_unit.variables.size();
        rewriter::Function function{piece, {}, m_types.of(clang_getCursorResultType(cursor))};
        for (int index = 0; index < clang_Cursor_getNumArguments(cursor); ++index)
            function.parameters.push_back(variableOf(clang_Cursor_getArgument(cursor, static_cast<unsigned>(index))));
        m_unread.clear();
        if (piece->body != 0)
            function.body = statementIn(cursor, {piece->body, piece->range.end});
        function.variables = {static_cast<std::uint32_t>(firstVariable),
                              static_cast<std::uint32_t>(m_unit.variables.size())};
        for (rewriter::Variable& variable : std::span(m_unit.variables).subspan(firstVariable))
            variable.isLoose = variable.isLoose || m_unread.contains(variable.name);
        m_unit.functions.push_back(std::move(function));
    }

private:
    /// The range of a cursor, with the closing parenthesis that clang leaves out of "(float4)(x)".
    [[nodiscard]] Range rangeOf(CXCursor cursor) const
    {
        Range range = m_source.rangeOf(cursor);
        for (TokenIndex index = range.begin; index < range.end; index = std::max(index, m_outline.partnerOf(index)) + 1)
            range.end = std::max(range.end, m_outline.partnerOf(index) + 1);
        return range;
    }

    /// Finds the outermost expressions and declarations below a cursor.
    void collect(CXCursor parent, std::unordered_map<TokenIndex, CXCursor>& found) const
    {
        forEachChild(parent, [&](CXCursor cursor) {
            if (clang_isExpression(cursor.kind) != 0 || cursor.kind == CXCursor_DeclStmt)
                found.emplace(m_source.rangeOf(cursor).begin, cursor);
            else if (clang_isStatement(cursor.kind) != 0)
                collect(cursor, found);
        });
    }

    Node statementIn(CXCursor parent, Range range)
    {
        std::unordered_map<TokenIndex, CXCursor> parts;
        collect(parent, parts);
        return parseStatement(m_outline, range, [&](Range wanted) {
            const auto part = parts.find(wanted.begin);
            std::optional<Node> node;
            if (part != parts.end() && !m_source.hasError(wanted))
                node = part->second.kind == CXCursor_DeclStmt ? declaration(part->second, wanted)
                                                              : expression(part->second);
            if (node && node->range == wanted)
                return std::move(*node);
            for (TokenIndex index = wanted.begin; index < wanted.end; ++index)
                m_unread.insert(m_outline.at(index));
            return Node{Node::Kind::Opaque, wanted};
        });
    }

    std::uint32_t variableOf(CXCursor cursor)
    {
        const TokenIndex declared = m_source.tokenAt(clang_getCursorLocation(cursor)).value_or(0);
        const auto [known, isNew] = m_variables.try_emplace(declared, m_unit.variables.size());
        if (!isNew)
            return known->second;
        const bool isParameter = cursor.kind == CXCursor_ParmDecl;
        const CXType type = clang_getCursorType(cursor);
        rewriter::Variable variable{takeString(clang_getCursorSpelling(cursor)),
                                    isParameter ? m_types.decayed(type) : m_types.of(type),
                                    isParameter ? rewriter::Space::Private : spaceOfType(type),
                                    declared,
                                    isParameter,
                                    isParameter};
        CXCursor value = isParameter ? clang_getNullCursor() : clang_Cursor_getVarDeclInitializer(cursor);
        variable.isInitialized = isParameter || clang_Cursor_isNull(value) == 0;
        variable.isLoose = variable.type->isPointer() && value.kind == CXCursor_InitListExpr;
        if (variable.type->kind == rewriter::Type::Kind::Sampler && value.kind == CXCursor_UnexposedExpr &&
            !operandsOf(value).empty())
            variable.sampler = integerValueOf(operandsOf(value).front());
        if (variable.space == rewriter::Space::Global &&
            clang_isConstQualifiedType(clang_getCanonicalType(type)) == 0 && !variable.sampler)
            m_unit.globalVariables.push_back(variable.name);
        m_unit.variables.push_back(std::move(variable));
        return known->second;
    }

    std::optional<Node> declaration(CXCursor cursor, Range range)
    {
        std::optional<Node> node = Node{Node::Kind::Declaration, range};
        forEachChild(cursor, [&](CXCursor child) {
            if (child.kind != CXCursor_VarDecl || !node)
                return;
            const std::uint32_t variable = variableOf(child);
            const CXCursor initializer = clang_Cursor_getVarDeclInitializer(child);
            // What is not private is initialized before the kernel runs.
            const bool runs =
                clang_Cursor_isNull(initializer) == 0 && m_unit.variables[variable].space == rewriter::Space::Private;
            auto value = runs ? expression(initializer) : std::nullopt;
            if ((runs && !value) || clang_isInvalidDeclaration(child) != 0) {
                node.reset();
            } else if (value) {
                Node& added = node->children.emplace_back(
                    Node{.kind = Node::Kind::Initializer, .range = value->range, .variable = variable});
                added.children.push_back(std::move(*value));
            }
        });
        return node && isWellFormed(*node) && m_source.rangeOf(cursor).end == range.end + 1 ? node : std::nullopt;
    }

    static bool isWellFormed(const Node& node)
    {
        TokenIndex done = node.range.begin;
        for (const Node& child : node.children) {
            if (child.range.begin < std::exchange(done, child.range.end))
                return false;
        }
        return !node.range.empty() && done <= node.range.end;
    }

    std::optional<Node> reference(CXCursor cursor, Node node)
    {
        const CXCursor target = clang_getCursorReferenced(cursor);
        node.isConstant = target.kind == CXCursor_EnumConstantDecl;
        if (!node.isConstant) {
            if ((target.kind != CXCursor_VarDecl && target.kind != CXCursor_ParmDecl) ||
                !m_source.tokenAt(clang_getCursorLocation(target)))
                return std::nullopt;
            node.kind = Node::Kind::Variable;
            node.variable = variableOf(target);
            node.type = m_unit.variables[node.variable].type;
        }
        node.value = node.type->isInteger() && target.kind != CXCursor_ParmDecl ? integerValueOf(cursor) : std::nullopt;
        node.isConstant = node.isConstant || node.value;
        return node;
    }

    /// Sets the kind and the operator of a node that has its operands. Returns false for what no pass can follow.
    bool classify(CXCursor cursor, Node& node) const
    {
        using enum Node::Kind;
        const auto take = [&node](Node::Kind kind, std::size_t count, bool isInfix) {
            node.kind = kind;
            node.at = isInfix && count > 0 && node.children.size() == count ? node.children[0].range.end : node.at;
            return node.children.size() == count;
        };
        const bool startsWithOperand = !node.children.empty() && node.children[0].range.begin == node.range.begin;
        switch (cursor.kind) {
        case CXCursor_ParenExpr:
            return take(Paren, 1, false);
        case CXCursor_CStyleCastExpr:
            return take(Cast, 1, false);
        case CXCursor_UnaryOperator:
            return take(Unary, 1, startsWithOperand) && m_outline.token(node.at).kind == pp::Token::Kind::Punctuator;
        case CXCursor_BinaryOperator:
            return take(startsWithOperand && m_outline.at(node.children[0].range.end) == "=" ? Assign : Binary, 2,
                        true);
        case CXCursor_CompoundAssignOperator:
            return take(Assign, 2, true);
        case CXCursor_ConditionalOperator:
            return take(Conditional, 3, true);
        case CXCursor_ArraySubscriptExpr:
            return take(Subscript, 2, true);
        case CXCursor_MemberRefExpr:
            return take(Member, 1, true) && node.range.end == node.at + 2;
        case CXCursor_CompoundLiteralExpr: // An array would not outlive a statement expression around it.
            return take(List, 1, false) && !node.type->isArray();
        case CXCursor_InitListExpr:
            return take(List, node.children.size(), false);
        case CXCursor_UnexposedExpr:
            if (!startsWithOperand) // A designated initializer, or a built-in that takes a type.
                return take(List, node.children.size(), false) && contains(".[", m_outline.at(node.at));
            return node.children[0].range == node.range ? take(Cast, 1, false)
                                                        : take(Member, 1, true) && node.range.end == node.at + 2;
        default:
            return false;
        }
    }

    std::optional<Node> call(CXCursor cursor, Node node, std::span<const CXCursor> operands)
    {
        const CXCursor callee = clang_getCursorReferenced(cursor);
        if (operands.empty() || callee.kind != CXCursor_FunctionDecl || m_outline.at(node.at + 1) != "(")
            return std::nullopt;
        node.kind = Node::Kind::Call;
        node.isBuiltin = functionNamedAt(callee) == nullptr;
        if (!addOperands(node, operands.subspan(1)))
            return std::nullopt;
        node.hasEffects =
            node.hasEffects || !node.isBuiltin || contains(node.sign, "barrier") ||
            std::ranges::any_of(node.children, [](const Node& argument) { return argument.type->isPointer(); });
        return node;
    }

    /// Null for a built-in function, which clang declares at its first use.
    [[nodiscard]] const rewriter::Piece* functionNamedAt(CXCursor callee) const
    {
        const auto name = m_source.tokenAt(clang_getCursorLocation(callee));
        const auto piece = std::ranges::lower_bound(m_unit.pieces, name.value_or(0), {},
                                                    [](const rewriter::Piece* one) { return one->range.end - 1; });
        return name && piece != m_unit.pieces.end() && (*piece)->name == name && !(*piece)->function.empty() &&
                       m_source.rangeOf(callee).begin < (*piece)->name
                   ? *piece
                   : nullptr;
    }

    /// For a sampler at program scope, clang puts its initializer in the place of its name.
    std::optional<Node> argument(CXCursor cursor, const Node& call)
    {
        const rewriter::Type* type = m_types.of(clang_getCursorType(cursor));
        if (type->kind != rewriter::Type::Kind::Sampler || call.range.holds(m_source.rangeOf(cursor).begin))
            return expression(cursor);
        const TokenIndex first = call.children.empty() ? call.at + 2 : call.children.back().range.end + 1;
        Node node{.kind = Node::Kind::Leaf,
                  .range = {first, std::max(first, m_outline.partnerOf(first)) + 1},
                  .type = type,
                  .at = first,
                  .isConstant = true};
        for (const CXCursor& bits : operandsOf(cursor))
            node.value = integerValueOf(bits);
        return node;
    }

    bool addOperands(Node& node, std::span<const CXCursor> operands)
    {
        node.children.reserve(operands.size());
        for (const CXCursor& operand : operands) {
            auto child = node.kind == Node::Kind::Call ? argument(operand, node) : expression(operand);
            if (!child)
                return false;
            node.hasEffects = node.hasEffects || child->hasEffects;
            node.children.push_back(std::move(*child));
        }
        return isWellFormed(node);
    }

    void fold(CXCursor cursor, Node& node)
    {
        node.hasEffects = node.hasEffects || node.kind == Node::Kind::Assign || node.isIncrement();
        node.isConstant = !node.hasEffects && !node.isAccess() && !node.is(Node::Kind::Unary, "&") &&
                          std::ranges::all_of(node.children, &Node::isConstant);
        if (node.isConstant && node.type->isInteger() && node.type->width == 1 && node.kind != Node::Kind::List) {
            node.value = integerValueOf(cursor);
            node.isConstant = node.value || node.kind == Node::Kind::Leaf; // It may divide by zero.
        } else if (node.isConstant && (node.kind == Node::Kind::Cast || node.kind == Node::Kind::Paren) &&
                   node.type->isInteger()) {
            node.value = node.children[0].value;
        }
        if (node.is(Node::Kind::Unary, "&") && node.children[0].withoutParens().kind == Node::Kind::Variable)
            m_unit.variables[node.children[0].withoutParens().variable].isLoose = true;
    }

    std::optional<Node> expression(CXCursor cursor)
    {
        const CXType type = clang_getCursorType(cursor);
        Node node{Node::Kind::Leaf, rangeOf(cursor), m_types.of(type)};
        node.at = node.range.begin;
        node.sign = m_outline.at(node.at);
        if (node.range.empty() || type.kind == CXType_Dependent)
            return std::nullopt;
        if (cursor.kind == CXCursor_DeclRefExpr)
            return reference(cursor, std::move(node));
        if (cursor.kind == CXCursor_StmtExpr) {
            node.kind = Node::Kind::List;
            node.hasEffects = true;
            node.children.push_back(statementIn(cursor, {node.range.begin + 1, node.range.end - 1}));
            return node;
        }
        std::vector<CXCursor> operands = operandsOf(cursor);
        // A single token that has operands is one of the compiler's macros.
        const bool isLeaf =
            cursor.kind == CXCursor_UnaryExpr || cursor.kind == CXCursor_StringLiteral ||
            (node.range.end == node.at + 1 && (cursor.kind != CXCursor_UnexposedExpr || operands.size() != 1));
        if (!isLeaf && cursor.kind == CXCursor_CallExpr)
            return call(cursor, std::move(node), operands);
        if (cursor.kind == CXCursor_CStyleCastExpr && operands.size() > 1) // The others are in its type.
            operands.erase(operands.begin(), operands.end() - 1);
        if (!isLeaf && (!addOperands(node, operands) || !classify(cursor, node)))
            return std::nullopt;
        node.sign = m_outline.at(node.at);
        if (node.is(Node::Kind::Unary, "&") && node.children[0].withoutParens().kind == Node::Kind::List)
            return std::nullopt;
        if (node.kind == Node::Kind::Paren && node.type->isArray())
            node.type = node.children[0].type;
        else if (!isLeaf && !node.isAccess() && node.kind != Node::Kind::List)
            node.type = m_types.decayed(type);
        fold(cursor, node);
        return node;
    }

    rewriter::Unit& m_unit;
    const rewriter::Outline& m_outline;
    const SyntaxSource& m_source;
    SyntaxTypes m_types;
    std::unordered_map<TokenIndex, std::uint32_t> m_variables; // By the token of their name.
    std::set<std::string_view, std::less<>> m_unread;          // The words of the function's opaque statements.
};

} // namespace

Result<> readSyntax(rewriter::Unit& unit, const Dialect& dialect, const std::string& options)
{
    CLDECK_TRY(const SyntaxSource source, SyntaxSource::parse(unit, dialect, options));
    TreeReader reader(unit, source);
    forEachChild(source.root(), [&reader](CXCursor cursor) { reader.readDeclaration(cursor); });
    return {};
}

} // namespace cldeck
