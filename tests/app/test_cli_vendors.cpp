// What AMD's and Intel's GPU drivers do otherwise, with a layer that imitates them.
#include "core/api/properties.h"
#include "core/compiler/log_lines.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <elf.h>

namespace cldeck::test {
namespace {

constexpr const char* vendorKernel = "kernel void k(global int* y) { y[get_global_id(0)] = get_global_id(0); }";

void imitate(const char* vendor, const QString& binary = {})
{
    qputenv("OPENCL_LAYERS", Sandbox::program("libvendor_layer.so").toUtf8());
    qputenv("VENDOR", vendor);
    qputenv("BINARY", binary.toUtf8());
}

/// An ELF file for Intel's GPUs, with one section.
QByteArray zebinAround(const QByteArray& contents)
{
    Elf64_Ehdr header = {};
    std::memcpy(static_cast<void*>(header.e_ident), "\177ELF\2", 5);
    header.e_machine = 205;
    header.e_shoff = sizeof header;
    header.e_shnum = 1;
    Elf64_Shdr section = {};
    section.sh_offset = sizeof header + sizeof section;
    section.sh_size = static_cast<Elf64_Xword>(contents.size());
    return QByteArray(reinterpret_cast<const char*>(&header), sizeof header) +
           QByteArray(reinterpret_cast<const char*>(&section), sizeof section) + contents;
}

} // namespace

class CliVendorsTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupMayBeAsLargeAsTheKernelAllows()
    {
        const Sandbox box;
        imitate("amd");
        const QByteArray launch =
            R"("variables": {"y": {"type": "int", "count": 1024}}, "launches": [{"kernel": "k", "global": [1024], "local": [512], "args": ["y"]}])";
        VERIFY_STATUS(box.runProject(vendorKernel, launch), 0);
        VERIFY_STATUS(box.runProject(vendorKernel, launch + R"(, "tune": {"local": [[128], [1024]]})"), 0);
        const CliResult tuned = box.cli({"tune", "p.cldeck", "--exhaustive"});
        VERIFY_STATUS(tuned, 0);
        QVERIFY(tuned.out.simplified().contains(QRegularExpression(R"("local": \[ 1024 \])")));
    }

    void aLinkErrorOfRocmNamesItsSymbol()
    {
        QCOMPARE(parseLogLine("lld: error: undefined hidden symbol: missing").value_or(LogLine()).symbol, "missing");
        QCOMPARE(parseLogLine("ld.lld: error: undefined symbol: other").value_or(LogLine()).symbol, "other");
    }

    void amdsCodeIsDisassembledWithLlvm()
    {
        const Sandbox box;
        box.write("k.cl", vendorKernel);
        box.write("a.cl", "kernel void k(global int* y) { y[0] = 1; }");
        QVERIFY(box.succeeds({}, {"clang-19", "-c", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx906", "-nogpulib", "a.cl",
                                  "-o", "code.o"}));
        imitate("amd", box.path("code.o"));
        VERIFY_CONTAINS(box.cli({"build", "k.cl", "--show", "code"}, false).out, "s_endpgm");
    }

