// Chooses what a search of a large space tries next, from a model of the times so far.
#pragma once

#include "core/tuning/gaussian_process.h"

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace cldeck {

struct ParameterTable {
    std::vector<std::vector<std::string>> values; // Of each parameter: text first, then numbers by size.
    std::vector<std::uint32_t> ranks;             // For each candidate and parameter, an index into values.
};

class GuidedSearch {
public:
    GuidedSearch(ParameterTable table, std::uint64_t seed);

    /// Returns `count` candidates that have no result yet, or fewer if no more are left.
    /// The times are by candidate, with infinity for one that failed.
    std::vector<std::size_t> propose(const std::map<std::size_t, double>& times, std::size_t count);

private:
    /// One respect in which the values of a parameter can be alike.
    struct Trait {
        std::size_t parameter;
        double expectedWeight;
        std::vector<double> coordinates; // Of each value.
    };
    using Result = std::pair<double, std::size_t>; // A time and its candidate.

    static std::vector<Trait> traitsOf(const ParameterTable& table);
    static GaussianProcess modelOf(const std::vector<Trait>& traits);
    [[nodiscard]] GaussianProcess::Point pointOf(std::size_t candidate) const;
    [[nodiscard]] std::size_t differences(std::size_t first, std::size_t second) const;
    [[nodiscard]] std::vector<std::size_t> shortlist(const std::vector<std::size_t>& untried,
                                                     const std::vector<Result>& results) const;
    void learn(std::vector<Result> results);

    ParameterTable m_table;
    std::vector<Trait> m_traits;
    GaussianProcess m_model;
    std::mt19937_64 m_random;
};

} // namespace cldeck
