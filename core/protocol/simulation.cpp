#include "core/protocol/simulation.h"

#include "core/protocol/common_fields.h"
#include "core/protocol/frames.h"

namespace cldeck::protocol {

CLDECK_FIELDS(sim::Ready, sites);
CLDECK_FIELDS(sim::SiteBreakpoint, site, condition);
CLDECK_FIELDS(sim::Resume, mode, item, breakpoints);
CLDECK_FIELDS(sim::WatchedByte, argument, offset);
CLDECK_FIELDS(sim::LaunchOptions, purpose, groups, bytes, start, watched, writes, sharedPointers);
CLDECK_FIELDS(sim::Outcome, groups, instructions, fatal, findings, counts, writer, writes, gaps);
CLDECK_FIELDS(sim::Shown, name, type, text, parts, failed);
CLDECK_FIELDS(sim::Frame, function, site);
CLDECK_FIELDS(sim::Region, name, type, bytes, local, argument);
CLDECK_FIELDS(sim::Halt, cause, item, state, frames, finding, complaint, regions);
CLDECK_FIELDS(sim::Select, item);
CLDECK_FIELDS(sim::Evaluate, frame, locals, expressions);
CLDECK_FIELDS(sim::EvaluateInGroup, frame, expression);
CLDECK_FIELDS(sim::QueryRegion, region, query);
CLDECK_FIELDS(sim::Values, locals, expressions);
CLDECK_FIELDS(sim::Row, item, state, site, shown);
CLDECK_FIELDS(sim::Rows, rows);

} // namespace cldeck::protocol

namespace cldeck::sim {
namespace {

template <typename T>
Bytes archived(const T& message)
{
    Bytes bytes;
    protocol::Writer(bytes).put(message);
    return bytes;
}

} // namespace

Bytes encode(const Command& command)
{
    return archived(command);
}

Bytes encode(const PluginMessage& pluginMessage)
{
    return archived(pluginMessage);
}

Result<Command> decodeCommand(std::string_view bytes)
{
    return protocol::decodePayload<Command>(bytes);
}

Result<PluginMessage> decodePluginMessage(std::string_view bytes)
{
    return protocol::decodePayload<PluginMessage>(bytes);
}

} // namespace cldeck::sim
