// Kernels in the strings of C, C++ and Python files.
#include "core/compiler/embedded_source.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("strings are found")
{
    const std::string k = "kernel void k(){}";
    const std::initializer_list<std::array<std::string, 4>> cases = {
        {"raw", "a.cpp", "auto s = R\"CL(\nkernel void k(){}\n)CL\";", k},
        {"adjacent", "a.c", "char* s = \"kernel void\"\n  \" k(){}\\n\";", k},
        {"an array of lines", "a.c", "char* s[] = {\"kernel void\\n\",\n\"k(){}\"};", k},
        {"appended", "a.cpp", "s = \"kernel void \";\ns += \"k(){}\";", k},
        {"continued", "a.c", "char* s = \"kernel void \\\nk(){}\";", k},
        {"after a quote as a character", "a.c", "c = '\"'; s = \"kernel void k(){}\";", k},
        {"escapes", "a.c", "s = \"kernel void k(){ printf(\\\"a\\\\n\\\"); }\";",
         "kernel void k(){ printf(\"a\\n\"); }"},
        {"nothing but a string", "a.opencl", "// note\nR\"(\n#define A 1\n)\"\n", "#define A 1"},
        {"nothing but an empty string", "a.cl", "\"\"", ""},
        {"triple quotes", "a.py", "p = Program(c, \"\"\"\n  kernel void k(){}\n\"\"\").build()", k},
        {"an f-string", "a.py", "s = f'''kernel void k(){{ int a = {N}; }}'''", "kernel void k(){ int a = N ; }"},
        {"percent", "a.py", "s = 'kernel void k(){ a = 1 %% %(N)d; }' % v", "kernel void k(){ a = 1 % N ; }"},
        {"a template for later", "a.py", "t = 'kernel void k(){ f(\"%%d\", %(N)d); }'",
         "kernel void k(){ f(\"%d\", N ); }"},
        {"a joined list", "a.py", "s = '\\n'.join(['kernel void k() // a',\n'{}'])", "kernel void k() // a {}"},
        {"two", "a.py", "a = 'kernel void a(){}'\nb = 'kernel void b(){}'", "kernel void a(){}|kernel void b(){}"},
        {"a message", "a.c", "puts(\"the kernel has failed\");", ""},
        {"a stray brace", "a.py", "s = 'kernel void k(){} f(x) }'", "kernel void k(){} f(x) }"},
        {"a comment", "a.py", "# 'kernel void k(){}'\n", ""},
        {"OpenCL C", "a.cl", "kernel void a(){ printf(\"kernel void b(){}\"); }", ""}};
    for (const auto& [name, file, text, expected] : cases) {
        std::vector<std::string> found;
        for (const EmbeddedSource& source : findEmbeddedSources(file, text))
            found.push_back(join(words(replaced(source.text, "\\\n", "")), " "));
        CHECK_EQ(join(found, "|"), expected);
    }
}

TEST_CASE("code keeps its lines and columns")
{
    const std::string host = "// é\nconst char* s =\n    \"kernel void k()\\n\"\n    \"{ int a; }\\n\";\n";
    const EmbeddedSource source = findEmbeddedSources("a.c", host).at(0);
    REQUIRE_EQ(source.text, "\n\n     kernel void k()\n     { int a; }\n");
    REQUIRE_UNARY(source.hostLines.empty());
    REQUIRE_EQ(source.functions.at(0).firstLine, 3);
}

TEST_CASE("several lines may share one of the host")
{
    const EmbeddedSource source = findEmbeddedSources("a.py", "\ns = '#define A 1\\nkernel void k(){}'").at(0);
    REQUIRE_EQ(source.hostLines, (std::vector{1, 2, 2}));
    REQUIRE_EQ(source.functions.at(0).firstLine, 2);
}

TEST_CASE("a string that the host changes is marked")
{
    const auto isPart = [](const char* file, const std::string& before, const std::string& after) {
        return findEmbeddedSources(file, before + "\"kernel void k(){}\"" + after).at(0).isPart;
    };
    REQUIRE_UNARY(isPart("a.py", "s = ", ".replace('a', 'b')"));
    REQUIRE_UNARY(isPart("a.py", "s = ", " + more"));
    REQUIRE_UNARY(isPart("a.py", "s = prelude + ", ""));
    REQUIRE_UNARY(isPart("a.py", "s = ''\nif fast:\n    s += ", ""));
    REQUIRE_UNARY(isPart("a.c", "s = ", "\n#ifdef A\n\"a\"\n#endif\n;"));
    REQUIRE_UNARY(!isPart("a.py", "s = ", "\nn = 1 + 2"));
    REQUIRE_UNARY(!isPart("a.c", "s = ", ";\n#endif"));
}

TEST_CASE("one of several is chosen")
{
    const auto sources = findEmbeddedSources("a.py", "a = 'kernel void a(){}'\n\nb = 'kernel void b(){}'");
    REQUIRE_EQ(chooseEmbeddedSource(sources, 0, "b").value(), 1U);
    REQUIRE_EQ(chooseEmbeddedSource(sources, 1, "b").value(), 0U);
    REQUIRE_ERROR(chooseEmbeddedSource(sources, 0, ""), "2, at line 3: b");
    REQUIRE_ERROR(chooseEmbeddedSource(sources, 3, ""), "1, at line 1: a");
}

TEST_CASE("a file that is cut anywhere is read")
{
    const std::string whole = "x = u8R\"d(kernel void a(){})d\" f'''{{a}} {b}''' \"\\\\\\n\" % '\\'' /* \" */ R\"";
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        for (const char* file : {"a.py", "a.cpp"}) {
            const std::string bytes = embeddedBytesOf(file, std::string_view(whole).substr(0, size));
            REQUIRE_UNARY(bytes.empty() || bytes.size() == size);
            REQUIRE_UNARY(findEmbeddedSources(file, std::string_view(whole).substr(0, size)).size() <= 1);
        }
    }
}

} // namespace cldeck::test
