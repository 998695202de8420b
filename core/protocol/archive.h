// Serialises plain values. A struct takes part through a specialisation of Fields, which CLDECK_FIELDS defines.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

namespace cldeck::protocol {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they lie in memory");

template <typename T>
struct Fields;

/// Lists a struct's members. The binding stops compiling when the struct gains one that is not listed.
#define CLDECK_FIELDS(Type, ...)                                                                                       \
    template <>                                                                                                        \
    struct Fields<Type> {                                                                                              \
        static auto of(auto& value)                                                                                    \
        {                                                                                                              \
            auto& [__VA_ARGS__] = value;                                                                               \
            return std::tie(__VA_ARGS__);                                                                              \
        }                                                                                                              \
    }

class Writer {
public:
    explicit Writer(std::string& bytes) : m_bytes(bytes) {}

    template <typename T>
    void put(const T& value)
    {
        if constexpr (std::is_scalar_v<T>)
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        else if constexpr (!std::is_empty_v<T>)
            std::apply([this](const auto&... field) { (this->put(field), ...); }, Fields<T>::of(value));
    }

    void put(const std::string& text)
    {
        put<std::uint64_t>(text.size());
        m_bytes += text;
    }

    template <typename T>
    void put(const std::vector<T>& items)
    {
        put<std::uint64_t>(items.size());
        for (const T& item : items)
            put(item);
    }

    template <typename T>
    void put(const std::optional<T>& value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <typename... T>
    void put(const std::variant<T...>& value)
    {
        put(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& alternative) { this->put(alternative); }, value);
    }

private:
    std::string& m_bytes;
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : m_rest(bytes) {}

    /// Whether everything read so far was valid, and nothing is left.
    [[nodiscard]] bool finished() const { return m_valid && m_rest.empty(); }

    template <typename T>
    void get(T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            value = read<std::uint8_t>() != 0;
        } else if constexpr (std::is_scalar_v<T>) {
            if (const auto bytes = take(sizeof value); m_valid)
                std::memcpy(&value, bytes.data(), sizeof value);
        } else if constexpr (!std::is_empty_v<T>) {
            std::apply([this](auto&... field) { (this->get(field), ...); }, Fields<T>::of(value));
        }
    }

    void get(std::string& text) { text = take(read<std::uint64_t>()); }

    /// Grows item by item, so that a corrupt count runs out of bytes instead of causing a huge allocation.
    template <typename T>
    void get(std::vector<T>& items)
    {
        constexpr int nestingLimit = 64;
        m_valid = ++m_depth <= nestingLimit && m_valid;
        for (auto left = read<std::uint64_t>(); left > 0 && m_valid; --left)
            get(items.emplace_back());
        --m_depth;
    }

    template <typename T>
    void get(std::optional<T>& value)
    {
        if (read<bool>())
            get(value.emplace());
    }

    template <typename... T>
    void get(std::variant<T...>& value)
    {
        const auto wanted = read<std::uint8_t>();
        m_valid = m_valid && wanted < sizeof...(T);
        std::size_t index = 0;
        ((index++ == wanted ? get(value.template emplace<T>()) : void()), ...);
    }

private:
    template <typename T>
    T read()
    {
        T value{};
        get(value);
        return value;
    }

    std::string_view take(std::uint64_t size)
    {
        m_valid = m_valid && size <= m_rest.size();
        const std::string_view bytes = m_rest.substr(0, m_valid ? size : 0);
        m_rest.remove_prefix(bytes.size());
        return bytes;
    }

    std::string_view m_rest;
    bool m_valid = true;
    int m_depth = 0;
};

} // namespace cldeck::protocol
