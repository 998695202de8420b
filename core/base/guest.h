// What code needs that runs inside someone else's process, as the recorder does.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace cldeck {

std::uint32_t processId();
std::uint32_t threadId();
bool processExists(std::uint32_t id);
/// This process's arguments, each with a zero behind it.
std::string commandLineWords();

/// Lets any process of this user attach a debugger, where the system otherwise allows only an ancestor.
void allowAnyTracer(bool allowed);

struct MemoryPiece {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
};
/// Has the system copy up to three ranges, one after the other. False where reading them ourselves would have crashed.
bool readOwnMemory(std::span<const MemoryPiece> ranges, std::span<char> into);

/// A program or a library. All addresses in one have the same `identity`, which is null for an address in none.
struct LoadedModule {
    const void* identity = nullptr;
    std::uintptr_t base = 0; // What its addresses are relative to.
    std::string file = {};
};
LoadedModule moduleAt(std::uintptr_t address);

/// Disables thread cancellation, which the application would not expect inside OpenCL. It also preserves errno.
class NoCancellation {
public:
    NoCancellation();
    NoCancellation(const NoCancellation&) = delete;
    NoCancellation& operator=(const NoCancellation&) = delete;
    ~NoCancellation();

private:
    int m_errno;
    int m_state = 0;
};

/// Until the result is gone, this thread takes none of the application's signals. Nor do the threads that it starts.
std::shared_ptr<void> blockSignals();

} // namespace cldeck
