#include "core/dry_run/work_item.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck::dry {
namespace {

constexpr int depthLimit = 48;
constexpr int stepLimit = 4000;
constexpr int iterationLimit = 16;

/// The position of the name that a declarator, which may have its type before it, declares; or the size.
std::size_t declaredNameIn(Tokens tokens)
{
    const auto end = static_cast<std::size_t>(std::ranges::find_if(tokens,
                                                                   [](std::string_view token) {
                                                                       return token == "__attribute__" ||
                                                                              (!isIdentifier(token) && token != "*");
                                                                   }) -
                                              tokens.begin());
    return end > 0 && tokens[end - 1] != "*" && (end == tokens.size() || tokens[end] != "(") ? end - 1 : tokens.size();
}

Value argumentValue(const Parameter& parameter, std::size_t position, std::string_view bytes)
{
    if (parameter.isBuffer() || !parameter.imageType().empty())
        return {0, position};
    const auto& layout = parameter.layout;
    if (parameter.isPointer() || !layout || layout->components.size() != 1 || layout->size != bytes.size() ||
        isReal(layout->scalarAt(0)))
        return {};
    const Number number = loadScalar(layout->scalarAt(0), bytes.data());
    const auto* whole = std::get_if<std::int64_t>(&number);
    if (whole == nullptr || !std::in_range<std::int32_t>(*whole))
        return {};
    return {.number = *whole,
            .mayBeUnsigned = layout->scalarAt(0) == Scalar::UInt || layout->scalarAt(0) == Scalar::ULong};
}

} // namespace

DryRun WorkItem::run()
{
    m_run.accesses.resize(m_kernel.parameters.size());
    std::vector<Value> arguments;
    arguments.reserve(m_kernel.parameters.size());
    for (std::size_t position = 0; position < m_kernel.parameters.size(); ++position)
        arguments.push_back(argumentValue(m_kernel.parameters[position], position,
                                          position < m_launch.values.size() ? m_launch.values[position] : ""));
    if (m_functions.count(m_kernel.name) == 1)
        call(m_functions.find(m_kernel.name)->second, arguments);
    m_run.idle = m_run.idle && m_decidedByRange;
    return std::move(m_run);
}

Value WorkItem::call(const FunctionIndex::Parts& function, const std::vector<Value>& arguments)
{
    std::vector<Variable> callers = std::exchange(m_variables, {});
    const std::vector<Tokens> parameters = splitAtCommas(function.parameters);
    for (std::size_t position = 0; position < arguments.size(); ++position)
        declare({}, position < parameters.size() ? parameters[position] : Tokens(), arguments[position]);
    const Flow flow = execute(function.body);
    if (flow == Flow::Lost)
        skip(function.body);
    m_variables = std::move(callers);
    return flow == Flow::Return ? m_returned : Value();
}

WorkItem::Flow WorkItem::execute(Tokens statement)
{
    while (!statement.empty() && statement.front() == "__attribute__")
        takeHead(statement);
    if (statement.size() < 2)
        return Flow::Next;
    const std::string_view word = statement.front();
    if (++m_steps > stepLimit || m_depth > depthLimit || word == "goto" || word == "switch" || statement[1] == ":")
        return skip(statement);
    if (word == "break" || word == "continue")
        return word == "break" ? Flow::Break : Flow::Continue;
    const Tokens inner = statement.subspan(1, statement.size() - 2);
    if (word == "return") {
        // The function's type may convert an integer.
        const Value value = valueOf(inner);
        m_returned =
            value.argument ? Value{{}, value.argument, false, false, false, true} : Value{.sources = value.sources};
        return Flow::Return;
    }
    if (!holds(std::array{"{", "if", "for", "while", "do"}, word)) {
        simple(statement.first(statement.size() - 1));
        return Flow::Next;
    }
    const std::size_t outer = m_variables.size();
    ++m_depth;
    const Flow flow = word == "{" ? block(inner) : word == "if" ? branch(statement) : loop(statement);
    --m_depth;
    // The rest of a scope that was lost may still write through its pointers.
    for (; m_variables.size() > outer; m_variables.pop_back()) {
        if (flow == Flow::Lost)
            escape(m_variables.back().value);
    }
    return flow;
}

