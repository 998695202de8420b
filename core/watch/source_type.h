// A type in a table of them, which comes from the compiler's debug information or from the rewriter.
#pragma once

#include "core/protocol/log_legend.h"

namespace cldeck::sim {

class SourceType {
public:
    using Kind = TypeEntry::Kind;
    struct Member;

    /// void.
    SourceType();
    /// The table must outlive this.
    SourceType(const std::vector<TypeEntry>& table, std::uint32_t index) : m_table(&table), m_index(index) {}

    [[nodiscard]] Kind kind() const { return entry().kind; }
    [[nodiscard]] const std::string& name() const { return entry().name; }
    [[nodiscard]] std::uint64_t size() const { return entry().size; }
    [[nodiscard]] Scalar scalar() const { return entry().scalar; }
    [[nodiscard]] unsigned space() const { return entry().space; }
    [[nodiscard]] std::uint64_t count() const { return entry().count; }
    /// What a pointer points to, or a vector or an array holds.
    [[nodiscard]] SourceType element() const { return {*m_table, entry().element}; }
    /// The element type through all dimensions of an array. Any other type returns itself.
    [[nodiscard]] SourceType innermost() const { return kind() == Kind::Array ? element().innermost() : *this; }
    /// A struct's fields, or a vector's components.
    [[nodiscard]] std::vector<Member> members() const;

private:
    [[nodiscard]] const TypeEntry& entry() const { return (*m_table)[m_index]; }

    const std::vector<TypeEntry>* m_table;
    std::uint32_t m_index = 0;
};

struct SourceType::Member {
    std::string name;
    SourceType type;
    std::uint64_t offset = 0;
};

/// The component that "y", "g" or "s1" names; or 16.
std::size_t componentNamed(std::string_view name);

} // namespace cldeck::sim
