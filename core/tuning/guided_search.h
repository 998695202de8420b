// Chooses what a search of a large space tries next, from a model of the times so far.
#pragma once

#include "core/tuning/tuning.h"

#include <random>

namespace cldeck {

class GuidedSearch {
public:
    GuidedSearch(const SearchSpace& space, std::uint64_t seed);

    /// Returns `count` candidates that have no result yet, or fewer if no more are left.
    std::vector<std::size_t> propose(const TuningResults& results, std::size_t count);

private:
    [[nodiscard]] double covariance(std::size_t first, std::size_t second) const;

    std::size_t m_size;
    std::size_t m_width = 0;
    std::vector<float> m_places; // For each candidate and parameter, the rank of its value, scaled to 0..1.
    std::mt19937_64 m_random;
};

} // namespace cldeck
