#include "core/base/markup.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"

#include <fmt/format.h>

namespace cldeck {

std::string xmlEscaped(std::string_view text)
{
    constexpr std::string_view replacement = "\xEF\xBF\xBD";
    std::string escaped;
    for (const char c : validUtf8(text)) {
        if (const auto special = std::string_view("&<>\"").find(c); special != std::string_view::npos)
            escaped += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}.at(special);
        else
            escaped += static_cast<unsigned char>(c) < ' ' && !contains("\t\n\r", {&c, 1}) ? replacement
                                                                                           : std::string_view(&c, 1);
    }
    return replaced(replaced(std::move(escaped), "\xEF\xBF\xBE", replacement), "\xEF\xBF\xBF", replacement);
}

std::string percentEncoded(std::string_view path)
{
    std::string encoded;
    for (const char c : path)
        encoded += isWordCharacter(c) || contains("/.-~", {&c, 1})
                       ? std::string(1, c)
                       : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    return encoded;
}

std::string fileUri(std::string_view path)
{
    const std::size_t drive = path.find(":/") == 1 && path[0] != '/' ? 2 : 0;
    return (path.starts_with('/') ? "file://" : "file:///") + std::string(path.substr(0, drive)) +
           percentEncoded(path.substr(drive));
}

std::string base64Encoded(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = (bits << 8U) | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[(bits >> (18 - (6 * index))) % 64] : '=';
    }
    return text;
}

} // namespace cldeck
