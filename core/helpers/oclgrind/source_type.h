// A type as the source has it, read from the compiler's debug information.
#pragma once

#include "core/helpers/oclgrind/oclgrind.h"

namespace cldeck::sim {

class SourceType {
public:
    enum class Kind : std::uint8_t { Opaque, Scalar, Pointer, Vector, Array, Struct };

    struct Member;

    /// `dimension` counts the subscripts already applied to a multidimensional array.
    explicit SourceType(const llvm::DIType* type = nullptr, unsigned dimension = 0);

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] Scalar scalar() const;
    /// For a pointer: Oclgrind's number of the address space that it points into.
    [[nodiscard]] unsigned space() const;
    /// What a pointer points to, or a vector or an array holds.
    [[nodiscard]] SourceType element() const;
    /// The element type through all dimensions of an array. Any other type returns itself.
    [[nodiscard]] SourceType innermost() const;
    [[nodiscard]] std::uint64_t count() const;
    [[nodiscard]] std::vector<Member> members() const;

private:
    const llvm::DIType* m_written;
    const llvm::DIType* m_plain; // Without typedefs and qualifiers.
    unsigned m_dimension;
};

struct SourceType::Member {
    std::string name;
    SourceType type;
    std::uint64_t offset = 0;
};

} // namespace cldeck::sim
