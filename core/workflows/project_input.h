// The start of every workflow on a project: opening it, building it, and choosing its launches.
#pragma once

#include "core/run/session.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct OpenRequest {
    fs::path file;            // A project, or a bare source.
    std::string options = {}; // Added to the project's. The user has typed them, so they need no consent.
    std::string configuration = {};
    std::string encoding = {};
    Tolerance tolerance = {};
    std::vector<std::string> settings = {}; // NAME=VALUE
    bool trust = false;                     // Consents to the file's unusual options, for good.
    bool runsKernels = false;               // A device's binary can then do no more than the kernels can.
};

/// A project that has been built, with the launches that are to run.
struct Preparation {
    std::optional<Device> device = {};
    std::shared_ptr<const Build> build = {}; // Null if no driver answered.
    Project project = {};
    std::vector<std::string> skipped = {}; // The kernels whose arguments cannot be generated.
};

struct ProjectInput {
    Project project;
    Overlay overlay = {}; // Unsaved edits.
    Device device = {};
    std::string kernel = {};                // Leaves out the launches of the others.
    std::vector<std::string> settings = {}; // NAME=VALUE, for parameters that exist only after guessing.
    /// An editor has built the project on this device already, and may keep a worker warm. Others leave both out.
    std::shared_ptr<const Build> build = {};
    std::shared_ptr<Session> session = {};
    /// Called once there is a build, good or bad, and before anything runs.
    std::function<void(const Preparation&)> onPrepared = {};

    [[nodiscard]] std::shared_ptr<Session> sessionToUse() const
    {
        return session ? session : std::make_shared<Session>(device);
    }
};

/// The result has no device yet.
Result<ProjectInput> openInput(const OpenRequest& request);
/// For work that guesses nothing: a setting that is still left is an error.
Result<Project> withAllSettings(const ProjectInput& input);
/// What no output may replace: the project's own files, and those that it was extracted from.
std::vector<fs::path> filesBehind(const Project& project);

/// A source that does not compile is an error without a message, since the diagnostics explain it.
Result<> prepare(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision);
/// For work that has no diagnostics to show: a source that does not compile is an error that says so.
Result<> prepareBuilt(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision);
/// The same, for work that needs the other launches too. The input's kernel leaves them out only in a bare source.
Result<> prepareWhole(ProjectInput input, Session& session, Preparation& into, const Supervision& supervision);

} // namespace cldeck::workflows
