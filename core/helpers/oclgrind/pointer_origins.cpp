#include "core/helpers/oclgrind/pointer_origins.h"

#include <llvm/IR/IntrinsicInst.h>

namespace cldeck::sim {
namespace {

bool pointsToBuffer(const llvm::Value* value)
{
    const llvm::Type* type = value->getType();
    return type->isPointerTy() && type->getPointerAddressSpace() != oclgrind::AddrSpacePrivate &&
           type->getPointerAddressSpace() != oclgrind::AddrSpaceLocal;
}

const llvm::Value* pointerUsedBy(const llvm::Instruction& instruction, AccessUse use)
{
    if (const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(&instruction))
        return use == AccessUse::Write ? copy->getRawDest() : copy->getRawSource();
    if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction)) {
        const auto* pointer = std::find_if(call->arg_begin(), call->arg_end(), pointsToBuffer);
        return pointer != call->arg_end() ? pointer->get() : nullptr;
    }
    return llvm::getLoadStorePointerOperand(&instruction);
}

} // namespace

PointerOrigins::PointerOrigins(SimulatedLaunch& launch) : m_launch(launch)
{
    const Memory& memory = *launch.invocation().getContext()->getGlobalMemory();
    for (const Owner& one : launch.buffers()) {
        for (const Owner& other : launch.buffers()) {
            if (!one.isSharedPointer && memory.extractBuffer(one.address) == memory.extractBuffer(other.address) &&
                !one.covers(other.address, other.region.bytes) && !other.isSharedPointer)
                m_shared.insert(memory.extractBuffer(one.address));
        }
    }
}

const Owner* PointerOrigins::originOf(const WorkItem& item, const llvm::Value* pointer) const
{
    const auto argument = std::ranges::find(m_launch.buffers(), pointer, &Owner::value);
    return argument != m_launch.buffers().end() ? &*argument : m_values.lookup({&item, pointer});
}

const Owner* PointerOrigins::originOfResult(const WorkItem& item, const llvm::Instruction& instruction,
                                            const TypedValue& result) const
{
    if (llvm::isa<llvm::LoadInst>(instruction)) {
        const Stored stored = m_stored.lookup({&item, item.getOperand(instruction.getOperand(0)).getPointer()});
        return stored.pointer == result.getPointer() ? stored.origin : nullptr;
    }
    if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction))
        return originOf(item, phi->getIncomingValueForBlock(item.getPreviousBlock()));
    if (llvm::isa<llvm::SelectInst>(instruction))
        return originOf(item,
                        instruction.getOperand(item.getOperand(instruction.getOperand(0)).getUInt() != 0 ? 1 : 2));
    return llvm::isa<llvm::GetElementPtrInst, llvm::CastInst>(instruction) ? originOf(item, instruction.getOperand(0))
                                                                           : nullptr;
}

void PointerOrigins::follow(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result)
{
    const auto set = [&](const llvm::Value* value, const Owner* origin) { m_values[{&item, value}] = origin; };
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
    if (callee != nullptr && !callee->isDeclaration()) {
        for (const llvm::Argument& argument : callee->args())
            set(&argument, originOf(item, call->getArgOperand(argument.getArgNo())));
    } else if (llvm::isa<llvm::ReturnInst>(instruction) && instruction.getNumOperands() > 0) {
        // The work-item is back at the call by now.
        set(item.getCurrentInstruction(), originOf(item, instruction.getOperand(0)));
    } else if (llvm::isa<llvm::StoreInst>(instruction) && pointsToBuffer(instruction.getOperand(0))) {
        m_stored[{&item, item.getOperand(instruction.getOperand(1)).getPointer()}] = {
            originOf(item, instruction.getOperand(0)), item.getOperand(instruction.getOperand(0)).getPointer()};
    } else if (pointsToBuffer(&instruction)) {
        set(&instruction, originOfResult(item, instruction, result));
    }
}

const Owner* PointerOrigins::originOf(const Access& access) const
{
    if (m_shared.empty() || access.memory.getAddressSpace() != oclgrind::AddrSpaceGlobal ||
        !m_shared.contains(access.memory.extractBuffer(access.address)))
        return nullptr;
    const Owner* origin = access.item != nullptr
                              ? originOf(*access.item, pointerUsedBy(*access.item->getCurrentInstruction(), access.use))
                              : nullptr;
    if (origin == nullptr)
        m_launch.noteGap(Gap::UntracedPointer);
    return origin;
}

} // namespace cldeck::sim
