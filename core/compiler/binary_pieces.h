// Finds the code inside a driver's binary. Each driver has a container of its own, so pieces are known by their magic.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cldeck {

/// Ordered from the highest level to machine code.
enum class PieceKind : std::uint8_t { Bitcode, Spirv, Ptx, Elf, IntelGpu };

struct BinaryPiece {
    PieceKind kind;
    std::string_view bytes; // A view of the binary. An ELF piece may include later files, which ELF readers ignore.
};

std::vector<BinaryPiece> piecesOf(std::string_view binary);

} // namespace cldeck