WorkItem::Flow WorkItem::block(Tokens statements)
{
    Flow flow = Flow::Next;
    while (flow == Flow::Next && !statements.empty())
        flow = execute(takeStatement(statements));
    return flow;
}

WorkItem::Flow WorkItem::branch(Tokens statement)
{
    const Tokens whole = statement;
    const Value condition = valueOf(takeHead(statement));
    const auto taken = decide(condition);
    const auto matters = [this](std::string_view word) {
        const Variable* variable = find(word);
        return word == "return" || (variable != nullptr && variable->value.argument);
    };
    if (!taken && std::ranges::any_of(statement, matters))
        consume(condition);
    if (!taken)
        return skip(whole);
    const Tokens first = takeStatement(statement);
    return execute(*taken ? first : statement.subspan(statement.empty() ? 0 : 1));
}

WorkItem::Flow WorkItem::loop(Tokens statement)
{
    const std::string_view word = statement.front();
    Tokens rest = statement.subspan(word == "do" ? 1 : 0);
    const Tokens doBody = word == "do" ? takeStatement(rest) : Tokens();
    Tokens test = takeHead(rest);
    Tokens step;
    if (word == "for") {
        simple(test.first(findOutside(test, 0, ";")));
        test = test.subspan(std::min(findOutside(test, 0, ";") + 1, test.size()));
        step = test.subspan(std::min(findOutside(test, 0, ";") + 1, test.size()));
        test = test.first(findOutside(test, 0, ";"));
    }
    for (int iteration = 0; iteration < iterationLimit; ++iteration) {
        const auto goesOn = test.empty() || (word == "do" && iteration == 0) ? true : decide(valueOf(test));
        if (goesOn == false)
            return Flow::Next;
        const Flow flow = goesOn ? execute(word == "do" ? doBody : rest) : Flow::Lost;
        if (flow == Flow::Lost)
            break;
        if (flow == Flow::Break || flow == Flow::Return)
            return flow == Flow::Break ? Flow::Next : flow;
        simple(step);
    }
    return skip(statement);
}

void WorkItem::simple(Tokens clauses)
{
    const bool declares = clauses.size() > 1 && isIdentifier(clauses[0]) &&
                          (isIdentifier(clauses[1]) || (clauses[1] == "*" && mutationAt(clauses, 1) == 0));
    const std::vector<Tokens> parts = splitAtCommas(clauses);
    if (!declares) {
        for (const Tokens clause : parts)
            change(clause);
        return;
    }
    Tokens type;
    for (const Tokens declarator : parts) {
        const std::size_t equals = findOutside(declarator, 0, "=");
        declare(type, declarator.first(equals),
                equals < declarator.size() ? valueOf(declarator.subspan(equals + 1)) : Value());
        if (type.empty())
            type = declarator.first(
                std::min(findOutside(declarator.first(equals), 0, "*"), declaredNameIn(declarator.first(equals))));
    }
}

void WorkItem::change(Tokens clause)
{
    std::size_t at = 0;
    while (at < clause.size() && mutationAt(clause, at) == 0)
        at = contains("([{", clause[at]) ? findOutside(clause, at + 1) + 1 : at + 1;
    if (at >= clause.size()) {
        valueOf(clause);
        return;
    }
    const std::size_t length = mutationAt(clause, at);
    const bool steps = clause[at + length - 1] != "=";
    const Tokens target = at == 0 ? clause.subspan(length) : clause.first(at);
    const auto text = !steps || target.size() == 1 ? plainExpression(target) : std::nullopt;
    const auto tree = parseSyntax(text ? std::string_view(*text) : "");
    if (!tree || tree->back().operation >= Operation::AddressOf || tree->back().operation == Operation::Choose ||
        (steps && length + 1 != clause.size())) {
        skip(clause);
        return;
    }
    Value value = steps ? Value{1} : valueOf(clause.subspan(at + length));
    const Place place = placeOf(*tree, tree->size() - 1);
    if (length > 1) {
        const std::map<std::string_view, Operation> operations = {
            {"+", Operation::Add}, {"-", Operation::Subtract}, {"*", Operation::Multiply}, {"/", Operation::Divide}};
        const auto operation = operations.find(clause[at]);
        value = combine(operation != operations.end() ? operation->second : Operation::Function, load(place), value);
    }
    store(place, value);
}

