// The library of cldeck: list OpenCL devices, build, run, check, profile and tune kernels; record, read and replay
// traces.
//
// Every call blocks, and may be made from any thread. Drivers and kernels run in helper processes, so a crash there is
// an exception here. docs/library.md has an example.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#pragma GCC visibility push(default)

namespace cldeck {

/// Thrown when a call cannot do its job. A kernel that does not compile, or that computes wrongly, gives a result whose
/// `ok` is false instead.
class Failure : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { Input, Driver, Stopped };

    Failure(Cause cause, const std::string& message) : std::runtime_error(message), m_cause(cause) {}
    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// Keeps this machine's devices, their helpers with their last builds, and memory from one call to the next. That makes
/// calls quicker, and holds the last run's buffers on the device until this is destroyed. Threads may share one.
class Cache {
public:
    struct State;

    Cache();
    [[nodiscard]] State& state() const { return *m_state; }

private:
    std::shared_ptr<State> m_state;
};

struct CallOptions {
    std::stop_token stop = {};
    std::chrono::milliseconds timeout = std::chrono::seconds(60); // The limit for each call into a driver; 0 for none.
    /// Receives progress messages in English, on the caller's thread.
    std::function<void(const std::string&)> onProgress = {};
    std::optional<Cache> cache = {};
};

/// The members that the results share.
struct CallResult {
    bool ok = false;          // True if cldeck-cli would exit with 0.
    std::string message = {}; // Why `ok` is false, unless other members say so.
    std::string json = {};    // The whole report, as `cldeck-cli --json` prints it.
    bool buildFailed = false;
};

/// Elements of one type, as the device lays them out.
struct Array {
    struct Field {
        std::string path;   // As C would reach it from the element: "", ".x", ".cells[2].mass".
        std::string scalar; // Such as "float" or "uint".
        std::size_t offset = 0;
    };

    std::string type; // Empty if it is not known. The elements are then bytes.
    std::size_t elementSize = 1;
    std::vector<Field> fields = {};
    std::vector<std::size_t> shape = {}; // The width, height and depth of a grid or an image; else the count.
    std::span<const std::byte> bytes = {};
    std::shared_ptr<const void> owner = {}; // Keeps the bytes.
};

struct DeviceInfo {
    std::string id; // "0:1", or "TARGET/0:1". The other functions take this id, or part of a name, as their `device`.
    std::string name;
    /// Keyed by OpenCL's names, such as CL_DEVICE_NAME. The values are human-readable text.
    std::map<std::string, std::string> properties;
};

struct PlatformInfo {
    std::string name;
    std::vector<DeviceInfo> devices;
};

struct DeviceList : CallResult {
    std::vector<PlatformInfo> platforms;
    std::vector<std::string> failures; // One message for each driver that could not be queried.
};

/// `target` names one of the user's targets, or is empty for this machine. A machine without drivers has no platforms.
DeviceList listDevices(const std::string& target = {}, const CallOptions& options = {});

/// A kernel argument. A buffer's memory is not copied until the call, and must stay valid until the call returns.
class KernelArgument {
public:
    struct Memory {
        std::span<const std::byte> bytes;
        std::byte* writable = nullptr;
        std::size_t numberSize = 0; // The size of an element if the elements are numbers; otherwise 0.
        bool isFloatingPoint = false;
        std::size_t rowLength = 0; // If the numbers are known to be a table: how many each row has.
        std::size_t itemSize = 0;  // If this is known, it must fit the type. Bytes otherwise match any type.
    };
    struct Local {
        std::size_t bytes = 0;
    };
    using Numbers = std::vector<std::variant<std::int64_t, std::uint64_t, double>>; // A vector's components.
    using Content = std::variant<std::int64_t, std::uint64_t, double, std::vector<std::byte>, Memory, Local,
                                 std::nullptr_t, Numbers>;

    KernelArgument(std::in_place_t /*tag*/, Content content) : m_content(std::move(content)) {}

    /// A scalar. It is converted to the parameter's type, and refused if it does not fit.
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    KernelArgument(Number number) // NOLINT(*-explicit-constructor): arguments are written as a list
        : m_content(
              std::conditional_t<std::is_floating_point_v<Number>, double,
                                 std::conditional_t<std::is_signed_v<Number>, std::int64_t, std::uint64_t>>{number})
    {
    }

    /// A buffer with the range's contents. Unless the elements are const, run() writes the kernel's results back.
    template <std::ranges::contiguous_range Range>
        requires std::is_trivially_copyable_v<std::ranges::range_value_t<Range>> && std::ranges::borrowed_range<Range>
    KernelArgument(Range&& range) // NOLINT(*-explicit-constructor,*-missing-std-forward): only a view of it is kept
    {
        using Element = std::ranges::range_value_t<Range>;
        const std::span elements(std::ranges::data(range), std::ranges::size(range));
        Memory memory{std::as_bytes(elements), nullptr, std::is_arithmetic_v<Element> ? sizeof(Element) : 0,
                      std::is_floating_point_v<Element>};
        if constexpr (!std::is_const_v<typename decltype(elements)::element_type>)
            memory.writable = std::as_writable_bytes(elements).data();
        m_content = memory;
    }

