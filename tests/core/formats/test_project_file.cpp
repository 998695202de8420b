// The .cldeck format: what it keeps, and what it says about a broken file.
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/field_text.h"
#include "core/project/project_store.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

constexpr const char* everyKey = R"x({
  "format": 1,
  "sources": ["a.cl", "日本/b.cl"],
  "link": ["c.cl"],
  "options": "-I inc -DN=${N}",
  "parameters": {"N": 8, "A": 0.1, "M": "2 * N"},
  "variables": {
    "z": {"type": "float", "count": "N", "fill": "random", "seed": 18446744073709551615},
    "y": {"type": "float", "file": "y.npy", "expect": {"file": "want.npy", "ulp": 2, "abs": 1e-06, "rel": 0.5}},
    "n": {"type": "long", "values": [-9223372036854775808, 9007199254740993], "expect": {"values": ["nan", "-inf"]}},
    "g": {"type": "float", "shape": ["N", 2], "fill": "i % 3", "expect": {"expression": "z[i]"}}
  },
  "launches": [
    {"kernel": "k", "global": ["round_up(N, 64)"], "local": [64], "offset": [1], "args": [2.5, "z", null, {"local": 256}, {"value": "N"}, {"value": {"p": [1, 2.0], "m": "A"}}]}
  ],
  "tune": {"local": "auto", "defines": {"UNROLL": [1, 2, 4]}, "where": ["UNROLL * local_x <= 512"]}
}
)x";

} // namespace

TEST_CASE("writes back what it read")
{
    const auto project = parseProject(everyKey);
    REQUIRE_OK(project);
    REQUIRE_EQ(formatProject(*project), everyKey);
}

TEST_CASE("keeps the keys on text and scratch")
{
    const std::string text = R"({
  "$schema": "cldeck.schema.json",
  "format": 1,
  "sources": ["k.cl"],
  "encoding": "CP932",
  "variables": {
    "x": {"type": "int", "file": "x.csv", "header": true, "expect": {"file": "y.csv", "header": false}}
  },
  "tune": {"scratch": ["x"]}
}
)";
    const Project project = parseProject(text).value();
    REQUIRE_EQ(formatProject(project), text);
    for (const Contents& contents :
         {project.variables[0].contents, project.variables[0].expect.value_or(Expectation()).contents})
        REQUIRE_UNARY(parseContents(formatContents(contents)) == contents);
    const auto with = [&text](const char* from, const char* to) { return parseProject(replaced(text, from, to)); };
    REQUIRE_ERROR(with("[\"x\"]", "[\"z\"]"), "tune.scratch[0]: The name \"z\" is unknown");
    REQUIRE_ERROR(with("\"file\": \"x.csv\"", "\"fill\": 1"), "variables.x.header: Only a CSV file");
    REQUIRE_ERROR(with("k.cl", "\xE9.cl"), "JSON must be saved as UTF-8");
}

TEST_CASE("the examples are in the written form")
{
    int examples = 0;
    for (const fs::path& file : filesIn(sourceFile("resources/examples"))) {
        if (file.extension() != ".cldeck")
            continue;
        const std::string text = readFile(file, 1U << 20U).value();
        REQUIRE_EQ(formatProject(parseProject(text).value()), text);
        ++examples;
    }
    REQUIRE_UNARY(examples >= 4);
}

TEST_CASE("names the place and the cause")
{
    const auto with = [](const char* from, const std::string& to) {
        return parseProject(replaced(everyKey, from, to));
    };
    REQUIRE_ERROR(with("[\"c.cl\"]", "[\"c.cl\",]"), "line 4, column 19: a comma stands before");
    REQUIRE_ERROR(with("\"link\":", "\"link\""), "line 4");
    REQUIRE_ERROR(with("\"global\"", "\"globl\""),
                  "launches[0]: The key \"globl\" is unknown. Did you mean \"global\"?");
    REQUIRE_ERROR(with("\"format\": 1", "\"format\": 2, \"novel\": 0"), "has format 2");
    REQUIRE_ERROR(with("\"format\": 1,", ""), "\"format\" is missing");
    REQUIRE_ERROR(with("\"ulp\": 2", "\"ulp\": -2"), "variables.y.expect.ulp: Expected a whole number");
    REQUIRE_ERROR(with("\"-inf\"", "true"), "variables.n.expect.values[1]: Expected a number, but found true");
    REQUIRE_ERROR(with("\"file\": \"y.npy\"", "\"file\": \"y.npy\", \"fill\": \"zero\""),
                  "variables.y: Give only one of");
    REQUIRE_ERROR(with("\"g\":", "\"z\":"), "\"z\" appears twice");
    REQUIRE_ERROR(with("[64]", "[1, 1, 1, 1]"), "launches[0].local: Give one, two or three");
    REQUIRE_ERROR(with("null", "[1]"), "launches[0].args[2]: An argument is");
    REQUIRE_ERROR(with("null", std::string(100000, '[')), "64 levels");
    REQUIRE_ERROR(parseProject(""), "ends too early");
    REQUIRE_ERROR(parseProject("[]"), "Expected an object");
}

TEST_CASE("saving elsewhere keeps the paths")
{
    const Folder folder;
    folder.write("other place/keep", "");
    const auto project = openProject(folder.write("my work/p.cldeck", std::string("\xEF\xBB\xBF") + everyKey));
    REQUIRE_OK(project);
    REQUIRE_OK(saveProject(*project, folder.path("other place/q.cldeck")));
    const Project moved = openProject(folder.path("other place/q.cldeck")).value();
    REQUIRE_EQ(moved.sources.at(1), "../my work/日本/b.cl");
    REQUIRE_EQ(moved.variables.at(1).contents.text, "../my work/y.npy");
    REQUIRE_EQ(moved.options, "-DN=${N} -I \"../my work/inc\"");
}

} // namespace cldeck::test