void WorkItem::declare(Tokens type, Tokens declarator, const Value& value)
{
    const std::size_t name = declaredNameIn(declarator);
    if (name == declarator.size()) {
        // The name is somewhere inside, and may hide that of a variable.
        for (const std::string_view word : declarator) {
            if (find(word) != nullptr)
                m_variables.push_back({word});
        }
        escape(value);
        return;
    }
    const Tokens own = declarator.first(name);
    const bool isPlain = name + 1 == declarator.size() && !holds(type, "typedef") && !holds(own, "typedef");
    const bool isImage = std::ranges::any_of(
        own, [](std::string_view word) { return word.starts_with("image") && word.ends_with("_t"); });
    const bool isPointer = std::ranges::count(own, "*") == 1 || isImage;
    m_variables.push_back({declarator[name],
                           isPlain && !holds(own, "*") ? integerTypeOf(type.empty() ? own : type) : IntegerType::None,
                           isPlain && isPointer ? (type.empty() ? own : type) : Tokens()});
    assign(declarator[name], value);
}

void WorkItem::assign(std::string_view name, Value value)
{
    Variable* variable = find(name);
    if (variable != nullptr && value.argument && !variable->pointerType.empty()) {
        const std::string element = m_kernel.parameters[*value.argument].elementType();
        value.isRetyped = value.isRetyped || !holds(variable->pointerType, element.substr(element.rfind(' ') + 1));
        variable->value = value;
        return;
    }
    escape(value);
    if (variable == nullptr)
        return;
    value.mayBeUnsigned = variable->type == IntegerType::Unsigned;
    if (variable->type == IntegerType::Bool && value.number)
        value.number = *value.number != 0 ? 1 : 0;
    const bool fits =
        variable->type != IntegerType::None && !value.argument && (!value.mayBeUnsigned || value.number >= 0);
    variable->value = fits ? value : Value{.sources = value.sources};
}

WorkItem::Variable* WorkItem::find(std::string_view name)
{
    const auto found = std::ranges::find_if(m_variables.rbegin(), m_variables.rend(),
                                            [name](const Variable& one) { return one.name == name; });
    return found != m_variables.rend() ? &*found : nullptr;
}

std::optional<bool> WorkItem::decide(const Value& condition)
{
    m_decidedByRange = condition.number && condition.followsIds && !condition.isIrregular;
    if (!condition.number || condition.argument)
        return std::nullopt;
    return *condition.number != 0;
}

WorkItem::Flow WorkItem::skip(Tokens tokens)
{
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Variable* variable = find(tokens[at]);
        if (variable == nullptr) {
            noteUnfollowedCall(tokens[at]);
            continue;
        }
        escape(variable->value);
        if (isAddressedAt(tokens, at) && (at + 1 == tokens.size() || tokens[at + 1] != "["))
            *variable = {variable->name};
        else if (isChangedAt(tokens, at))
            variable->value = {.sources = variable->value.sources};
    }
    const std::string_view word = tokens.empty() ? "" : tokens.front();
    const bool isLoop = word == "for" || word == "while" || word == "do";
    const bool leaves = holds(tokens, "return") || holds(tokens, "goto") || (!isLoop && holds(tokens, "continue")) ||
                        (!isLoop && word != "switch" && holds(tokens, "break")) ||
                        (tokens.size() > 1 && tokens[1] == ":");
    return leaves ? Flow::Lost : Flow::Next;
}

} // namespace cldeck::dry
