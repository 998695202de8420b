// Option lines, and the output of compilers that the test machine does not have.
#include "core/compiler/binary_pieces.h"
#include "core/compiler/compiler_output.h"
#include "core/compiler/option_set.h"
#include "core/compiler/spirv.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("a pasted command line gives its options")
{
    OptionSet set = OptionSet::parse("-DN=${N} -cl-nv-verbose", "-DOFF").value();
    REQUIRE_OK(
        set.paste("clang -c -O2 -D 'A=1 + 2' \\\n -I\"my dir\" -cl-std=CL3.0 -cl-mad-enable -DN=${N} k.cl -o k.o"));
    REQUIRE_EQ(set.options(), "-cl-std=CL3.0 -cl-mad-enable -DN=${N} -DA=\"1 + 2\" -I \"my dir\" -cl-nv-verbose");
    REQUIRE_EQ(set.unused(), "-DOFF");
    REQUIRE_EQ(OptionSet::parse(set.options(), set.unused())->options(), set.options());
    REQUIRE_ERROR(set.paste("make all"), "no define");
    REQUIRE_ERROR(set.paste("cc -DB -I"), "-I needs a value");
    REQUIRE_EQ(set.rows.size(), 4);
}

TEST_CASE("logs tell of registers and spills")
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
    REQUIRE_EQ(all[0].amounts.at(Resource::Registers), 32);
    REQUIRE_EQ(all[0].amounts.at(Resource::SpillBytes), 24);
    REQUIRE_EQ(all[1].amounts.at(Resource::SpilledRegisters), 12);
    REQUIRE_UNARY(!all[2].amounts.contains(Resource::Registers));
}

TEST_CASE("a difference looks past renumbering")
{
    const auto difference = differenceOf({{"start"}, {"%1 = load"}, {"%2 = add %1, 4"}, {"ret %2"}},
                                         {{"start"}, {"%1 = call"}, {"%2 = load"}, {"%3 = add %2, 8"}, {"ret %3"}});
    REQUIRE_EQ(textOf(difference), "  start\n+ %1 = call\n~ %2 = load\n- %2 = add %1, 4\n+ %3 = add %2, 8\n~ ret %3\n");
}

TEST_CASE("any output can be read")
{
    static const std::vector<std::string> parts = {"\n",
                                                   " ",
                                                   "\t",
                                                   "1",
                                                   "\"",
                                                   ".loc",
                                                   ".file",
                                                   "inlined_at",
                                                   "!1",
                                                   "!dbg ",
                                                   "= !DILocation(",
                                                   "inlinedAt: ",
                                                   "# ",
                                                   "OpLine",
                                                   ":",
                                                   "\177ELF",
                                                   "BC\xC0\xDE",
                                                   "\x03\x02\x23\x07",
                                                   std::string("\x21\x0c\0\0", 4)};
    forEachSeed([](Draw& draw) {
        std::string text;
        for (std::uint64_t count = draw.below(100); count > 0; --count)
            text += draw.oneOf(parts);
        for (const auto read : {readAssembly, readLlvmIr, readSpirvDisassembly, readObjdump, readPreprocessed})
            REQUIRE_UNARY(std::ssize(read(text, [](std::string_view, int) { return Location(); })) <=
                          std::ranges::count(text, '\n') + 1);
        REQUIRE_UNARY(withBlocksInOrder(text).size() <= text.size() && kernelsInSpirv(text).size() <= text.size());
        for (const BinaryPiece& piece : piecesOf(text))
            REQUIRE_UNARY(piece.bytes.size() <= text.size());
    });
}

} // namespace cldeck::test
