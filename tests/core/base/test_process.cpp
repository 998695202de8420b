// Children on pipes: what they are given, how they end, and that none is left.
#include "core/base/file_lock.h"
#include "core/base/local_socket.h"
#include "core/base/platform.h"
#include "core/base/shell_words.h"
#include "core/base/tool.h"
#include "tests/support/unit/unit.h"

#include <future>
#include <thread>

namespace cldeck::test {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Process> startChild(std::vector<std::string> words, const Environment& variables = {},
                                    const fs::path& folder = {})
{
    words.insert(words.begin(), {helperProgram("cldeck-core-tests"), "--child"});
    return Process::start(words, variables, folder).value();
}

std::string outputOf(Process& child)
{
    while (child.wait({}, {}) == Process::Wake::Output) {
    }
    return child.output();
}

} // namespace

TEST_CASE("a child gets its words, variables and folder unchanged")
{
    const Folder folder;
    const std::vector<std::string> given = {"", "a b", "\"", "\\", "a\\\\\"b c\\", "%PATH% $HOME & ^ *", "表\tя\n"};
    std::vector<std::string> command = {"repeat"};
    command.insert(command.end(), given.begin(), given.end());
    const auto child = startChild(command, {{"GIVEN", "é=表"}}, folder.write("my 作業/x", "").parent_path());
    REQUIRE_EQ(outputOf(*child), join(given, "|") + "|é=表|my 作業");
    REQUIRE_EQ(child->awaitEnd().code, 7);
}

TEST_CASE("arguments are read back as they are shown")
{
    forEachSeed([](Draw& draw) {
        std::vector<std::string> given(draw.below(4));
        for (std::string& word : given) {
            for (std::uint64_t count = draw.below(6); count > 0; --count)
                word += draw.oneOf<char>({'a', ' ', '\\', '"', '\''});
        }
        std::vector<std::string> shown(given.size());
        std::ranges::transform(given, shown.begin(), quotedForCommand);
        REQUIRE_EQ(join(splitCommand(join(shown, " ")).value(), "|"), join(given, "|"));
    });
    REQUIRE_EQ(splitCommand(R"(\\host\share)").value().at(0),
               platform::isWindows ? R"(\\host\share)" : R"(\host\share)");
}

TEST_CASE("more than a pipe holds goes both ways")
{
    std::string bytes(8U << 20U, '\0');
    std::ranges::generate(bytes, [draw = Draw(1)]() mutable { return static_cast<char>(draw.bits()); });
    const auto child = startChild({"copy"});
    child->send(bytes);
    while (child->output().size() < bytes.size() && child->wait({}, {}) == Process::Wake::Output) {
    }
    REQUIRE_UNARY(child->output() == bytes);
    child->closeInput();
    REQUIRE_EQ(child->wait({}, {}), Process::Wake::Ended);
}

TEST_CASE("a wait ends at its deadline or when it is stopped")
{
    const auto child = startChild({"copy"});
    REQUIRE_EQ(child->wait(std::chrono::steady_clock::now() + 20ms, {}), Process::Wake::TimedOut);
    const std::stop_source stop;
    const std::jthread stopper([&stop] { stop.request_stop(); });
    REQUIRE_EQ(child->wait({}, stop.get_token()), Process::Wake::Stopped);
    REQUIRE_EQ(signalName(child->end().signal), "SIGKILL");
}

TEST_CASE("a crash and a missing program are told apart")
{
    const auto child = startChild({"crash"}, {{"ASAN_OPTIONS", "handle_segv=0"}});
    REQUIRE_EQ(outputOf(*child), "");
    REQUIRE_EQ(signalName(child->awaitEnd().signal), "SIGSEGV");
    REQUIRE_ERROR(Process::start({"no-such-program"}), "Cannot start no-such-program");
}

TEST_CASE("a lock waits for its holder, who does not outlive an ancestor")
{
    const Folder folder;
    const auto parent = startChild({"parent", folder.path("lock")});
    REQUIRE_EQ(parent->wait({}, {}), Process::Wake::Output);
    auto lock = std::async(std::launch::async, takeLock, folder.path("lock"));
    CHECK_EQ(lock.wait_for(50ms), std::future_status::timeout);
    parent->end();
    REQUIRE_OK(lock.get());
}

TEST_CASE("a listener serves its clients in turn")
{
    const Folder folder;
    REQUIRE_UNARY(!connectTo(folder.path("s")));
    Listener listener = Listener::at(folder.path("s")).value();
    const auto ask = [&folder](char letter) {
        const Descriptor socket = connectTo(folder.path("s")).value();
        return sendAll(socket, {&letter, 1}) && socket.readExactly(&letter, 1) ? letter : '?';
    };
    auto first = std::async(std::launch::async, ask, 'a');
    auto second = std::async(std::launch::async, ask, 'x');
    for (int served = 0; served < 2; ++served) {
        const Descriptor client = listener.accept().value();
        char letter = 0;
        CHECK_UNARY(client.readExactly(&letter, 1) && sendAll(client, std::string(1, static_cast<char>(letter + 1))));
    }
    REQUIRE_EQ(std::string{first.get(), second.get()}, "by");
}

} // namespace cldeck::test
