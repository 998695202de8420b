// Each compiler's log, mapped back to a program of two sources and a header.
#include "core/compiler/build_log.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

Bundle sampleBundle()
{
    const Overlay texts = {{rooted("/p/a.cl"), "#include \"my header.h\"\nint f(void);"},
                           {rooted("/p/b.cl"), "int g;\n/* 表 */ int h() { u(); }\n"},
                           {rooted("/p/my header.h"), "\n#define M x\n"}};
    return makeBundle({{rooted("/p/a.cl"), rooted("/p/b.cl")}}, "", rooted("/p"), texts).value();
}

std::string summary(const std::vector<Diagnostic>& diagnostics)
{
    std::vector<std::string> parts;
    parts.reserve(diagnostics.size());
    for (const auto& [severity, place, message, notes, origins, hasFix] : diagnostics)
        parts.push_back(fmt::format("{}:{}:{} {} {}{}", fs::path(place.file).filename().native(), place.line,
                                    place.column, severityName(severity), message.render(),
                                    notes.empty() ? "" : " {" + summary(notes) + "}"));
    return join(parts, " | ");
}

} // namespace

TEST_CASE("each compiler's log is parsed")
{
    const Bundle bundle = sampleBundle();
    const auto row = [&bundle](const std::string& name, const std::string& log, const std::string& expected) {
        CAPTURE(name);
        CHECK_EQ(summary(parseBuildLogs({replaced(log, "HEADER", bundle.program.headers.at(0).name)}, bundle)),
                 expected);
    };
    for (const char* name : {"input.cl", "1", "<kernel>", "", "/tmp/comgr-1a/input/CompileSource", "<program source>",
                             "<source>", "BC-src-code", "C:\\t\\x.cl"})
        row(name, std::string(name) + ":3:5: error: bad: very\n", "b.cl:1:5 error bad: very");
    row("PoCL",
        "error: /c ache/tempfile_ab12cd.cl:2:5: bad\nwarning: ./HEADER:2:9: odd\nwarning: ./HEADER:2:9: odd\nDevice x failed to build the program\n",
        "a.cl:2:5 error bad | my header.h:2:9 warning odd");
    row("PoCL macro", "error: t.cl:3:1 <Spelling=./HEADER:2:11>: bad\n",
        "b.cl:1:1 error bad {my header.h:2:11 note expanded from this macro}");
    row("PoCL linker", "Error(s) while linking: \nCannot find symbol u in kernel library\n",
        "b.cl:2:19 error Cannot find symbol u in kernel library");
    row("Mesa header",
        "In file included from input.cl:1:\n./HEADER:2:11: error: bad\ninput.cl:2:5: note: see\nError executing LLVM compilation action.\n",
        "my header.h:2:11 error bad {a.cl:2:5 note see}");
    row("Mesa linker", "(file=input,line=0,column=0,index=0): Unresolved external reference to \"u\".\n",
        "b.cl:2:19 error Unresolved external reference to \"u\".");
    row("Oclgrind excerpt", "input.cl:1:10: fatal error: gone\nerror: x = 1;\n   ^~~\n1 error generated.\n",
        "a.cl:1:10 error gone");
    row("columns in characters", "input.cl:4:15: warning: w\r\n", "b.cl:2:13 warning w");
    row("past the end", "input.cl:5:1: error: expected '}'\n", "b.cl:2:25 error expected '}'");
    row("Intel chatter", "Compilation started\nKernel \"k\" was successfully vectorized (8)\nDone.\n", "");
    row("NVIDIA chatter",
        "<kernel>(2): Warning: Function k is a kernel, so overriding noinline attribute. The function may be inlined when called.\nptxas info    : Used 10 registers\n",
        "");
    row("NVIDIA ptxas", "ptxas error   : too much shared data\nptxas fatal   : Unresolved extern function 'u'\n",
        "a.cl:0:0 error too much shared data | b.cl:2:19 error Unresolved extern function 'u'");
    row("NVIDIA line", "<kernel>(3): Error: bad\n", "b.cl:1:0 error bad");
    row("old AMD",
        "\"OCL1.cl\", line 3: error: identifier \"x\" is\n          undefined here\n      int g;\n      ^\n\n\"HEADER\", line 2: warning: odd\n",
        "b.cl:1:0 error identifier \"x\" is undefined here | my header.h:2:0 warning odd");
    row("an option", "error: unknown argument: '-bogus'\n", "a.cl:0:0 error unknown argument: '-bogus'");
}

TEST_CASE("only real includes are bundled")
{
    const Overlay texts = {
        {rooted("/p/a.cl"),
         "// #include \"x.h\"\n/*\n#include \"x.h\"\n*/ char* s = \"/*\";\n  #  include <y.h> // y\n#include \"gone.h\"\n"},
        {rooted("/p/x.h"), ""},
        {rooted("/p/in c/y.h"), "#include \"y.h\"\n#include \"../z.h\"\n"},
        {rooted("/p/z.h"), ""}};
    const auto bundle = makeBundle({{rooted("/p/a.cl")}}, "-I 'in c' -DX=\"a b\"", rooted("/p"), texts);
    REQUIRE_OK(bundle);
    REQUIRE_EQ(bundle->program.headers.size(), 2U);
    REQUIRE_EQ(bundle->files.at(2).path, rooted("/p/z.h"));
    REQUIRE_EQ(bundle->program.options, "-DX=\"a b\"");
    REQUIRE_CONTAINS(bundle->program.units.at(0), "#include \"gone.h\"");
    REQUIRE_ERROR(parseOptions("-DX -I"), "-I needs a value");
    REQUIRE_ERROR(parseOptions("-I \"a"), "not closed");
}

} // namespace cldeck::test
