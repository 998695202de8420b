#include "core/base/guest.h"

#include "core/base/descriptor.h"

#include <array>
#include <bit>
#include <cerrno>
#include <csignal>
#include <filesystem>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

namespace cldeck {

std::uint32_t processId()
{
    return static_cast<std::uint32_t>(::getpid());
}

std::uint32_t threadId()
{
    return static_cast<std::uint32_t>(::syscall(SYS_gettid));
}

bool processExists(std::uint32_t id)
{
    return ::kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH;
}

std::string commandLineWords()
{
    const NoCancellation undisturbed;
    std::string words;
    const Descriptor file(::open("/proc/self/cmdline", O_RDONLY | O_CLOEXEC));
    if (file)
        file.readAvailable(words, 65536);
    return words;
}

void allowAnyTracer(bool allowed)
{
    ::prctl(PR_SET_PTRACER, allowed ? PR_SET_PTRACER_ANY : 0);
}

bool readOwnMemory(std::span<const MemoryPiece> ranges, std::span<char> into)
{
    std::array<iovec, 3> pieces = {};
    for (std::size_t index = 0; index < ranges.size(); ++index)
        pieces.at(index) = {std::bit_cast<void*>(ranges[index].start), ranges[index].size};
    const iovec whole{into.data(), into.size()};
    const NoCancellation undisturbed;
    return ::process_vm_readv(::getpid(), &whole, 1, pieces.data(), ranges.size(), 0) == std::ssize(into);
}

LoadedModule moduleAt(std::uintptr_t address)
{
    Dl_info info;
    void* found = nullptr;
    ::dladdr1(std::bit_cast<void*>(address), &info, &found, RTLD_DL_LINKMAP);
    const auto* map = static_cast<const link_map*>(found);
    if (map == nullptr)
        return {};
    std::error_code ignored;
    return {map, map->l_addr, std::filesystem::canonical(*map->l_name != 0 ? map->l_name : "/proc/self/exe", ignored)};
}

NoCancellation::NoCancellation() : m_errno(errno)
{
    ::pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &m_state);
}

NoCancellation::~NoCancellation()
{
    ::pthread_setcancelstate(m_state, nullptr);
    errno = m_errno;
}

std::shared_ptr<void> blockSignals()
{
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, &before);
    return {nullptr, [before](void*) { ::pthread_sigmask(SIG_SETMASK, &before, nullptr); }};
}

} // namespace cldeck
