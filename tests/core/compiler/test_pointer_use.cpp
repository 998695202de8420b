// What libclang finds that a kernel does with a pointer.
#include "core/base/lookup.h"
#include "core/supervision/helper.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

Parameter firstParameterIn(Helper& language, const std::string& parameter, const std::string& body)
{
    const std::string source = "typedef global float* Floats;\ntypedef struct { global uchar* p; } Box;\n"
                               "void put(global void* p);\nFloats next(global uchar* p) { return (Floats)p + 1; }\n"
                               "kernel void k(" +
                               parameter + ", global uchar* b, int i) {" + body +
                               "}\n"
                               "void put(global void* p) { *(global float*)p = 1; }";
    const auto described = language.ask(protocol::Describe{{{source}, {}, {}, {}}, {}, {}, true}, {}).value();
    REQUIRE_FALSE(described.hasErrors);
    return findNamed(described.kernels, "k")->parameters.front();
}

} // namespace

TEST_CASE("bytes hold the one type of number as which they are accessed")
{
    Helper language = Helper::languageServer();
    const auto typeIn = [&language](const char* body) {
        return firstParameterIn(language, "global uchar* a", body).contentLayout().value_or(Layout()).name;
    };
    for (const char* body : {"*(global float*)(a + i) = 1;", "Floats p; p = (Floats)&a[i]; p[1] = b[0];", "put(a);",
                             "*next(a) = sizeof *a;", "vstore4((float4)1, 0, (Floats)a); ((global float2*)a)->y = 1;",
                             "for (; a < b && a; a += 4, b++) *(Floats)a = 1;",
                             "global int* unused = (global int*)a; *(Floats)(i ? a : b) = 1;"}) {
        CAPTURE(body);
        CHECK_EQ(typeIn(body), "float");
    }
    for (const char* body :
         {"a[0] = *(Floats)b;", "*(Floats)a = *a;", "*(Floats)a = *(global int*)a;", "*(global float3*)a = 1;",
          "Box box = {a}; *(Floats)a = *box.p;", "Box box; box.p = a; *(Floats)a = *box.p;",
          "global uchar** p = &a; *(Floats)a = **p;", "*(Floats)a = *(global uchar*)(size_t)a;"}) {
        CAPTURE(body);
        CHECK_EQ(typeIn(body), "uchar");
    }
    CHECK_EQ(firstParameterIn(language, "global void* a", "put(a);").contentLayout(), builtinLayout("float"));
    CHECK_EQ(firstParameterIn(language, "global int* a", "put(a);").contentLayout(), builtinLayout("int"));
}

TEST_CASE("a const pointer may be written through, and an exchange marks only its own memory")
{
    Helper language = Helper::languageServer();
    const auto useIn = [&language](const char* body) {
        return firstParameterIn(language, "global const int* a", body).use;
    };
    CHECK_FALSE(useIn("*b = a[i] + *(global const char*)a + vload2(0, a).x;").mayWrite);
    CHECK_UNARY(useIn("*(Floats)a = 1;").mayWrite);
    CHECK_UNARY(useIn("global int* p = a; ++p[i];").mayWrite);
    CHECK_UNARY(useIn("put(a);").mayWrite);
    CHECK_UNARY(useIn("atomic_cmpxchg((volatile global int*)&a[i], 0, 1);").isExchanged);
    CHECK_FALSE(useIn("atomic_xchg((volatile global int*)b, a[i]);").isExchanged);
}

} // namespace cldeck::test
