// What a dry run takes for certain, in code as libclang prints it.
#include "core/dry_run/dry_run.h"
#include "core/supervision/helper.h"
#include "tests/support/unit/scripted_trace.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

struct DryKernel {
    DryKernel(Helper& language, const std::string& body)
        : described(
              language
                  .ask(
                      protocol::Describe{
                          {{"int get(global int* p) { return *p; }\nvoid put(global int* p) { *p = 1; }\nvoid clear(int* p) { *p = 0; }\n"
                            "void swap(global int** p, global int* q) { *p = q; }\n"
                            "kernel void k(global int* a, global int* b, int n, int zero) { int i = get_global_id(0);" +
                            body + "}"},
                           {},
                           {},
                           {}},
                          {},
                          {},
                          true},
                      {})
                  .value()),
          program(described.functions)
    {
    }

    [[nodiscard]] const Kernel& kernel() const { return described.kernels.back(); }
    static DryLaunch launch() { return {{4096}, {}, {}, {"", "", bytesOfNumbers({100}), bytesOfNumbers({0})}}; }

    protocol::Described described;
    DryProgram program;
};

} // namespace

TEST_CASE("only certain accesses count")
{
    Helper language = Helper::languageServer();
    // F: read before any write. R: read. W: written.
    for (const auto& [body, certain] : std::initializer_list<std::pair<const char*, const char*>>{
             {"b[i] = a[i];", "FR"},
             {"a[i] += 1;", "FRW"},
             {"a[i] = 1; b[i] = a[i];", "RW"},
             {"if (i < n) b[i] = a[i];", "FR"},
             {"if (zero) b[i] = a[i];", ""},
             {"if (b[i]) b[0] = a[i];", ""},
             {"if (b[i]) return; b[i] = a[i];", ""},
             {"if (b[i]) a[i] = 1; b[i] = a[i];", "R"},
             {"b[i] = zero && a[i];", ""},
             {"b[i] = zero ? a[i] : 1;", ""},
             {"b[i] = b[i] ? a[i] : 1;", ""},
             {"b[i] = sizeof(a[i]);", ""},
             {"for (int j = 0; j < zero; ++j) b[j] = a[j];", ""},
             {"for (int j = 0; j < n; j++) b[j] = a[j];", "FR"},
             {"do { if (!zero) break; a[0] = 1; } while (0);", ""},
             {"for (;;) { if (b[0]) break; a[0] = 1; }", ""},
             {"b[i] = get(a + i);", "FR"},
             {"put(&a[i]); b[i] = a[i];", "RW"},
             {"global int* p = a + i; *p = 1;", "W"},
             {"global int* p = a; p = b; *p = 1;", ""},
             {"global int* p = b[0] ? a : b; *p = 1; b[i] = a[i];", "R"},
             {"global int* p = a; swap(&p, b); *p = 1;", ""},
             {"int m = 1; clear(&m); if (m) a[0] = 1;", ""},
             {"int m = 1; b[m--] = 0; if (m) a[0] = 1;", ""},
             {"{ int zero = 1; } if (zero) a[0] = 1;", ""},
             {"{ float n = 0; if (n) a[0] = 1; }", ""},
             {"if ((uint)(zero - 1) < 5) a[0] = 1;", ""},
             {"if (get_global_id(0) - 9 < 5) a[0] = 1;", ""},
             {"if ((uchar)(n + 156)) a[0] = 1;", ""},
             {"if ((float)1 / 2 == 0) a[0] = 1;", ""},
             {"vstore4(vload4(i, b), i, a);", "W"},
             {"b[i] = ((global int4*)a)[i].y;", ""},
             {"*(global int4*)b = *(global int4*)a;", "FR"},
             {"atomic_inc(a);", "FRW"},
             {"barrier(CLK_GLOBAL_MEM_FENCE); b[i] = a[i];", "R"},
             {"switch (zero) { case 1: a[0] = 1; }", ""},
             {"if (n) goto end; a[0] = 1; end: b[0] = 1;", ""},
             {"if (zero) if (n) b[0] = 1; else a[0] = 1;", ""},
             {"if (zero) b[0] = 1; else if (n) a[0] = 1; else b[1] = 1;", "W"}}) {
        const std::string text = body;
        CAPTURE(text);
        const DryKernel parsed(language, text);
        REQUIRE_UNARY(!parsed.described.hasErrors);
        const ArgumentAccess access = parsed.program.run(parsed.kernel(), DryKernel::launch(), {3}).accesses[0];
        CHECK_EQ(std::string(access.readFirst ? "F" : "") + (access.read ? "R" : "") + (access.written ? "W" : ""),
                 certain);
    }
}
TEST_CASE("padding is what a guard turns away")
{
    Helper language = Helper::languageServer();
    const auto active = [&language](const std::string& body) {
        const DryKernel parsed(language, body);
        return parsed.program.activeSize(parsed.kernel(), DryKernel::launch());
    };
    CHECK_EQ(active("if (i >= n) return; a[i] = 1;"), Sizes{100});
    CHECK_EQ(active("const bool inside = i > 1 && i * 2 < n; if (inside) a[i] = 1;"), Sizes{50});
    CHECK_EQ(active("for (int j = i; j < n; j += get_global_size(0)) a[j] = 1;"), Sizes{100});
    CHECK_EQ(active("if (i % 1000 != 0) return; a[i] = 1;"), Sizes{4096});
    CHECK_EQ(active("if (i >= b[0]) return; a[i] = 1;"), Sizes{4096});
    CHECK_EQ(active("local int l[4096]; l[i] = i; barrier(CLK_LOCAL_MEM_FENCE); if (i < n) a[i] = l[4095 - i];"),
             Sizes{4096});
    CHECK_EQ(active("local int sum; atomic_add(&sum, b[i]); if (i == 0) a[0] = sum;"), Sizes{4096});
}

} // namespace cldeck::test
