// What a recorded command does, whichever of the many functions enqueued it.
#pragma once

#include "core/model/plan.h"
#include "core/trace/ledger/ledger.h"

namespace cldeck {

/// A command's data movement, as rows of bytes. An image counts as its pixels in order.
struct Transfer {
    enum class Kind : std::uint8_t { None, Upload, Download, Copy, Fill, Map, Unmap, Migrate };
    struct Side {
        MemoryIndex memory = trace::none; // `none` for the host's own memory.
        std::uint64_t offset = 0;         // The offset within `memory`, or else the host address.
        std::uint64_t rowPitch = 0;
        std::uint64_t slicePitch = 0;
    };

    Kind kind = Kind::None;
    Side from = {};
    Side to = {};
    std::uint64_t width = 0; // Unknown, and 0, for an unmap or a migration.
    std::uint64_t rows = 1;
    std::uint64_t slices = 1;

    [[nodiscard]] std::uint64_t bytes() const { return width * rows * slices; }
};

/// The ledger must have followed that call and no later one, since addresses are reused.
Transfer transferOf(const Ledger& ledger, const trace::CallFields& call);
/// The same, also for a call that only adds the transfer to a command buffer.
Transfer transferNamedBy(const Ledger& ledger, const trace::CallFields& call);

bool isBlocking(const trace::CallFields& call);

/// The flags that the call which created a queue has asked for.
std::uint64_t queueFlagsOf(const trace::CallFields& creator);

struct LaunchShape {
    trace::ObjectIndex kernel = trace::none;
    const Kernel* signature = nullptr;
    Sizes global = {};
    Sizes local = {}; // Empty if it was left to the driver.
    Sizes offset = {};

    [[nodiscard]] std::string name() const;
    /// "1024 × 768 / 16 × 16".
    [[nodiscard]] std::string sizes() const;
};
LaunchShape shapeOf(const trace::Trace& trace, const trace::CallFields& launch);
std::string sizesText(const Sizes& sizes);

/// Returns `none` if the trace does not tell.
trace::ObjectIndex deviceOfQueue(const trace::Trace& trace, trace::ObjectIndex queue);
/// Returns a numeric device property that the recorder queried, or 0.
std::uint64_t deviceFact(const trace::Trace& trace, trace::ObjectIndex device, std::uint64_t name);
std::string nameOfDevice(const trace::Trace& trace, trace::ObjectIndex device);

std::vector<trace::Snapshot> snapshotsOf(const trace::Trace& trace, trace::CallIndex call);

} // namespace cldeck
