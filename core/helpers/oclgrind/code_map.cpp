#include "core/helpers/oclgrind/code_map.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/protocol/line_counts.h"

#include <llvm/IR/CFG.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace cldeck::sim {
namespace {

using llvm::Instruction;

bool startsWithAny(std::string_view name, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts, [name](std::string_view start) { return name.starts_with(start); });
}

std::uint32_t flopsOfCall(const llvm::CallInst& call, std::string_view name)
{
    if (!call.getType()->isFPOrFPVectorTy() || call.arg_empty())
        return 0;
    return flopsOfBuiltin(name, std::max(lanesOf(call), lanesOf(*call.getArgOperand(0))));
}

bool isOutsidePrivate(const llvm::Value* value)
{
    return value->getType()->isPointerTy() && value->getType()->getPointerAddressSpace() != oclgrind::AddrSpacePrivate;
}

/// Counts only the source's own operations. Private loads and stores, and address calculations, cost nothing.
void addCosts(const Instruction& instruction, Facts& facts)
{
    const unsigned lanes = lanesOf(instruction);
    const bool real = instruction.getType()->isFPOrFPVectorTy();
    const std::string_view builtin = builtinCalledBy(instruction);
    if (instruction.isBinaryOp()) {
        facts.flops = real ? lanes : 0;
        facts.operations = lanes;
    } else if (const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction)) {
        facts.operations = isOutsidePrivate(pointer) ? 1 : 0;
    } else if (const auto* copy = llvm::dyn_cast<llvm::MemIntrinsic>(&instruction)) {
        facts.operations = static_cast<std::uint32_t>(llvm::count_if(copy->args(), isOutsidePrivate));
    } else if (!builtin.empty()) {
        facts.isAtomic = builtin.starts_with("atom");
        facts.flops = flopsOfCall(llvm::cast<llvm::CallInst>(instruction), builtin);
        facts.operations =
            startsWithAny(builtin, {"get_", "llvm.lifetime", "__translate"}) ? 0 : std::max(facts.flops, lanes);
    } else if (llvm::isa<llvm::CmpInst, llvm::SelectInst, llvm::UnaryOperator, llvm::SIToFPInst, llvm::UIToFPInst,
                         llvm::FPToSIInst, llvm::FPToUIInst, llvm::FPExtInst, llvm::FPTruncInst>(instruction)) {
        facts.operations = lanes;
    }
}

} // namespace

std::string_view builtinCalledBy(const Instruction& instruction)
{
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
    if (callee == nullptr || !callee->isDeclaration())
        return {};
    const std::string_view name(callee->getName().data(), callee->getName().size());
    if (!name.starts_with("_Z"))
        return name;
    const auto start = std::min(name.find_first_not_of("0123456789", 2), name.size());
    return name.substr(start, parseWhole<std::size_t>(name.substr(2, start - 2)).value_or(name.size()));
}

unsigned lanesOf(const llvm::Value& value)
{
    const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(value.getType());
    return vector != nullptr ? vector->getNumElements() : 1;
}

std::optional<std::uint64_t> SourceVariable::addressIn(const WorkItem& item) const
{
    const auto* bytes = reinterpret_cast<const char*>(item.getValueData(address));
    return bytes != nullptr ? std::optional(loadAs<std::uint64_t>(bytes)) : std::nullopt;
}

CodeMap::CodeMap(const llvm::Module& module)
{
    for (const llvm::GlobalVariable& global : module.globals()) {
        llvm::SmallVector<llvm::DIGlobalVariableExpression*, 1> described;
        global.getDebugInfo(described);
        if (!described.empty())
            m_variables.push_back({&global, nullptr, described.front()->getVariable()});
    }
    const auto units = module.debug_compile_units();
    for (const llvm::Function& function : module) {
        const llvm::DISubprogram* subprogram = function.getSubprogram();
        const auto unit = subprogram != nullptr ? llvm::find(units, subprogram->getUnit()) : units.begin();
        addFunction(function, static_cast<std::uint64_t>(std::distance(units.begin(), unit)));
        addLoops(function);
    }
    for (SourceVariable& variable : m_variables)
        variable.type = m_types.of(variable.declaration != nullptr ? variable.declaration->getType() : nullptr);
}

