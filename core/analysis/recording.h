// Prepares a trace for an application to fill, and completes it when that has ended.
#pragma once

#include "core/base/application.h"
#include "core/base/units.h"
#include "core/trace/writer.h"

namespace cldeck {

struct RecordOptions {
    fs::path trace;
    bool data = false;
    std::uint64_t dataBudget = 1024 * mebibyte; // Of compressed contents.
    bool stacks = false;
    bool layerOnly = false;
    fs::path control = {}; // A debugger's file.
};

class Recording {
public:
    /// Adds to the invocation's environment what makes its programs record. Until this is gone, the trace is live.
    static Result<Recording> create(const RecordOptions& options, Invocation& invocation);

    /// Notes how the application ended, and gives its call stacks their names.
    void finish(ExitStatus status);

private:
    Recording(fs::path path, trace::Obstacle obstacle);

    fs::path m_path;
    trace::Obstacle m_obstacle;
    std::unique_ptr<trace::Destination> m_file;
};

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
