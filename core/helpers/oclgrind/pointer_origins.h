// Follows each pointer back to the argument that it was made from, where several are parts of one buffer. The address
// alone cannot tell there that an access has left its argument.
#pragma once

#include "core/helpers/oclgrind/launch.h"

#include <set>

namespace cldeck::sim {

class PointerOrigins {
public:
    explicit PointerOrigins(SimulatedLaunch& launch);

    void executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result)
    {
        if (!m_shared.empty())
            follow(item, instruction, result);
    }
    /// Returns null if the address alone identifies the argument, or if the pointer could not be followed.
    [[nodiscard]] const Owner* originOf(const Access& access) const;

private:
    struct Stored {
        const Owner* origin = nullptr;
        std::uint64_t pointer = 0; // The stored value, which a memory copy may have replaced since.
    };

    void follow(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result);
    [[nodiscard]] const Owner* originOf(const WorkItem& item, const llvm::Value* pointer) const;
    [[nodiscard]] const Owner* originOfResult(const WorkItem& item, const llvm::Instruction& instruction,
                                              const TypedValue& result) const;

    SimulatedLaunch& m_launch;
    std::set<std::uint64_t> m_shared; // The allocations of which arguments have different parts.
    llvm::DenseMap<std::pair<const WorkItem*, const llvm::Value*>, const Owner*> m_values;
    llvm::DenseMap<std::pair<const WorkItem*, std::uint64_t>, Stored> m_stored; // By address.
};

} // namespace cldeck::sim
