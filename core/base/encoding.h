// Text files in the encodings that people save them in. Inside cldeck, and towards drivers, all text is UTF-8.
#pragma once

#include "core/base/files.h"

#include <array>
#include <optional>

namespace cldeck {

enum class Charset : std::uint8_t { Utf8, Utf16LE, Utf16BE, ShiftJis, Windows1251, Windows1252, Latin1 };

inline constexpr std::array allCharsets = {Charset::Utf8,     Charset::Utf16LE,     Charset::Utf16BE,
                                           Charset::ShiftJis, Charset::Windows1251, Charset::Windows1252,
                                           Charset::Latin1};

struct Encoding {
    Charset charset = Charset::Utf8;
    bool byteOrderMark = false;

    bool operator==(const Encoding&) const = default;
};

struct DecodedText {
    std::string text; // UTF-8 without a byte-order mark. Line ends are as they were.
    Encoding encoding;
};

std::string_view charsetName(Charset charset);

/// Detects the charset unless one is given.
Result<DecodedText> decodeText(std::string_view bytes, std::optional<Charset> charset = {});
/// Fails, with the character and its line, on text that the charset cannot hold.
Result<std::string> encodeText(std::string_view text, Encoding encoding);

Result<DecodedText> readTextFile(const fs::path& path, std::uint64_t limit, std::optional<Charset> charset = {});
Result<> writeTextFile(const fs::path& path, std::string_view text, Encoding encoding);

/// Replaces whatever is not UTF-8, for text that comes from a driver.
std::string validUtf8(std::string_view bytes);
std::size_t countCharacters(std::string_view utf8);
std::string withUnixLineEnds(std::string text);

} // namespace cldeck
