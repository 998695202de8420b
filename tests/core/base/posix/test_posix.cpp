// What only POSIX has: SIGPIPE, permissions, symbolic links and devices as files.
#include "core/base/process.h"
#include "tests/support/unit/unit.h"

#include <atomic>
#include <csignal>

namespace cldeck::test {

TEST_CASE("writing to a closed input reaches no handler")
{
    static std::atomic<int> raised = 0;
    const auto before = std::signal(SIGPIPE, [](int) { ++raised; });
    const auto child = Process::start({"/bin/sh", "-c", "exec <&-; echo closed; exec sleep 60"});
    REQUIRE_OK(child);
    REQUIRE_EQ((*child)->wait({}, {}), Process::Wake::Output);
    (*child)->send("unread");
    (void)(*child)->wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(100), {});
    (void)std::signal(SIGPIPE, before);
    REQUIRE_EQ(raised.load(), 0);
}

TEST_CASE("saving keeps links and permissions")
{
    const Folder folder;
    const fs::path real = folder.write("real.cl", "old");
    const fs::path link = folder.path("link.cl");
    constexpr auto mode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(real, mode);
    fs::create_symlink(real, link);
    REQUIRE_OK(writeFileAtomically(link, "new"));
    REQUIRE_EQ(folder.read("real.cl"), "new");
    REQUIRE_UNARY(fs::is_symlink(link));
    REQUIRE_EQ(fs::status(real).permissions(), mode);
    REQUIRE_ERROR(readFile("/dev/zero", 2), "not a plain file");
}

} // namespace cldeck::test
