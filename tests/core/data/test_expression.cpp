// The evaluator of sizes, fills and expectations.
#include "core/data/expression.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

std::vector<Constant> constants()
{
    return {{"N", std::int64_t{1000}}, {"A", 2.5}};
}

} // namespace

TEST_CASE("evaluates integers as c")
{
    const std::initializer_list<std::pair<const char*, std::int64_t>> cases = {
        {"round_up(N, 64)", 1024},
        {"round_up(1024, 64)", 1024},
        {"1 + 2 * 3 - 4 / 3", 6},
        {"1 << 2 + 1", 8},
        {"-7 / 2", -3},
        {"-7 % 4", -3},
        {"min(N, 3) * max(2, -N)", 6},
        {"N > 5 ? 1 : 1 / 0", 1},
        {"0 && 1 / 0", 0},
        {"1 || 1 / 0", 1},
        {"0x10 | 3 & ~1", 18},
        {"!N == 0", 1},
        {"1e3 + 24u", 1024},
        {"9007199254740993 - 1", 9007199254740992},
        {"10 - 3 - 2", 5}};
    for (const auto& [text, value] : cases)
        CHECK_MESSAGE((evaluateInteger(text, constants()) == value), std::string(text));
}

TEST_CASE("names the fault")
{
    const std::initializer_list<std::pair<std::string, const char*>> cases = {
        {"N / 0", "divides by zero"},
        {"1 << 63", "overflows"},
        {"9223372036854775807 + 1", "overflows"},
        {"(-9223372036854775807 - 1) / -1", "overflows"},
        {"n", "Did you mean \"N\"?"},
        {"A", "2.5 is not a 64-bit integer"},
        {"(N", "ends too early"},
        {"N N", "from \"N\" on"},
        {"sqrt(4)", "sqrt() cannot be used"},
        {"i", "unknown"},
        {" ", "value is needed"},
        {std::string(20000, '!') + "1", "64 levels"},
        {std::string(20000, '('), "64 levels"},
        {join(std::vector<std::string>(20001), "1+") + "1", "more terms"}};
    for (const auto& [text, complaint] : cases)
        REQUIRE_ERROR(evaluateInteger(text, constants()), complaint);
}

TEST_CASE("reals see the index and other buffers")
{
    const Layout layout = vectorLayout(Scalar::Float, 3);
    const Bytes bytes = packNumbers(layout, std::vector<Number>{1.0, 2.0, 3.0, 4.0, 5.0, 6.0}).value();
    const std::vector<NamedBuffer> buffers = {{"x", &layout, bytes}};
    std::vector<double> results(4);
    (void)Expression::parse("A * x[i] + i / 2", {constants(), buffers, true})->reals(3, results);
    REQUIRE_EQ(results[0], 11.5);
    REQUIRE_EQ(results[2], 17.5);
    REQUIRE_UNARY(std::isnan(results[3]));
}

TEST_CASE("both evaluators agree on small integers")
{
    forEachSeed([](Draw& draw) {
        const auto pick = [&draw] {
            return draw.oneOf<std::string>({"+", "-", "*", "<", "==", "&", "|", "^", "&&"}) + " ";
        };
        const auto number = [&draw] { return std::to_string(static_cast<std::int16_t>(draw.bits())); };
        const std::string text = join({number(), pick(), number(), pick(), number()}, "");
        REQUIRE_UNARY(static_cast<double>(evaluateInteger(text, {}).value()) == evaluateReal(text, {}).value());
    });
}

} // namespace cldeck::test
