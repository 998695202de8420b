// Differences of lines, against seeded texts.
#include "core/base/strings.h"
#include "core/compiler/line_diff.h"
#include "tests/core/compiler/random_lines.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("long and unrelated texts still give valid steps")
{
    std::mt19937_64 random(1);
    const std::string first = randomLines(random, 20'000);
    const std::string second = randomLines(random, 15'000);
    const auto before = split(first, '\n');
    const auto after = split(second, '\n');
    std::size_t from = 0;
    std::size_t to = 0;
    for (const LineEdit edit : diffLines(before, after)) {
        REQUIRE_UNARY(edit != LineEdit::Keep || before.at(from) == after.at(to));
        from += edit != LineEdit::Add ? 1 : 0;
        to += edit != LineEdit::Remove ? 1 : 0;
    }
    REQUIRE_EQ(std::pair(from, to), std::pair(before.size(), after.size()));
}

} // namespace cldeck::test
