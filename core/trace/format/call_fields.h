// One call's arguments read in place, for passes over a whole trace. CallValues is handier, but allocates.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck::trace {

/// Valid until the trace is refreshed. A position of -1 reads as 0 or as an empty blob.
class CallFields {
public:
    CallFields(const Trace& trace, CallIndex call);

    /// Returns the number at `position`, or an item of the list there; 0 if there is none.
    [[nodiscard]] std::uint64_t at(int position, std::uint64_t item = 0) const;
    [[nodiscard]] std::uint64_t operator()(std::string_view name, std::uint64_t item = 0) const
    {
        return at(function.find(name), item);
    }
    [[nodiscard]] std::string_view blob(int position) const { return position < 0 ? "" : fieldsAt(position).blob(); }
    /// The value of a key in a list of properties.
    [[nodiscard]] std::uint64_t property(std::uint64_t key) const;

    template <typename Visit>
    void forEach(int position, const Visit& visit) const
    {
        const Wire wire = position < 0 ? Wire::None : function.places[static_cast<std::size_t>(position)].wire();
        if (wire != Wire::Single && wire != Wire::List)
            return;
        Fields fields = fieldsAt(position);
        for (std::uint64_t count = wire == Wire::List ? fields.length() : 1; count > 0; --count)
            visit(fields.number());
    }

    CallIndex index;
    FunctionId id;
    const ApiFunction& function;
    std::int32_t status = 0;
    std::uint64_t result = 0;

private:
    [[nodiscard]] Fields fieldsAt(int position) const
    {
        const auto [start, size] = m_starts[static_cast<std::size_t>(position)];
        return Fields({start, size});
    }

    struct Start {
        const char* bytes;
        std::size_t size;
    };
    std::array<Start, mostParameters> m_starts; // Only as many as the function has parameters are set.
};

} // namespace cldeck::trace
