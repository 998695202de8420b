// The C expressions of a project. Sizes are evaluated on 64-bit integers; fills and expectations on doubles.
#pragma once

#include "core/data/layout.h"

namespace cldeck {

struct Constant {
    std::string name;
    Number value;

    bool operator==(const Constant&) const = default;
};

/// A buffer that an expression may read as `name[component]`.
struct NamedBuffer {
    std::string name;
    const Layout* layout = nullptr;
    std::string_view bytes;
};

/// The names that an expression may use.
struct Scope {
    std::span<const Constant> constants = {};
    std::span<const NamedBuffer> buffers = {};
    bool hasIndex = false;  // Whether `i` means anything.
    std::uint64_t seed = 0; // For uniform() and normal().
    bool isExact = false;   // Whether integers beyond 2^53 must not be rounded, as in an expectation.
};

struct ExpressionNode;

class Expression {
public:
    /// The scope's buffers must outlive the expression.
    static Result<Expression> parse(std::string_view text, const Scope& scope);

    Expression(Expression&&) noexcept;
    Expression& operator=(Expression&&) noexcept;
    ~Expression();

    /// Fails on overflow, division by zero, and anything that is not an integer.
    [[nodiscard]] Result<std::int64_t> integer() const;
    /// Evaluates for i = first, first + 1, and so on. Reading outside a buffer gives NaN. With `checksIntegers`, it
    /// returns false if a number on the way is so large that integers are rounded.
    [[nodiscard]] bool reals(std::uint64_t first, std::span<double> results, bool checksIntegers = false) const;
    /// The same in a type that holds 64-bit integers, and always with that check.
    [[nodiscard]] bool wideReals(std::uint64_t first, std::span<long double> results) const;

private:
    explicit Expression(std::vector<ExpressionNode> nodes);

    std::vector<ExpressionNode> m_nodes; // Operands come before their operator, so the last is the root.
};

Result<std::int64_t> evaluateInteger(std::string_view text, std::span<const Constant> constants);
Result<double> evaluateReal(std::string_view text, std::span<const Constant> constants);

} // namespace cldeck
