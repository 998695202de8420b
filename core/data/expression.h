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
    /// Evaluates for i = first, first + 1, and so on. Reading outside a buffer gives NaN.
    void reals(std::uint64_t first, std::span<double> results) const;

private:
    explicit Expression(std::vector<ExpressionNode> nodes);

    std::vector<ExpressionNode> m_nodes; // Operands come before their operator, so the last is the root.
};

Result<std::int64_t> evaluateInteger(std::string_view text, std::span<const Constant> constants);
Result<double> evaluateReal(std::string_view text, std::span<const Constant> constants);

} // namespace cldeck
