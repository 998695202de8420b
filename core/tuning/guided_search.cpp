#include "core/tuning/guided_search.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace cldeck {
namespace {

constexpr std::size_t leastObservations = 16; // With fewer results, candidates are chosen at random.
constexpr std::size_t mostObservations = 256; // The cost grows with the cube of this.
constexpr std::size_t mostShortlisted = 768;
constexpr std::size_t mostGuided = 256;   // The rest of a larger batch is chosen at random.
constexpr std::size_t leadingResults = 4; // The neighbours of so many are shortlisted.

std::optional<double> parameterNumber(const std::string& text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

GuidedSearch::GuidedSearch(ParameterTable table, std::uint64_t seed)
    : m_table(std::move(table)), m_traits(traitsOf(m_table)), m_model(modelOf(m_traits)), m_random(seed)
{
}

std::vector<GuidedSearch::Trait> GuidedSearch::traitsOf(const ParameterTable& table)
{
    // The parameters share a fixed weight, so that two random candidates are about as alike in any space.
    const auto varying = std::ranges::count_if(table.values, [](const auto& values) { return values.size() > 1; });
    std::vector<Trait> traits;
    for (std::size_t parameter = 0; parameter < table.values.size(); ++parameter) {
        const auto add = [&](double weight, const std::vector<double>& coordinates) {
            if (std::ranges::adjacent_find(coordinates, std::ranges::not_equal_to()) != coordinates.end())
                traits.push_back({parameter, weight / static_cast<double>(varying), coordinates});
        };
        std::vector<double> identities;
        std::vector<double> places; // Text has no order, so it all comes at the start.
        std::vector<double> powersOfTwo;
        for (const std::string& value : table.values[parameter]) {
            const std::optional<double> number = parameterNumber(value);
            int exponent = 0;
            identities.push_back(static_cast<double>(identities.size()));
            places.push_back(number && !places.empty() ? places.back() + 1 : 0);
            powersOfTwo.push_back(number && std::frexp(*number, &exponent) == 0.5 ? 1 : 0);
        }
        if (places.size() <= 2 || places.back() == 0) {
            add(1, identities);
            continue;
        }
        for (const double last = places.back(); double& place : places)
            place /= last;
        add(2, places);
        add(0.4, identities);
        add(0.4, powersOfTwo);
    }
    return traits;
}

GaussianProcess GuidedSearch::modelOf(const std::vector<Trait>& traits)
{
    std::vector<double> weights(traits.size());
    std::ranges::transform(traits, weights.begin(), &Trait::expectedWeight);
    return GaussianProcess(std::move(weights));
}

GaussianProcess::Point GuidedSearch::pointOf(std::size_t candidate) const
{
    GaussianProcess::Point point(m_traits.size());
    std::ranges::transform(m_traits, point.begin(), [&](const Trait& trait) {
        return trait.coordinates[m_table.ranks[(candidate * m_table.values.size()) + trait.parameter]];
    });
    return point;
}

std::size_t GuidedSearch::differences(std::size_t first, std::size_t second) const
{
    const std::size_t width = m_table.values.size();
    std::size_t count = 0;
    for (std::size_t column = 0; column < width; ++column)
        count += m_table.ranks[(first * width) + column] != m_table.ranks[(second * width) + column] ? 1U : 0U;
    return count;
}

/// Favours what differs from a leading result in one or two parameters, which a sample of a large space would miss.
std::vector<std::size_t> GuidedSearch::shortlist(const std::vector<std::size_t>& untried,
                                                 const std::vector<Result>& results) const
{
    std::array<std::size_t, 2> room = {mostShortlisted / 3, mostShortlisted / 4};
    std::vector<std::size_t> listed;
    std::vector<std::size_t> others;
    for (const std::size_t candidate : untried) {
        std::size_t distance = room.size() + 1;
        for (std::size_t leader = 0; leader < leadingResults; ++leader)
            distance = std::min(distance, differences(candidate, results[leader].second));
        if (distance > 0 && distance <= room.size() && room[distance - 1] > 0) {
            --room[distance - 1];
            listed.push_back(candidate);
        } else {
            others.push_back(candidate);
        }
    }
    others.resize(std::min(others.size(), mostShortlisted - listed.size()));
    listed.insert(listed.end(), others.begin(), others.end());
    return listed;
}

/// Fits the model to the best results and a random sample of the rest.
void GuidedSearch::learn(std::vector<Result> results)
{
    if (results.size() > mostObservations) {
        // The worst stays in, so that the times still differ.
        std::swap(results[mostObservations / 2], results.back());
        std::ranges::shuffle(results.begin() + (mostObservations / 2) + 1, results.end(), m_random);
        results.resize(mostObservations);
        std::ranges::sort(results);
    }
    std::vector<GaussianProcess::Point> points;
    std::vector<double> scores;
    for (const auto& [time, candidate] : results) {
        // Ranks are blind to outliers and failures, and squaring them stresses the differences among the good.
        const auto notFaster = results.end() - std::ranges::lower_bound(results, time, {}, &Result::first);
        const double share = static_cast<double>(notFaster) / static_cast<double>(results.size());
        points.push_back(pointOf(candidate));
        scores.push_back(share * share);
    }
    m_model.fit(std::move(points), std::move(scores));
}

std::vector<std::size_t> GuidedSearch::propose(const std::map<std::size_t, double>& times, std::size_t count)
{
    const std::size_t size = m_table.values.empty() ? 0 : m_table.ranks.size() / m_table.values.size();
    std::vector<std::size_t> untried;
    std::vector<Result> results;
    for (std::size_t candidate = 0; candidate < size; ++candidate) {
        if (const auto found = times.find(candidate); found == times.end())
            untried.push_back(candidate);
        else
            results.emplace_back(std::isnan(found->second) ? std::numeric_limits<double>::infinity() : found->second,
                                 candidate);
    }
    std::ranges::shuffle(untried, m_random);
    std::ranges::sort(results);
    count = std::min(count, untried.size());

    std::vector<std::size_t> chosen;
    if (count > 0 && results.size() >= leastObservations && results.front().first < results.back().first) {
        const std::vector<std::size_t> listed = shortlist(untried, results);
        std::vector<GaussianProcess::Point> pool(listed.size());
        std::ranges::transform(listed, pool.begin(), [&](std::size_t candidate) { return pointOf(candidate); });
        learn(std::move(results));
        for (const std::size_t index : m_model.choose(pool, std::min(count, mostGuided))) {
            chosen.push_back(listed[index]);
            std::erase(untried, listed[index]);
        }
    }
    untried.resize(count - chosen.size());
    chosen.insert(chosen.end(), untried.begin(), untried.end());
    return chosen;
}

} // namespace cldeck
