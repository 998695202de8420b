#include "tests/support/fake_driver/script.h"

#include "core/base/guest.h"
#include "core/base/own_process.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <thread>

namespace cldeck::fake {
namespace {

[[gnu::constructor]] void onLoad()
{
    if (setting("exclusive") == "yes") {
        if (environmentVariable("FAKE_DRIVER_LOADED"))
            std::abort();
        setEnvironmentVariable("FAKE_DRIVER_LOADED", "1");
    }
    enact("load");
}

[[gnu::destructor]] void onUnload()
{
    enact("unload");
}

} // namespace

std::vector<std::string> settings(const std::string& key)
{
    // Read each time, so that a test can change its mind while the driver is loaded.
    std::ifstream script(moduleAt(reinterpret_cast<std::uintptr_t>(&onLoad)).file + ".script");
    std::vector<std::string> values;
    for (std::string line; std::getline(script, line);) {
        if (line.starts_with(key + " "))
            values.push_back(line.substr(key.size() + 1));
    }
    return values;
}

std::string setting(const std::string& key, const std::string& otherwise)
{
    const auto values = settings(key);
    return values.empty() ? otherwise : values.back();
}

int enact(const std::string& when)
{
    for (const std::string& order : settings("on " + when)) {
        const std::string verb = order.substr(0, order.find(' '));
        const std::string argument = order.substr(std::min(verb.size() + 1, order.size()));
        if (verb == "crash")
            (void)std::raise(SIGSEGV);
        if (verb == "abort")
            std::abort();
        if (verb == "exit")
            std::exit(std::stoi(argument));
        if (verb == "error")
            return std::stoi(argument);
        if (verb == "sleep")
            std::this_thread::sleep_for(std::chrono::milliseconds(std::stoi(argument)));
        if (verb == "print")
            (void)std::puts(argument.c_str());
        while (verb == "hang") // NOLINT(bugprone-infinite-loop)
            std::this_thread::sleep_for(std::chrono::hours(1));
    }
    return 0;
}

} // namespace cldeck::fake
