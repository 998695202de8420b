#include "core/workbench/run_result.h"

#include <algorithm>

namespace cldeck {

bool RunResult::ok() const
{
    return finding.empty() && std::ranges::all_of(checks, &Check::ok);
}

Message describeCheck(const Check& check)
{
    if (check.ok())
        return Message::tr("%1 matches its expectation.").with(check.variable);
    return Message::tr("%1[%2] is %3 instead of %4. Mismatches in all: %5.")
        .with(check.variable, check.comparison.firstIndex.value_or(0), check.actual, check.expected,
              check.comparison.mismatches);
}

} // namespace cldeck
