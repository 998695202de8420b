#include "core/trace/ledger/problems.h"

namespace cldeck {

ProblemKindName nameOf(ProblemKind kind)
{
    return std::to_array<ProblemKindName>({{"api-error", Message::tr("Failed call")},
                                           {"leak", Message::tr("Leak")},
                                           {"use-after-release", Message::tr("Use after release")},
                                           {"unset-argument", Message::tr("Unset argument")},
                                           {"used-while-mapped", Message::tr("Used while mapped")},
                                           {"overlapping-host-memory", Message::tr("Overlapping host memory")},
                                           {"missing-dependency", Message::tr("Missing dependency")}})
        .at(static_cast<std::size_t>(kind));
}

void ProblemLog::add(ProblemKind kind, const std::array<std::uint64_t, 3>& key,
                     const std::function<Problem()>& describe)
{
    // A fault in a loop that creates objects has a new key in each iteration. Beyond a few, they count as repeats.
    constexpr int familyLimit = 12;
    auto& [members, last] = m_families[{kind, key[0]}];
    if (const auto known = m_places.find({kind, key}); known != m_places.end()) {
        ++m_problems[known->second].count;
    } else if (members == familyLimit) {
        ++m_problems[last].count;
    } else {
        ++members;
        last = m_places[{kind, key}] = m_problems.size();
        m_problems.emplace_back(describe()).kind = kind;
    }
}

} // namespace cldeck
