// The projects that come out of scripted traces.
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/formats/project_file.h"
#include "core/project/field_text.h"
#include "core/trace/extraction/extraction.h"
#include "tests/support/unit/scripted_trace.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

/// An application that adds a number to each of four ints.
struct Adding : ScriptedTrace {
    static constexpr const char* source =
        "kernel void add(global int* data, int by) { data[get_global_id(0)] += by; }\n";
    const Handle queue = addQueue();
    const Handle kernel = addKernel(source, "add", {{"data", "int*"}, {"by", "int"}});

    void add(Handle buffer, int by, const std::array<int, 4>& before)
    {
        setBuffer(kernel, 0, buffer);
        setValue(kernel, 1, bytesOfNumbers({by}));
        launch(queue, kernel, before.size());
        const auto [a, b, c, d] = before;
        snapshot(buffer, bytesOfNumbers({a, b, c, d}), false);
        snapshot(buffer, bytesOfNumbers({a + by, b + by, c + by, d + by}), true);
    }

    Result<Project> extract(std::string_view launches)
    {
        CLDECK_TRY(const auto extraction,
                   cldeck::extract(finish(), ExtractionOptions::parse(launches).value(), folder() / "p", {}));
        return openProject(extraction.project);
    }
};

/// Whether the contents are a file that ends in these numbers, whatever header its format has.
bool holds(const Project& project, const Contents& contents, std::initializer_list<int> numbers)
{
    return contents.kind == Contents::Kind::File &&
           readFile(project.resolve(contents.text), mebibyte).value_or("").ends_with(bytesOfNumbers(numbers));
}

} // namespace

TEST_CASE("a launch keeps its source options arguments and data")
{
    Adding script;
    const auto buffer = script.addBuffer(16);
    script.add(buffer, 5, {1, 2, 3, 4});
    script.add(buffer, 7, {6, 7, 8, 9});
    const auto project = script.extract("1");
    REQUIRE_OK(project);
    REQUIRE_EQ(readFile(project->resolve(project->sources.at(0)), mebibyte).value(), Adding::source);
    REQUIRE_CONTAINS(project->options, "-DSCRIPTED");
    REQUIRE_EQ(project->steps.size(), 1U);
    const Launch& launch = project->launches().at(0);
    REQUIRE_EQ(launch.global, Extent{"4"});
    REQUIRE_EQ(formatValue(launch.arguments.at(1).value), "7");
    const Variable& data = project->variables.at(0);
    REQUIRE_EQ(launch.arguments.at(0).text, data.name);
    REQUIRE_EQ(data.type, "int");
    REQUIRE_UNARY(holds(*project, data.contents, {6, 7, 8, 9}));
    REQUIRE_UNARY(holds(*project, data.expect.value_or(Expectation()).contents, {13, 14, 15, 16}));
}

TEST_CASE("a range starts from the first contents and expects the last")
{
    Adding script;
    const auto buffer = script.addBuffer(16);
    script.add(buffer, 5, {1, 2, 3, 4});
    script.add(buffer, 7, {6, 7, 8, 9});
    const auto project = script.extract("0-1");
    REQUIRE_OK(project);
    REQUIRE_EQ(project->steps.size(), 2U);
    REQUIRE_EQ(project->variables.size(), 1U);
    REQUIRE_UNARY(holds(*project, project->variables[0].contents, {1, 2, 3, 4}));
    REQUIRE_UNARY(holds(*project, project->variables[0].expect.value_or(Expectation()).contents, {13, 14, 15, 16}));
}

TEST_CASE("a write between launches becomes a copy")
{
    Adding script;
    const auto buffer = script.addBuffer(16);
    script.add(buffer, 5, {1, 2, 3, 4});
    script.write(script.queue, buffer, 16, true);
    script.snapshot(buffer, bytesOfNumbers({40, 30, 20, 10}), true);
    script.write(script.queue, script.addBuffer(16), 16, true); // No launch uses this one.
    script.add(buffer, 1, {40, 30, 20, 10});
    const auto project = script.extract("0-1");
    REQUIRE_OK(project);
    REQUIRE_EQ(project->steps.size(), 3U);
    const auto& copy = std::get<CopyStep>(project->steps[1]);
    REQUIRE_EQ(copy.destination, project->launches().at(0).get().arguments.at(0).text);
    REQUIRE_UNARY(holds(*project, findNamed(project->variables, copy.source)->contents, {40, 30, 20, 10}));
}

TEST_CASE("overlapping sub buffers share a parent")
{
    Adding script;
    const auto parent = script.addBuffer(4096);
    script.add(script.addSubBuffer(parent, 1024, 16), 1, {1, 2, 3, 4});
    script.add(script.addSubBuffer(parent, 1032, 16), 1, {4, 5, 6, 7});
    const auto project = script.extract("0-1");
    REQUIRE_OK(project);
    REQUIRE_EQ(std::ranges::count(project->variables, MemoryKind::SubBuffer, &Variable::kind), 2);
    const Variable& owner = *std::ranges::find(project->variables, MemoryKind::Buffer, &Variable::kind);
    REQUIRE_UNARY(holds(*project, owner.contents, {1, 2, 3, 4, 6, 7}));
}

TEST_CASE("without contents nothing is written")
{
    Adding script;
    script.setBuffer(script.kernel, 0, script.addBuffer(16));
    script.setValue(script.kernel, 1, bytesOfNumbers({1}));
    script.launch(script.queue, script.kernel, 4);
    const auto extraction = extract(script.finish(), ExtractionOptions::parse("0").value(), script.folder() / "p", {});
    REQUIRE_OK(extraction);
    REQUIRE_UNARY(extraction->project.empty() && !isFolder(script.folder() / "p"));
}

TEST_CASE("a launch that is not there is refused")
{
    Adding script;
    script.add(script.addBuffer(16), 5, {1, 2, 3, 4});
    REQUIRE_ERROR(script.extract("3"), "the trace has 1");
    REQUIRE_UNARY(!ExtractionOptions::parse("3-1") && !ExtractionOptions::parse("first"));
}

} // namespace cldeck::test
