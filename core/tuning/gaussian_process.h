// Predicts the scores of points from those of similar ones, and learns which coordinates matter.
#pragma once

#include <cstddef>
#include <vector>

namespace cldeck {

class GaussianProcess {
public:
    /// Two points differ in a coordinate by at most 1, so whole numbers serve as unordered categories.
    using Point = std::vector<double>;

    /// Takes the weight that each coordinate is expected to have before there is any evidence.
    explicit GaussianProcess(std::vector<double> expectedWeights);

    /// Replaces the observations, and adapts the weights to them. The scores must not all be the same.
    void fit(std::vector<Point> points, std::vector<double> scores);

    /// Returns the indices of up to `count` points of the pool that promise to beat the highest score.
    [[nodiscard]] std::vector<std::size_t> choose(const std::vector<Point>& pool, std::size_t count) const;

private:
    [[nodiscard]] double correlation(const Point& first, const Point& second) const;
    [[nodiscard]] std::vector<double> project(const Point& point) const;
    [[nodiscard]] double noise() const;
    void factorize();
    void adaptWeights();

    std::vector<double> m_expectedWeights; // Of each coordinate, and lastly of the noise.
    std::vector<double> m_weights;
    std::vector<Point> m_points;
    std::vector<double> m_scores;
    std::vector<std::vector<double>> m_lower; // The Cholesky factor of the points' correlation matrix, by rows.
    std::vector<double> m_residuals;          // The scores less their mean, decorrelated by m_lower.
    double m_mean = 0;
    double m_variance = 1;
};

} // namespace cldeck
