// The messages between core and our Oclgrind plugin, carried inside a worker's TellPlugin and Chunk.
//
// When a launch begins the plugin says Ready, and is given LaunchOptions. At each Halt it answers questions until a
// Resume. When the launch has ended it says Outcome, and any answer lets the worker go on.
#pragma once

#include "core/data/query.h"
#include "core/model/instrumentation.h"
#include "core/protocol/line_counts.h"

#include <variant>

namespace cldeck::sim {

using Ids = std::vector<std::uint64_t>; // One for each dimension of the launch.

/// Messages refer to a source line with code by its index here.
struct Ready {
    std::vector<SourceLine> sites;
};

enum class Purpose : std::uint8_t { Check, Profile, Debug, FindWriter };

struct SiteBreakpoint {
    std::uint32_t site = 0;
    std::string condition;
};

enum class StepMode : std::uint8_t { Continue, Into, Over, Out };

struct Resume {
    StepMode mode = StepMode::Continue;
    Ids item; // The selected work-item.
    std::vector<SiteBreakpoint> breakpoints;
};

/// A byte of a buffer that is an argument.
struct WatchedByte {
    std::uint32_t argument = 0;
    std::uint64_t offset = 0;
};

struct LaunchOptions {
    Purpose purpose = Purpose::Check;
    /// The work-groups to run, in this order, each by its linear index with x fastest. Empty for all.
    std::vector<std::uint64_t> groups = {};
    std::vector<std::uint64_t> bytes = {}; // The size of each argument's buffer, which may be part of a larger one.
    Resume start = {};
    std::optional<WatchedByte> watched = {};
    std::uint64_t writes = 0; // For Debug: stop after the selected work-item has written to `watched` this many times.
    /// The arguments that may access all of the allocation that they point into.
    std::vector<std::uint32_t> sharedPointers = {};
};

/// Something that a kernel has done, and that the checks cannot follow.
enum class Gap : std::uint8_t { Union, WriteThroughConst, ProgramScopeVariable, UntracedPointer };
constexpr std::size_t gapCount = 4;

struct Outcome {
    std::uint64_t groups = 0;
    std::uint64_t instructions = 0;
    std::string fatal = {}; // Why Oclgrind gave up, if it did.
    std::vector<FindingFacts> findings = {};
    std::vector<LineCounts> counts = {};   // By site, for warps of 32 work-items.
    std::optional<AccessSite> writer = {}; // The last write to the watched byte, in the first group that wrote to it.
    std::uint64_t writes = 0;              // How often the writer's work-item wrote to the watched byte.
    std::vector<Gap> gaps = {};
};

struct Shown {
    std::string name;
    std::string type = {};
    Message text = {};
    std::vector<Shown> parts = {};
    bool failed = false; // If set, `text` is the reason for the failure.
};

struct Frame {
    std::string function;
    std::uint32_t site = 0;
};

/// A buffer, or a group's local memory.
struct Region {
    std::string name;
    std::string type;
    std::uint64_t bytes = 0;
    bool local = false;
    std::optional<std::uint32_t> argument = {};
};

struct Halt {
    enum class Cause : std::uint8_t { Step, Breakpoint, Fault, Write, BadCondition, Switch };
    enum class State : std::uint8_t { Ready, AtBarrier, Finished };

    Cause cause = Cause::Step;
    Ids item;
    State state = State::Ready;
    std::vector<Frame> frames = {}; // The innermost first.
    std::optional<FindingFacts> finding = {};
    Message complaint = {}; // The error in a breakpoint's condition.
    std::vector<Region> regions = {};
};

/// Gives a Halt for another work-item of the same group.
struct Select {
    Ids item;
};

/// Gives Values: the variables of a frame of the selected work-item if `locals` is set, then the expressions.
struct Evaluate {
    std::uint32_t frame = 0;
    bool locals = false;
    std::vector<std::string> expressions = {};
};

/// Gives Rows: the expression's value for each work-item of the group, in the selected work-item's frame.
struct EvaluateInGroup {
    std::uint32_t frame = 0;
    std::string expression;
};

/// Gives an Answer.
struct QueryRegion {
    std::uint64_t region = 0;
    Query query;
};

struct Values {
    std::vector<Shown> locals;
    std::vector<Shown> expressions;
};

struct Row {
    Ids item;
    Halt::State state = Halt::State::Ready;
    std::uint32_t site = 0;
    Shown value = {};
};

struct Rows {
    std::vector<Row> rows;
};

using Command = std::variant<LaunchOptions, Resume, Select, Evaluate, EvaluateInGroup, QueryRegion>;
using PluginMessage = std::variant<Error, Ready, Outcome, Halt, Values, Rows, Answer>;

Bytes encode(const Command& command);
Bytes encode(const PluginMessage& pluginMessage);
Result<Command> decodeCommand(std::string_view bytes);
Result<PluginMessage> decodePluginMessage(std::string_view bytes);

/// The worker and the plugin each have a C++ library of their own, so only plain types pass between them.
struct Link {
    void* worker;
    /// Returns core's answer, which lasts until the next call.
    const char* (*exchange)(void* worker, const char* pluginMessage, std::size_t size, std::size_t* answerSize);
    void (*progress)(void* worker, std::uint64_t groups);
};

constexpr const char* pluginVariable = "OCLGRIND_PLUGINS";
constexpr const char* attachFunction = "cldeckAttach"; // void (const Link*)

} // namespace cldeck::sim
