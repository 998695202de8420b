#include "core/protocol/log_legend.h"

#include "core/protocol/common_fields.h"

#include <algorithm>

namespace cldeck::protocol {

CLDECK_FIELDS(TypeEntry::Field, name, type, offset);
CLDECK_FIELDS(TypeEntry, kind, name, size, scalar, space, element, count, fields);
CLDECK_FIELDS(LogVariable, name, type, space, home, before);
CLDECK_FIELDS(LogSite, kind, line, name, order, variable, type, space, components);

} // namespace cldeck::protocol

namespace cldeck {

Bytes encodeLegend(const LogLegend& legend)
{
    Bytes bytes;
    protocol::Writer writer(bytes);
    writer.put(legend.types);
    writer.put(legend.variables);
    writer.put(legend.sites);
    return bytes;
}

Result<LogLegend> decodeLogLegend(std::string_view bytes)
{
    LogLegend legend{{}, {}, {}};
    protocol::Reader reader(bytes);
    reader.get(legend.types);
    reader.get(legend.variables);
    reader.get(legend.sites);
    const auto hasType = [&legend](const auto& one) { return one.type < legend.types.size(); };
    bool isSound = reader.finished() && !legend.sites.empty();
    for (const TypeEntry& type : legend.types)
        isSound = isSound && type.element < legend.types.size() && std::ranges::all_of(type.fields, hasType);
    for (std::size_t index = 0; const LogVariable& variable : legend.variables)
        isSound = isSound && hasType(variable) && variable.before < std::max<std::size_t>(index++, 1);
    for (const LogSite& site : legend.sites)
        isSound = isSound && hasType(site) && site.variable < legend.variables.size();
    return isSound ? Result<LogLegend>(std::move(legend)) : protocol::damaged();
}

} // namespace cldeck
