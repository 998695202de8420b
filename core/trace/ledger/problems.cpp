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
                                           {"missing-dependency", Message::tr("Missing dependency")},
                                           {"argument-size", Message::tr("Wrong argument size")},
                                           {"buffer-size", Message::tr("Wrong buffer size")},
                                           {"uninitialized-memory", Message::tr("Uninitialized memory")},
                                           {"aliased-image", Message::tr("Image read and written")},
                                           {"conflicting-flags", Message::tr("Conflicting memory flags")},
                                           {"host-memory-changed", Message::tr("Host memory changed")},
                                           {"replaced-argument", Message::tr("Replaced argument")},
                                           {"kernel-finding", Message::tr("Fault in a kernel")},
                                           {"not-checked", Message::tr("Not checked")}})
        .at(static_cast<std::size_t>(kind));
}

void ProblemLog::add(ProblemKind kind, const ProblemKey& key, const std::function<Problem()>& describe,
                     std::uint64_t count)
{
    constexpr std::size_t siteLimit = 12;
    constexpr std::size_t variantLimit = 3;
    auto& sites = m_sorts[{kind, key.sort}];
    const auto known = std::ranges::find(sites, key.site, &std::pair<std::uint64_t, Site>::first);
    if (known == sites.end() && sites.size() == siteLimit) {
        sites.back().second.variants.back().second.count += count;
        return;
    }
    auto& [variants, isLoop] = known != sites.end() ? known->second : sites.emplace_back(key.site, Site()).second;
    const auto same =
        isLoop ? variants.begin() : std::ranges::find(variants, key.variant, &std::pair<std::uint64_t, Problem>::first);
    if (same != variants.end()) {
        same->second.count += count;
    } else if (variants.size() < variantLimit) {
        Problem& problem = variants.emplace_back(key.variant, describe()).second;
        std::tie(problem.kind, problem.count) = std::pair(kind, count);
    } else {
        for (isLoop = true; variants.size() > 1; variants.pop_back())
            count += variants.back().second.count;
        variants.front().second.count += count;
    }
}

std::vector<Problem> ProblemLog::sorted() const
{
    std::multimap<std::pair<int, trace::CallIndex>, const Problem*> order;
    for (const auto& [sort, sites] : m_sorts) {
        for (const auto& [key, site] : sites) {
            for (const auto& [variant, problem] : site.variants)
                order.insert({{-static_cast<int>(problem.severity), problem.call}, &problem});
        }
    }
    std::vector<Problem> all;
    all.reserve(order.size());
    for (const auto& [place, problem] : order)
        all.push_back(*problem);
    return all;
}

} // namespace cldeck
