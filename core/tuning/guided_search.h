// Chooses what a search of a large space tries next, from a model of the times so far.
#pragma once

#include "core/tuning/tuning.h"

#include <random>

namespace cldeck {

class GuidedSearch {
public:
    GuidedSearch(const SearchSpace& space, std::uint64_t seed);

    /// Candidates that have no result yet. Fewer only if there are no more.
    std::vector<std::size_t> propose(const TuningResults& results, std::size_t count);

private:
    [[nodiscard]] double covariance(std::size_t first, std::size_t second) const;

    std::size_t m_size;
    std::size_t m_width = 0;
    std::vector<float> m_places; // For each candidate, where each of its values stands among the parameter's: 0 to 1.
    std::mt19937_64 m_random;
};

} // namespace cldeck
