// The expressions of a dry run, and what they do to memory.
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/dry_run/work_item.h"

namespace cldeck::dry {
namespace {

std::optional<std::int64_t> calculated(Operation operation, std::int64_t left, std::int64_t right)
{
    using enum Operation;
    const bool shifts = left >= 0 && right >= 0 && right < 31;
    // clang-format off
    switch (operation) {
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return left * right;
    case Divide: return right != 0 ? std::optional(left / right) : std::nullopt;
    case Remainder: return right != 0 ? std::optional(left % right) : std::nullopt;
    case ShiftLeft: return shifts ? std::optional(left << right) : std::nullopt;
    case ShiftRight: return shifts ? std::optional(left >> right) : std::nullopt;
    case Less: return left < right;
    case LessOrEqual: return left <= right;
    case Greater: return left > right;
    case GreaterOrEqual: return left >= right;
    case Equal: return left == right;
    case NotEqual: return left != right;
    case BitAnd: return left & right;
    case BitXor: return left ^ right;
    case BitOr: return left | right;
    case Min: return std::min(left, right);
    case Max: return std::max(left, right);
    default: return std::nullopt;
    }
    // clang-format on
}

bool namesAPlace(Operation operation)
{
    return holds(std::array{Operation::Name, Operation::Subscript, Operation::Member, Operation::Dereference},
                 operation);
}

std::uint64_t sourceBitOf(const Value& address)
{
    return address.argument.value_or(64) < 64 ? std::uint64_t{1} << address.argument.value_or(0) : 0;
}

bool hasPart(std::string_view name, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, std::bind_front(contains, name));
}

} // namespace

Value WorkItem::valueOf(Tokens expression)
{
    const auto text = plainExpression(expression);
    if (const auto tree = parseSyntax(text ? std::string_view(*text) : ""))
        return evaluate(*tree, tree->size() - 1);
    skip(expression);
    return {};
}

Value WorkItem::evaluate(const SyntaxTree& tree, std::size_t node)
{
    using enum Operation;
    const auto& [operation, token, operands, literal] = tree[node];
    if (operation == Literal) {
        const auto* number = std::get_if<std::int64_t>(&literal);
        return number != nullptr ? combine(Add, {.number = 0, .mayBeUnsigned = contains(token, "U")},
                                           {std::min<std::int64_t>(*number, UINT32_MAX)})
                                 : Value();
    }
    if (namesAPlace(operation))
        return load(placeOf(tree, node));
    if (operation == Choose || operation == And || operation == Or)
        return choose(tree, tree[node]);
    if (operation == AddressOf) {
        const Place place = placeOf(tree, operands[0]);
        if (Variable* variable = find(place.variable)) {
            escape(variable->value);
            *variable = {variable->name};
        }
        Value address = place.address;
        address.isRetyped = address.isRetyped || tree[operands[0]].operation == Member || place.mayBeArray;
        return address;
    }
    std::vector<Value> values;
    values.reserve(operands.size());
    for (const std::size_t operand : operands)
        values.push_back(evaluate(tree, operand));
    if (operation == Call && m_functions.count(token) == 1 && m_depth < 32 && ++m_steps < 4000)
        return call(m_functions.find(token)->second, values);
    if (operation == Call) {
        Value result = callBuiltin(token, values);
        for (const Value& value : values)
            result.sources |= value.sources;
        return result;
    }
    if (operation == Complement)
        return {.argument = values[0].argument, .isRetyped = true, .sources = values[0].sources};
    if (values.size() == 2)
        return combine(operation, values[0], values[1]);
    escape(values[0]);
    return combine(operation == Not      ? Equal
                   : operation == Negate ? Subtract
                                         : Add,
                   {.number = 0, .mayBeUnsigned = operation == Plus}, values[0].argument ? Value() : values[0]);
}

/// "?:", "&&" and "||" evaluate an operand only on a condition.
Value WorkItem::choose(const SyntaxTree& tree, const SyntaxNode& node)
{
    const Value first = evaluate(tree, node.operands[0]);
    const auto condition = decide(first);
    if (!condition) {
        for (const std::size_t operand : std::span(node.operands).subspan(1))
            skip(tree, operand);
        return {.sources = first.sources};
    }
    if (node.operation == Operation::Choose) {
        // The other operand's type may convert a negative number.
        const Value chosen = evaluate(tree, node.operands[*condition ? 1 : 2]);
        return chosen.argument || chosen.number >= 0
                   ? Value{chosen.number, chosen.argument, true, true, chosen.isIrregular, chosen.isRetyped}
                   : Value{.sources = chosen.sources};
    }
    const Value result = *condition == (node.operation == Operation::Or) ? first : evaluate(tree, node.operands[1]);
    if (result.number && !result.argument)
        return {*result.number != 0 ? 1 : 0, {}, false, result.followsIds, result.isIrregular};
    return {.sources = result.sources};
}

