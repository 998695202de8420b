// What becomes of a project's launches when its kernels change.
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/project/field_text.h"
#include "core/project/reconcile.h"
#include "core/run/value_packing.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

/// A project that follows a kernel, which is given as "TYPE NAME, ...".
struct Workshop {
    Project project = Project::forSource("/p/k.cl");
    std::vector<std::string> previous;

    void rebuild(std::string_view signature, const std::string& name = "k")
    {
        Build build;
        build.kernels = {{name, {}}};
        for (const auto declaration : split(signature, ',')) {
            const auto parts = words(declaration);
            Parameter& parameter = build.kernels[0].parameters.emplace_back(Parameter{parts[1], parts[0]});
            parameter.space = parameter.isPointer() ? AddressSpace::Global : AddressSpace::Private;
            parameter.layout = builtinLayout(parameter.elementType());
        }
        const auto guesses = guessLaunches(build, {});
        reconcile(project, build, guesses, std::exchange(previous, {name}));
        provideLaunch(project, guesses.front());
    }

    void type(std::size_t index, const char* text)
    {
        Argument& argument = project.launches().at(0).get().arguments.at(index);
        argument.value = parseValue(text).value();
        argument.guessed = false;
    }

    /// A guess has a question mark.
    [[nodiscard]] std::string arguments() const
    {
        std::vector<std::string> parts;
        for (const Argument& argument : project.launches().at(0).get().arguments)
            parts.push_back(argument.text + formatValue(argument.value) + (argument.guessed ? "?" : ""));
        return join(parts, " ");
    }
};

} // namespace

TEST_CASE("edits follow their parameter")
{
    Workshop shop;
    shop.rebuild("float a, float* x, int n");
    REQUIRE_EQ(shop.arguments(), "2.0? x? N?");
    shop.type(0, "7.5");
    shop.rebuild("int n, float b, float* x, double a");
    REQUIRE_EQ(shop.arguments(), "N? 2.0? x? 7.5");
    shop.rebuild("int n, float b, float* x, double alpha", "renamed");
    REQUIRE_EQ(shop.arguments(), "N? 2.0? x? 7.5");
    REQUIRE_EQ(shop.project.steps.size(), 1U);
    REQUIRE_EQ(shop.project.launches().at(0).get().kernel, "renamed");
}

TEST_CASE("an edit returns with its parameter")
{
    Workshop shop;
    shop.rebuild("float a, float* x");
    shop.type(0, "7.5");
    shop.rebuild("float* x");
    shop.rebuild("float* a, float* x");
    REQUIRE_EQ(shop.arguments(), "a? x?");
    shop.rebuild("float* x, float a");
    REQUIRE_EQ(shop.arguments(), "x? 7.5");
    REQUIRE_EQ(namesOf(shop.project.variables), std::vector<std::string>{"x"});
}

TEST_CASE("an edited variable keeps its contents and follows the type")
{
    Workshop shop;
    shop.rebuild("float* x, float* y");
    shop.project.variables[0] = {
        .name = "x", .type = "float", .count = "3", .contents = parseContents("1, 2, 3").value()};
    shop.rebuild("int2* y, double* x");
    REQUIRE_EQ(shop.arguments(), "y? x?");
    REQUIRE_EQ(shop.project.variables.at(0).type, "double");
    REQUIRE_EQ(formatContents(shop.project.variables.at(0).contents), "[1, 2, 3]");
    REQUIRE_EQ(shop.project.variables.at(1).type, "int2");
}

TEST_CASE("a saved project survives a signature that changed meanwhile")
{
    Workshop shop;
    shop.project.file = "/p/k.cldeck";
    shop.project.variables = {{"y", "float", "4"}};
    shop.project.steps = {
        Launch{"k", {"4"}, {}, {}, {{.value = {.term = "3"}}, {.kind = Argument::Kind::Variable, .text = "y"}}}};
    shop.rebuild("float a, float* x, float* y");
    REQUIRE_EQ(shop.arguments(), "3 x? y");
    REQUIRE_EQ(shop.project.launches().at(0).get().global, Extent{"4"});
}

TEST_CASE("typed values fill structs")
{
    const Layout layout{"S", 16, {{".p.x", Scalar::Short, 0}, {".p.y", Scalar::Short, 2}, {".pp", Scalar::Double, 8}}};
    const std::vector<Constant> constants = {{"N", std::int64_t{5}}};
    const auto pack = [&](const char* text) {
        const auto bytes =
            parseValue(text).and_then([&](const Value& value) { return packValue(value, layout, constants); });
        return bytes ? formatElement(layout, bytes->data()) : errorOf(bytes);
    };
    for (const char* text :
         {"{pp: N / 2, p: [N / 2, min(N, 7)]}", "2, 5, 2.5", "[2, 5], 2.5", "{p: {x: 2, y: 5}, pp: 2.5f}"})
        REQUIRE_EQ(pack(text), "(2, 5, 2.5)");
    REQUIRE_CONTAINS(pack("{p: 1}"), "\"pp\" has no value");
    REQUIRE_CONTAINS(pack("{p: 1, ppp: 1}"), "Did you mean \"pp\"?");
    REQUIRE_CONTAINS(pack("1, 2, 3, 4"), "is 4, but the type needs 3");
    REQUIRE_CONTAINS(pack("{p: 70000, pp: 1}"), "p: 70000 does not fit the type short");
}

} // namespace cldeck::test
