// Prepares a trace for an application to fill, and completes it when that has ended.
#pragma once

#include "core/base/application.h"
#include "core/base/units.h"
#include "core/trace/format/writer.h"

namespace cldeck {

struct RecordOptions {
    fs::path trace;
    bool data = false;
    std::uint64_t dataBudget = 1024 * mebibyte; // Of compressed contents.
    bool stacks = false;
    bool layerOnly = false;
    fs::path control = {}; // A debugger's file.
    /// Seconds for which calls count in no total; infinite for until Recording::resume().
    double pause = 0;
    /// Limits the contents to these launches, first and last, and what lies between them.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> launches = {};
    fs::path substitutes = {}; // See trace::substitutesVariable.
};

class Recording {
public:
    /// Adds to the invocation's environment what makes its programs record. Until this is gone, the trace is live.
    static Result<Recording> create(const RecordOptions& options, Invocation& invocation);

    void resume();
    /// Notes how the application ended, and gives its call stacks their names.
    void finish(ExitStatus status);

private:
    Recording(fs::path path, trace::Obstacle obstacle);

    fs::path m_path;
    trace::Obstacle m_obstacle;
    std::unique_ptr<trace::Destination> m_file;
};

/// As it could be typed: its folder, its variables and its words.
std::string formatInvocation(const Invocation& invocation);
/// For a command that comes from a file. Empty if this user has recorded it, or has agreed to it.
Message describeUntrusted(const Invocation& invocation);
void trust(const Invocation& invocation);
Message describeEnd(ExitStatus status);
/// With the program caches of PyOpenCL and OpenCV off, so that programs are built from their source.
Invocation withoutCaches(Invocation invocation);

/// What stands between a command and its start, with the status that a shell would give.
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
