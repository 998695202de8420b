// Tells the bytes of a type that hold data from its padding, which is never set and may be copied freely.
#pragma once

#include "core/helpers/oclgrind/code_map.h"

namespace cldeck::sim {

struct DataBytes {
    std::vector<bool> isData;
    bool hasUnion = false; // A union's bytes never count as data, since a smaller member may be in use.
};

DataBytes dataBytesOf(const llvm::Type& type, const CodeMap& code);

} // namespace cldeck::sim
