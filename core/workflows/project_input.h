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
    bool trust = false;                     // Consents permanently to the file's unusual options.
    bool runsKernels = false; // Implies consent to a device binary, which can do no more than its kernels.
    std::size_t string = 0;   // Which of the first source's strings to build, from 1.
    fs::path optionsFrom =
        {}; // A trace, whose options for these kernels are added. They need consent, like any file's.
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
    std::string kernel = {};                // If set, the launches of other kernels are left out.
    std::vector<std::string> settings = {}; // NAME=VALUE, for parameters that exist only after guessing.
    /// An editor passes its existing build for this device, and perhaps a warm session. Other callers leave both null.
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
/// For workflows that guess nothing: applies the remaining settings, and fails for one that names no parameter.
Result<Project> withAllSettings(const ProjectInput& input);
/// The same with only the steps that are to run, for a project that is built elsewhere.
Result<Project> projectToSend(const ProjectInput& input);
/// What no output may replace: the project's own files, and those that it was extracted from.
std::vector<fs::path> protectedFiles(const Project& project);

/// Builds the project and chooses its launches. A compile error has no message, since the diagnostics explain it.
Result<> prepare(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision);
/// Like prepare(), for workflows with no diagnostics to show: a compile error has a message that says so.
Result<> prepareBuilt(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision);
/// Like prepareBuilt(), for workflows that need all launches. A kernel that is no part of the pipeline runs alone.
Result<> prepareAllLaunches(ProjectInput input, Session& session, Preparation& into, const Supervision& supervision);

} // namespace cldeck::workflows
