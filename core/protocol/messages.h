// Everything that core and its helper processes say to each other. A request is answered by any number of events,
// then by its own reply or an Error.
#pragma once

#include "core/data/query.h"
#include "core/model/code_answer.h"
#include "core/model/device.h"
#include "core/model/device_extras.h"
#include "core/model/instrumentation.h"
#include "core/model/peak.h"
#include "core/model/plan.h"
#include "core/model/program.h"
#include "core/protocol/replay.h"

namespace cldeck::protocol {

/// Raise this with any change to a message, or to a type inside one.
constexpr std::uint32_t version = 14;

struct Drivers {
    std::vector<Driver> drivers;
    std::vector<DriverFailure> unreadable;
    std::string loader = {};
    std::string cpuinfo = {};
};

/// Loads no driver.
struct ListDrivers {
    using Reply = Drivers;
};

struct RawProperty {
    std::string name;
    std::int32_t status = 0;
    std::uint64_t size = 0; // The size that the driver reported. A value of absurd size is not fetched.
    Bytes bytes = {};
};
using RawProperties = std::vector<RawProperty>;

struct RawPlatform {
    RawProperties properties;
    std::int32_t deviceStatus = 0; // From clGetDeviceIDs.
    std::vector<RawProperties> devices = {};
};

struct Platforms {
    std::vector<RawPlatform> platforms;
    std::string file;      // The driver's library, with links resolved.
    std::string loadError; // The error from dlopen, if the library could not be loaded.
};

struct ListPlatforms {
    using Reply = Platforms;
};

struct ListExtras {
    using Reply = DeviceExtras;
    DeviceSlot slot;
};

struct Measured {
    double value = 0;
};

struct Measure {
    using Reply = Measured;
    DeviceSlot slot;
    Peak peak = {};
    bool brief = false; // Measure only briefly, for a simulator.
};

struct Built {
    std::int32_t status = 0;
    std::vector<std::string> logs; // One for each unit that was compiled, then the linker's.
    std::vector<Kernel> kernels;
    std::uint64_t nanoseconds = 0;
};

/// A program that builds becomes the one that Run uses.
struct Build {
    using Reply = Built;
    DeviceSlot slot;
    ProgramText program;
};

/// What checking has shown of all iterations of a plan's launch.
struct CheckedLaunch {
    /// When a finding first came up. The steps are counted as StepWalk does, and the iterations from 1.
    struct Moment {
        std::uint64_t stepsBefore = 0;
        std::uint64_t iteration = 0;
    };

