// A stopped work-item's variables and memory, seen from one of its frames.
#pragma once

#include "core/helpers/oclgrind/c_arithmetic.h"
#include "core/helpers/oclgrind/uninitialized_values.h"

namespace cldeck::sim {

/// A typed value in memory.
struct Object {
    SourceType type;
    unsigned space = 0;
    std::uint64_t address = 0;
};

struct Pointer {
    Object target;
};

using Operand = std::variant<TypedNumber, Object, Pointer>;

class FrameView {
public:
    FrameView(const SimulatedLaunch& launch, UninitializedValues& uninitialized, const WorkItem& item,
              const llvm::Instruction& place)
        : m_launch(launch), m_uninitialized(uninitialized), m_item(item), m_variables(launch.code().visibleAt(place))
    {
    }

    [[nodiscard]] Result<Operand> variable(std::string_view name) const;
    /// Evaluates get_global_id and similar functions. Returns nothing for any other name.
    [[nodiscard]] std::optional<std::uint64_t> query(std::string_view function, std::uint64_t axis) const;
    /// Converts the operand as C does in a calculation: to a number or a pointer.
    [[nodiscard]] Result<Operand> valueOf(const Operand& operand) const;

    /// Describes the operand with its parts, down to `depth` levels.
    [[nodiscard]] Shown show(std::string name, const Result<Operand>& operand, int depth = 3) const;
    [[nodiscard]] std::vector<Shown> showLocals() const;

private:
    [[nodiscard]] const Memory& memoryOf(unsigned space) const;
    [[nodiscard]] Result<const char*> bytesOf(const Object& object) const;
    [[nodiscard]] std::string describeAddress(const Object& target) const;
    [[nodiscard]] Message describeObject(const Object& object, int depth, std::vector<Shown>& parts) const;

    const SimulatedLaunch& m_launch;
    UninitializedValues& m_uninitialized;
    const WorkItem& m_item;
    std::vector<const SourceVariable*> m_variables;
};

} // namespace cldeck::sim
