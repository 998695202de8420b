#include "core/base/child.h"

#include <algorithm>
#include <array>

namespace cldeck {

/// Traces store the numbers, and targets report them, so they are Linux's on every system.
std::string signalName(int signal)
{
    static constexpr auto names = std::to_array<std::pair<int, const char*>>({{1, "SIGHUP"},
                                                                              {2, "SIGINT"},
                                                                              {4, "SIGILL"},
                                                                              {5, "SIGTRAP"},
                                                                              {6, "SIGABRT"},
                                                                              {7, "SIGBUS"},
                                                                              {8, "SIGFPE"},
                                                                              {9, "SIGKILL"},
                                                                              {11, "SIGSEGV"},
                                                                              {15, "SIGTERM"},
                                                                              {24, "SIGXCPU"},
                                                                              {31, "SIGSYS"}});
    const auto* found = std::ranges::find(names, signal, &std::pair<int, const char*>::first);
    return found != names.end() ? found->second : "SIG" + std::to_string(signal);
}

} // namespace cldeck
