// Files that are saved whole or not at all, under any name, also while others have them open.
#include "core/base/mapped_file.h"
#include "core/base/shared_memory.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {

TEST_CASE("a long path in any script is saved, read and removed")
{
    fs::path root;
    {
        const Folder folder;
        root = folder.path();
        const std::string name = join(std::vector<std::string>(30, "作業 папка ñ"), "/") + "/k.cl";
        const fs::path file = folder.write(name, "old");
        REQUIRE_OK(writeFileAtomically(file, "new\r\n\x1A\n"));
        REQUIRE_OK(appendToFile(file, "end"));
        REQUIRE_OK(patchFile(file, 1, "o"));
        REQUIRE_EQ(folder.read(name), "now\r\n\x1A\nend");
        REQUIRE_EQ(filesIn(file.parent_path()).size(), 1);
        REQUIRE_EQ(normalized(file.parent_path() / "x/.././k.cl"), file);
    }
    REQUIRE_UNARY(!isFolder(root));
}

TEST_CASE("a save that fails midway leaves the old file alone")
{
    const Folder folder;
    const auto next = [pieces = 0]() mutable -> Result<std::string> {
        return pieces++ == 0 ? Result<std::string>("half") : badInput(Message::verbatim("no more"));
    };
    REQUIRE_ERROR(writeFileInPieces(folder.write("k.cl", "old"), next, Privacy::Ordinary), "no more");
    REQUIRE_EQ(folder.read("k.cl"), "old");
    REQUIRE_EQ(filesIn(folder.path()).size(), 1);
}

TEST_CASE("an error names its cause")
{
    const Folder folder;
    REQUIRE_ERROR(writeFileAtomically(folder.path("absent/x.cl"), ""), "no such file or folder");
    REQUIRE_ERROR(readFile(folder.path("x.cl"), 2), "no such file or folder");
    REQUIRE_ERROR(readFile(folder.write("sub/k.cl", "long"), 2), "the limit is 2 B");
    REQUIRE_ERROR(writeFileAtomically(folder.path("sub"), ""), "folder");
}

TEST_CASE("a mapped file can grow")
{
    const Folder folder;
    const fs::path file = folder.write("t", "");
    MappedFile mapped = MappedFile::open(file).value();
    for (const std::string_view expected : {"ab", "abab"}) {
        REQUIRE_OK(appendToFile(file, "ab"));
        mapped.refresh();
        REQUIRE_EQ(mapped.bytes(), expected);
    }
}

TEST_CASE("a file that is mapped can be replaced")
{
    const Folder folder;
    const MappedFile mapped = MappedFile::open(folder.write("t", "old")).value();
    REQUIRE_OK(writeFileAtomically(folder.path("t"), "new"));
    REQUIRE_EQ(folder.read("t"), "new");
    REQUIRE_EQ(mapped.bytes(), "old");
}

TEST_CASE("shared memory reads as a file until it is dropped")
{
    auto memory = SharedMemory::create(3).value();
    std::ranges::fill(memory->bytes(), 'x');
    const fs::path path = memory->path();
    REQUIRE_EQ(readFile(path, 3).value(), "xxx");
    memory.reset();
    REQUIRE_UNARY(!isFile(path));
}

} // namespace cldeck::test
