// The fields of a record: numbers of 1 to 9 bytes, and lists and blobs that start with their length plus one, or with 0
// for a null pointer.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace cldeck::trace {

constexpr std::size_t longestNumber = 9;
/// A record starts with its length in one byte, or with this and its length in four.
constexpr std::uint8_t longRecord = 0xFF;

template <typename T>
std::uint64_t bitsOf(T value)
{
    if constexpr (std::is_pointer_v<T>)
        return reinterpret_cast<std::uintptr_t>(value);
    else if constexpr (std::is_enum_v<T>)
        return static_cast<std::uint64_t>(value);
    else
        return static_cast<std::make_unsigned_t<T>>(value);
}

/// Converts an error code to a small unsigned number; toStatus() converts it back.
constexpr std::uint32_t fromStatus(std::int32_t status)
{
    return 0U - static_cast<std::uint32_t>(status);
}

constexpr std::int32_t toStatus(std::uint64_t number)
{
    return static_cast<std::int32_t>(0U - static_cast<std::uint32_t>(number));
}

template <typename T>
struct List {
    const T* items = nullptr;
    std::size_t count = 0;
};

struct Blob {
    const void* bytes = nullptr;
    std::size_t size = 0;
};

/// Stands for a parameter that this record does not hold.
struct Omitted {};

inline Blob blobOf(std::string_view text)
{
    return {text.empty() ? "" : text.data(), text.size()};
}

// Each kind of field has a boundOf(): the most bytes that put() may touch.

constexpr std::size_t boundOf(std::uint64_t)
{
    return longestNumber;
}

/// The lowest set bit of the first byte tells the length, so neither side loops over bytes.
[[gnu::always_inline]] inline char* put(char* at, std::uint64_t number)
{
    if (number < 0x80) {
        *at = static_cast<char>((number << 1U) | 1U);
        return at + 1;
    }
    if (number < 0x4000) {
        const auto pair = static_cast<std::uint16_t>((number << 2U) | 2U);
        std::memcpy(at, &pair, sizeof pair);
        return at + 2;
    }
    if (number >> 56U != 0) [[unlikely]] {
        *at = 0;
        std::memcpy(at + 1, &number, sizeof number);
        return at + longestNumber;
    }
    const auto length = (static_cast<unsigned>(std::bit_width(number | 1U)) + 6) / 7;
    const std::uint64_t word = ((number << 1U) | 1U) << (length - 1);
    std::memcpy(at, &word, sizeof word);
    return at + length;
}

constexpr std::size_t boundOf(Omitted)
{
    return 0;
}

inline char* put(char* at, Omitted)
{
    return at;
}

template <typename T>
std::size_t boundOf(const List<T>& list)
{
    return longestNumber * (1 + (list.items != nullptr ? list.count : 0));
}

template <typename T>
char* put(char* at, const List<T>& list)
{
    at = put(at, list.items != nullptr ? list.count + 1 : 0);
    for (std::size_t index = 0; list.items != nullptr && index < list.count; ++index)
        at = put(at, bitsOf(list.items[index]));
    return at;
}

inline std::size_t boundOf(const Blob& blob)
{
    return longestNumber + (blob.bytes != nullptr ? blob.size : 0);
}

[[gnu::always_inline]] inline char* put(char* at, const Blob& blob)
{
    if (blob.bytes == nullptr)
        return put(at, 0);
    at = put(at, blob.size + 1);
    // Most kernel arguments have one of these sizes, which are copied without a call.
    if (blob.size == 4)
        std::memcpy(at, blob.bytes, 4);
    else if (blob.size == 8)
        std::memcpy(at, blob.bytes, 8);
    else
        std::memcpy(at, blob.bytes, blob.size);
    return at + blob.size;
}

/// Fields as they were read from another record.
struct Verbatim {
    std::string_view bytes;
};

inline std::size_t boundOf(const Verbatim& fields)
{
    return fields.bytes.size();
}

inline char* put(char* at, const Verbatim& fields)
{
    return std::ranges::copy(fields.bytes, at).out;
}

/// Fields that were put together beforehand, for records whose speed does not matter.
class Packed {
public:
    template <typename... Fields>
    Packed& add(const Fields&... fields)
    {
        const std::size_t used = m_bytes.size();
        m_bytes.resize(used + (boundOf(fields) + ...));
        char* at = &m_bytes[used];
        ((at = put(at, fields)), ...);
        m_bytes.resize(static_cast<std::size_t>(at - m_bytes.data()));
        return *this;
    }

    friend std::size_t boundOf(const Packed& packed) { return packed.m_bytes.size(); }
    friend char* put(char* at, const Packed& packed) { return std::ranges::copy(packed.m_bytes, at).out; }

private:
    std::string m_bytes;
};

/// Reads fields. Past the end it returns zeros and empty values, and isBroken() becomes true.
class Fields {
public:
    Fields() = default;
    explicit Fields(std::string_view bytes) : m_rest(bytes) {}

    std::uint64_t number()
    {
        const auto first = m_rest.empty() ? 0U : static_cast<unsigned char>(m_rest.front());
        if ((first & 1U) != 0) {
            m_rest.remove_prefix(1);
            return first >> 1U;
        }
        const auto length = static_cast<unsigned>(std::countr_zero(first | 0x100U)) + 1;
        std::uint64_t word = 0;
        if (length > m_rest.size()) [[unlikely]] {
            take(length);
            return 0;
        }
        // Every record is followed by eight readable bytes: see RecordReader.
        std::memcpy(&word, m_rest.data() + (length == longestNumber ? 1 : 0), sizeof word);
        m_rest.remove_prefix(length);
        return length == longestNumber ? word : (word << (64 - (8 * length))) >> (64 - (7 * length));
    }

    std::string_view take(std::uint64_t size)
    {
        m_broken = m_broken || size > m_rest.size();
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// The length of a list or a blob. Null counts as empty.
    std::uint64_t length()
    {
        return std::min<std::uint64_t>(std::max<std::uint64_t>(number(), 1) - 1, m_rest.size() + 1);
    }
    std::string_view blob() { return take(length()); }

    std::vector<std::uint64_t> list()
    {
        std::vector<std::uint64_t> numbers(length());
        std::ranges::generate(numbers, [this] { return number(); });
        return numbers;
    }

    [[nodiscard]] std::string_view rest() const { return m_rest; }
    [[nodiscard]] bool isBroken() const { return m_broken; }

private:
    std::string_view m_rest;
    bool m_broken = false;
};

} // namespace cldeck::trace