    /// A vector or a struct by value, with the bytes that the device expects.
    template <typename Plain>
        requires std::is_trivially_copyable_v<Plain>
    static KernelArgument value(const Plain& plain)
    {
        const auto bytes = std::as_bytes(std::span(&plain, 1));
        return {std::in_place, std::vector(bytes.begin(), bytes.end())};
    }

    /// A null pointer in place of a buffer.
    KernelArgument(std::nullptr_t null) : m_content(null) {} // NOLINT(*-explicit-constructor): as above

    static KernelArgument local(std::size_t bytes) { return {std::in_place, Local{bytes}}; }

    [[nodiscard]] const Content& content() const { return m_content; }

private:
    Content m_content;
};

struct KernelCall {
    std::string kernel;
    std::vector<std::size_t> global;
    std::vector<KernelArgument> arguments;
    std::vector<std::size_t> local = {}; // The local size. If empty, the driver chooses it.
};

/// What to build, and what to launch.
struct Program {
    std::filesystem::path file = {}; // A .cldeck project or an OpenCL C source.
    /// Replaces the file's text. Without a file, the source is named "kernel.cl", in the working folder.
    std::string source = {};
    std::string options = {};
    std::map<std::string, std::string> parameters = {}; // Values for the project's parameters, by name.
    /// Replaces the project's launches. With neither a call nor launches, arguments are generated.
    std::optional<KernelCall> call = {};
    bool trust = false; // Consents to the project's unusual compiler options, as --trust does.
    /// Memory in place of the initial contents of the project's variables. It is never written. The project's
    /// expectations were made for its own contents, so only those that name another variable are kept.
    std::map<std::string, KernelArgument> inputs = {};
    std::string kernel = {}; // Without a call: only this kernel's launches, as --kernel chooses them.
};

struct DiagnosticInfo {
    std::string severity; // "error", "warning" or "note".
    std::string file;
    int line = 0;
    int column = 0;
    std::string message;
};

struct BuildInfo : CallResult {
    std::string log;
    std::vector<DiagnosticInfo> diagnostics;
    std::vector<std::string> kernels;
};

/// An empty `device` selects the first GPU, or else the first CPU.
BuildInfo build(const Program& program, const std::string& device = {}, const CallOptions& options = {});

struct LaunchTime {
    std::string kernel;
    double medianNanoseconds = 0;
};

// An `agreement` is "identical", "close", "unverified" or "different". Only the first two are a match.

struct RunInfo : CallResult {
    std::string output;    // What the kernels printed with printf.
    std::string agreement; // How the results agree with the project's expectations.
    std::vector<LaunchTime> launches;
    std::vector<std::string> parameters; // Those of the call's kernel.
    /// If they were asked for: the final contents of the call's buffers by parameter, or of the project's variables.
    std::map<std::string, Array> outputs;
};

struct RunSettings {
    /// The runs to time after the first. By default as many as give a stable median; with 0, the first is timed.
    std::optional<std::size_t> repeats = {};
    bool outputs = false;
};

/// Runs the program once, writes the call's buffers back, and times further runs from the same initial contents.
RunInfo run(const Program& program, const std::string& device = {}, const CallOptions& options = {},
            const RunSettings& settings = {});

struct FindingInfo {
    std::string kind; // Such as "out-of-bounds" or "uncoalesced".
    std::string kernel;
    std::string file;
    int line = 0;
    std::string message;
};

struct FindingList : CallResult {
    std::string summary; // What was covered.
    std::vector<FindingInfo> findings;
};

// `engine` is "device" or "simulator". By default a check uses both, and a profile the device where it can.
/// Looks for memory faults, undefined arithmetic and races. `ok` is false if there is one.
FindingList check(const Program& program, const std::string& engine = {}, const std::string& device = {},
                  const CallOptions& options = {});
/// Counts what each line costs, and says what to change.
FindingList profile(const Program& program, const std::string& engine = {}, const std::string& device = {},
                    const CallOptions& options = {});

struct DeviceTrial {
    std::string device;
    /// How the results agree with the first device's; empty if this device could not run the program.
    std::string agreement;
    std::string description;
    std::vector<LaunchTime> launches;
};

struct ComparisonInfo : CallResult {
    std::vector<DeviceTrial> devices;
};

/// The first device is the reference. If `devices` is empty, all devices take part. The call's buffers are not written
/// back. `tolerance` is for floats, such as "ulp 4, rel 1e-5".
ComparisonInfo compare(const Program& program, const std::vector<std::string>& devices = {},
                       const std::string& tolerance = {}, const CallOptions& options = {});

struct TuneSettings {
    /// The macros to tune, each with its values; the baseline has the value that the options or the source give, or
    /// else the first. If any is given, these macros and the local size replace the project's own tuning space.
    std::map<std::string, std::vector<std::string>> defines = {};
    std::optional<std::chrono::seconds> budget = {};
    std::string tolerance = {};
};

struct TuningInfo : CallResult {
    std::string summary;
    /// The defines, local size and options of the winning candidate, if there is one.
    std::map<std::string, std::string> defines;
    std::vector<std::size_t> local;
    std::string options;
};

/// Only a candidate whose results are verified can win. The call's buffers are not written back.
TuningInfo tune(const Program& program, const TuneSettings& settings = {}, const std::string& device = {},
                const CallOptions& options = {});

struct RecordSettings {
    bool data = false;                 // Also records the contents of memory.
    bool stacks = false;               // Also records the host's call stacks.
    bool inputs = false;               // Also records enough to replay. `data` includes that.
    bool checks = false;               // Checks every launch, as `sanitize` does. A finding makes the status 1.
    bool fromSource = false;           // Hides the application's cache of binaries, so that the trace has its sources.
    std::filesystem::path folder = {}; // Where the command runs.
    std::map<std::string, std::string> environment = {}; // Variables beside those that it inherits.
};

struct RecordingInfo {
    int status = 0;                   // The application's exit status, as a shell reports it.
    std::vector<std::string> remarks; // Notes on what the trace lacks.
};

/// Runs the command on this machine, with the caller's standard streams. A stop request ends the command, and the trace
/// so far is kept. An existing trace is overwritten, but no other kind of file.
RecordingInfo record(const std::vector<std::string>& command, const std::filesystem::path& trace,
                     const RecordSettings& settings = {}, const CallOptions& options = {});

struct CallInfo {
    std::string function;
    std::string arguments;
    std::string result;
    std::uint64_t startNanoseconds = 0;
    std::optional<std::uint64_t> nanoseconds; // The call's duration; empty if it never returned.
};

struct KernelInfo {
    std::string name;
    std::uint64_t launches = 0;
    std::uint64_t nanoseconds = 0; // The total time of the launches that were seen to end.
};

struct ProblemInfo {
    std::string kind;
    std::string severity;
    std::string message;
    std::uint64_t call = 0;
};

struct TraceInfo : CallResult {
    bool complete = false;
    std::uint64_t calls = 0;
    /// Returns the call with this number, which must be below `calls`. It reads the trace file, which stays mapped for
    /// as long as any copy of this function exists.
    std::function<CallInfo(std::uint64_t)> call;
    std::vector<KernelInfo> kernels; // Sorted by total time, longest first.
    std::vector<ProblemInfo> problems;
};

TraceInfo readTrace(const std::filesystem::path& trace, const CallOptions& options = {});

/// One number for each call of a trace. A time that is not known is -1.
struct CallColumns {
    std::vector<std::string> functionNames;
    std::vector<std::int32_t> function; // An index into the names.
    std::vector<std::int32_t> thread;   // From 1.
    std::vector<std::int32_t> status;
    std::vector<std::int64_t> startNanoseconds;
    std::vector<std::int64_t> nanoseconds;
    std::vector<std::int64_t> deviceStartNanoseconds;
    std::vector<std::int64_t> deviceNanoseconds;
};

/// A trace's calls and memory, without the analysis that readTrace() makes. Copies share the mapped file.
class TraceFile {
public:
    /// `device` is where contents that were not recorded are computed; by default the recorded one, if it is here.
    /// `trust` consents to the trace's unusual compiler options for that.
    explicit TraceFile(const std::filesystem::path& trace, const std::string& device = {}, bool trust = false,
                       const CallOptions& options = {});

    [[nodiscard]] std::uint64_t calls() const;
    /// The call of each launch.
    [[nodiscard]] std::vector<std::uint64_t> launches() const;
    /// The call as in the `list` of `cldeck-cli report --json`.
    [[nodiscard]] std::string callJson(std::uint64_t call) const;
    [[nodiscard]] CallColumns columns() const;

    /// The names of a launch's arguments that are buffers, images or shared memory.
    [[nodiscard]] std::vector<std::string> memoryArguments(std::uint64_t call) const;
    /// What one of those, or an object such as "buffer#3", held before or after the call.
    [[nodiscard]] Array contents(std::uint64_t call, const std::string& name, bool after,
                                 const CallOptions& options = {}) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

struct ReplaySettings {
    /// One device is compared with the recording, and two with each other. By default the recorded one, if it is here.
    std::vector<std::string> devices = {};
    std::string tolerance = {};
    bool trust = false;
    bool findsNan = false; // After every launch, also where nothing is compared.
};

struct ReplayInfo : CallResult {
    std::string agreement;
    std::string summary;
};

ReplayInfo replay(const std::filesystem::path& trace, const ReplaySettings& settings = {},
                  const CallOptions& options = {});

} // namespace cldeck

#pragma GCC visibility pop
