// The one judge of results: for a run, two devices, the candidates of a search, and two recordings of an application.
#pragma once

#include "core/data/compare.h"

namespace cldeck {

/// From the best to the worst. The first two are "matches"; nothing else may win, read as a gain, or be green.
enum class Agreement : std::uint8_t { Identical, Close, Unverified, Different };

constexpr bool isMatch(Agreement agreement)
{
    return agreement <= Agreement::Close;
}

/// As JSON has it.
std::string_view agreementName(Agreement agreement);

/// Between two computed results, where nobody has given a tolerance. Integers must be equal.
constexpr Tolerance defaultTolerance{.ulp = 4, .absolute = {}, .relative = {}, .floatsOnly = true, .scaled = true};

/// The user's, which is for floats, unless it is empty.
Tolerance givenOrDefault(Tolerance given);

/// Whether contents that were left as they were would fail against the expected ones. If not, a match proves nothing.
bool needsWork(const Layout& layout, std::string_view initial, std::string_view expected, const Tolerance& tolerance);

/// Adds up the comparisons of all that two runs have left behind.
class Judge {
public:
    /// `telling`: a kernel that does nothing would have failed this comparison.
    void add(const Comparison& comparison, bool telling);
    /// Some result could not be compared.
    void addGap() { m_hasGap = true; }

    [[nodiscard]] Agreement agreement() const;

private:
    Agreement m_worst = Agreement::Identical;
    bool m_telling = false;
    bool m_hasGap = false;
};

/// Of one comparison alone, whatever it proves.
Agreement closenessOf(const Comparison& comparison);

} // namespace cldeck
