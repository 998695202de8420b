// Statistics of a buffer, and the data behind its plots.
#pragma once

#include "core/data/layout.h"

namespace cldeck {

/// Statistics over all components. The minimum, maximum and mean cover the finite values, and are 0 if there is none.
struct Statistics {
    std::uint64_t finite = 0;
    std::uint64_t nans = 0;
    std::uint64_t infinities = 0;
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
};

Statistics statisticsOf(const Layout& layout, std::string_view bytes);

/// Counts the finite components in equal bins from `range.minimum` to `range.maximum`.
std::vector<std::uint64_t> histogramOf(const Layout& layout, std::string_view bytes, const Statistics& range,
                                       std::size_t bins);

/// The first element from `first` on with a component that equals `wanted` as its own type holds it. NaN finds NaN.
std::optional<std::uint64_t> findValue(const Layout& layout, std::string_view bytes, std::uint64_t first,
                                       const Number& wanted);

} // namespace cldeck
