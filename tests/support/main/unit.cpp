// Runs core's tests, as `cldeck-core-tests [NAME] [DOCTEST_OPTIONS]` for those in test_NAME.cpp.
// With --child first, it is the child that the tests of processes start.
#include "core/base/file_lock.h"
#include "core/base/own_process.h"
#include "core/base/process.h"

#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <bit>
#include <thread>

namespace cldeck::test {
namespace {

int beChild(const std::string& role, const std::vector<std::string>& arguments)
{
    const PrivateStreams streams = takeStandardStreams();
    const auto say = [&streams](const std::string& text) { (void)streams.output.writeAll(text); };
    if (role == "repeat") {
        for (const std::string& argument : arguments)
            say(argument + "|");
        say(environmentVariable("GIVEN").value_or("") + "|" + normalized(".").filename().native());
        return 7;
    }
    if (role == "copy") {
        for (std::string block(4096, '\0'); streams.input.readExactly(block.data(), block.size());)
            say(block);
        return 0;
    }
    if (role == "crash")
        *std::bit_cast<volatile int*>(std::uintptr_t{4} * role.size()) = 1; // UBSan would catch a null pointer first.
    // The last of a line of children holds a lock for as long as it lives.
    const auto child =
        role == "parent"
            ? Process::start({helperProgram("cldeck-core-tests"), "--child", "lock", arguments.at(0)}).value()
            : nullptr;
    const Descriptor lock = child ? Descriptor() : takeLock(arguments.at(0)).value();
    if (child)
        child->wait({}, {});
    say("ready");
    (void)streams.input.readExactly(std::string(1, '\0').data(), 1);
    return 0;
}

} // namespace
} // namespace cldeck::test

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const std::vector<std::string> arguments = cldeck::beginProgram(argc, argv);
    if (arguments.size() >= 2 && arguments[0] == "--child")
        return cldeck::test::beChild(arguments[1], {arguments.begin() + 2, arguments.end()});
    doctest::Context context(argc, argv);
    if (!arguments.empty() && !arguments[0].starts_with('-'))
        context.addFilter("source-file", ("*test_" + arguments[0] + ".cpp").c_str());
    return context.run();
}