    void intelsBinaryShowsItsSpirvAndAssembly()
    {
        const Sandbox box;
        box.write("k.cl", vendorKernel);
        VERIFY_STATUS(box.cli({"compile", "k.cl", "--to", "spirv", "-o", "k.spv"}), 0);
        imitate("", box.write("zebin", zebinAround(box.read("k.spv"))));
        VERIFY_CONTAINS(box.cli({"build", "k.cl", "--show", "spirv"}, false).out, "OpEntryPoint");
        QFile::setPermissions(
            box.write("tools/ocloc", "#!/bin/sh\n[ $1 = disasm ] && echo 'send.dc0 (8|M0) r1' >$3.text.k.asm\n"),
            QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", box.path("tools").toUtf8() + ":" + qgetenv("PATH"));
        VERIFY_CONTAINS(box.cli({"build", "k.cl", "--show", "code"}, false).out.simplified(), "k: send.dc0 (8|M0) r1");
    }

    void intelsCompilerNeedsNoGpu()
    {
        const Sandbox box(QStringList{});
        box.write("a b.h", "#define TILE (COUNT)\n");
        box.write("k.cl",
                  "#include \"a b.h\"\nkernel void k(global int* y) { local int t[TILE]; t[get_local_id(0)] = 1;\n"
                  "barrier(CLK_LOCAL_MEM_FENCE); y[get_global_id(0)] = t[y[0]]; }\n");
        const QStringList command = {"compile", "k.cl", "--to", "intel", "-o", "k.asm"};
        const CliResult made = box.cli(command + QStringList{"--options", "-DCOUNT=\"4096 + 4096\""});
        VERIFY_STATUS(made, 0);
        QVERIFY(box.read("k.asm").contains("send"));
        QCOMPARE(made["resources"][0]["local_bytes"].toInt(), 32768);
        QCOMPARE(made["occupancies"][0]["architecture"].toString(), "dg2");
        QCOMPARE(made["occupancies"][0]["curve"][0]["groups"].toInt(), 4);
        QCOMPARE(made["occupancies"][0]["curve"][0]["limited_by"].toString(), "local_memory");

        const CliResult failed = box.cli(command);
        VERIFY_STATUS(failed, 1);
        QVERIFY(failed["diagnostics"][0]["file"].toString().endsWith("/k.cl"));
        QCOMPARE(failed["diagnostics"][0]["line"].toInt(), 2);
        QVERIFY(!QFile::exists(box.path("k.asm")));
        VERIFY_CONTAINS(box.cli(command + QStringList{"--arch", "none"}).error(), "does not know the architecture");

        box.write("main.cl", "int f(int);\nkernel void linked(global int* o) { o[0] = f(o[1]); }");
        box.write("f.cl", "int f(int x) { return 2 * x; }");
        box.write("p.cldeck", R"({"format": 1, "sources": ["main.cl"], "link": ["f.cl"]})");
        VERIFY_CONTAINS(box.cli({"compile", "p.cldeck", "--to", "intel", "--listing"}, false).out, "linked:");
    }

    void nvidiasMachineCodeHasItsLines()
    {
        if (QStandardPaths::findExecutable("ptxas").isEmpty() || QStandardPaths::findExecutable("nvdisasm").isEmpty())
            QSKIP("ptxas and nvdisasm are not both on PATH.");
        const Sandbox box(QStringList{});
        box.write("k.cl", "kernel void k(global float* y)\n{\n    y[0] = y[1] * y[2];\n}\n");
        const CliResult listed = box.cli({"compile", "k.cl", "--to", "sass", "--arch", "sm_90", "--listing"}, false);
        VERIFY_CONTAINS(listed.out, QRegularExpression("k.cl:3 .* FMUL "));
        VERIFY_CONTAINS(listed.out, "Occupancy on sm_90 is at best 100%");
        QVERIFY(
            box.cli({"compile", "k.cl", "--to", "ptx", "--arch", "sm_80", "-o", "k.ptx"})["resources"][0]["registers"]
                .toInt() > 0);
    }

    void aVendorsMissingToolIsNamed()
    {
        const Sandbox box(QStringList{});
        box.write("k.cl", vendorKernel);
        qputenv("PATH", box.path().toUtf8());
        VERIFY_CONTAINS(box.cli({"compile", "k.cl", "--to", "sass", "--listing"}).error(), "ptxas from NVIDIA's CUDA");
        VERIFY_CONTAINS(box.cli({"compile", "k.cl", "--to", "intel", "--listing"}).error(), "intel-opencl-icd");
    }

    void openCl31NeedsNoExtensionForItsQueries()
    {
        for (const char* name : {"CL_DEVICE_UUID_KHR", "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
                                 "CL_DEVICE_SPIRV_CAPABILITIES_KHR"})
            QVERIFY(mayAsk(*findPropertySpec(name), 310, {}) && !mayAsk(*findPropertySpec(name), 300, {}));
    }

    void theNewestZenHasACompiler()
    {
        const Sandbox box;
        VERIFY_STATUS(
            box.cli({"compile", box.write("k.cl", vendorKernel), "--to", "asm", "--arch", "znver5", "-o", "k.s"}), 0);
    }
};

CLDECK_SUITE(CliVendorsTest)

} // namespace cldeck::test

#include "test_cli_vendors.moc"
