// Differences of lines, against the `patch` program.
#include "core/base/tool.h"
#include "core/compiler/line_diff.h"
#include "tests/core/compiler/random_lines.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("patch takes every difference")
{
    const Folder folder;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        std::mt19937_64 random(seed);
        const std::string before = randomLines(random, random() % 40);
        const std::string after = withRandomEdits(random, before);
        const std::string patch = unifiedDiff("k.cl", before, after);
        CAPTURE(patch);
        REQUIRE_EQ(patch.empty(), before == after);
        folder.write("k.cl", before);
        folder.write("edit.patch", patch);
        const auto run = runTool(folder.path(), {"patch", "-p1", "--binary", "--fuzz=0", "-i", "edit.patch"}, {});
        REQUIRE_EQ(run.value().status.code, 0);
        REQUIRE_EQ(folder.read("k.cl"), after);
    }
}

} // namespace cldeck::test
