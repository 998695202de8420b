// The #include lines of a recorded source, and the file names that their macros can stand for.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck::trace {

/// What follows the #include of a line, without a comment. Empty for any other line.
std::string_view includeOperand(std::string_view line);

/// The operands of the line's __has_include operators.
std::vector<std::string_view> testedIncludes(std::string_view line);

/// The name between the quotes or angle brackets of an operand. Empty for a macro.
std::string_view literalName(std::string_view operand);

/// Conditions are not evaluated, so a macro has each of the definitions that were seen.
class IncludeMacros {
public:
    /// Takes the -D options.
    explicit IncludeMacros(std::string_view buildOptions);

    /// Takes the line if it is a #define.
    void see(std::string_view line);

    /// The file names that the operand can expand to.
    [[nodiscard]] std::vector<std::string> namesOf(std::string_view operand) const;

private:
    struct Definition {
        bool isFunction = false;
        std::vector<std::string> parameters = {};
        std::string body = {};

        bool operator==(const Definition&) const = default;
    };

    void define(std::string_view text);
    /// `choice` picks among a macro's definitions. `budget` bounds the work, since macros can double at each level.
    std::string expand(std::string_view text, std::size_t choice, std::vector<std::string_view> active,
                       int& budget) const;

    std::map<std::string, std::vector<Definition>, std::less<>> m_macros;
};

} // namespace cldeck::trace
