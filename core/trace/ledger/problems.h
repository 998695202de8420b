// What is wrong in a trace. Repeats of one problem are counted, so their number costs no memory.
#pragma once

#include "core/model/instrumentation.h"
#include "core/trace/format/objects.h"
#include "core/trace/format/wire.h"

#include <algorithm>
#include <map>

namespace cldeck {

enum class ProblemKind : std::uint8_t {
    ApiError,
    Leak,
    UseAfterRelease,
    UnsetArgument,
    UsedWhileMapped,
    OverlappingHostMemory,
    MissingDependency,
    ArgumentSize,
    BufferSize,
    UninitializedMemory,
    AliasedImage,
    ConflictingFlags,
    HostMemoryChanged,
    ReplacedArgument,
    Finding,
    NotChecked
};

struct ProblemKindName {
    const char* key; // In JSON.
    Message label;
};
ProblemKindName nameOf(ProblemKind kind);

struct Problem {
    ProblemKind kind = ProblemKind::ApiError;
    Severity severity = Severity::Error;
    Message message = {};
    trace::CallIndex call = 0;
    std::vector<trace::CallIndex> related = {}; // Such as the release, the map or the other command.
    trace::ObjectIndex object = trace::none;
    std::uint64_t count = 1;
    std::optional<SourceLine> line = {}; // In the kernel's source.
};

/// What tells one problem from another of its kind. It names no object, since a loop may make new ones each time.
struct ProblemKey {
    std::uint64_t sort = 0;    // Such as the function and the error code.
    std::uint64_t site = 0;    // Such as the kernel and the call stack.
    std::uint64_t variant = 0; // Such as a size. A few variants are listed apart, and more are taken for one loop.
};

/// Mixes numbers and addresses into a part of a key.
template <typename... Parts>
std::uint64_t keyOf(Parts... parts)
{
    std::uint64_t key = 0;
    ((key = std::rotl((key ^ trace::bitsOf(parts)) * 0x9E3779B97F4A7C15, 29) + 1), ...);
    return key;
}

class ProblemLog {
public:
    /// `describe` is called only for a problem that gets a row of its own.
    void add(ProblemKind kind, const ProblemKey& key, const std::function<Problem()>& describe,
             std::uint64_t count = 1);

    /// Sorted by severity, the highest first, and then by call.
    [[nodiscard]] std::vector<Problem> sorted() const;

private:
    struct Site {
        std::vector<std::pair<std::uint64_t, Problem>> variants;
        bool isLoop = false;
    };

    std::map<std::pair<ProblemKind, std::uint64_t>, std::vector<std::pair<std::uint64_t, Site>>> m_sorts;
};

} // namespace cldeck
