#include "core/project/symbolic_run.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

/// 4 for "cast_float4" or "vload4".
std::uint64_t widthIn(std::string_view name)
{
    return std::clamp<std::uint64_t>(
        parseWhole<std::uint64_t>(name.substr(name.find_last_not_of("0123456789") + 1)).value_or(1), 1, 16);
}

/// Writes "group * size + local" as the global id that it is.
Polynomial withGlobalIds(Polynomial sum)
{
    for (const std::string axis : {"0", "1", "2"}) {
        for (const auto& [symbols, factor] : std::map(sum.terms())) {
            Polynomial::Symbols others = symbols;
            if (std::erase(others, "#local" + axis) != 1)
                continue;
            const auto with = [&others](std::initializer_list<std::string> more) {
                Polynomial::Symbols all = others;
                all.insert(all.end(), more);
                std::ranges::sort(all);
                return all;
            };
            for (const auto& group : {with({"#group" + axis, "#size" + axis}), with({"#group" + axis})}) {
                if (const std::int64_t groupFactor = sum.factorOf(group);
                    groupFactor != 0 && sum.factorOf(symbols) != 0) {
                    sum.add(group, -groupFactor);
                    sum.add(symbols, -factor);
                    sum.add(with({"#global" + axis}), factor);
                }
            }
        }
    }
    return sum;
}

} // namespace

class SymbolicProgram::Walk {
public:
    using Scope = std::map<std::string, Polynomial, std::less<>>;

    explicit Walk(SymbolicProgram& program) : m_program(program) {}

    /// Returns the value of the function's last `return`.
    Polynomial call(std::string_view function, Scope scope)
    {
        Polynomial result = Polynomial::unknown();
        if (m_depth >= 6 || ++m_calls > 400)
            return result;
        ++m_depth;
        std::swap(m_scope, scope);
        for (const Statement& statement : m_program.statementsOf(function)) {
            m_inLoopTest = statement.kind == Statement::Kind::LoopTest;
            const Polynomial value = valueOf(statement.value.tree);
            if (statement.kind == Statement::Kind::Return)
                result = value;
            else if (statement.kind == Statement::Kind::LocalArray)
                declareLocal(statement.target.tree);
            else if (!statement.target.tree.empty())
                assign(statement, value);
        }
        std::swap(m_scope, scope);
        --m_depth;
        return result;
    }

    SymbolicFacts facts;

private:
    Polynomial valueOf(const SyntaxTree& tree)
    {
        return tree.empty() ? Polynomial::unknown() : evaluate(tree, tree.size() - 1);
    }

    void declareLocal(const SyntaxTree& tree)
    {
        std::vector<std::int64_t> extents;
        std::size_t node = tree.size() - 1;
        for (; !tree.empty() && tree[node].operation == Operation::Subscript; node = tree[node].operands[0])
            extents.insert(extents.begin(), evaluate(tree, tree[node].operands[1]).asConstant().value_or(0));
        if (extents.empty())
            return;
        const std::string name(tree[node].token);
        m_scope[name] = extents.size() == 1 ? Polynomial::symbol("@" + name) : Polynomial::unknown();
        facts.localArrays.emplace_back(name, std::move(extents));
    }

    void assign(const Statement& statement, const Polynomial& value)
    {
        using enum Statement::Kind;
        const SyntaxTree& tree = statement.target.tree;
        if (tree.back().operation != Operation::Name) {
            evaluate(tree, tree.size() - 1, statement.kind != Assign);
            return;
        }
        Polynomial& variable = m_scope.try_emplace(std::string(tree.back().token), Polynomial::unknown()).first->second;
        if (statement.kind == LoopStart && value.asConstant())
            variable = value + Polynomial::symbol("#loop" + std::to_string(++m_loops));
        else if (statement.kind == Add)
            variable = variable + value;
        else
            variable = statement.kind == Modify ? Polynomial::unknown() : value;
    }

