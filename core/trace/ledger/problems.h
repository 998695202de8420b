// What is wrong in a trace. Repeats of one problem are counted, so their number costs no memory.
#pragma once

#include "core/model/diagnostic.h"
#include "core/trace/format/objects.h"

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
    MissingDependency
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
};

class ProblemLog {
public:
    /// Problems of one kind with the same key are one, and `describe` is called for the first only. The first number of
    /// the key says what sort of problem it is, and the others which objects it is about.
    void add(ProblemKind kind, const std::array<std::uint64_t, 3>& key, const std::function<Problem()>& describe);

    [[nodiscard]] const std::vector<Problem>& all() const { return m_problems; }

private:
    std::vector<Problem> m_problems;
    std::map<std::pair<ProblemKind, std::array<std::uint64_t, 3>>, std::size_t> m_places;
    std::map<std::pair<ProblemKind, std::uint64_t>, std::pair<int, std::size_t>> m_families;
};

} // namespace cldeck