void WorkItem::skip(const SyntaxTree& tree, std::size_t node)
{
    const SyntaxNode& here = tree[node];
    if (here.operation == Operation::Call)
        noteUnfollowedCall(here.token);
    if (const Variable* variable = here.operation == Operation::Name ? find(here.token) : nullptr)
        escape(variable->value);
    for (const std::size_t operand : here.operands) {
        skip(tree, operand);
        if (Variable* variable = here.operation == Operation::AddressOf && tree[operand].operation == Operation::Name
                                     ? find(tree[operand].token)
                                     : nullptr)
            *variable = {variable->name};
    }
}

WorkItem::Place WorkItem::placeOf(const SyntaxTree& tree, std::size_t node)
{
    const auto& [operation, token, operands, literal] = tree[node];
    if (operation == Operation::Name)
        return {token};
    if (!namesAPlace(operation)) {
        const Value value = evaluate(tree, node);
        escape(value);
        return {{}, {.sources = value.sources}};
    }
    const auto hasArray = [this](const Value& address, const auto& isArrayPath) {
        const auto& layout = m_kernel.parameters[address.argument.value_or(0)].layout;
        return !layout || std::ranges::any_of(layout->components, isArrayPath, &Component::path);
    };
    Place outer = namesAPlace(tree[operands[0]].operation) || operation == Operation::Member
                      ? placeOf(tree, operands[0])
                      : Place();
    const Value index = operation == Operation::Subscript ? evaluate(tree, operands[1]) : Value{0};
    if (operation == Operation::Member) {
        if (const Variable* variable = find(std::exchange(outer.variable, {})))
            outer.address.sources = variable->value.sources;
        outer.mayBeArray = outer.address.argument &&
                           (outer.mayBeArray || outer.address.isRetyped ||
                            hasArray(outer.address, [name = "." + std::string(token) + "["](const std::string& path) {
                                return contains(path, name);
                            }));
        return outer;
    }
    if (outer.isMemory) // An array within an element, or a lane of a vector.
        return outer;
    const Value address = combine(
        Operation::Add, namesAPlace(tree[operands[0]].operation) ? load(outer) : evaluate(tree, operands[0]), index);
    if (!address.argument)
        return {.isMemory = true};
    return {{}, address, true, !address.isRetyped && hasArray(address, [](const std::string& path) {
                return path.starts_with('[');
            })};
}

Value WorkItem::load(const Place& place)
{
    if (const Variable* variable = find(place.variable))
        return variable->value;
    if (place.isMemory)
        access(place.address, !place.mayBeArray, false);
    if (place.mayBeArray)
        escape(place.address);
    return {.sources = place.address.sources | sourceBitOf(place.address)};
}

void WorkItem::store(const Place& place, const Value& value)
{
    if (place.isMemory) {
        access(place.address, false, true);
        consume(value);
        consume(place.address);
    }
    assign(place.variable, value);
}

Value WorkItem::combine(Operation operation, const Value& left, const Value& right)
{
    using enum Operation;
    const bool movesPointer =
        left.argument ? !right.argument && (operation == Add || operation == Subtract) : operation == Add;
    if ((left.argument || right.argument) && !movesPointer) {
        if (operation < Less || operation > NotEqual) {
            escape(left);
            escape(right);
        }
        return {};
    }
    Value result{left.number && right.number ? calculated(operation, *left.number, *right.number) : std::nullopt,
                 left.argument ? left.argument : right.argument,
                 left.mayBeUnsigned || right.mayBeUnsigned,
                 left.followsIds || right.followsIds,
                 left.isIrregular || right.isIrregular,
                 (left.argument && left.isRetyped) || (right.argument && right.isRetyped),
                 left.sources | right.sources};
    result.isIrregular = result.isIrregular ||
                         (result.followsIds && (operation == Remainder || (operation >= Equal && operation <= BitOr)));
    // What may have wrapped around is not known.
    if (!std::in_range<std::int32_t>(result.number.value_or(0)) ||
        (result.mayBeUnsigned && std::min({result.number, left.number, right.number}) < 0))
        result.number.reset();
    result.mayBeUnsigned = result.mayBeUnsigned && (operation < Less || operation > NotEqual);
    return result;
}