    /// Does nothing unless the address is in some memory.
    void access(const Polynomial& address, bool reads, std::uint64_t width = 1, std::string_view function = {})
    {
        for (const auto& [symbols, factor] : address.terms()) {
            if (symbols.size() != 1 || !symbols[0].starts_with('@'))
                continue;
            Polynomial index = address;
            index.add(symbols, -factor);
            facts.accesses.push_back({symbols[0].substr(1), withGlobalIds(index), reads, width, std::string(function)});
        }
    }

    Polynomial nameValue(std::string_view name)
    {
        if (const auto variable = m_scope.find(name); variable != m_scope.end())
            return variable->second;
        const auto macro = m_program.m_macros.find(name);
        if (macro == m_program.m_macros.end() || m_depth >= 12 || ++m_calls > 4000) // Macros may name each other.
            return Polynomial::unknown();
        const std::vector<Statement> statements = parseStatements(macro->second);
        ++m_depth;
        Polynomial value = statements.size() == 1 ? valueOf(statements[0].value.tree) : Polynomial::unknown();
        --m_depth;
        return value;
    }

    Polynomial workItemValue(std::string_view function, const Polynomial& argument)
    {
        const auto axis = static_cast<std::size_t>(std::clamp<std::int64_t>(argument.asConstant().value_or(0), 0, 2));
        facts.dimensions = std::max(facts.dimensions, axis + 1);
        facts.usesGroups = facts.usesGroups || !contains(function, "global");
        const std::string_view stem = function == "get_local_size" ? "size"
                                      : function.ends_with("_id")  ? function.substr(4, function.size() - 7)
                                                                   : function;
        return Polynomial::symbol("#" + std::string(stem) + std::to_string(axis));
    }

    Polynomial callValue(std::string_view name, const std::vector<Polynomial>& arguments)
    {
        const std::size_t count = arguments.size();
        if (const auto own = m_program.m_parameters.find(name);
            own != m_program.m_parameters.end() && m_program.m_bodies.contains(name)) {
            Scope scope;
            for (std::size_t index = 0; index < std::min(count, own->second.size()); ++index)
                scope.emplace(own->second[index], arguments[index]);
            return call(own->first, std::move(scope));
        }
        if (count == 1 && holds(std::array{"get_global_id", "get_local_id", "get_group_id", "get_global_size",
                                           "get_local_size", "get_num_groups"},
                                name))
            return workItemValue(name, arguments[0]);
        if (count >= 2 && (name == "mad24" || name == "mul24"))
            return (arguments[0] * arguments[1]) + (count > 2 ? arguments[2] : Polynomial());
        if (count == 1 && name.starts_with("cast_"))
            access(arguments[0], false, widthIn(name));
        const bool converts =
            name.starts_with("cast_") || name.starts_with("convert_") || builtinLayout(name) || name == "size_t";
        if ((count == 1 && converts) || (count > 1 && holds(std::array{"min", "clamp", "max"}, name)))
            return arguments[count > 1 && arguments[0].asConstant() ? 1 : 0];
        if (count >= 2 && (name.starts_with("vload") || name.starts_with("vstore"))) {
            access(arguments.back() + arguments[count - 2], name.starts_with("vload"), widthIn(name));
        } else if (count >= 2 && (name.starts_with("read_image") || name.starts_with("write_image"))) {
            access(arguments[0], name.starts_with("read"), 1, name);
        } else {
            for (const Polynomial& argument : arguments)
                access(argument, !name.starts_with("atom") && !name.starts_with("get_image"));
        }
        return Polynomial::unknown();
    }

