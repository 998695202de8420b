#include "core/base/charset_score.h"

namespace cldeck {
namespace {

bool within(wchar_t c, wchar_t first, wchar_t last)
{
    return c >= first && c <= last;
}

bool among(wchar_t c, std::wstring_view characters)
{
    return characters.find(c) != std::wstring_view::npos;
}

bool isAsciiLetter(wchar_t c)
{
    return within(c, L'a', L'z') || within(c, L'A', L'Z');
}

bool isAccented(wchar_t c)
{
    return within(c, L'À', L'ÿ') && !among(c, L"×÷");
}

bool isCyrillic(wchar_t c)
{
    return within(c, L'А', L'я') || among(c, L"ЁёІіЇїЄє");
}

bool isKanaOrFullWidth(wchar_t c)
{
    return within(c, 0x3000, 0x30FF) || within(c, 0xFF01, 0xFF5E);
}

bool isKanji(wchar_t c)
{
    return within(c, 0x4E00, 0x9FFF);
}

long scoreOf(wchar_t before, wchar_t c, wchar_t after)
{
    const auto beside = [=](bool (*test)(wchar_t)) { return test(before) || test(after); };
    if (isKanaOrFullWidth(c))
        return 10;
    // A kanji stands for two bytes, so it must beat two symbols and lose to two Cyrillic letters. Inside a Latin
    // word it is an accent or an apostrophe that took the next letter with it.
    if (isKanji(c)) {
        if (beside(isKanaOrFullWidth))
            return 8;
        return beside(isAsciiLetter) && !beside(isKanji) ? 0 : 5;
    }
    if (isCyrillic(c)) {
        if (beside(isCyrillic))
            return within(before, L'а', L'я') && within(c, L'А', L'Я') ? 0 : 4;
        if (beside(isAsciiLetter))
            return -4;
        return among(c, L"вик") ? 2 : 1; // Words of one letter.
    }
    if (isAccented(c)) {
        if (beside(isAsciiLetter))
            return 6;
        return beside(isAccented) ? -2 : 1;
    }
    return among(c, L"¿¡°µ±²³·×÷«»“”‘’–—…€©®№ºª\u00A0") ? 2 : -2;
}

} // namespace

long plausibility(std::wstring_view text)
{
    long score = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] >= 0x80)
            score += scoreOf(at > 0 ? text[at - 1] : L' ', text[at], at + 1 < text.size() ? text[at + 1] : L' ');
    }
    return score;
}

} // namespace cldeck
