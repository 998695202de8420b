#include "core/tuning/define_choices.h"

#include "core/project/sizes.h"
#include "core/project/used_names.h"

namespace cldeck {

DefineChoices::DefineChoices(const SearchSpace& space, std::vector<Constant> fixed)
    : m_wanted(space.wanted), m_fixed(std::move(fixed)), m_conditions(m_wanted.defines.size()),
      m_truths(m_wanted.where.size()), m_choice(m_wanted.defines.size())
{
    for (const TunedDefine& define : m_wanted.defines) {
        std::vector<Number>& numbers = m_numbers.emplace_back();
        for (const std::string& value : define.values) {
            if (const auto number = parseNumber(value))
                numbers.push_back(*number);
        }
        numbers.resize(numbers.size() == define.values.size() ? numbers.size() : 0);
    }
    for (std::size_t index = 0; index < m_wanted.where.size(); ++index) {
        constexpr std::uint64_t tableLimit = 1U << 24U;
        UsedNames names;
        addUsedNames(m_wanted.where[index], names);
        Condition condition{index};
        Sizes radices;
        for (std::size_t define = 0; define < m_numbers.size(); ++define) {
            if (isNumeric(define) && names.contains(m_wanted.defines[define].name)) {
                condition.defines.push_back(define);
                radices.push_back(m_numbers[define].size());
            }
        }
        condition.known.resize(saturatingProduct(radices) <= tableLimit ? saturatingProduct(radices) : 0);
        // One that names anything else cannot be evaluated here, and is left to the visitor.
        if (!condition.defines.empty() && Expression::parse(m_wanted.where[index], {constantsOf(m_choice)}))
            m_conditions[condition.defines.back()].push_back(std::move(condition));
    }
}

std::vector<Constant> DefineChoices::constantsOf(DefineChoice choice) const
{
    std::vector<Constant> constants = m_fixed;
    for (std::size_t define = 0; define < choice.size(); ++define) {
        if (isNumeric(define))
            constants.push_back({m_wanted.defines[define].name, m_numbers[define][choice[define]]});
    }
    return constants;
}

bool DefineChoices::isSettled(std::size_t condition) const
{
    return m_truths[condition] == Truth::Holds;
}

DefineChoices::Truth DefineChoices::evaluate(Condition& condition)
{
    constexpr std::uint64_t effortOfParsing = 200;
    std::size_t place = 0;
    for (const std::size_t define : condition.defines)
        place = (place * m_numbers[define].size()) + m_choice[define];
    Truth spare = Truth::Unknown;
    Truth& truth = condition.known.empty() ? spare : condition.known[place];
    if (truth == Truth::Unknown) {
        m_effort += effortOfParsing;
        const auto value = evaluateInteger(m_wanted.where[condition.index], constantsOf(m_choice));
        truth = !value ? Truth::Undefined : *value != 0 ? Truth::Holds : Truth::Fails;
    }
    return truth;
}

bool DefineChoices::passes(std::size_t depth)
{
    ++m_effort;
    return std::ranges::none_of(m_conditions[depth], [this](Condition& condition) {
        return (m_truths[condition.index] = evaluate(condition)) == Truth::Fails;
    });
}

Result<> DefineChoices::forEach(const std::function<Result<>(DefineChoice)>& visit, const std::stop_token& stop)
{
    constexpr std::uint64_t effortLimit = 500'000'000;
    if (m_choice.empty())
        return visit({});
    std::ranges::fill(m_choice, 0);
    m_effort = 0;
    for (std::size_t depth = 0; m_choice.front() < m_wanted.defines.front().values.size();) {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (m_effort > effortLimit)
            return badInput(
                Message::tr("The conditions leave too much to try. List first the defines that they name."));
        if (m_choice[depth] == m_wanted.defines[depth].values.size()) {
            m_choice[depth] = 0;
            ++m_choice[--depth];
        } else if (!passes(depth)) {
            ++m_choice[depth];
        } else if (depth + 1 < m_choice.size()) {
            ++depth;
        } else {
            CLDECK_CHECK(visit(m_choice));
            ++m_choice[depth];
        }
    }
    return {};
}

} // namespace cldeck
