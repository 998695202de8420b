#include "core/compiler/binary_pieces.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/spirv.h"
#include "core/data/scalar.h"

namespace cldeck {
namespace {

/// The headers of a 64-bit ELF file, as far as they are read.
struct ElfHeader {
    std::array<char, 16> identity;
    std::uint16_t type;
    std::uint16_t machine;
    std::array<char, 20> beforeSections;
    std::uint64_t sectionsAt;
    std::array<char, 12> beforeCount;
    std::uint16_t sections;
};

struct ElfSection {
    std::array<char, 24> beforeOffset;
    std::uint64_t offset;
    std::uint64_t size;
    std::array<char, 24> rest;
};
static_assert(sizeof(ElfHeader) == 64 && sizeof(ElfSection) == 64);

/// Returns 0 beyond the end.
std::uint32_t wordAt(std::string_view bytes, std::size_t offset)
{
    return offset + 4 <= bytes.size() ? loadAs<std::uint32_t>(&bytes[offset]) : 0;
}

/// Bitcode is its magic and a sequence of blocks, each of which starts with its kind and its length.
std::size_t bitcodeLength(std::string_view bytes)
{
    std::size_t length = 4;
    for (;;) {
        const std::uint32_t head = wordAt(bytes, length);
        const std::size_t next = length + 8 + (std::size_t{4} * wordAt(bytes, length + 4));
        const bool isBlock =
            (head & 0xFFFF0003U) == 1 && holds(std::array{8U, 13U, 23U, 25U, 26U}, (head >> 2U) & 0xFFU);
        if (!isBlock || next > bytes.size())
            return length;
        length = next;
    }
}

/// The contents of the sections of a 64-bit ELF file.
std::vector<std::string_view> sectionsOf(std::string_view file)
{
    const auto header = loadAs<ElfHeader>(file.data());
    std::string_view table =
        file.substr(std::min<std::uint64_t>(header.sectionsAt, file.size()), header.sections * sizeof(ElfSection));
    std::vector<std::string_view> sections;
    for (; table.size() >= sizeof(ElfSection); table.remove_prefix(sizeof(ElfSection))) {
        const auto section = loadAs<ElfSection>(table.data());
        sections.push_back(file.substr(std::min<std::uint64_t>(section.offset, file.size()), section.size));
    }
    return sections;
}

/// Either a "zebin", or the older container whose code has "patch tokens". Intel's CPU runtime has that container too.
bool isIntelGpuBinary(std::string_view binary)
{
    constexpr unsigned intelGraphics = 205;
    constexpr unsigned earlyZebin = 0xFF12;
    if (!binary.starts_with("\177ELF\2") || binary.size() < sizeof(ElfHeader))
        return false;
    const auto header = loadAs<ElfHeader>(binary.data());
    return header.machine == intelGraphics || header.type == earlyZebin ||
           std::ranges::any_of(sectionsOf(binary),
                               [](std::string_view section) { return section.starts_with("CTNI"); });
}

} // namespace

std::vector<BinaryPiece> piecesOf(std::string_view binary)
{
    if (const std::string_view start = binary.substr(0, 4096);
        start.starts_with("//") && contains(start, "\n.version "))
        return {{PieceKind::Ptx, binary.substr(0, binary.find('\0'))}};
    if (isSpirv(binary))
        return {{PieceKind::Spirv, binary}};
    if (binary.size() > 12 && isSpirv(binary.substr(12))) // rusticl: a version, the length and a kind.
        return {{PieceKind::Spirv, binary.substr(12, wordAt(binary, 4))}};

    std::vector<BinaryPiece> pieces;
    if (isIntelGpuBinary(binary)) {
        for (const std::string_view section : sectionsOf(binary)) {
            if (isSpirv(section))
                pieces.push_back({PieceKind::Spirv, section});
        }
        pieces.push_back({PieceKind::IntelGpu, binary});
        return pieces;
    }
    for (std::size_t at = 0; at < binary.size(); ++at) {
        const std::string_view rest = binary.substr(at);
        if (const std::size_t length = rest.starts_with("BC\xC0\xDE") ? bitcodeLength(rest) : 0; length > 4) {
            pieces.push_back({PieceKind::Bitcode, rest.substr(0, length)});
            at += length - 1;
        } else if (rest.starts_with("\177ELF") && holds(std::array{1U, 3U}, wordAt(rest, 16) & 0xFFFFU)) {
            // An object or a shared library. Intel's container is an ELF file too, but of a type of its own.
            pieces.push_back({PieceKind::Elf, rest});
        }
    }
    return pieces;
}

} // namespace cldeck
