#include "core/base/encoding.h"

#include "core/base/charset_score.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <limits>
#include <memory>

#include <iconv.h>

namespace cldeck {
namespace {

struct CharsetInfo {
    std::string_view name;
    const char* iconvName;
    std::string_view mark;
};

const CharsetInfo& infoOf(Charset charset)
{
    // CP932 rather than SHIFT_JIS, which would turn every backslash into a yen sign.
    static constexpr std::array<CharsetInfo, allCharsets.size()> table = {{
        {"UTF-8", "UTF-8", "\xEF\xBB\xBF"},
        {"UTF-16LE", "UTF-16LE", "\xFF\xFE"},
        {"UTF-16BE", "UTF-16BE", "\xFE\xFF"},
        {"Shift-JIS", "CP932", ""},
        {"CP1251", "CP1251", ""},
        {"CP1252", "CP1252", ""},
        {"ISO-8859-1", "ISO-8859-1", ""},
    }};
    return table.at(static_cast<std::size_t>(charset));
}

/// The converted text, or the offset of the first byte that does not convert.
tl::expected<std::string, std::size_t> convert(std::string_view input, const char* from, const char* to)
{
    iconv_t handle = ::iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        return tl::unexpected<std::size_t>(0);
    const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, ::iconv_close);

    std::string output;
    std::array<char, 16384> block;
    char* in = const_cast<char*>(input.data());
    for (std::size_t inLeft = input.size(); inLeft > 0;) {
        char* out = block.data();
        std::size_t outLeft = block.size();
        if (::iconv(handle, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) && errno != E2BIG)
            return tl::unexpected<std::size_t>(input.size() - inLeft);
        output.append(block.data(), out);
    }
    return output;
}

/// The length of the well-formed UTF-8 character at the start, or 0.
std::size_t characterLength(std::string_view text)
{
    const auto byte = [text](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U; };
    const unsigned lead = byte(0);
    if (lead < 0x80)
        return 1;
    const unsigned second = byte(1);
    const bool overlong = lead < 0xC2 || (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool noCharacter = lead > 0xF4 || (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    if (overlong || noCharacter)
        return 0;
    const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    for (std::size_t at = 1; at < length; ++at) {
        if ((byte(at) & 0xC0U) != 0x80U)
            return 0;
    }
    return length;
}

std::size_t validPrefix(std::string_view bytes)
{
    std::size_t at = 0;
    while (at < bytes.size()) {
        const std::size_t length = characterLength(bytes.substr(at));
        if (length == 0)
            break;
        at += length;
    }
    return at;
}

Charset likeliestLegacyCharset(std::string_view bytes)
{
    Charset best = Charset::Latin1; // Holds any bytes, so nothing is lost when no other fits.
    long bestScore = std::numeric_limits<long>::min();
    for (const Charset candidate : {Charset::Windows1252, Charset::Windows1251, Charset::ShiftJis}) {
        const auto wide = convert(bytes, infoOf(candidate).iconvName, "WCHAR_T");
        if (!wide)
            continue;
        std::wstring text(wide->size() / sizeof(wchar_t), L'\0');
        std::memcpy(text.data(), wide->data(), wide->size());
        long score = plausibility(text);
        // A backslash that Shift-JIS takes for half of a character: misread, it would swallow the next line.
        if (candidate == Charset::ShiftJis)
            score += 8 * (std::ranges::count(bytes, '\\') - std::ranges::count(text, L'\\'));
        if (score > bestScore) {
            bestScore = score;
            best = candidate;
        }
    }
    return best;
}

Charset detectCharset(std::string_view bytes)
{
    for (const Charset charset : {Charset::Utf8, Charset::Utf16LE, Charset::Utf16BE}) {
        if (bytes.starts_with(infoOf(charset).mark))
            return charset;
    }
    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size(); ++at)
        zeros[at % 2] += bytes[at] == '\0' ? 1U : 0U;
    if (std::max(zeros[0], zeros[1]) * 8 > bytes.size())
        return zeros[1] > zeros[0] ? Charset::Utf16LE : Charset::Utf16BE;
    return validPrefix(bytes) == bytes.size() ? Charset::Utf8 : likeliestLegacyCharset(bytes);
}

std::ptrdiff_t lineAt(std::string_view text, std::size_t offset)
{
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

} // namespace

std::string_view charsetName(Charset charset)
{
    return infoOf(charset).name;
}

Result<DecodedText> decodeText(std::string_view bytes, std::optional<Charset> charset)
{
    Encoding encoding{charset ? *charset : detectCharset(bytes)};
    const CharsetInfo& info = infoOf(encoding.charset);
    encoding.byteOrderMark = !info.mark.empty() && bytes.starts_with(info.mark);
    if (encoding.byteOrderMark)
        bytes.remove_prefix(info.mark.size());

    const bool asItIs = encoding.charset == Charset::Utf8 && validPrefix(bytes) == bytes.size();
    auto text = asItIs ? std::string(bytes) : convert(bytes, info.iconvName, "UTF-8");
    if (!text)
        return badInput(Message::tr("Line %1 is not valid %2 text.").with(lineAt(bytes, text.error()), info.name));
    if (const auto zero = text->find('\0'); zero != std::string::npos)
        return badInput(Message::tr("This is not a text file: line %1 holds a zero byte.").with(lineAt(*text, zero)));
    return DecodedText{std::move(*text), encoding};
}

Result<std::string> encodeText(std::string_view text, Encoding encoding)
{
    const CharsetInfo& info = infoOf(encoding.charset);
    const auto bytes = convert(text, "UTF-8", info.iconvName);
    if (!bytes) {
        const std::string_view rest = text.substr(bytes.error());
        return badInput(Message::tr("%1 has no character \"%2\", which is on line %3.")
                            .with(info.name, rest.substr(0, characterLength(rest)), lineAt(text, bytes.error())));
    }
    return std::string(encoding.byteOrderMark ? info.mark : "") + *bytes;
}

Result<DecodedText> readTextFile(const fs::path& path, std::uint64_t limit, std::optional<Charset> charset)
{
    CLDECK_TRY(const auto bytes, readFile(path, limit));
    return at(path.string(), decodeText(bytes, charset));
}

Result<> writeTextFile(const fs::path& path, std::string_view text, Encoding encoding)
{
    CLDECK_TRY(const auto bytes, at(path.string(), encodeText(text, encoding)));
    return writeFileAtomically(path, bytes);
}

std::string validUtf8(std::string_view bytes)
{
    std::string result;
    for (auto good = validPrefix(bytes); good < bytes.size(); good = validPrefix(bytes)) {
        result.append(bytes.substr(0, good)).append("\uFFFD");
        bytes.remove_prefix(good + 1);
    }
    return result.append(bytes);
}

std::size_t countCharacters(std::string_view utf8)
{
    const auto startsOne = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(utf8, startsOne));
}

std::string withUnixLineEnds(std::string text)
{
    text = replaced(std::move(text), "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

} // namespace cldeck
