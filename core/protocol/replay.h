// The operations by which a worker replays a trace. They run in order, on one queue.
//
// The worker holds whole allocations, and an image counts as its pixels in order. Pointers to shared memory travel as
// the application had them, also inside data, and the worker translates them.
#pragma once

#include "core/data/rounding.h"
#include "core/model/instrumentation.h"

#include <variant>

namespace cldeck::protocol::replay {

constexpr std::uint32_t noParent = UINT32_MAX;

struct NewProgram {
    std::uint32_t id = 0;
    ProgramText text;
    /// One for each unit, if they are compiled apart and then linked with the text's options.
    std::vector<std::string> unitOptions = {};
    std::vector<SourceUnit> sources = {}; // Only for launches that are checked.
};

struct NewMemory {
    std::uint32_t id = 0;
    std::uint64_t size = 0;
    std::uint64_t flags = 0;
    std::uint64_t address = 0;             // The application's, of shared memory.
    std::vector<std::uint64_t> image = {}; // Width, height, depth, channel order, channel type and image type.
    std::uint32_t parent = noParent;       // The buffer that an image is made from, with the two members below.
    std::uint64_t offset = 0;
    std::uint64_t rowPitch = 0;
    std::uint8_t filling = 0;    // What each byte holds at first.
    bool mayBePointedTo = false; // Whether numbers in data that look like its addresses are those.
    bool watchesReads = false;   // Whether checked launches look for reads of what nothing has written.
};

struct FreeMemory {
    std::uint32_t id = 0;
};

/// Rows of bytes in some memory.
struct Rows {
    std::uint32_t memory = 0;
    std::uint64_t offset = 0;
    std::uint64_t width = 0;
    std::uint64_t rows = 1;
    std::uint64_t slices = 1;
    std::uint64_t rowPitch = 0;
    std::uint64_t slicePitch = 0;

    [[nodiscard]] std::uint64_t size() const { return width * rows * slices; }
    [[nodiscard]] std::uint64_t offsetOfRow(std::uint64_t row) const
    {
        return offset + (row / rows * slicePitch) + (row % rows * rowPitch);
    }
    /// Where the byte lies that is at this position when the rows are put together.
    [[nodiscard]] std::uint64_t offsetOfByte(std::uint64_t byte) const
    {
        return offsetOfRow(byte / width) + (byte % width);
    }
    bool operator==(const Rows&) const = default;
};

struct Upload {
    Rows to;
    Bytes bytes;
};

/// Adds to Replayed::contents.
struct Download {
    Rows from;
};

struct Copy {
    Rows from;
    Rows to;
};

struct Fill {
    Rows to;
    Bytes pattern; // For an image, the colour as clEnqueueFillImage takes it.
};

struct Argument {
    enum class Kind : std::uint8_t { Value, Null, Local, Memory, Sampler };
    Kind kind = Kind::Value;
    Bytes value = {};
    /// The part of the memory that the kernel gets; or the bytes of local memory, as the width.
    Rows part = {};
    std::vector<std::uint64_t> sampler = {}; // Whether its coordinates are normalized, its addressing and its filter.
};

/// Adds to Replayed::launches.
struct Launch {
    std::uint32_t program = 0;
    std::string kernel;
    Sizes global;
    Sizes local;
    Sizes offset;
    std::vector<Argument> arguments = {};
    bool needsDeviceQueue = false;
    bool isChecked = false;
};

struct TypedRows {
    Rows part;
    Layout layout;
    bool isNormalized = false; // Whether its integers are an image's fractions.
};

/// Keeps what these parts hold now, in place of those that were kept before.
struct Keep {
    std::vector<TypedRows> parts;
};

/// Compares the kept parts with what they held. Adds one to Replayed::changes for each.
struct Observe {};

/// Gives the kept parts back what they held.
struct Restore {};

/// Moves numbers at random, by as much as another device may round otherwise.
struct Nudge {
    TypedRows data;
    Nudging how;
};

using Operation = std::variant<NewProgram, NewMemory, FreeMemory, Upload, Download, Copy, Fill, Launch, Keep, Observe,
                               Restore, Nudge>;

struct Launched {
    Message refusal = {};
    std::uint64_t nanoseconds = 0; // 0 if the device's clock is of no use.
    LaunchCheck check = {};
};

struct Change {
    std::string digest;
    bool changed = false;
    /// The first elements that have become so.
    std::optional<std::uint64_t> nan = {};
    std::optional<std::uint64_t> infinity = {};
    /// Whether it had any before. That is looked for only if some part has new ones.
    bool hadNan = false;
    bool hadInfinity = false;
};

struct Replayed {
    std::vector<Launched> launches;
    std::vector<Bytes> contents; // Empty for memory that the device has refused.
    std::vector<Change> changes;
};

} // namespace cldeck::protocol::replay
