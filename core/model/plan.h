// A run with everything resolved to numbers, layouts and bytes, as a worker is given it; and what comes back.
#pragma once

#include "core/data/compare.h"
#include "core/data/expression.h"
#include "core/model/kinds.h"
#include <memory>

namespace cldeck {

class SharedMemory;

using Sizes = std::vector<std::uint64_t>;

/// Given bytes, or a fill that the worker generates, so that large buffers never cross the pipe.
struct Origin {
    std::string fill;
    std::uint64_t seed = 0;
    Bytes bytes = {};                           // Used if there is no fill.
    std::optional<std::uint64_t> variable = {}; // Instead of a fill or bytes: what this buffer holds after the run.
    std::string file = {}; // Where the worker finds the bytes: a copy on its target, or the shared memory.
    std::shared_ptr<const SharedMemory> shared = {}; // Instead of `bytes`. It is not sent, but turned into `file`.

    /// The bytes, wherever they are kept.
    [[nodiscard]] std::string_view given() const;
};

/// The members are OpenCL's constants. Each kind uses its own.
struct MemoryPlan {
    MemoryKind kind = MemoryKind::Buffer;
    std::uint64_t flags = 0;
    std::uint32_t imageType = 0;
    std::uint32_t order = 0;
    std::uint32_t channelType = 0;
    std::uint32_t normalized = 0;
    std::uint32_t addressing = 0;
    std::uint32_t filter = 0;
    std::uint64_t parent = 0; // For a sub-buffer: an earlier buffer, with `offset` in bytes into it.
    std::uint64_t offset = 0;
    std::uint32_t packets = 0; // A pipe's capacity. A pipe has no elements that the host could see.
};

struct BufferPlan {
    std::string name;
    Layout layout;
    std::uint64_t count = 0;
    Sizes shape = {};
    Origin contents = {};
    std::optional<Origin> expected = {};
    Tolerance tolerance = {};
    bool writable = false;        // Whether some kernel takes the buffer without const.
    std::uint64_t guardBytes = 0; // Allocated on each side of the buffer, to catch a stray write.
    MemoryPlan memory = {};

    [[nodiscard]] std::uint64_t size() const { return count * layout.size; }
    [[nodiscard]] bool ownsBytes() const { return count > 0 && memory.kind != MemoryKind::SubBuffer; }
};

struct ArgumentPlan {
    enum class Kind : std::uint8_t { Value, Buffer, Null, Local, DeviceQueue };

    Kind kind = Kind::Value;
    Bytes value = {};
    std::uint64_t number = 0; // The buffer's index, or the local bytes.
};

struct LaunchPlan {
    std::string kernel;
    Sizes global;
    Sizes local; // If empty, the driver chooses the local size.
    Sizes offset;
    std::vector<ArgumentPlan> arguments;
};

/// Rows of bytes that go from one variable to another. An image counts as its pixels in order.
struct CopyPart {
    std::uint64_t from = 0;
    std::uint64_t to = 0;
    std::uint64_t bytes = 0;
    std::uint64_t rows = 1;
    std::uint64_t fromPitch = 0;
    std::uint64_t toPitch = 0;

    /// Whether the copied rows lie within variables of these sizes.
    [[nodiscard]] bool fits(std::uint64_t source, std::uint64_t destination) const
    {
        const auto within = [this](std::uint64_t start, std::uint64_t pitch, std::uint64_t size) {
            return start <= size && bytes <= size - start &&
                   (rows == 1 || (pitch >= bytes && (size - start - bytes) / pitch >= rows - 1));
        };
        return bytes > 0 && rows > 0 && within(from, fromPitch, source) && within(to, toPitch, destination);
    }
    /// Performs the copy. fits() must be true for both variables.
    void apply(std::string_view source, Bytes& destination) const
    {
        for (std::uint64_t row = 0; row < rows; ++row)
            destination.replace(to + (row * toPitch), bytes, source.substr(from + (row * fromPitch), bytes));
    }
};

// A planned step names launches and buffers by their positions in the plan.

struct PlannedLaunch {
    std::uint64_t launch = 0;
};

struct PlannedCopy {
    std::uint64_t source = 0;
    std::uint64_t destination = 0;
    std::optional<CopyPart> part = {};
};

struct PlannedFill {
    std::uint64_t buffer = 0;
    Bytes element = {};
};

struct PlannedSwap {
    std::uint64_t buffer = 0;
    std::uint64_t other = 0;
};

struct PlannedLoop {
    std::uint64_t iterations = 0;
};

using StepPlan = std::variant<PlannedLaunch, PlannedCopy, PlannedFill, PlannedSwap, PlannedLoop, LoopEnd>;

struct RunPlan {
    std::vector<Constant> constants;
    std::vector<BufferPlan> buffers;
    std::vector<LaunchPlan> launches;
    std::vector<StepPlan> steps = {};            // Every loop has its end.
    bool deviceQueue = false;                    // Whether kernels enqueue kernels.
    std::optional<std::uint64_t> stepLimit = {}; // Ends the run after this many steps, as StepWalk counts them.
};

enum class Moment : std::uint8_t { After, Before, Expected };

/// The checked run's host-to-device and device-to-host copies of all variables, timed by the host's clock.
struct Transfers {
    std::uint64_t bytes = 0; // In each direction.
    std::uint64_t uploadNanoseconds = 0;
    std::uint64_t downloadNanoseconds = 0;
};

/// A call to which the driver answered with an error code.
struct Refusal {
    std::string call;
    std::int32_t code = 0;
    std::optional<std::uint64_t> launch = {};
    std::optional<std::uint64_t> item = {}; // The argument of that launch; without a launch, the buffer.
};

/// A write past the end of a buffer, or before its start.
struct Overrun {
    std::uint64_t launch = 0;
    std::uint64_t buffer = 0;
    std::int64_t element = 0;
};

struct Check {
    std::string variable;
    Comparison comparison;
    std::string actual; // The first mismatch, as text.
    std::string expected;
    bool vacuous = false;    // It matches, but the initial contents do too, at least where no NaN is expected.
    bool expectsNan = false; // Whether it is vacuous only because of such NaNs.

    [[nodiscard]] bool ok() const { return comparison.mismatches == 0; }
};

/// One execution of one launch.
struct Sample {
    std::uint64_t queued = 0; // `queued` to `ended` are the device's timestamps, in nanoseconds.
    std::uint64_t submitted = 0;
    std::uint64_t started = 0;
    std::uint64_t ended = 0;
    std::uint64_t hostNanoseconds = 0; // From before the enqueue until the wait returned.
};

} // namespace cldeck
