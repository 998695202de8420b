// A fault that a check has found in a kernel, on the device or in the simulator, and the words for it.
#pragma once

#include "core/model/diagnostic.h"
#include "core/model/plan.h"

namespace cldeck {

/// Traces store these numbers: only add.
enum class FindingKind : std::uint8_t {
    OutOfBounds,
    DataRace,
    Uninitialized,
    BarrierDivergence,
    Forbidden,
    ImageFormat,
    UndefinedArithmetic,
    NonFinite,
    Other
};
enum class AccessUse : std::uint8_t { Read, Write, Branch, Address };

struct AccessSite {
    std::uint32_t site = 0;
    AccessUse use = AccessUse::Read;
    Sizes item = {}; // Empty for an access by a whole work-group.
};

/// Stands for all findings of one kind on one line about one variable, and describes that of the lowest work-item.
struct FindingFacts {
    FindingKind kind = FindingKind::Other;
    AccessSite access;
    /// A race's other access, the read of an uninitialized value, or the other barrier.
    std::optional<AccessSite> other = {};
    std::string name = {}; // The argument or variable. Empty for a pointer that belongs to none.
    std::string type = {}; // The variable's element type.
    std::optional<std::int64_t> index = {};
    /// The variable's element count. For a barrier, the work-group's size, of which `index` work-items reached it.
    std::uint64_t size = 0;
    /// Whether `index` and `size` describe an array within the variable. For a barrier, whether both sides wait at the
    /// same one.
    bool inner = false;
    Message text = {}; // What has happened, where the members above cannot tell it.
    std::uint64_t count = 1;
};

enum class Engine : std::uint8_t { Device, Simulator };

constexpr const char* engineName(Engine engine)
{
    return engine == Engine::Device ? "device" : "simulator";
}

struct KernelFinding {
    FindingFacts found;
    std::size_t launch = 0;
    std::string kernel;
    Location place;                // Inside a macro, this is where the outermost one is used.
    Location otherPlace = {};      // The second location, if any, such as the other access of a data race.
    std::uint64_t stepsBefore = 0; // Where it was first found, counted as in LaunchInstance.
    std::uint64_t iteration = 0;   // Its iteration then, from 1, through all loops around the launch; 0 without a loop.
    Engine engine = Engine::Simulator;
    std::string macro = {}; // The innermost macro whose definition has the faulty code, at `otherPlace`.

    /// "out-of-bounds", "data-race" and so on.
    [[nodiscard]] const char* kindName() const;
    /// Some kernels mean their infinities, so those are warnings.
    [[nodiscard]] Severity severity() const
    {
        return found.kind == FindingKind::NonFinite ? Severity::Warning : Severity::Error;
    }
    /// "line 4 writes o[1000]; o holds 1000 floats; work-item 1000"
    [[nodiscard]] Message describe() const;
    /// The diagnostic has a note at `otherPlace`, if there is one.
    [[nodiscard]] Diagnostic asDiagnostic() const;
    /// Whether both are the same fault, whichever work-item, launch or engine has shown it.
    [[nodiscard]] bool isSameAs(const KernelFinding& other) const;
};

/// "2 findings. 1 warning." Empty if there are none.
Message describeCount(std::size_t errors, std::size_t warnings);

/// "1000", or "(3, 4)".
std::string formatItem(const Sizes& item);

} // namespace cldeck