    LaunchCheck check = {};
    std::vector<Moment> moments = {}; // One for each finding.
    std::uint64_t iterations = 0;     // Those that were checked.
};

struct Ran {
    std::optional<Refusal> refusal;
    std::optional<Overrun> overrun;
    std::vector<std::vector<Sample>> samples; // By launch, then by loop iteration.
    Transfers transfers;
    std::vector<Check> checks;
    std::vector<std::uint64_t> changed; // The buffers that no longer hold their initial contents.
    std::vector<CheckedLaunch> checkedLaunches;
};

/// Runs the plan once, with output and checks. The worker keeps its buffers, for Repeat and Read, until the next Run.
struct Run {
    using Reply = Ran;
    RunPlan plan;
    /// If given, the launches are instrumented. There is one for each program that the build has made.
    std::vector<InstrumentRequest> sources = {};
};

struct Repeated {
    std::optional<Refusal> refusal;
    std::vector<std::vector<Sample>> samples; // By launch, then by repeat.
};

/// Runs the last plan again, silently and from its initial contents each time.
struct Repeat {
    using Reply = Repeated;
    std::uint64_t least = 1;
    std::uint64_t most = 1;
    std::uint64_t budgetNanoseconds = 0; // After `least` repeats, stop at this budget or when the medians are stable.
};

/// For tuning: a checked and silent run of the last program, as one of several variants that the worker holds.
struct TryVariant {
    using Reply = Ran;
    std::uint64_t variant = 0;
    std::string inputs; // Variants with the same `inputs` share their variables, and only the first sends their bytes.
    RunPlan plan;
    std::vector<std::uint64_t> keep; // The other variants that are still needed.
};

struct TimeVariant {
    using Reply = Repeated;
    std::uint64_t variant = 0;
    std::uint64_t repeats = 1;
};

struct Chunk {
    Bytes bytes;
};

/// A message that the worker passes on to our Oclgrind plugin; simulation.h defines the contents. A Run that the plugin
/// pauses is answered by a Chunk too, and so is each TellPlugin until the one that lets the run end.
struct TellPlugin {
    using Reply = Chunk;
    Bytes bytes;
};

struct LocalSize {
    Sizes sides; // Empty if the driver suggests no size.
};

/// What the driver would choose for the first launch of the last Run.
struct SuggestLocalSize {
    using Reply = LocalSize;
};

/// Reads what a buffer held after the checked run.
struct Read {
    using Reply = Chunk;
    std::uint64_t buffer = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::string file = {}; // If set, the bytes go to the start of this SharedMemory, and not into the reply.
};

/// The driver's own binary of the program that was last built.
struct FetchBinary {
    using Reply = Chunk;
};

struct Inspect {
    using Reply = Answer;
    std::uint64_t buffer = 0;
    Moment moment = Moment::After;
    Query query;
};

/// The worker keeps the programs and the memory from one such request to the next.
struct Replay {
    using Reply = replay::Replayed;
    DeviceSlot slot;
    std::vector<replay::Operation> operations;
};

struct Described {
    std::vector<Kernel> kernels;
    std::vector<Layout> layouts; // The layouts of those requested types that have one.
    std::string functions = {};  // If asked for: the definitions as they were parsed, with their macros expanded.
    bool hasErrors = false;
};

/// For cldeck-lsp: what libclang knows about a program.
struct Describe {
    using Reply = Described;
    ProgramText program;
    Dialect dialect;
    std::vector<std::string> types;
    bool withFunctions = false; // With them comes the use of each pointer.
};

/// One unit of a program, as an editor has it.
struct SourceView {
    ProgramText program;
    Dialect dialect;
    std::uint64_t unit = 0;
};

/// Analyse and AskAboutCode are for cldeck-lsp. Their replies have the compiler's locations: see Bundle::locate.
struct Analyse {
    using Reply = Analysis;
    SourceView view;
};

struct AskAboutCode {
    using Reply = CodeAnswer;
    SourceView view;
    Question question = Question::Hover;
    std::string header; // Empty for the unit itself.
    std::uint64_t offset = 0;
};

/// For cldeck-lsp. A worker sends it too, in the middle of a request, and then waits for an InstrumentAnswer.
struct Instrument {
    using Reply = Instrumented;
    InstrumentRequest request;
};

struct InstrumentAnswer {
    std::variant<Error, Instrumented> answer;
};

/// Has a kernel instrumented, and answers the questions for the driver that come up.
struct InstrumentForDevice {
    using Reply = Instrumented;
    DeviceSlot slot;
    InstrumentRequest request;
};

/// Opens a socket for the recorders on the worker's machine. The reply is its path.
struct OpenRelay {
    using Reply = Chunk;
};

/// Passes on each Instrument that comes to that socket, until the worker is ended.
struct ServeRelay {
    using Reply = Chunk;
};

/// Sent before each call that can crash or hang, so that the helper's death can be explained. Restarts the time-out.
struct Activity {
    std::string call;
    std::string kernel = {};  // Set while a kernel runs.
    std::uint64_t groups = 0; // The work-groups that the simulator has finished.
};

/// What a kernel printed.
struct Printed {
    std::string text;
};

using Request =
    std::variant<ListDrivers, ListPlatforms, Build, Run, Repeat, Read, Inspect, Describe, ListExtras, Measure, Analyse,
                 AskAboutCode, FetchBinary, TryVariant, TimeVariant, TellPlugin, SuggestLocalSize, Replay, Instrument,
                 InstrumentAnswer, InstrumentForDevice, OpenRelay, ServeRelay>;
using Response =
    std::variant<Error, Activity, Printed, Drivers, Platforms, Built, Ran, Repeated, Chunk, Answer, Described,
                 DeviceExtras, Measured, Analysis, CodeAnswer, LocalSize, replay::Replayed, Instrument, Instrumented>;

} // namespace cldeck::protocol
