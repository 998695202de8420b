#include "core/trace/format/call_fields.h"

namespace cldeck::trace {

CallFields::CallFields(const Trace& trace, CallIndex call)
    : index(call), id(trace.calls()[call].function), function(apiFunction(id))
{
    Fields inputs = trace.records().at(trace.calls()[call].enter).value_or(Record()).fields;
    Fields outputs = trace.records().at(trace.calls()[call].leave).value_or(Record()).fields;
    outputs.number();
    status = toStatus(outputs.number());
    result = function.result < Meaning::Status ? outputs.number() : 0;
    for (std::size_t position = 0; position < function.count; ++position) {
        const Wire wire = function.places[position].wire();
        Fields& fields = function.places[position].isOutput ? outputs : inputs;
        m_starts[position] = {fields.rest().data(), fields.rest().size()};
        if (wire == Wire::None)
            continue;
        const bool isList = wire == Wire::List || wire == Wire::Blobs;
        for (std::uint64_t count = isList ? fields.length() : 1; count > 0; --count)
            wire >= Wire::Blob ? void(fields.blob()) : void(fields.number());
    }
}

std::uint64_t CallFields::at(int position, std::uint64_t item) const
{
    std::uint64_t found = 0;
    forEach(position, [&](std::uint64_t number) { found = item-- == 0 ? number : found; });
    return found;
}

std::uint64_t CallFields::property(std::uint64_t key) const
{
    const int list = function.find("properties");
    for (std::uint64_t item = 0; at(list, item) != 0 && item < 256; item += 2) {
        if (at(list, item) == key)
            return at(list, item + 1);
    }
    return 0;
}

} // namespace cldeck::trace
