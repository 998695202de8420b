// Finds the code inside a driver's binary. Each driver has a container of its own, so pieces are known by their magic.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cldeck {

/// From the furthest from the machine to the nearest.
enum class PieceKind : std::uint8_t { Bitcode, Spirv, Ptx, Elf };

struct BinaryPiece {
    PieceKind kind;
    std::string_view bytes; // Of the binary. An ELF file may have others behind it, which its readers ignore.
};

std::vector<BinaryPiece> piecesOf(std::string_view binary);

} // namespace cldeck
