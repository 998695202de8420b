#include "core/base/encoding.h"

#include "core/base/converter.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <array>
#include <map>

namespace cldeck {
namespace {

struct ByteOrderMark {
    std::string_view name;
    std::string_view bytes;
};

// The mark of UTF-32LE comes first because it starts with that of UTF-16LE.
constexpr auto byteOrderMarks = std::to_array<ByteOrderMark>({{"UTF-32LE", {"\xFF\xFE\0\0", 4}},
                                                              {"UTF-32BE", {"\0\0\xFE\xFF", 4}},
                                                              {"UTF-16LE", "\xFF\xFE"},
                                                              {"UTF-16BE", "\xFE\xFF"},
                                                              {utf8Name, "\xEF\xBB\xBF"}});

std::string iconvName(const std::string& name)
{
    const std::string plain = replaced(replaced(lowercase(name), "-", ""), "_", "");
    if (plain.empty() || plain == "utf8")
        return utf8Name;
    // CP932 rather than SHIFT_JIS, which would turn every backslash into a yen sign.
    return holds(std::array{"shiftjis", "sjis", "mskanji", "csshiftjis"}, plain) ? "CP932" : name;
}

bool isAsciiByte(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

bool startsCharacter(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U;
}

std::string_view firstCharacter(std::string_view utf8)
{
    return utf8.empty() ? utf8
                        : std::string_view(utf8.begin(), std::find_if(utf8.begin() + 1, utf8.end(), startsCharacter));
}

/// The length of the longest prefix that is valid UTF-8.
std::size_t validPrefix(std::string_view bytes)
{
    if (std::ranges::all_of(bytes, isAsciiByte))
        return bytes.size();
    // Converts to UTF-32, because iconv lets code points beyond Unicode pass from UTF-8 to UTF-8.
    const auto wide = Converter(utf8Name, "UTF-32LE").convert(bytes);
    return wide ? bytes.size() : wide.error();
}

std::ptrdiff_t lineAt(std::string_view text, std::size_t offset)
{
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

using Spellings =
    std::multimap<std::string, std::string_view, std::less<>>; // Bytes by their text, in the file's order.

std::optional<std::string_view> takeSpelling(Spellings& spellings, std::string_view text)
{
    const auto found = spellings.lower_bound(text);
    if (found == spellings.end() || found->first != text)
        return std::nullopt;
    return spellings.extract(found).mapped();
}

void addCharacters(Spellings& characters, std::string_view line, Converter& decoder)
{
    for (std::size_t length = 1; length <= line.size(); ++length) {
        if (const auto character = decoder.convert(line.substr(0, length))) {
            characters.emplace(*character, line.substr(0, length));
            line.remove_prefix(std::exchange(length, 0));
        }
    }
}

/// Unchanged lines keep their bytes from `before`. Edited lines reuse the character codes of the lines that are gone.
std::string spelledAsBefore(std::string_view text, std::string_view before, Converter& encoder, Converter& decoder)
{
    Spellings lines;
    for (const std::string_view line : split(before, '\n'))
        lines.emplace(decoder.convert(line).value_or("\n"), line);
    const auto edited = split(text, '\n');
    std::vector<std::optional<std::string_view>> kept(edited.size());
    std::ranges::transform(edited, kept.begin(), [&lines](std::string_view line) { return takeSpelling(lines, line); });

    std::map<const char*, std::string_view> gone;
    for (const auto& [ignored, line] : lines)
        gone[line.data()] = line;
    Spellings characters;
    for (const auto& [ignored, line] : gone)
        addCharacters(characters, line, decoder);

    std::vector<std::string> result;
    for (std::size_t index = 0; index < edited.size(); ++index) {
        std::string& bytes = result.emplace_back(kept[index].value_or(""));
        for (std::string_view rest = kept[index] ? "" : edited[index]; !rest.empty();) {
            const std::string_view character = firstCharacter(rest);
            const auto spelling = takeSpelling(characters, character);
            bytes += spelling ? std::string(*spelling) : encoder.convert(character).value_or("");
            rest.remove_prefix(character.size());
        }
    }
    return join(result, "\n");
}

Result<std::string> convertFromUtf8(std::string_view text, const std::string& name, std::string_view before)
{
    Converter encoder(utf8Name, iconvName(name));
    Converter decoder(iconvName(name), utf8Name);
    const auto bytes = encoder.convert(text);
    // iconv writes some characters as others, such as a yen sign as CP932's backslash.
    const std::string back = bytes ? decoder.convert(*bytes).value_or("") : std::string(text.substr(0, bytes.error()));
    if (back != text) {
        auto at = static_cast<std::size_t>(std::ranges::mismatch(text, back).in1 - text.begin());
        while (at > 0 && at < text.size() && !startsCharacter(text[at]))
            --at;
        return badInput(Message::tr("%1 has no character \"%2\", which is on line %3.")
                            .with(name, validUtf8(firstCharacter(text.substr(at))), lineAt(text, at)));
    }
    if (const auto old = decoder.convert(before); old && encoder.convert(*old) != before) {
        // Text in a stateful encoding cannot be assembled from pieces, so check the round trip.
        if (std::string kept = spelledAsBefore(text, before, encoder, decoder); decoder.convert(kept) == text)
            return kept;
    }
    return bytes.value_or("");
}

} // namespace

Result<> checkEncoding(const std::string& name)
{
    if (iconvName(name) == utf8Name)
        return {};
    // iconv takes "//IGNORE" as permission to drop characters, and a blank name as the locale's encoding.
    const auto isPlain = [](char c) { return isWordCharacter(c) || contains("-.:", {&c, 1}); };
    Converter decoder(iconvName(name), utf8Name);
    if (!std::ranges::all_of(name, isPlain) || !decoder.isOpen())
        return badInput(Message::tr("The encoding \"%1\" is unknown. Use a name such as %2.")
                            .with(validUtf8(abbreviated(name)), "CP1252, CP932, GBK, BIG5"));
    if (decoder.convert("a") == "a" && decoder.convert("\\") != "\\")
        return badInput(Message::tr("The encoding %1 has no backslash, which a source needs.").with(name));
    return {};
}

Result<DecodedText> decodeText(std::string_view bytes, const std::string& encoding)
{
    CLDECK_CHECK(checkEncoding(encoding));
    DecodedText decoded{{}, {encoding}};
    const auto* mark = std::ranges::find_if(byteOrderMarks,
                                            [bytes](const ByteOrderMark& one) { return bytes.starts_with(one.bytes); });
    if (mark != byteOrderMarks.end()) {
        decoded.encoding = {std::string(mark->name), true};
        bytes.remove_prefix(mark->bytes.size());
    }
    const std::string name = iconvName(decoded.encoding.name);
    auto text = name == utf8Name ? std::string(bytes) : Converter(name, utf8Name).convert(bytes);
    if (!text)
        return badInput(
            Message::tr("Line %1 is not valid %2 text.").with(lineAt(bytes, text.error()), decoded.encoding.name));
    if (const auto zero = text->find('\0'); zero != std::string::npos)
        return badInput(
            Message::tr("Line %1 holds a zero byte, so this is no text, or it is UTF-16 without a byte-order mark.")
                .with(lineAt(*text, zero)));
    decoded.text = std::move(*text);
    return decoded;
}

Result<DecodedText> readTextFile(const fs::path& path, std::uint64_t limit, const std::string& encoding)
{
    CLDECK_TRY(const auto bytes, readFile(path, limit));
    return at(path.string(), decodeText(bytes, encoding));
}

Result<std::string> encodeText(std::string_view text, const Encoding& encoding, std::string_view before)
{
    CLDECK_CHECK(checkEncoding(encoding.name));
    const ByteOrderMark* mark = encoding.byteOrderMark ? findNamed(byteOrderMarks, encoding.name) : nullptr;
    std::string bytes(text);
    if (iconvName(encoding.name) != utf8Name) {
        CLDECK_TRY(bytes, convertFromUtf8(text, encoding.name, before));
    }
    return bytes.insert(0, mark != nullptr ? mark->bytes : "");
}

Result<> checkBackslashes(const DecodedText& source)
{
    const std::string_view text = source.text;
    const auto* half = std::ranges::adjacent_find(text, [](char a, char b) { return !isAsciiByte(a) && b == '\\'; });
    if (!source.encoding.name.empty() || half == text.end() || isUtf8(text))
        return {};
    return badInput(
        Message::tr(
            "Line %1 is not UTF-8, so a backslash on line %2 may be half of a character. Name the encoding, such as CP932, GBK or BIG5, with --encoding or the project's \"encoding\". UTF-8 leaves the bytes as they are.")
            .with(lineAt(text, validPrefix(text)), lineAt(text, static_cast<std::size_t>(half - text.begin()))));
}

bool isUtf8(std::string_view bytes)
{
    return validPrefix(bytes) == bytes.size();
}

std::string validUtf8(std::string_view bytes)
{
    if (isUtf8(bytes))
        return std::string(bytes);
    Converter validator(utf8Name, "UTF-32LE");
    std::string result;
    for (auto wide = validator.convert(bytes); !wide && !bytes.empty(); wide = validator.convert(bytes)) {
        result.append(bytes.substr(0, wide.error())).append("\uFFFD");
        bytes.remove_prefix(wide.error() + 1);
    }
    return result.append(bytes);
}

std::size_t countCharacters(std::string_view bytes)
{
    return static_cast<std::size_t>(std::ranges::count_if(validUtf8(bytes), startsCharacter));
}

std::size_t offsetOfCharacter(std::string_view bytes, std::size_t index)
{
    const std::string valid = validUtf8(bytes);
    std::size_t at = 0;
    for (std::string_view rest = valid; index > 0 && !rest.empty(); --index) {
        const std::string_view character = firstCharacter(rest);
        at += bytes.substr(at).starts_with(character) ? character.size() : 1;
        rest.remove_prefix(character.size());
    }
    return at;
}

std::string withUnixLineEnds(std::string text)
{
    text = replaced(std::move(text), "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

} // namespace cldeck
