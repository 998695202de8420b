// A project as the user wrote it: sizes are still expressions, and types still names.
#pragma once

#include "core/base/files.h"
#include "core/data/compare.h"
#include "core/model/kinds.h"

#include <map>

namespace cldeck {

class SharedMemory;

/// An argument passed by value.
struct Value {
    enum class Kind : std::uint8_t { Term, List, Fields };

    Kind kind = Kind::Term;
    std::string term = {}; // A number or an expression.
    std::vector<Value> items = {};
    std::string field = {}; // This value's name, if its parent has fields.

    bool operator==(const Value&) const = default;
};

struct Argument {
    enum class Kind : std::uint8_t { Value, Variable, Null, Local };

    Kind kind = Kind::Value;
    Value value = {};
    std::string text = {}; // The variable's name, or the expression for the local bytes.
    /// The members below are not saved. A guess may be replaced when the source changes; an argument that the user
    /// chose follows the parameter that it was last bound to.
    bool guessed = false;
    std::string parameter = {};
    std::string parameterType = {};

    bool operator==(const Argument&) const = default;
};

/// Where a buffer's numbers come from.
struct Contents {
    /// Only an expectation can be another variable. Memory comes from a caller of the library, and is never saved.
    enum class Kind : std::uint8_t { Fill, Values, File, Variable, Memory };

    Kind kind = Kind::Fill;
    std::string text = "zero"; // The fill, the file's path or the variable's name.
    std::vector<Number> values = {};
    std::optional<bool> header = {}; // Whether a CSV file's first row names its columns, if the project says.
    std::shared_ptr<const SharedMemory> memory = {};
    std::string array = {}; // The name of an array in an .npz file.

    bool operator==(const Contents&) const = default;
};

struct Expectation {
    Contents contents;
    Tolerance tolerance = {};

    bool operator==(const Expectation&) const = default;
};

using Extent = std::vector<std::string>; // One expression for each dimension.

/// An offset that has wrapped around is negative.
Extent extentOf(std::span<const std::uint64_t> sizes);
/// In a project with `tune`, these are constants: the local size of the tuned launch, or 1 where it has none.
inline constexpr std::array localNames = {"local_x", "local_y", "local_z"};

struct Variable {
    std::string name;
    std::string type;
    std::string count = {}; // Empty if the shape or the contents tell it.
    Extent shape = {};      // Width, height and depth, for a buffer that is a grid.
    Contents contents = {};
    std::uint64_t seed = 0;
    std::optional<Expectation> expect = {};
    bool guessed = false;
    MemoryKind kind = MemoryKind::Buffer;
    std::map<std::string, std::string> options = {}; // The options of the variable's kind: see variable_kinds.h.

    bool operator==(const Variable&) const = default;
};

struct Launch {
    std::string kernel;
    Extent global = {};
    Extent local = {};
    Extent offset = {};
    std::vector<Argument> arguments = {};
    bool globalGuessed = false;
    bool localGuessed = false;
    /// The user's arguments for parameters that have left the signature, in case they come back. Not saved.
    std::vector<Argument> parked = {};
    bool enabled = true;
    /// Made only so that the current kernel has arguments to show, and never put into the pipeline. Not saved.
    bool provisional = false;

    bool operator==(const Launch&) const = default;
};

struct CopyStep {
    std::string source;
    std::string destination;
    /// Limits the copy, in bytes: from, to and length; and for several rows, their number and each side's pitch.
    std::vector<std::string> part = {};
    bool enabled = true;

    bool operator==(const CopyStep&) const = default;
};

struct FillStep {
    std::string variable;
    std::string value;
    bool enabled = true;

    bool operator==(const FillStep&) const = default;
};

struct SwapStep {
    std::string variable;
    std::string other;
    bool enabled = true;

    bool operator==(const SwapStep&) const = default;
};

struct LoopStart {
    std::string iterations;
    bool enabled = true; // Whether the body runs at all.

    bool operator==(const LoopStart&) const = default;
};

using Step = std::variant<Launch, CopyStep, FillStep, SwapStep, LoopStart, LoopEnd>;

/// The sizes, values and variable names that a step is written with, apart from a launch's arguments.
std::vector<std::string> operandsOf(const Step& step);
/// A step that is not enabled is no part of the pipeline. Such a launch keeps the arguments for running its kernel
/// alone.
bool isStepEnabled(const Step& step);
void setStepEnabled(Step& step, bool enabled);

/// One of the project's `parameters`. "Parameter" alone means a kernel's.
struct Setting {
    std::string name;
    std::string value; // A number or an expression of other settings.
    bool guessed = false;

    bool operator==(const Setting&) const = default;
};

struct TunedDefine {
    std::string name;
    std::vector<std::string> values;

    bool operator==(const TunedDefine&) const = default;
};

struct TuningSpace {
    std::optional<std::vector<Extent>> locals; // An empty list is "auto".
    std::vector<TunedDefine> defines;
    std::vector<std::string> where;
    std::vector<std::string> options = {}; // Alternatives, of which each candidate has one.
    /// The kernel whose local size is tuned and whose time counts. If empty, the first kernel's local size is tuned and
    /// all times count.
    std::string kernel = {};
    Tolerance tolerance = {}; // For comparing a candidate's results with the untuned run's.
    std::string flops = {};   // An expression for the floating-point operations of the launches that count.
    std::vector<std::string> scratch = {}; // Variables that are no result, and may differ between candidates.

    bool operator==(const TuningSpace&) const = default;
};

/// A set of build options that is kept under a name.
struct Configuration {
    std::string name;
    std::string options = {};
    std::string unusedOptions = {};

    bool operator==(const Configuration&) const = default;
};

struct Project {
    fs::path file;       // The .cldeck file; empty for a bare source.
    fs::path folder;     // What relative paths start from.
    fs::path bareSource; // Without a .cldeck file: the source that was opened, which need not stay the first.
    std::vector<std::string> sources;
    std::vector<std::string> link;
    /// If not empty, the sources and each of `link` are programs of their own. These are the options that each adds.
    std::vector<std::string> apart;
    /// For a source with several strings that hold kernels: the number of the one to build, from 1.
    std::map<std::string, std::size_t> strings;
    std::string options;
    std::string unusedOptions; // Defines and include paths that are kept, but not ticked.
    std::vector<Configuration> configurations;
    std::vector<Setting> settings;
    std::vector<Variable> variables;
    std::vector<Step> steps; // The file's "launches".
    std::optional<TuningSpace> tune;
    std::string encoding; // The sources' encoding, by its iconv name. If empty, their bytes are not converted.
    std::string schema;   // The "$schema" key, which only editors read.
    /// The unusual options and binaries that the user has typed or agreed to. Not saved in the file.
    std::vector<std::string> trusted;

    /// Makes a project for a bare source file.
    static Project forSource(const fs::path& source);
    /// The file that was opened.
    [[nodiscard]] const fs::path& mainFile() const { return file.empty() ? bareSource : file; }

    /// The steps that launch a kernel, in order.
    [[nodiscard]] std::vector<std::reference_wrapper<Launch>> launches();
    [[nodiscard]] std::vector<std::reference_wrapper<const Launch>> launches() const;

    [[nodiscard]] fs::path resolve(const std::string& path) const { return normalized(folder / path); }
    /// Spells a path as the project stores it.
    [[nodiscard]] std::string relative(const fs::path& path) const;
    /// Names a key of the project in a message.
    [[nodiscard]] std::string place(const std::string& key) const;

    bool operator==(const Project&) const = default;
};

/// The variables' types that are not built in, each once.
std::vector<std::string> ownTypesOf(const Project& project);

} // namespace cldeck
