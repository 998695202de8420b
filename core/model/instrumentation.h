// A kernel as it is given to the rewriter, the instrumented kernel that comes back, and what a launch of that finds.
#pragma once

#include "core/model/included_file.h"
#include "core/model/kernel_finding.h"
#include "core/model/program.h"

namespace cldeck {

/// A line as the compiler names it: see Bundle::locate.
struct SourceLine {
    std::uint64_t unit = 0;
    std::string file = {}; // To the rewriter, a header's path or else its name, and nothing for the unit itself.
    std::int32_t line = 0; // 0 for code that belongs to no line.

    bool operator==(const SourceLine&) const = default;
};

/// What a driver's preprocessor makes of a name, or of a test such as "__has_builtin(x)".
struct DriverMacro {
    std::string name;
    std::optional<std::string> expansion = {}; // Empty if it is no macro.
};

struct SourceUnit {
    std::string source;
    std::string options;
    std::vector<IncludedFile> headers = {};
    std::vector<DriverMacro> macros = {}; // The answers to earlier MacroQuestions.
};

struct ProbePoint {
    SourceLine line;
    std::string expression;
    std::uint32_t visit = 0; // Which of a work-item's visits to keep, from 1; 0 for the last.
};

/// With any but Checks, the result has the whole original program too, and the kernel's copy takes one more buffer.
enum class Instrumentation : std::uint8_t { Checks, Log, Counts };

struct InstrumentRequest {
    std::vector<SourceUnit> units;         // Several are compiled apart and linked.
    std::vector<std::string> folders = {}; // Searched for headers that the units lack.
    Dialect dialect = {};
    std::string kernel = {};
    Instrumentation kind = Instrumentation::Checks;
    std::optional<ProbePoint> probe = {}; // For a Log, which then has this value and nothing else.
};

/// A request without a kernel for each program that the text makes. The text must be source.
std::vector<InstrumentRequest> sourcesOf(const ProgramText& program);

/// The names that a unit's conditions test, and that only the driver can know.
struct MacroQuestion {
    std::uint64_t unit = 0;
    std::vector<std::string> names;
    std::string options; // Those of the unit's that can change the answers.
};

/// A place in the source at which instrumented code can log something.
struct CheckSite {
    enum class Kind : std::uint8_t {
        Access,
        Subscript,
        Image,
        Division,
        Overflow,
        Conversion,
        Domain,
        NonFinite,
        Untraced
    };

    Kind kind = Kind::Access;
    AccessUse use = AccessUse::Read;
    SourceLine line = {};
    std::string macro = {};
    SourceLine macroLine = {};
    std::string operation = {}; // The operator or built-in function.
    std::string detail = {};    // The type of the result, or the rule of a domain.
    bool inner = false;         // Whether a subscript's array is only a part of its variable.
};

/// A parameter or variable that an access can be meant for.
struct CheckedObject {
    enum class Kind : std::uint8_t { Plain, Buffer, Local, Image, Sampler };

    std::string name;
    std::string type; // Of its elements.
    std::uint64_t elementSize = 1;
    Kind kind = Kind::Plain; // How the host describes a kernel's parameter.
};

/// Something that the checks do not cover.
struct CheckGap {
    enum class Kind : std::uint8_t { Statement, Call, Pointer, Unwritten, LocalSize }; // Traces store these numbers.

    Kind kind = Kind::Statement;
    SourceLine line = {};
    std::string name = {};

    bool operator==(const CheckGap&) const = default;
};

/// A phrase that follows "Not covered:". `place` is where the gap's line is in the user's files.
Message describeGap(const CheckGap& gap, const Location& place);

struct Instrumented {
    std::vector<MacroQuestion> questions = {}; // If there are any, ask again with the answers.
    std::vector<SourceUnit> units = {};        // They need no header.
    std::vector<CheckSite> sites = {};
    std::vector<CheckedObject> objects = {}; // The kernel's parameters come first.
    std::uint64_t parameters = 0;
    std::vector<CheckGap> gaps = {};
    bool hidesWrites = false;   // Whether it may write to its buffers in ways that the checks do not see.
    bool findsPointers = false; // Whether it takes pointers from memory, and so needs the shared allocations.
    /// For a Log or Counts: what the numbers in the buffer stand for, as core/protocol encodes that.
    Bytes legend = {};
};

/// An instrumented function has this before its name.
constexpr std::string_view instrumentedPrefix = "cldeck_f_";

struct DeviceFinding {
    FindingFacts found;
    SourceLine line;
    std::string macro = {};
    SourceLine macroLine = {};

    [[nodiscard]] KernelFinding located(std::size_t launch, const std::string& kernel,
                                        const std::function<Location(const SourceLine&)>& locate) const
    {
        return {found, launch, kernel,         locate(line), macroLine.line > 0 ? locate(macroLine) : Location(),
                0,     0,      Engine::Device, macro};
    }
};

/// What checking one launch on the device has shown.
struct LaunchCheck {
    std::vector<DeviceFinding> findings = {};
    std::vector<CheckGap> gaps = {};
    Message obstacle = {}; // Why it was not checked, and ran as it is.
};

/// The obstacle of a program that is a binary or SPIR-V.
Message describeMissingSource();

} // namespace cldeck
