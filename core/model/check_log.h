// How an instrumented kernel and its host talk: the hidden arguments, and the buffer that findings are logged in.
//
// After its own parameters the kernel takes the log, and a list of shared allocations: their number, and then each
// one's address and size, in order. Then comes a ulong2 for each pointer, image and sampler, and after that of a buffer
// its shadow. The ulong2 has the size, and an offset above the bits of a tag.
#pragma once

#include <cstdint>

namespace cldeck::checklog {

/// A tag has the number of a CheckedObject in its low bits. That of a sampler has its bits as clang defines them.
constexpr std::uint32_t noObject = 0xFFFF;
constexpr std::uint32_t forbidsReading = 1U << 16U;
constexpr std::uint32_t forbidsWriting = 1U << 17U;
/// The shadow has a byte for each word of the buffer, which is 0 until something writes to that word.
constexpr std::uint32_t hasShadow = 1U << 18U;
/// The offset is where a sub-buffer starts in its parent's shadow. Otherwise it counts the bytes before the pointer.
constexpr std::uint32_t offsetsShadow = 1U << 19U;
constexpr std::uint32_t spaceShift = 20; // The kernel adds the address space here.
constexpr std::uint32_t tagBits = 24;
constexpr std::uint64_t shadowWord = 4;

/// An image has its width and height as the halves of its size, its depth as the offset, and one of these in its tag.
constexpr std::uint32_t holdsFloats = 1U << 16U;
constexpr std::uint32_t holdsSigned = 1U << 17U;
constexpr std::uint32_t holdsUnsigned = 1U << 18U;

constexpr std::uint32_t samplerNormalizes = 0x01;
constexpr std::uint32_t samplerAddressing = 0x0E; // All are 0 for CLK_ADDRESS_NONE.
constexpr std::uint32_t samplerIsLinear = 0x20;

/// A work-item adds a record when it is the lowest so far to fill a slot.
struct Record {
    std::uint64_t item; // Counted through the launch, with x fastest.
    std::uint64_t first;
    std::uint64_t second;
    std::uint32_t slot;
    std::uint32_t tag;
};

struct Slot {
    std::uint32_t count;
    std::uint32_t rank; // The complement of the lowest work-item.
};

/// The log has the number of records in its first word, then the records, and then the slots.
constexpr std::uint32_t recordLimit = 4096;
constexpr std::uint32_t slotsOffset = (1 + recordLimit) * sizeof(Record);
/// Counting stops here, so that a fault in every iteration does not take hours.
constexpr std::uint32_t countLimit = 1U << 24U;

/// Each site has a slot for each of its causes.
constexpr std::uint32_t slotsPerSite = 3;
constexpr std::uint32_t outOfRange = 0; // Also a divisor of zero, and an infinity.
constexpr std::uint32_t forbidden = 1;  // Also an image's format, a quotient's overflow, and a NaN.
constexpr std::uint32_t unwritten = 2;

} // namespace cldeck::checklog
