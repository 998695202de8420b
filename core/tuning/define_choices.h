// Walks the combinations of a space's defines, and leaves out whole branches that a condition rules out.
#pragma once

#include "core/tuning/space.h"

namespace cldeck {

/// For each tuned define, the index of a value.
using DefineChoice = std::span<const std::uint32_t>;

class DefineChoices {
public:
    /// `fixed` has the constants that are the same for all candidates.
    DefineChoices(const SearchSpace& space, std::vector<Constant> fixed);

    /// Visits the choices in their order. Those that pass may still fail a condition that isSettled() does not hold
    /// for.
    Result<> forEach(const std::function<Result<>(DefineChoice)>& visit, const std::stop_token& stop);

    /// Whether the condition with this index is known to hold for the choice that is being visited.
    [[nodiscard]] bool isSettled(std::size_t condition) const;
    /// The fixed constants, and the defines whose values are all numbers.
    [[nodiscard]] std::vector<Constant> constantsOf(DefineChoice choice) const;
    [[nodiscard]] bool isNumeric(std::size_t define) const { return !m_numbers[define].empty(); }

private:
    enum class Truth : std::uint8_t { Unknown, Holds, Fails, Undefined };

    struct Condition {
        std::size_t index = 0;
        std::vector<std::size_t> defines = {};
        std::vector<Truth> known = {}; // For each combination of those, unless there are too many.
    };

    Truth evaluate(Condition& condition);
    /// Whether no condition fails that the define at this depth completes.
    bool passes(std::size_t depth);

    const TuningSpace& m_wanted;
    std::vector<Constant> m_fixed;
    std::vector<std::vector<Number>> m_numbers;
    std::vector<std::vector<Condition>> m_conditions; // By the last define that they name.
    std::vector<Truth> m_truths;                      // By index.
    std::vector<std::uint32_t> m_choice;
    std::uint64_t m_effort = 0;
};

} // namespace cldeck