Value WorkItem::callBuiltin(std::string_view name, const std::vector<Value>& arguments)
{
    using enum Operation;
    noteUnfollowedCall(name);
    const std::size_t count = m_functions.contains(name) ? 0 : arguments.size();
    if (count == 1 && name.starts_with("get_") && !arguments[0].argument)
        return workItemValue(name, arguments[0].number.value_or(-1));
    if (count == 2 && (name == "min" || name == "max"))
        return combine(name == "min" ? Min : Max, arguments[0], arguments[1]);
    if (count == 3 && name == "clamp")
        return combine(Min, combine(Max, arguments[0], arguments[1]), arguments[2]);
    if (count >= 2 && (name == "mul24" || name == "mad24"))
        return combine(Add, combine(Multiply, arguments[0], arguments[1]), count > 2 ? arguments[2] : Value{0});
    const bool updates = name.starts_with("atom") &&
                         hasPart(name, {"_add", "_sub", "_inc", "_dec", "_min", "_max", "_and", "_or", "_xor"});
    const bool reads = updates || name.starts_with("vload") || name.starts_with("read_image");
    const bool writes = updates || name.starts_with("vstore") || name.starts_with("write_image");
    if (count > 0 && (reads || writes)) {
        Value address = name.starts_with('v') ? arguments.back() : arguments.front();
        address.isRetyped = address.isRetyped || !updates;
        access(address, reads, writes);
        for (const Value& argument : writes ? arguments : std::vector<Value>())
            consume({.sources = argument.sources | (updates ? sourceBitOf(address) : 0)});
        return {.sources = reads ? sourceBitOf(address) : 0};
    }
    if (count == 0 || !name.starts_with("get_image_")) {
        for (const Value& argument : arguments)
            escape(argument);
    }
    return {};
}

Value WorkItem::workItemValue(std::string_view name, std::int64_t axis) const
{
    const auto at = [axis](const Sizes& sizes, std::uint64_t beyond) {
        return std::cmp_less(axis, sizes.size()) ? sizes[static_cast<std::size_t>(axis)] : beyond;
    };
    if (axis < 0)
        return {};
    const std::uint64_t item = at(m_item, 0);
    const std::uint64_t global = at(m_launch.global, 1);
    const std::uint64_t local = at(m_launch.local, std::cmp_less(axis, m_launch.global.size()) ? 0 : 1);
    std::map<std::string_view, std::uint64_t> known = {{"get_global_id", item + at(m_launch.offset, 0)},
                                                       {"get_global_size", global},
                                                       {"get_global_offset", at(m_launch.offset, 0)}};
    if (local != 0 || item == 0)
        known.insert({{"get_local_id", item % std::max<std::uint64_t>(local, 1)},
                      {"get_group_id", item / std::max<std::uint64_t>(local, 1)}});
    if (local != 0 && global % local == 0)
        known.insert({{"get_local_size", local}, {"get_num_groups", global / local}});
    const auto found = known.find(name);
    if (found == known.end() || !std::in_range<std::int32_t>(found->second))
        return {};
    return {static_cast<std::int64_t>(found->second), {}, true, name.ends_with("_id"), name == "get_local_id"};
}

void WorkItem::access(const Value& address, bool reads, bool writes)
{
    if (!address.argument)
        return;
    m_run.idle = m_run.idle && !writes;
    ArgumentAccess& use = m_run.accesses[*address.argument];
    const std::int64_t index = address.isRetyped ? -1 : address.number.value_or(-1);
    use.isRetyped = use.isRetyped || address.isRetyped;
    if (!address.isRetyped) {
        use.reached = true;
        use.highestReached = std::max(use.highestReached, index);
        use.atUnknownIndex = use.atUnknownIndex || !address.number;
    }
    if (reads && (m_kernel.parameters[*address.argument].isConst || (!use.mayBeWritten && !m_synchronised))) {
        use.readFirst = true;
        use.highestRead = std::max(use.highestRead, index);
    }
    use.read = use.read || reads;
    use.written = use.written || writes;
    use.mayBeWritten = use.mayBeWritten || writes;
}

void WorkItem::escape(const Value& value)
{
    if (!value.argument)
        return;
    m_run.idle = m_run.idle && m_kernel.parameters[*value.argument].isConst;
    m_run.accesses[*value.argument].mayBeWritten = true;
    m_run.accesses[*value.argument].isRetyped = true;
}

void WorkItem::consume(const Value& value)
{
    for (std::size_t position = 0; position < m_run.accesses.size(); ++position)
        m_run.accesses[position].isUsed =
            m_run.accesses[position].isUsed || (value.sources & sourceBitOf({{}, position})) != 0;
}

void WorkItem::noteUnfollowedCall(std::string_view name)
{
    const bool synchronises =
        m_functions.contains(name) || hasPart(name, {"barrier", "fence", "work_group_", "sub_group_", "wait_group"});
    m_synchronised = m_synchronised || synchronises;
    // One that takes part in a barrier may have worked for its neighbours.
    m_run.idle = m_run.idle && !synchronises && !hasPart(name, {"printf", "pipe", "enqueue_", "asm"});
}

} // namespace cldeck::dry
