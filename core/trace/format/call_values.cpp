#include "core/trace/format/call_values.h"

namespace cldeck::trace {
namespace {

void readValues(Fields& fields, Wire wire, Values& values)
{
    if (wire == Wire::Single) {
        values.numbers = {fields.number()};
    } else if (wire != Wire::None) {
        values.isNull = Fields(fields).number() == 0;
        if (wire == Wire::List)
            values.numbers = fields.list();
        for (std::uint64_t count = wire == Wire::Blobs ? fields.length() : 0; count > 0; --count)
            values.blobs.push_back(fields.blob());
        if (wire == Wire::Blob)
            values.blobs = {fields.blob()};
    }
}

} // namespace

CallValues::CallValues(const Trace& trace, CallIndex call) : function(apiFunction(trace.calls()[call].function))
{
    Fields inputs = trace.records().at(trace.calls()[call].enter).value_or(Record()).fields;
    Fields outputs;
    if (const auto leave = trace.records().at(trace.calls()[call].leave)) {
        returned = true;
        outputs = leave->fields;
        outputs.number();
        status = toStatus(outputs.number());
        result = function.result < Meaning::Status ? outputs.number() : 0;
    }
    for (std::size_t index = 0; index < function.count; ++index) {
        const ApiParameter& parameter = function.places[index];
        if (returned || !parameter.isOutput)
            readValues(parameter.isOutput ? outputs : inputs, parameter.wire(), arguments[index]);
    }
}

} // namespace cldeck::trace