    Polynomial binaryValue(Operation operation, const Polynomial& left, const Polynomial& right)
    {
        const auto number = right.asConstant();
        if (operation == Operation::Add || operation == Operation::Subtract)
            return left + (right * Polynomial::constant(operation == Operation::Add ? 1 : -1));
        if (operation == Operation::Multiply)
            return left * right;
        if (operation == Operation::ShiftLeft && number >= 0 && number < 30)
            return left * Polynomial::constant(std::int64_t{1} << number.value_or(0));
        if (operation == Operation::Divide && number > 0 && left.asConstant())
            return Polynomial::constant(left.asConstant().value_or(0) / number.value_or(1));
        if (operation == Operation::Divide || operation == Operation::Remainder) {
            facts.divisions.emplace_back(withGlobalIds(left), right);
            return Polynomial::symbol("#loop" + std::to_string(++m_loops)); // It varies as a counter does.
        }
        if (operation >= Operation::Less && operation <= Operation::GreaterOrEqual)
            facts.comparisons.push_back({withGlobalIds(left), withGlobalIds(right), m_inLoopTest});
        return Polynomial::unknown();
    }

    Polynomial evaluate(const SyntaxTree& tree, std::size_t index, bool reads = true)
    {
        const SyntaxNode& node = tree[index];
        const SyntaxNode* inner = node.operands.empty() ? nullptr : &tree[node.operands[0]];
        if (node.operation == Operation::AddressOf && inner->operation == Operation::Subscript)
            return evaluate(tree, inner->operands[0]) + evaluate(tree, inner->operands[1]);
        if (node.operation == Operation::Member) {
            evaluate(tree, node.operands[0], reads);
            return Polynomial::unknown();
        }
        std::vector<Polynomial> operands;
        operands.reserve(node.operands.size());
        for (const std::size_t operand : node.operands)
            operands.push_back(evaluate(tree, operand));
        switch (node.operation) {
        case Operation::Literal:
            return std::holds_alternative<std::int64_t>(node.value)
                       ? Polynomial::constant(std::get<std::int64_t>(node.value))
                       : Polynomial::unknown();
        case Operation::Name:
            return nameValue(node.token);
        case Operation::Call:
            return callValue(node.token, operands);
        case Operation::Subscript:
        case Operation::Dereference:
            access(operands[0] + (operands.size() > 1 ? operands[1] : Polynomial()), reads);
            return Polynomial::unknown();
        case Operation::Negate:
            return operands[0] * Polynomial::constant(-1);
        case Operation::Choose:
            return operands[operands[1].asConstant() ? 2 : 1];
        default:
            return operands.size() == 2 ? binaryValue(node.operation, operands[0], operands[1]) : Polynomial::unknown();
        }
    }

    SymbolicProgram& m_program;
    Scope m_scope;
    int m_depth = 0;
    int m_calls = 0;
    int m_loops = 0;
    bool m_inLoopTest = false;
};

SymbolicProgram::SymbolicProgram(const Bundle& bundle, std::string_view expanded)
{
    const FunctionIndex index = expanded.empty() ? FunctionIndex(bundle.files) : FunctionIndex(expanded);
    m_bodies = index.functionBodies();
    m_parameters = index.parameterNames();
    if (!expanded.empty())
        return;
    for (const Define& define : bundle.options.defines) {
        const auto tokens = tokenize(define.value);
        std::ranges::transform(tokens, std::back_inserter(m_macros[define.name]), &Token::text);
    }
    m_macros.insert(index.macroBodies().begin(), index.macroBodies().end());
}

const std::vector<Statement>& SymbolicProgram::statementsOf(std::string_view function)
{
    const auto [known, isNew] = m_statements.try_emplace(function);
    if (const auto body = m_bodies.find(function); isNew && body != m_bodies.end())
        known->second = parseStatements(body->second);
    return known->second;
}

SymbolicFacts SymbolicProgram::run(const Kernel& kernel)
{
    Walk::Scope scope;
    for (const Parameter& parameter : kernel.parameters)
        scope[parameter.name] =
            Polynomial::symbol((parameter.isPointer() || parameter.takesVariable() ? "@" : "") + parameter.name);
    Walk walk(*this);
    if (const auto body = m_bodies.find(kernel.name); body != m_bodies.end())
        walk.call(body->first, std::move(scope));
    return std::move(walk.facts);
}

} // namespace cldeck
