#include "core/tuning/gaussian_process.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace cldeck {
namespace {

constexpr double expectedScoreNoise = 0.01; // As a share of the variance.
constexpr double leastScoreNoise = 0.001;   // Keeps the factorization stable.

/// Of as many elements as the first has.
double dotProduct(std::span<const double> first, std::span<const double> second)
{
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0);
}

/// Solves lower * result = values, for as many rows as there are. The values before `start` must be zero.
std::vector<double> solveTriangle(const std::vector<std::vector<double>>& lower, std::vector<double> values,
                                  std::size_t start = 0)
{
    for (std::size_t row = start; row < lower.size(); ++row) {
        const double known =
            dotProduct(std::span(lower[row]).subspan(start, row - start), std::span(values).subspan(start));
        values[row] = (values[row] - known) / lower[row].back();
    }
    return values;
}

double coordinateGap(double first, double second)
{
    return std::min(std::abs(first - second), 1.0);
}

/// The mean of max(0, x) for a normally distributed x.
double expectedImprovement(double mean, double deviation)
{
    const double ratio = mean / deviation / std::numbers::sqrt2;
    return (mean * std::erfc(-ratio) / 2) + (deviation * std::exp(-ratio * ratio) / std::sqrt(2 * std::numbers::pi));
}

} // namespace

GaussianProcess::GaussianProcess(std::vector<double> expectedWeights) : m_expectedWeights(std::move(expectedWeights))
{
    m_expectedWeights.push_back(expectedScoreNoise);
    m_weights = m_expectedWeights;
}

double GaussianProcess::noise() const
{
    return leastScoreNoise + m_weights.back();
}

double GaussianProcess::correlation(const Point& first, const Point& second) const
{
    double distance = 0;
    for (std::size_t axis = 0; axis < first.size(); ++axis)
        distance += m_weights[axis] * coordinateGap(first[axis], second[axis]);
    return std::exp(-distance);
}

std::vector<double> GaussianProcess::project(const Point& point) const
{
    std::vector<double> row(m_lower.size());
    for (std::size_t index = 0; index < row.size(); ++index)
        row[index] = correlation(point, m_points[index]);
    return solveTriangle(m_lower, std::move(row));
}

void GaussianProcess::factorize()
{
    m_lower.clear();
    for (const Point& point : m_points) {
        std::vector<double> row = project(point);
        row.push_back(std::sqrt(std::max(1 - dotProduct(row, row), 0.0) + noise()));
        m_lower.push_back(std::move(row));
    }
    // A plain average would be too high, since the observations crowd where the scores are good.
    const std::vector<double> ones = solveTriangle(m_lower, std::vector(m_points.size(), 1.0));
    m_residuals = solveTriangle(m_lower, m_scores);
    m_mean = dotProduct(m_residuals, ones) / dotProduct(ones, ones);
    for (std::size_t index = 0; index < ones.size(); ++index)
        m_residuals[index] -= m_mean * ones[index];
    m_variance = dotProduct(m_residuals, m_residuals) / static_cast<double>(ones.size());
}

/// One step up the gradient of the likelihood, in the logarithms of the weights, with a log-normal prior on each.
void GaussianProcess::adaptWeights()
{
    std::vector<double> slopes(m_weights.size());
    std::vector<std::vector<double>> inverse; // Of m_lower, by columns.
    std::vector<double> influences;
    for (std::size_t first = 0; first < m_points.size(); ++first) {
        std::vector<double> unit(m_points.size());
        unit[first] = 1;
        inverse.push_back(solveTriangle(m_lower, std::move(unit), first));
        influences.push_back(dotProduct(inverse[first], m_residuals));
        const auto excess = [&](std::size_t second) {
            return dotProduct(std::span(inverse[first]).subspan(first), std::span(inverse[second]).subspan(first)) -
                   (influences[first] * influences[second] / m_variance);
        };
        slopes.back() -= excess(first) / 2;
        for (std::size_t second = 0; second < first; ++second) {
            const double pull = excess(second) * correlation(m_points[first], m_points[second]);
            for (std::size_t axis = 0; axis < m_points[first].size(); ++axis)
                slopes[axis] += pull * coordinateGap(m_points[first][axis], m_points[second][axis]);
        }
    }
    for (std::size_t axis = 0; axis < m_weights.size(); ++axis) {
        const double slope = (slopes[axis] * m_weights[axis]) - std::log(m_weights[axis] / m_expectedWeights[axis]);
        m_weights[axis] *= std::exp(slope / (1 + std::abs(slope)) / 2);
    }
}

void GaussianProcess::fit(std::vector<Point> points, std::vector<double> scores)
{
    const int steps = m_points.empty() ? 6 : 2; // Later fits go on from the weights of the one before.
    m_points = std::move(points);
    m_scores = std::move(scores);
    factorize();
    for (int step = 0; step < steps; ++step) {
        adaptWeights();
        factorize();
    }
}

std::vector<std::size_t> GaussianProcess::choose(const std::vector<Point>& pool, std::size_t count) const
{
    struct Forecast {
        std::size_t index;
        std::vector<double> projection;
        double lead;        // Over the highest score.
        double uncertainty; // The share of the variance that is left.
        double promise = 0;
    };
    const double highest = std::ranges::max(m_scores);
    std::vector<Forecast> forecasts;
    for (std::size_t index = 0; index < pool.size(); ++index) {
        const std::vector<double> row = project(pool[index]);
        forecasts.push_back({index, row, m_mean + dotProduct(row, m_residuals) - highest, 1 - dotProduct(row, row)});
    }
    std::vector<std::size_t> chosen;
    while (chosen.size() < count && !forecasts.empty()) {
        for (Forecast& forecast : forecasts)
            forecast.promise =
                expectedImprovement(forecast.lead, std::sqrt(std::max(forecast.uncertainty, 1e-6) * m_variance));
        const auto place = std::ranges::max_element(forecasts, {}, &Forecast::promise);
        const Forecast best = std::move(*place);
        forecasts.erase(place);
        chosen.push_back(best.index);
        // Supposing that the choice scores as predicted makes its like less attractive, which spreads the batch.
        const double pivot = std::sqrt(std::max(best.uncertainty, 0.0) + noise());
        for (Forecast& forecast : forecasts) {
            const double explained = dotProduct(forecast.projection, best.projection);
            const double shared = (correlation(pool[forecast.index], pool[best.index]) - explained) / pivot;
            forecast.projection.push_back(shared);
            forecast.uncertainty -= shared * shared;
        }
    }
    return chosen;
}

} // namespace cldeck
