// Prepares a trace for an application to fill, and completes it when the application has ended.
#pragma once

#include "core/base/application.h"
#include "core/base/files.h"
#include "core/base/units.h"
#include "core/overrides/notices.h"
#include "core/trace/format/writer.h"

#include <set>

namespace cldeck {

class Relay;

struct RecordOptions {
    fs::path trace; // If empty, nothing is recorded.
    bool data = false;
    std::uint64_t dataBudget = 1024 * mebibyte; // Limits the compressed size of the contents.
    bool stacks = false;
    bool layerOnly = false;
    fs::path control = {}; // The debugger's control file.
    /// The initial pause in seconds, whose calls count in no total. Infinity pauses until Recording::resume().
    double pause = 0;
    /// Limits the contents to these launches, first and last, and what lies between them.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> launches = {};
    std::optional<Overrides> overrides = {};
    /// A file of overrides to follow while the application runs. With a debugger, Recording::swapIn() does that.
    fs::path watchedOverrides = {};
    bool inputs = false;                       // `data` includes them.
    std::vector<std::string> dataKernels = {}; // If any, `data` is limited to their launches.
    /// Whether to build with -cl-kernel-arg-info. By default only where libclang is missing: see parameters.h.
    std::optional<bool> argumentInfo = {};
    bool fromSource = false;  // Whether to hide the application's caches of binaries from it.
    bool isRepeatable = true; // If not, no consent to its command is stored.
    bool checks = false; // Whether launches are instrumented. That needs their source, and so includes `fromSource`.
    fs::path relay = {}; // The socket of a Relay that another machine has opened for those.
};

class Recording {
public:
    /// Adds the recorder's variables to the invocation's environment. The trace is live until this object is gone.
    static Result<Recording> create(const RecordOptions& options, Invocation& invocation);

    void resume();
    /// Replaces the overrides of an application that runs with a debugger.
    Result<> swapIn(const Overrides& overrides);
    /// What the recorder has told about the overrides since the last call.
    std::vector<OverrideNotice> takeNotices();
    /// Where the overrides have not been used.
    [[nodiscard]] std::vector<Message> unusedOverrides() const;
    /// Notes how the application ended, and adds the symbols of its call stacks and its kernels' parameters. Returns
    /// what went wrong with those, and which of the kernels with data never ran.
    Message finish(ExitStatus status);

private:
    Recording() = default;
    Result<> startTrace(const RecordOptions& options, const Invocation& invocation);
    Result<> provideOverrides(const RecordOptions& options, Invocation& invocation);

    fs::path m_path;
    trace::Obstacle m_obstacle = trace::Obstacle::None;
    std::unique_ptr<trace::Destination> m_file;
    std::optional<TemporaryFolder> m_cache;
    std::shared_ptr<Relay> m_relay;
    std::set<std::string> m_dataKernels;
    std::optional<TemporaryFolder> m_overridesFolder;
    Overrides m_overrides;
    std::size_t m_noticesTaken = 0;
};

/// Whether a recording with these options asks the drivers for the kernels' parameters.
bool asksForArgumentInfo(const RecordOptions& options);

/// Formats the folder, variables and command as they could be typed into a shell.
std::string formatInvocation(const Invocation& invocation);
/// The warning about a command that comes from a file. Empty if this user has recorded it, or has agreed to it.
Message describeUntrusted(const Invocation& invocation);
void trust(const Invocation& invocation);
Message describeEnd(ExitStatus status);
/// For an application that has launched kernels when it was first recorded, and none now.
Message describeIdleRerun(ExitStatus status);
/// Turns off the program caches of PyOpenCL and OpenCV, so that programs are built from their source.
Invocation withoutCaches(Invocation invocation);

/// Why a command could not be started, with the exit status that a shell would give.
struct StartFailure {
    int status = 125;
    Message message;
};

struct RecordedApplication {
    Recording recording;
    Application application;

    /// An earlier trace is replaced only if the program exists.
    static tl::expected<RecordedApplication, StartFailure> start(const RecordOptions& options, Invocation invocation);
};

} // namespace cldeck
