// Converts text between UTF-8 and an encoding that a byte-order mark or the user names. Nothing is guessed.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Naming this encoding converts nothing, so even bytes that are not UTF-8 stay as they are.
constexpr const char* utf8Name = "UTF-8";

struct Encoding {
    std::string name = {}; // The iconv name. Empty if neither the user nor a byte-order mark names one.
    bool byteOrderMark = false;

    bool operator==(const Encoding&) const = default;
};

struct DecodedText {
    std::string text; // Without a byte-order mark. Line ends are as they were.
    Encoding encoding;
};

/// Fails on a name that iconv does not know. An empty name passes.
Result<> checkEncoding(const std::string& name);

/// A byte-order mark overrules `encoding`. With neither, the text is the bytes, which need not be UTF-8.
Result<DecodedText> decodeText(std::string_view bytes, const std::string& encoding = {});
Result<DecodedText> readTextFile(const fs::path& path, std::uint64_t limit, const std::string& encoding = {});

/// Fails, with the character and its line, on text that the encoding cannot hold. CP932 and others have two codes for
/// some characters: those keep the code that they had in `before`, the bytes that the text was edited from.
Result<std::string> encodeText(std::string_view text, const Encoding& encoding, std::string_view before = {});

/// Fails if no encoding is named, the text is not UTF-8, and one of its backslashes may be half of a character.
Result<> checkBackslashes(const DecodedText& source);

bool isUtf8(std::string_view bytes);
/// Replaces each byte that is not UTF-8 by U+FFFD.
std::string validUtf8(std::string_view bytes);
/// A byte that is not UTF-8 counts as one character.
std::size_t countCharacters(std::string_view bytes);
/// The byte offset of the character with this index, or the text's size if it has fewer characters.
std::size_t offsetOfCharacter(std::string_view bytes, std::size_t index);
std::string withUnixLineEnds(std::string text);

} // namespace cldeck
