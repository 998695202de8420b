// Goes once through a kernel's statements and those of the functions that it calls, with symbols in place of values.
// That shows which expressions index each buffer, and which bound each id.
#pragma once

#include "core/compiler/function_index.h"
#include "core/compiler/statements.h"
#include "core/project/polynomial.h"

namespace cldeck {

// A parameter's symbol is its name, with "@" before it for memory. The others cannot be mistaken for a name:
// "#global0", "#local0", "#group0" and "#size0" for the work-item functions of a dimension, and "#loop1" for a counter.

struct SymbolicAccess {
    std::string memory; // A parameter or a local array.
    Polynomial index;
    bool reads = true;
    std::uint64_t width = 1;   // 4 for vload4(), or through a cast to float4*.
    std::string function = {}; // The built-in that reads or writes an image.
};

struct SymbolicComparison {
    Polynomial left;
    Polynomial right;
    bool endsLoop = false; // Of a loop that counts in ones.
};

struct SymbolicFacts {
    std::vector<SymbolicAccess> accesses;
    std::vector<SymbolicComparison> comparisons;
    std::vector<std::pair<Polynomial, Polynomial>> divisions;
    std::vector<std::pair<std::string, std::vector<std::int64_t>>> localArrays;
    std::size_t dimensions = 1;
    bool usesGroups = false;
};

class SymbolicProgram {
public:
    /// `expanded` has the functions with their macros expanded. Without it, those of the files are taken, and only
    /// macros without parameters are followed. Both must outlive this.
    SymbolicProgram(const Bundle& bundle, std::string_view expanded);

    SymbolicFacts run(const Kernel& kernel);

private:
    class Walk;

    const std::vector<Statement>& statementsOf(std::string_view function);

    FunctionIndex::Bodies m_bodies;
    FunctionIndex::Bodies m_parameters;
    FunctionIndex::Bodies m_macros;
    std::map<std::string_view, std::vector<Statement>> m_statements;
};

} // namespace cldeck
