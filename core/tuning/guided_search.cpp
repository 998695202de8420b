// The model is a Gaussian process on the logarithm of the time. A candidate's score is the model's mean less a random
// multiple of its standard deviation, so that one batch both refines the best region and explores unknown ones.
#include "core/tuning/guided_search.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cldeck {
namespace {

constexpr std::size_t leastObservations = 16; // With fewer results, candidates are chosen at random.
constexpr std::size_t mostObservations = 256; // The cost grows with the cube of this.
constexpr std::size_t mostScored = 4096;

using Triangle = std::vector<std::vector<double>>; // The lower half of a matrix, by rows.

/// Solves lower * result = values, for as many rows as there are.
std::vector<double> solve(const Triangle& lower, std::vector<double> values)
{
    for (std::size_t row = 0; row < lower.size(); ++row) {
        const double known = std::inner_product(lower[row].begin(), lower[row].end() - 1, values.begin(), 0.0);
        values[row] = (values[row] - known) / lower[row].back();
    }
    return values;
}

double dot(const std::vector<double>& first, const std::vector<double>& second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

struct Observation {
    std::size_t candidate;
    double cost;
};

/// The best results and a random sample of the rest, with costs of mean 0 and variance 1. Empty if all cost the same.
std::vector<Observation> observationsFrom(const TuningResults& results, std::mt19937_64& random)
{
    std::vector<Observation> observations;
    for (const auto& [candidate, result] : results)
        observations.push_back({candidate, result.isTimed() ? std::log(std::max(result.timing.median, 1.0)) : 1e9});
    std::ranges::sort(observations, {}, &Observation::cost);
    if (observations.size() > mostObservations) {
        std::shuffle(observations.begin() + (mostObservations / 2), observations.end(), random);
        observations.resize(mostObservations);
    }
    // Costs are capped, since the spread among the worst would hide the differences among the good.
    const double ceiling = observations.front().cost + std::log(5.0);
    const auto count = static_cast<double>(observations.size());
    double mean = 0;
    for (Observation& observation : observations)
        mean += (observation.cost = std::min(observation.cost, ceiling)) / count;
    double variance = 0;
    for (const Observation& observation : observations)
        variance += (observation.cost - mean) * (observation.cost - mean) / count;
    if (variance < 1e-9)
        return {};
    for (Observation& observation : observations)
        observation.cost = (observation.cost - mean) / std::sqrt(variance);
    return observations;
}

} // namespace

GuidedSearch::GuidedSearch(const SearchSpace& space, std::uint64_t seed)
    : m_size(space.candidates.size()), m_width(space.parameters().size()), m_places(m_size * m_width), m_random(seed)
{
    std::vector<std::vector<std::string>> columns(m_width);
    for (const Candidate& candidate : space.candidates) {
        for (std::size_t column = 0; std::string & value : space.valuesOf(candidate))
            columns[column++].push_back(std::move(value));
    }
    for (std::size_t column = 0; column < m_width; ++column) {
        const std::vector<std::string> order = sortedValues(columns[column]);
        const auto steps = static_cast<float>(std::max<std::size_t>(order.size() - 1, 1));
        for (std::size_t candidate = 0; candidate < m_size; ++candidate)
            m_places[(candidate * m_width) + column] =
                static_cast<float>(std::ranges::find(order, columns[column][candidate]) - order.begin()) / steps;
    }
}

double GuidedSearch::covariance(std::size_t first, std::size_t second) const
{
    double squares = 0;
    for (std::size_t column = 0; column < m_width; ++column) {
        const double difference = m_places[(first * m_width) + column] - m_places[(second * m_width) + column];
        squares += difference * difference;
    }
    const double distance = std::sqrt(3 * squares) / 1.2;
    return (1 + distance) * std::exp(-distance); // Matérn's kernel of order 3/2.
}

std::vector<std::size_t> GuidedSearch::propose(const TuningResults& results, std::size_t count)
{
    std::vector<std::size_t> untried;
    for (std::size_t candidate = 0; candidate < m_size; ++candidate) {
        if (!results.contains(candidate))
            untried.push_back(candidate);
    }
    std::ranges::shuffle(untried, m_random);
    count = std::min(count, untried.size());
    const std::vector<Observation> observations =
        results.size() < leastObservations ? std::vector<Observation>() : observationsFrom(results, m_random);
    if (observations.empty()) {
        untried.resize(count);
        return untried;
    }

    Triangle lower; // The Cholesky factor of the observations' covariance matrix.
    const auto project = [&](std::size_t candidate) {
        std::vector<double> row(lower.size());
        for (std::size_t index = 0; index < row.size(); ++index)
            row[index] = covariance(candidate, observations[index].candidate);
        return solve(lower, std::move(row));
    };
    constexpr double noise = 0.01;
    std::vector<double> costs;
    for (const Observation& observation : observations) {
        std::vector<double> row = project(observation.candidate);
        row.push_back(std::sqrt(std::max(1 + noise - dot(row, row), noise)));
        lower.push_back(std::move(row));
        costs.push_back(observation.cost);
    }
    const std::vector<double> weights = solve(lower, std::move(costs));

    untried.resize(std::min(untried.size(), std::max(mostScored, count)));
    std::vector<std::pair<double, std::size_t>> scores;
    std::uniform_real_distribution explorationWeight(0.5, 2.5);
    for (const std::size_t candidate : untried) {
        const std::vector<double> row = project(candidate);
        const double deviation = std::sqrt(std::max(1 - dot(row, row), 0.0));
        scores.emplace_back(dot(row, weights) - (explorationWeight(m_random) * deviation), candidate);
    }
    std::ranges::sort(scores);
    untried.resize(count);
    for (std::size_t index = 0; index < count; ++index)
        untried[index] = scores[index].second;
    return untried;
}

} // namespace cldeck