void CodeMap::addFunction(const llvm::Function& function, std::uint64_t unit)
{
    for (const Instruction& instruction : llvm::instructions(function)) {
        Facts facts{m_facts.size()};
        if (const auto* declare = llvm::dyn_cast<llvm::DbgDeclareInst>(&instruction)) {
            const auto known = std::ranges::find(m_variables, declare->getAddress(), &SourceVariable::address);
            if (known != m_variables.end())
                known->declaration = declare->getVariable();
            else if (llvm::isa_and_nonnull<llvm::Argument>(declare->getAddress())) // A struct that is passed by value.
                m_variables.push_back({declare->getAddress(), &function, declare->getVariable()});
        } else if (llvm::isa<llvm::AllocaInst>(instruction)) {
            facts.variable = static_cast<std::uint32_t>(m_variables.size());
            m_variables.push_back({&instruction, &function});
        } else if (!llvm::isa<llvm::DbgInfoIntrinsic>(instruction)) {
            if (const llvm::DILocation* location = instruction.getDebugLoc().get();
                location != nullptr && location->getLine() > 0)
                facts.site = siteOf(*location, unit);
            // Oclgrind rewrites a store to one lane of a vector, and loses its line.
            else if (const Instruction* before = instruction.getPrevNode();
                     before != nullptr && !llvm::isa<llvm::PHINode>(instruction))
                facts.site = factsOf(before).site;
            addCosts(instruction, facts);
        }
        m_facts[&instruction] = facts;
    }
}

void CodeMap::addLoops(const llvm::Function& function)
{
    std::optional<std::uint32_t> lastCall;
    for (const llvm::BasicBlock& block : function) {
        for (const Instruction& instruction : block) {
            const std::string_view builtin = builtinCalledBy(instruction);
            if (llvm::isa<llvm::CallInst>(instruction) &&
                (builtin.empty() || builtin.ends_with("barrier") || builtin == "wait_group_events"))
                lastCall = factsOf(&instruction).order;
        }
        for (const llvm::BasicBlock* target : llvm::successors(&block)) {
            if (const std::uint32_t first = factsOf(&target->front()).order; lastCall >= first)
                m_loops[target] = {first, factsOf(block.getTerminator()).order};
        }
    }
}

std::uint32_t CodeMap::siteOf(const llvm::DILocation& location, std::uint64_t unit)
{
    const std::string file = location.getFilename().str();
    const auto [entry, isNew] =
        m_siteNumbers.try_emplace({unit, file, location.getLine()}, static_cast<std::uint32_t>(m_sites.size()));
    if (isNew)
        m_sites.push_back({unit, file, static_cast<std::int32_t>(location.getLine())});
    return entry->second;
}

const Facts& CodeMap::factsOf(const Instruction* instruction) const
{
    static const Facts none;
    const auto found = m_facts.find(instruction);
    return found != m_facts.end() ? found->second : none;
}

std::vector<const SourceVariable*> CodeMap::visibleAt(const Instruction& instruction) const
{
    const Instruction* placed = &instruction;
    while (placed != nullptr && !placed->getDebugLoc())
        placed = placed->getPrevNode();
    const llvm::DILocation* location = placed != nullptr ? placed->getDebugLoc().get() : nullptr;
    std::vector<const llvm::DIScope*> scopes;
    for (const llvm::DIScope* scope = location != nullptr ? location->getScope() : nullptr; scope != nullptr;
         scope = scope->getScope())
        scopes.push_back(scope);
    std::vector<const SourceVariable*> visible;
    for (const SourceVariable& variable : m_variables) {
        const llvm::DIVariable* declared = variable.declaration;
        if (declared != nullptr && location != nullptr &&
            (llvm::isa_and_nonnull<llvm::DICompileUnit>(declared->getScope()) ||
             (holds(scopes, declared->getScope()) &&
              (location->getLine() == 0 || declared->getLine() <= location->getLine()))))
            visible.push_back(&variable);
    }
    std::ranges::sort(visible, {}, [](const SourceVariable* variable) {
        const llvm::DIVariable& declared = *variable->declaration;
        const auto* local = llvm::dyn_cast<llvm::DILocalVariable>(&declared);
        return std::tuple(llvm::isa<llvm::DILocalScope>(declared.getScope()), declared.getLine(),
                          local != nullptr ? local->getArg() : 0, variable);
    });
    return visible;
}

} // namespace cldeck::sim
