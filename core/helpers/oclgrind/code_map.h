// What the plugin knows about a program before it runs: each instruction's line and cost, and the variables.
#pragma once

#include "core/helpers/oclgrind/debug_types.h"

#include <llvm/ADT/DenseMap.h>

namespace cldeck::sim {

struct Facts {
    std::uint32_t order = 0; // The instruction's position in the program, where clang puts later code further down.
    std::uint32_t site = 0;  // 0 if the instruction has no source line.
    std::uint32_t operations = 0;
    std::uint32_t flops = 0;
    std::optional<std::uint32_t> variable = {}; // The variable that the instruction allocates.
    bool isAtomic = false;
};

/// Private or local memory of the source, or a constant of the program.
struct SourceVariable {
    const llvm::Value* address = nullptr;
    const llvm::Function* function = nullptr;      // Null for a module-level variable.
    const llvm::DIVariable* declaration = nullptr; // Null for a compiler-generated variable.
    SourceType type = {};

    [[nodiscard]] std::string name() const { return declaration != nullptr ? declaration->getName().str() : ""; }
    [[nodiscard]] unsigned space() const { return address->getType()->getPointerAddressSpace(); }
    /// Returns nothing while the work-item has no such variable.
    [[nodiscard]] std::optional<std::uint64_t> addressIn(const WorkItem& item) const;
};

/// The code from a block to the last branch that leads back to it, by Facts::order.
struct Loop {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

class CodeMap {
public:
    explicit CodeMap(const llvm::Module& module);

    /// Site 0 belongs to no line.
    [[nodiscard]] const std::vector<SourceLine>& sites() const { return m_sites; }
    [[nodiscard]] const std::vector<SourceVariable>& variables() const { return m_variables; }
    [[nodiscard]] const Facts& factsOf(const llvm::Instruction* instruction) const;
    /// The loops that call a barrier or a function of the program, by their first block.
    [[nodiscard]] const std::map<const llvm::BasicBlock*, Loop>& loops() const { return m_loops; }
    /// Returns the variables in the order of their declarations, so that a later one hides an earlier.
    [[nodiscard]] std::vector<const SourceVariable*> visibleAt(const llvm::Instruction& instruction) const;

private:
    void addFunction(const llvm::Function& function, std::uint64_t unit);
    void addLoops(const llvm::Function& function);
    std::uint32_t siteOf(const llvm::DILocation& location, std::uint64_t unit);

    std::vector<SourceLine> m_sites{1};
    std::map<std::tuple<std::uint64_t, std::string, unsigned>, std::uint32_t> m_siteNumbers;
    DebugTypes m_types;
    std::vector<SourceVariable> m_variables;
    llvm::DenseMap<const llvm::Instruction*, Facts> m_facts;
    std::map<const llvm::BasicBlock*, Loop> m_loops;
};

/// "mad" for _Z3madfff. Empty unless the instruction calls a function that Oclgrind supplies.
std::string_view builtinCalledBy(const llvm::Instruction& instruction);
unsigned lanesOf(const llvm::Value& value);

} // namespace cldeck::sim
