// The state of one dry run. work_item.cpp follows statements, and work_item_values.cpp expressions.
#pragma once

#include "core/data/expression_syntax.h"
#include "core/dry_run/dry_run.h"
#include "core/dry_run/printed_code.h"

namespace cldeck::dry {

/// An integer, a pointer into an argument's memory, or anything else.
struct Value {
    std::optional<std::int64_t> number = {}; // For a pointer, its index. Always within 32 bits.
    std::optional<std::size_t> argument = {};
    bool mayBeUnsigned = false;
    bool followsIds = false;
    bool isIrregular = false; // Whether it rises and falls with the ids, as a remainder does.
    bool isRetyped = false;
    std::uint64_t sources = 0; // A bit for each of the first 64 arguments whose contents have gone into the value.
};

class WorkItem {
public:
    using Functions = std::multimap<std::string_view, FunctionIndex::Parts>;

    WorkItem(const Functions& functions, const Kernel& kernel, const DryLaunch& launch, const Sizes& item)
        : m_functions(functions), m_kernel(kernel), m_launch(launch), m_item(item)
    {
    }

    DryRun run();

private:
    /// After `Lost`, it is not known where the work-item goes on.
    enum class Flow : std::uint8_t { Next, Break, Continue, Return, Lost };

    struct Variable {
        std::string_view name;
        IntegerType type = IntegerType::None;
        Tokens pointerType = {}; // Empty unless it is a pointer. A variable with neither type is not followed.
        Value value = {};
    };

    /// What an expression names: a variable, an element of an argument's memory, or neither.
    struct Place {
        std::string_view variable = {};
        Value address = {};
        bool isMemory = false;
        bool mayBeArray = false; // If so, naming it may take its address and not read it.
    };

    Value call(const FunctionIndex::Parts& function, const std::vector<Value>& arguments);
    Flow execute(Tokens statement);
    Flow block(Tokens statements);
    Flow branch(Tokens statement);
    Flow loop(Tokens statement);
    void simple(Tokens clauses);
    void change(Tokens clause);
    void declare(Tokens type, Tokens declarator, const Value& value);
    void assign(std::string_view name, Value value);
    Variable* find(std::string_view name);
    std::optional<bool> decide(const Value& condition);
    /// Accounts for code that may or may not run.
    Flow skip(Tokens tokens);

    Value valueOf(Tokens expression);
    Value evaluate(const SyntaxTree& tree, std::size_t node);
    Value choose(const SyntaxTree& tree, const SyntaxNode& node);
    void skip(const SyntaxTree& tree, std::size_t node);
    Place placeOf(const SyntaxTree& tree, std::size_t node);
    Value load(const Place& place);
    void store(const Place& place, const Value& value);
    Value combine(Operation operation, const Value& left, const Value& right);
    Value callBuiltin(std::string_view name, const std::vector<Value>& arguments);
    [[nodiscard]] Value workItemValue(std::string_view name, std::int64_t axis) const;
    void access(const Value& address, bool reads, bool writes);
    void escape(const Value& value);
    void consume(const Value& value);
    void noteUnfollowedCall(std::string_view name);

    const Functions& m_functions;
    const Kernel& m_kernel;
    const DryLaunch& m_launch;
    const Sizes& m_item;
    DryRun m_run;
    std::vector<Variable> m_variables; // Of the current function, the innermost last.
    Value m_returned;
    int m_depth = 0;
    int m_steps = 0;
    bool m_synchronised = false;
    bool m_decidedByRange = false;
};

} // namespace cldeck::dry
