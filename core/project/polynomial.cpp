#include "core/project/polynomial.h"

#include <algorithm>

namespace cldeck {
namespace {

constexpr std::size_t mostTerms = 24;
constexpr std::size_t highestDegree = 5;
constexpr std::int64_t largestFactor = std::int64_t{1} << 30U; // The product of two cannot overflow.

} // namespace

Polynomial Polynomial::constant(std::int64_t number)
{
    Polynomial sum;
    sum.add({}, number);
    return sum;
}

Polynomial Polynomial::symbol(std::string name)
{
    Polynomial sum;
    sum.add({std::move(name)}, 1);
    return sum;
}

std::int64_t Polynomial::factorOf(const Symbols& symbols) const
{
    const auto term = m_terms.find(symbols);
    return term != m_terms.end() ? term->second : 0;
}

std::optional<std::int64_t> Polynomial::asConstant() const
{
    return m_terms.size() == m_terms.count({}) ? std::optional(factorOf({})) : std::nullopt;
}

Polynomial::Symbols Polynomial::soleTerm() const
{
    const bool isSole = m_terms.size() == m_terms.count({}) + 1 && m_terms.rbegin()->second == 1;
    return isSole ? m_terms.rbegin()->first : Symbols();
}

void Polynomial::add(const Symbols& symbols, std::int64_t factor)
{
    std::int64_t& sum = m_terms[symbols];
    sum = std::clamp(sum + std::clamp(factor, -largestFactor, largestFactor), -largestFactor, largestFactor);
    if (sum == 0)
        m_terms.erase(symbols);
}

Polynomial operator+(Polynomial left, const Polynomial& right)
{
    for (const auto& [symbols, factor] : right.m_terms)
        left.add(symbols, factor);
    return left.m_terms.size() > mostTerms ? Polynomial::unknown() : left;
}

Polynomial operator*(const Polynomial& left, const Polynomial& right)
{
    Polynomial product;
    for (const auto& [first, firstFactor] : left.m_terms) {
        for (const auto& [second, secondFactor] : right.m_terms) {
            Polynomial::Symbols both;
            std::ranges::merge(first, second, std::back_inserter(both));
            if (both.size() > highestDegree)
                return Polynomial::unknown();
            product.add(both, firstFactor * secondFactor);
        }
    }
    return product.m_terms.size() > mostTerms ? Polynomial::unknown() : product;
}

} // namespace cldeck
