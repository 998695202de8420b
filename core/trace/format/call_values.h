// One call's arguments and results, decoded according to the table of API functions.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck::trace {

/// One argument. A single number or blob is a list of one. The bytes are valid until the trace is refreshed.
struct Values {
    bool isNull = false;
    std::vector<std::uint64_t> numbers;
    std::vector<std::string_view> blobs;

    [[nodiscard]] std::uint64_t number() const { return numbers.empty() ? 0 : numbers.front(); }
    [[nodiscard]] std::string_view blob() const { return blobs.empty() ? std::string_view() : blobs.front(); }
};

struct CallValues {
    CallValues(const Trace& trace, CallIndex call);

    /// The function must have this parameter.
    [[nodiscard]] const Values& operator[](std::string_view name) const
    {
        return arguments.at(static_cast<std::size_t>(function.find(name)));
    }

    const ApiFunction& function;
    bool returned = false;
    std::int32_t status = 0;
    std::uint64_t result = 0;
    std::array<Values, mostParameters> arguments;
};

} // namespace cldeck::trace
