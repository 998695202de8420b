// Reads the source's types from the compiler's debug information.
#pragma once

#include "core/helpers/oclgrind/oclgrind.h"
#include "core/watch/source_type.h"

#include <map>

namespace cldeck::sim {

class DebugTypes {
public:
    /// A pointer's space is Oclgrind's number for it. The result lasts as long as this.
    SourceType of(const llvm::DIType* type) { return {m_table, indexOf(type)}; }

private:
    std::uint32_t indexOf(const llvm::DIType* type);
    TypeEntry describe(const llvm::DIType& plain);
    TypeEntry describeArray(const llvm::DICompositeType& array, unsigned dimension);

    std::vector<TypeEntry> m_table{1};
    std::map<const llvm::DIType*, std::uint32_t> m_known;
};

} // namespace cldeck::sim
