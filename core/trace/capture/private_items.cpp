#include "core/trace/capture/private_items.h"

#include "core/base/consent.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/format/call_fields.h"
#include "core/trace/ledger/commands.h"

namespace cldeck {
namespace {

std::string listed(const std::set<std::string>& names)
{
    return withVisibleControls(abbreviated(join({names.begin(), names.end()}, ", "), 300));
}

} // namespace

std::vector<PrivateItem> privateItemsOf(const trace::Trace& trace)
{
    std::array<std::uint64_t, functionCount> counts = {};
    std::set<std::string> headers;
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        ++counts.at(trace::bitsOf(trace.calls()[call].function));
        for (trace::Record note :
             isBuild(trace.calls()[call].function) ? trace.notesOf(call) : std::vector<trace::Record>()) {
            if (note.is(trace::Code::Include) && !note.fields.blob().empty())
                headers.insert(fs::path(note.fields.blob()).parent_path());
        }
    }
    std::array<std::set<std::string>, 4> names;
    auto& [variables, modules, devices, ranges] = names;
    for (const auto& [name, value] : trace.invocation().environment)
        variables.insert(name);
    for (const auto& [frame, symbol] : trace.symbols())
        modules.insert(frame.module);
    for (trace::ObjectIndex object = 0; object < trace.objects().size(); ++object) {
        if (trace.objects()[object].kind == trace::ObjectKind::Queue)
            devices.insert(nameOfDevice(trace, deviceOfQueue(trace, object)));
    }
    for (const trace::NamedRange& range : trace.ranges())
        ranges.insert(range.name);
    const auto countOf = [&counts](auto... functions) { return (counts.at(trace::bitsOf(functions)) + ...); };
    using enum FunctionId;
    const std::uint64_t sources = countOf(clCreateProgramWithSource);
    const std::uint64_t binaries = countOf(clCreateProgramWithBinary, clCreateProgramWithIL, clCreateProgramWithILKHR);
    const std::uint64_t contents = trace.records().header().dataUsed;
    std::vector<PrivateItem> items;
    const auto add = [&items](bool isThere, const char* kind, const Message& description) {
        if (isThere)
            items.push_back({kind, description});
    };
    add(!trace.commandLine().empty(), "command",
        Message::tr("The command lines of its processes, and their folder: %1 in %2")
            .with(withVisibleControls(abbreviated(trace.commandLine(), 300)),
                  withVisibleControls(trace.invocation().folder.string())));
    add(!variables.empty(), "environment",
        Message::tr("The values of these environment variables: %1").with(listed(variables)));
    add(sources > 0, "sources", Message::tr("The source, options and build logs of programs: %1").with(sources));
    add(!headers.empty(), "headers", Message::tr("The text and the paths of headers from: %1").with(listed(headers)));
    add(binaries > 0, "binaries", Message::tr("The compiled code of programs: %1").with(binaries));
    add(countOf(clSetKernelArg, clEnqueueFillBuffer) > 0, "arguments",
        Message::tr("The values that were passed to kernels and fills"));
    add(contents > 0, "contents",
        Message::tr("The contents of buffers and images: %1, compressed").with(formatBytes(contents)));
    add(!modules.empty(), "stacks",
        Message::tr("Call stacks, with the names of functions and source files in: %1").with(listed(modules)));
    add(!ranges.empty(), "ranges", Message::tr("The names of ranges: %1").with(listed(ranges)));
    add(!devices.empty(), "devices",
        Message::tr("The time of the run, and its devices and drivers: %1").with(listed(devices)));
    return items;
}

} // namespace cldeck
