// Seeded texts for the tests of differences.
#pragma once

#include <array>
#include <random>
#include <string>

namespace cldeck::test {

/// From so few different lines that many are equal. Some end in CRLF, and the last may have no end.
inline std::string randomLines(std::mt19937_64& random, std::uint64_t count)
{
    std::string text;
    for (; count > 0; --count)
        text += std::array{"a;\n", "b;\n", "}\n", "\n", "-- c\n", "d;\r\n"}.at(random() % 6);
    return text + (random() % 3 == 0 ? "end" : "");
}

inline std::string withRandomEdits(std::mt19937_64& random, std::string text)
{
    for (std::uint64_t edits = random() % 4; edits > 0; --edits) {
        const std::size_t at = random() % (text.size() + 1);
        const std::size_t length = random() % 8;
        text.replace(at, length, randomLines(random, random() % 3));
    }
    return text;
}

} // namespace cldeck::test
