// The layout of a .cltrace file, which docs/trace-format.md explains. Released traces must stay readable: only add.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <string_view>

namespace cldeck::trace {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint32_t formatVersion = 1;
constexpr std::array<char, 8> fileMagic = {'C', 'L', 'T', 'R', 'A', 'C', 'E', '\x1a'};
constexpr std::uint32_t chunkMagic = 0x4B4E4843; // "CHNK"
/// Every chunk starts at a multiple of this.
constexpr std::uint64_t chunkAlignment = 4096;

/// Tells a recorder which file to write.
constexpr const char* fileVariable = "CLDECK_TRACE";
/// Lists the kernels that withSomeKernels means, each between two spaces.
constexpr const char* kernelsVariable = "CLDECK_DATA_KERNELS";
/// The socket at which a recorder gets instrumented kernels.
constexpr const char* relayVariable = "CLDECK_RELAY";
/// Tells <cldeck/ranges.h> the recorder's file.
constexpr const char* recorderVariable = "CLDECK_RECORDER";
/// The thread number of a chunk that holds only blocks. A reader enters such a chunk only where a snapshot points.
constexpr std::uint32_t blockThread = 0;

enum class Clock : std::uint32_t { Monotonic, Processor }; // NOLINT(performance-enum-size): as stored

/// Bits of FileHeader::options.
constexpr std::uint32_t withData = 1; // The contents of memory around each launch, and after each copy and fill.
constexpr std::uint32_t withStacks = 2;
constexpr std::uint32_t withInputs = 4;        // What the host gave the device, and what it read back.
constexpr std::uint32_t withSomeKernels = 8;   // Limits withData to the launches of some kernels.
constexpr std::uint32_t withArgumentInfo = 16; // Programs are built with -cl-kernel-arg-info.
constexpr std::uint32_t withChecks = 32;       // Launches are instrumented.

/// Bits of FileHeader::state.
constexpr std::uint32_t recorderLoaded = 1;
constexpr std::uint32_t budgetSpent = 2;
constexpr std::uint32_t applicationEnded = 4;
constexpr std::uint32_t lacksParameters = 8; // A driver has not described some kernel's parameters.
constexpr std::uint32_t replayed = 16;       // The contents around launches were computed by a replay.
constexpr std::uint32_t lacksCommands = 32;  // Trimming has taken out the commands before pausedUntil.

/// Why a recording is empty, if no recorder was ever loaded.
enum class Obstacle : std::uint32_t { None, Static, Privileged, Foreign, NoLayers }; // NOLINT(performance-enum-size)

/// Every recording process maps this header, and changes it through shared().
struct FileHeader {
    std::array<char, 8> magic = fileMagic;
    std::uint32_t version = formatVersion;
    std::uint32_t options = 0;
    std::uint64_t end = 0; // Where the next chunk will go.
    double nanosecondsPerTick = 1;
    std::uint64_t startTicks = 0;
    std::int64_t startSeconds = 0; // Since 1970.
    Clock clock = Clock::Monotonic;
    std::uint32_t state = 0;
    std::uint32_t threads = 0; // The last thread and process numbers handed out. Both start at 1.
    std::uint32_t processes = 0;
    std::uint64_t dataBudget = 0;
    std::uint64_t dataUsed = 0;
    std::int32_t exitCode = 0;
    std::int32_t signal = 0;
    std::int32_t stopCause = 0; // The errno value that ended the recording early.
    Obstacle obstacle = Obstacle::None;
    std::uint64_t pausedUntil = 0; // In ticks. Earlier calls are folded, and no contents are taken for them.
    std::uint64_t firstLaunch = 0; // Contents are recorded from this launch on, and before endLaunch unless that is 0.
    std::uint64_t endLaunch = 0;
    std::uint64_t launches = 0; // Counted only while contents are recorded.
};
static_assert(sizeof(FileHeader) == 128);

/// Starts a range of the file that one thread fills with records.
struct ChunkHeader {
    std::uint32_t magic = 0; // Written last.
    std::uint32_t thread = 0;
    std::uint32_t process = 0; // 0 for what cldeck itself adds.
    std::uint32_t systemThread = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t ticks = 0;    // What the first record's time counts from.
    std::uint64_t used = 0;     // The number of bytes that hold complete records.
    std::uint64_t checksum = 0; // The checksum of the used bytes, once the chunk is sealed; 0 before.
};
static_assert(sizeof(ChunkHeader) == 56);

/// The kinds of record. A code from FirstCall on is the entry into a function.
enum class Code : std::uint8_t {
    Leave,
    Times,
    Process,
    Exit,
    Fact,
    Signature,
    BuildLog,
    Include,
    Binary,
    Block,
    Snapshot,
    Stack,
    Symbol,
    Fold,
    CommandLine,
    Bookmark,
    Name,
    Substitute,
    Intercepted,
    Overhead,
    HostChange,
    NeededSize,
    Parameters,
    Range,
    Override,
    Check,
    FirstCall = 32,
};

/// Why the workbench made a call that is not the user's; or that the recording was still paused.
enum class Fold : std::uint8_t { None, WarmUp, Guard, Restore, Repeat, Paused };
/// Where the recorder spent time of its own: on the host, or in copies that the thread's last call did or did not wait
/// for.
enum class OverheadKind : std::uint8_t { Host, Copy, AwaitedCopy };

constexpr const char* foldFunction = "cldeckFold";

constexpr std::uint64_t blockSize = std::uint64_t{1} << 20U;

inline bool hasMagic(std::string_view file)
{
    return file.starts_with(std::string_view(fileMagic.data(), fileMagic.size()));
}

template <typename T>
std::atomic_ref<T> shared(const T& field)
{
    return std::atomic_ref<T>(const_cast<T&>(field));
}

/// Returns the checksum of a chunk's records, which is never 0.
std::uint64_t checksumOf(std::string_view records);

/// Returns the source without the random line that PyOpenCL appends to bypass the drivers' caches.
std::string_view stableSource(std::string_view source);
/// Returns a hash that is the same for the same program in every run.
std::string fingerprintOf(std::string_view source);

} // namespace cldeck::trace
