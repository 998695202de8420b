// Option lines, and the output of compilers that the test machine does not have.
#include "core/compiler/binary_pieces.h"
#include "core/compiler/compiler_output.h"
#include "core/compiler/option_set.h"
#include "core/compiler/spirv.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace cldeck::test {

class CompilerOutputTest : public QObject {
    Q_OBJECT
private slots:
    void aPastedCommandLineGivesItsOptions()
    {
        OptionSet set = OptionSet::parse("-DN=${N} -cl-nv-verbose", "-DOFF").value();
        VERIFY_OK(
            set.paste("clang -c -O2 -D 'A=1 + 2' \\\n -I\"my dir\" -cl-std=CL3.0 -cl-mad-enable -DN=${N} k.cl -o k.o"));
        QCOMPARE(set.options(), "-cl-std=CL3.0 -cl-mad-enable -DN=${N} -DA=\"1 + 2\" -I \"my dir\" -cl-nv-verbose");
        QCOMPARE(set.unused(), "-DOFF");
        QCOMPARE(OptionSet::parse(set.options(), set.unused())->options(), set.options());
        VERIFY_ERROR(set.paste("make all"), "no define");
        VERIFY_ERROR(set.paste("cc -DB -I"), "-I needs a value");
        QCOMPARE(set.rows.size(), 4);
    }

    void logsTellOfRegistersAndSpills()
    {
        const auto all =
            resourcesOf({{"a", {}}, {"b", {}}, {"c", {}}},
                        "ptxas info    : Compiling entry function 'a' for 'sm_90'\n"
                        "ptxas info    : Function properties for a\n"
                        "ptxas         .     8 bytes stack frame, 24 bytes spill stores, 16 bytes spill loads\n"
                        "ptxas info    : Used 32 registers, used 0 barriers\n"
                        "ptxas info    : Function properties for helper\n"
                        "ptxas         .     0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads\n"
                        "warning: kernel b compiled SIMD16 allocated 128 regs and spilled around 12\n");
        QCOMPARE(all[0].amounts.at(Resource::Registers), 32);
        QCOMPARE(all[0].amounts.at(Resource::SpillBytes), 24);
        QCOMPARE(all[1].amounts.at(Resource::SpilledRegisters), 12);
        QVERIFY(!all[2].amounts.contains(Resource::Registers));
    }

    void aDifferenceLooksPastRenumbering()
    {
        const auto difference = differenceOf({{"start"}, {"%1 = load"}, {"%2 = add %1, 4"}, {"ret %2"}},
                                             {{"start"}, {"%1 = call"}, {"%2 = load"}, {"%3 = add %2, 8"}, {"ret %3"}});
        QCOMPARE(cldeck::textOf(difference),
                 "  start\n+ %1 = call\n~ %2 = load\n- %2 = add %1, 4\n+ %3 = add %2, 8\n~ ret %3\n");
    }

    void anyOutputCanBeRead()
    {
        const auto parts = rc::gen::container<std::vector<std::string>>(
            rc::gen::element<std::string>("\n", " ", "\t", "1", "\"", ".loc", ".file", "inlined_at", "!1", "!dbg ",
                                          "= !DILocation(", "inlinedAt: ", "# ", "OpLine", ":", "\177ELF", "BC\xC0\xDE",
                                          "\x03\x02\x23\x07", std::string("\x21\x0c\0\0", 4)));
        QVERIFY(rc::check([&parts] {
            std::string text;
            for (const std::string& part : *parts)
                text += part;
            for (const auto read : {readAssembly, readLlvmIr, readSpirvDisassembly, readObjdump, readPreprocessed})
                RC_ASSERT(std::ssize(read(text, [](std::string_view, int) { return Location(); })) <=
                          std::ranges::count(text, '\n') + 1);
            RC_ASSERT(withBlocksInOrder(text).size() <= text.size() && kernelsInSpirv(text).size() <= text.size());
            for (const BinaryPiece& piece : piecesOf(text))
                RC_ASSERT(piece.bytes.size() <= text.size());
        }));
    }
};

CLDECK_SUITE(CompilerOutputTest)

} // namespace cldeck::test

#include "test_compiler_output.moc"
