// The preprocessor that the rewriter reads through: C's rules, the users' lines, and what only a driver can answer.
#include "core/preprocessor/preprocessor.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

Result<pp::Preprocessed> preprocessed(const SourceUnit& unit)
{
    return pp::preprocess(unit, {}, {});
}

/// The tokens with a space after each, or else the error.
std::string expansionOf(const SourceUnit& unit)
{
    const auto result = preprocessed(unit);
    std::vector<std::string> words;
    for (const pp::Token& token : result ? result->tokens : std::vector<pp::Token>())
        words.emplace_back(token.text);
    return result ? join(words, " ") : errorOf(result);
}

void checkExpansion(const std::string& rule, const char* source, const char* expansion)
{
    CAPTURE(rule);
    CHECK_EQ(expansionOf({source, {}}), expansion);
}

} // namespace

TEST_CASE("follows the rules of C")
{
    checkExpansion("pasting",
                   "#define G(a, b) a##b\n#define V(a, b) G(a, b)\n#define N 4\nG(x, N) V(x, N) G(, y) G(<, =)",
                   "xN x4 y <=");
    checkExpansion("strings", "#define S(a) #a\nS(p  +\n\"q\\n\")", "\"p + \\\"q\\\\n\\\"\"");
    checkExpansion("recursion", "#define a a b\n#define b a\n#define f(x) x f\na f(f)(1)", "a a f f ( 1 )");
    checkExpansion("a name that comes later", "#define g f\n#define f(x) [x]\ng(1) g + 1", "[ 1 ] f + 1");
    checkExpansion("variadic", "#define P(f, ...) p(f, ##__VA_ARGS__)\nP(1) P(1, (2, 3), 4)",
                   "p ( 1 ) p ( 1 , ( 2 , 3 ) , 4 )");
    checkExpansion("splices and comments", "#define A 1 /*\n*/ + \\\r\n2\nA // \\\nB\n1e+5f '\"' __LINE__",
                   "1 + 2 1e+5f '\"' 6");
    checkExpansion("conditions",
                   "#if -1 < 0u || (0 && 1 / 0)\na\n#elif 'a' == 0x61 ? 2 >> 1 : 0\nb\n#else\n#error no\n#endif", "b");
    checkExpansion("an error", "\n#error not  here", "line 2: #error not here");
    checkExpansion("a missing header", "#include <gone.h>", "line 1: The header <gone.h> was not found.");
}
TEST_CASE("options and headers count")
{
    const SourceUnit unit{"#define Q(x) #x\n#include Q(h.h)\n#include \"h.h\"\nB C",
                          "-DA=2 -D B -DC -UC -cl-mad-enable",
                          {{"h.h", {}, "#pragma once\nA"}}};
    REQUIRE_EQ(expansionOf(unit), "2 1 C");
    REQUIRE_EQ(preprocessed(unit)->options, "-cl-mad-enable");
}

TEST_CASE("the driver is asked and keeps its macros")
{
    SourceUnit unit{"#if VENDOR > 1\nVENDOR FLT_MAX\n#endif", {}};
    REQUIRE_EQ(preprocessed(unit)->questions, std::vector<std::string>{"VENDOR"});
    unit.macros = {{"VENDOR", "(1 + 1)"}};
    REQUIRE_UNARY(preprocessed(unit)->questions.empty());
    REQUIRE_EQ(expansionOf(unit), "VENDOR FLT_MAX");
}

TEST_CASE("a token knows its use and its definition")
{
    const auto result = preprocessed({"#define INNER(p) *p\n#define OUTER INNER(v)\n\nOUTER", {}});
    REQUIRE_OK(result);
    const pp::Token& star = result->tokens.at(0);
    REQUIRE_UNARY(star.at.line == 4 && star.macro == "INNER" && star.inMacro.line == 1);
}

TEST_CASE("a source that explodes is refused")
{
    std::string source = "#define M0 x x\n";
    for (int level = 1; level < 40; ++level)
        source += fmt::format("#define M{0} M{1} M{1}\n", level, level - 1);
    REQUIRE_UNARY(!preprocessed({source + "M39", {}}));
}

} // namespace cldeck::test
