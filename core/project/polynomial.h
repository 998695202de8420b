// Sums of products of symbols, in which the index of an access can be told apart term by term.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cldeck {

class Polynomial {
public:
    using Symbols = std::vector<std::string>; // Sorted. Empty for the constant term.

    Polynomial() = default;
    static Polynomial constant(std::int64_t number);
    static Polynomial symbol(std::string name);
    /// A value that cannot be followed.
    static Polynomial unknown() { return symbol("?"); }

    /// No factor is zero.
    [[nodiscard]] const std::map<Symbols, std::int64_t>& terms() const { return m_terms; }
    [[nodiscard]] std::optional<std::int64_t> asConstant() const;
    /// The symbols of the only term that is not constant, if there is just one and its factor is 1.
    [[nodiscard]] Symbols soleTerm() const;
    [[nodiscard]] std::int64_t factorOf(const Symbols& symbols) const;

    void add(const Symbols& symbols, std::int64_t factor);
    /// A result that is too large to be of use is unknown.
    friend Polynomial operator+(Polynomial left, const Polynomial& right);
    friend Polynomial operator*(const Polynomial& left, const Polynomial& right);

private:
    std::map<Symbols, std::int64_t> m_terms;
};

} // namespace cldeck
