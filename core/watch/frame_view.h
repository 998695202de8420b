// A stopped work-item's variables and memory, seen from one of its frames.
#pragma once

#include "core/protocol/simulation.h"
#include "core/watch/c_arithmetic.h"
#include "core/watch/source_type.h"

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

/// The argument or variable that an address lies in, or near.
struct Neighbour {
    std::string name;
    std::uint64_t address = 0;
    std::uint64_t elementSize = 1;
    bool isSingle = false; // A single value rather than an array.
};

/// Each engine of the debugger supplies the variables and the memory.
class FrameView {
public:
    virtual ~FrameView() = default;

    [[nodiscard]] Result<Operand> variable(std::string_view name) const;
    /// Evaluates get_global_id and similar functions. Returns nothing for any other name.
    [[nodiscard]] virtual std::optional<std::uint64_t> query(std::string_view function, std::uint64_t axis) const = 0;
    /// Converts the operand as C does in a calculation: to a number or a pointer.
    [[nodiscard]] Result<Operand> valueOf(const Operand& operand) const;

    /// Describes the operand with its parts, down to `depth` levels.
    [[nodiscard]] Shown show(std::string name, const Result<Operand>& operand, int depth = 3) const;
    [[nodiscard]] std::vector<Shown> showLocals() const;

protected:
    struct Named {
        std::string name;
        Object object;
        bool isLocal = true; // False for a constant of the program.
    };

    /// In the order of their declarations, so that a later one hides an earlier.
    [[nodiscard]] virtual std::vector<Named> variables() const = 0;
    /// The bytes of a number or a pointer.
    [[nodiscard]] virtual Result<Bytes> bytesOf(const Object& object) const = 0;
    [[nodiscard]] virtual std::optional<Neighbour> neighbourOf(const Object& target) const = 0;

    [[nodiscard]] tl::unexpected<Error> outOfBounds(const Object& object) const;
    static tl::unexpected<Error> uninitialized();

private:
    [[nodiscard]] std::string describeAddress(const Object& target) const;
    [[nodiscard]] Message describeObject(const Object& object, int depth, std::vector<Shown>& parts) const;
};

} // namespace cldeck::sim
