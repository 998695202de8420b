// For the benchmarks that run other programs.
#pragma once

#include "core/base/application.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <chrono>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cldeck::bench {

using Command = std::vector<std::string>;

struct Cost {
    double seconds = 0;
    double mebibytes = 0; // The peak of its largest process.
};

inline Command operator+(Command first, const Command& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// What the command prints goes to the file "output".
inline Result<Cost> costOf(Command command)
{
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, "output", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);
    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return badInput(Message::verbatim(
            join(command, " ") + " failed: " + abbreviated(readFile("output", 1024 * mebibyte).value_or(""), 500)));
    return Cost{std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                static_cast<double>(usage.ru_maxrss) / 1024};
}

inline Command cli(const Command& arguments)
{
    return Command{programFolder() / "cldeck-cli"} + arguments;
}

} // namespace cldeck::bench
