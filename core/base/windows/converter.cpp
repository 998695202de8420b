// Converts by Windows' code pages, under iconv's names for them.
#include "core/base/converter.h"

#include "core/base/strings.h"
#include "core/base/windows/win32.h"

#include <array>
#include <map>

namespace cldeck {
namespace {

// Windows has numbers for these, but does not convert them.
constexpr UINT utf16Little = 1200;
constexpr UINT utf16Big = 1201;
constexpr UINT utf32Little = 12000;
constexpr UINT utf32Big = 12001;

struct CodePages {
    UINT from;
    UINT to;
};

std::size_t unitSizeOf(UINT page)
{
    return page == utf16Little || page == utf16Big ? 2 : page == utf32Little || page == utf32Big ? 4 : 0;
}

std::optional<UINT> codePageNamed(const std::string& name)
{
    static const std::map<std::string, UINT> named = {
        {"utf8", CP_UTF8},     {"utf16le", utf16Little}, {"utf16be", utf16Big}, {"utf32le", utf32Little},
        {"utf32be", utf32Big}, {"ascii", 20127},         {"latin1", 28591},     {"gbk", 936},
        {"gb2312", 936},       {"gb18030", 54936},       {"big5", 950},         {"eucjp", 20932},
        {"euckr", 949},        {"koi8r", 20866},         {"koi8u", 21866}};
    const std::string plain = replaced(replaced(lowercase(name), "-", ""), "_", "");
    if (named.contains(plain))
        return named.at(plain);
    for (const auto& [prefix, first] :
         {std::pair<std::string_view, UINT>{"cp", 0}, {"windows", 0}, {"ibm", 0}, {"iso8859", 28590}}) {
        const UINT number = plain.starts_with(prefix) ? parseWhole<UINT>(plain.substr(prefix.size())).value_or(0) : 0;
        if (number > 0 && ::IsValidCodePage(first + number) != 0)
            return first + number;
    }
    return std::nullopt;
}

/// The first character as UTF-16, and its length in the input. Nothing if the input does not start with one.
std::pair<std::wstring, std::size_t> decodeOne(UINT page, std::string_view input)
{
    const std::size_t unit = unitSizeOf(page);
    std::wstring wide(2, L'\0');
    for (std::size_t length = 1; unit == 0 && length <= std::min<std::size_t>(input.size(), 4); ++length) {
        if (const int count = ::MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, input.data(), static_cast<int>(length),
                                                    wide.data(), 2))
            return {wide.substr(0, static_cast<std::size_t>(count)), length};
    }
    const auto unitAt = [&](std::size_t index) {
        char32_t value = 0;
        for (std::size_t byte = 0; byte < unit && (index + 1) * unit <= input.size(); ++byte)
            value = (value << 8U) |
                    static_cast<unsigned char>(input[(index * unit) + (page % 2 == 1 ? byte : unit - 1 - byte)]);
        return value;
    };
    const char32_t code = unitAt(0);
    if (unit == 2 && IS_SURROGATE_PAIR(code, unitAt(1)))
        return {{static_cast<wchar_t>(code), static_cast<wchar_t>(unitAt(1))}, 4};
    if (unit == 0 || input.size() < unit || code > 0x10FFFF || code >> 11U == 0x1B)
        return {};
    if (code < 0x10000)
        return {{static_cast<wchar_t>(code)}, unit};
    return {{static_cast<wchar_t>(0xD7C0 + (code >> 10U)), static_cast<wchar_t>(0xDC00 + (code & 0x3FFU))}, unit};
}

/// False if the code page has no such character.
bool encodeOne(UINT page, const std::wstring& wide, std::string& output)
{
    if (const std::size_t unit = unitSizeOf(page)) {
        const bool joinsPair = unit == 4 && wide.size() == 2;
        for (const char32_t half : std::wstring_view(wide).substr(joinsPair ? 1 : 0)) {
            const char32_t code = joinsPair ? ((wide[0] - 0xD7C0U) << 10U) + (half & 0x3FFU) : half;
            for (std::size_t byte = 0; byte < unit; ++byte)
                output += static_cast<char>(code >> (8 * (page % 2 == 1 ? unit - 1 - byte : byte)));
        }
        return true;
    }
    const bool hasAll = page == CP_UTF8 || page == 54936;
    std::array<char, 8> bytes = {};
    BOOL isReplaced = FALSE;
    const int count =
        ::WideCharToMultiByte(page, hasAll ? 0 : WC_NO_BEST_FIT_CHARS, wide.data(), static_cast<int>(wide.size()),
                              bytes.data(), bytes.size(), nullptr, hasAll ? nullptr : &isReplaced);
    output.append(bytes.data(), static_cast<std::size_t>(count));
    return count > 0 && isReplaced == FALSE;
}

} // namespace

Converter::Converter(const std::string& from, const std::string& to)
    : m_handle(nullptr, [](void* pages) { return delete static_cast<CodePages*>(pages), 0; })
{
    const auto first = codePageNamed(from);
    const auto second = codePageNamed(to);
    if (first && second)
        m_handle.reset(new CodePages{*first, *second});
}

/// One character at a time, since Windows does not tell where a conversion has failed.
tl::expected<std::string, std::size_t> Converter::convert(std::string_view input)
{
    if (!isOpen())
        return tl::unexpected<std::size_t>(0);
    const auto [from, to] = *static_cast<const CodePages*>(m_handle.get());
    std::string output;
    for (std::size_t at = 0; at < input.size();) {
        const auto [wide, length] = decodeOne(from, input.substr(at));
        if (length == 0 || !encodeOne(to, wide, output))
            return tl::unexpected(at);
        at += length;
    }
    return output;
}

} // namespace cldeck
