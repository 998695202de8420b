// Decides whether results agree: for a run, two devices, tuning candidates, and two recordings of an application.
#pragma once

#include "core/data/compare.h"

namespace cldeck {

/// Ordered from best to worst. Only the first two are matches; no other may win a search, count as a gain, or be green.
enum class Agreement : std::uint8_t { Identical, Close, Unverified, Different };

constexpr bool isMatch(Agreement agreement)
{
    return agreement <= Agreement::Close;
}

/// The agreement's name in JSON.
std::string_view agreementName(Agreement agreement);

/// The tolerance between two computed results if the user gives none. Integers must be equal.
constexpr Tolerance defaultTolerance{.ulp = 4, .absolute = {}, .relative = {}, .floatsOnly = true, .scaled = true};

/// The user's tolerance, applied to floats only; or the default if it sets no bound. `packsIntegers` is for
/// the default.
Tolerance givenOrDefault(Tolerance given, bool packsIntegers = false);

/// Whether the initial contents, left unchanged, would fail against the expected ones. If not, a match proves nothing.
/// An expected NaN does not count, since right and wrong kernels alike make one from bad inputs.
bool differsFromInitial(const Layout& layout, std::string_view initial, std::string_view expected,
                        const Tolerance& tolerance);

/// Combines the comparisons of all results of two runs into one agreement.
class Judge {
public:
    /// `conclusive`: a kernel that does nothing would have failed this comparison.
    void add(const Comparison& comparison, bool conclusive);
    /// Records that some result could not be compared.
    void addGap() { m_hasGap = true; }

    [[nodiscard]] Agreement agreement() const;

private:
    Agreement m_worst = Agreement::Identical;
    bool m_telling = false;
    bool m_hasGap = false;
};

/// The agreement of a single comparison, whether or not a match would prove anything.
Agreement closenessOf(const Comparison& comparison);

} // namespace cldeck
