#include "core/trace/calls/call_details.h"

#include "core/api/constants.h"
#include "core/api/memory_names.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/format/call_fields.h"

#include <CL/cl.h>
#include <fmt/format.h>

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::Code;
using trace::none;
using trace::Trace;

Message duration(std::uint64_t nanoseconds)
{
    return formatDuration(static_cast<double>(nanoseconds));
}

Message moment(std::uint64_t nanoseconds)
{
    return Message::tr("%1 ms").with(fmt::format("{:.3f}", static_cast<double>(nanoseconds) / 1e6));
}

Detail argumentSection(const Trace& trace, const CallText& text)
{
    Detail section{Message::tr("Arguments")};
    const auto parameters = text.values().function.parameters();
    for (std::size_t index = 0; index < parameters.size(); ++index)
        section.children.push_back(
            detailOf(trace, Message::verbatim(std::string(parameters[index].name)), text.argument(index)));
    section.children.push_back(detailOf(trace, Message::tr("Result"), text.result()));
    if (!text.values().returned)
        section.children.back().value = Message::tr("In flight");
    return section;
}

Detail timeSection(const Trace& trace, CallIndex index)
{
    const trace::Call& call = trace.calls()[index];
    const trace::Process& process = trace.processOf(index);
    Detail section{Message::tr("Timing and origin")};
    auto& rows = section.children;
    rows.push_back({Message::tr("Called at"), moment(call.start)});
    if (call.leave != 0)
        rows.push_back({Message::tr("Duration"), duration(trace.durationOf(call))});
    const auto times = trace.timesOf(index);
    if (times && times->status != 0) {
        rows.push_back({Message::tr("Failed on the device"), Message::verbatim(errorName(times->status))});
    } else if (times && times->onHostClock) {
        rows.push_back({Message::tr("Completion observed at"), moment(times->ended)});
    } else if (times) {
        rows.push_back({Message::tr("Device time"), duration(times->ended - times->started)});
        rows.push_back({Message::tr("Queued at"), moment(times->queued)});
        rows.push_back({Message::tr("Submitted at"), moment(times->submitted)});
        rows.push_back({Message::tr("Started at"), moment(times->started)});
        rows.push_back({Message::tr("Ended at"), moment(times->ended)});
    }
    rows.push_back({Message::tr("Thread"), Message::verbatim(fmt::format("{} (tid {})", call.thread + 1,
                                                                         trace.threads()[call.thread].systemId))});
    rows.push_back({Message::tr("Process"),
                    Message::verbatim(fmt::format("{}: {}", process.id, abbreviated(process.commandLine, 200)))});
    if (call.fold != trace::Fold::None)
        rows.push_back({Message::tr("Folded"), describeFold(call.fold)});
    return section;
}

Detail memorySection(const Trace& trace, CallIndex call)
{
    Detail section{Message::tr("Memory")};
    for (const CallMemory& memory : memoryOf(trace, call))
        section.children.push_back({memory.title, memory.snapshot.blocks.empty() ? Message::tr("Not recorded")
                                                                                 : formatBytes(memory.snapshot.size)});
    return section;
}

/// Returns the position of the argument that refers to the snapshot's memory, or else the number of arguments.
std::size_t positionOf(const Trace& trace, const std::vector<CallIndex>& settings, const trace::Snapshot& snapshot)
{
    const auto hasIt = [&](CallIndex setting) {
        if (setting == none)
            return false;
        const trace::CallValues values(trace, setting);
        const trace::Values& given = values["arg_value"];
        return given.blob().size() == 8 ? loadAs<std::uint64_t>(given.blob().data()) == snapshot.handle
                                        : !given.numbers.empty() && given.number() - snapshot.handle < snapshot.size;
    };
    return static_cast<std::size_t>(std::ranges::find_if(settings, hasIt) - settings.begin());
}

} // namespace

Detail detailOf(const Trace& trace, Message name, ValueText value)
{
    Detail detail{std::move(name), Message::verbatim(std::move(value.text)), std::move(value.whole)};
    if (value.objects.size() == 1)
        detail.object = value.objects.front();
    for (const trace::ObjectIndex object : value.objects.size() > 1 ? value.objects : std::vector<trace::ObjectIndex>())
        detail.children.push_back({{}, Message::verbatim(nameOfObject(trace, object)), {}, object});
    return detail;
}

std::string deviceName(const Trace& trace, CallIndex call, std::uint64_t handle)
{
    const auto& facts = trace.processOf(call).facts;
    const auto name = facts.find({handle, CL_DEVICE_NAME});
    if (name == facts.end())
        return fmt::format("{:#x}", handle);
    return validUtf8(name->second.substr(0, name->second.find('\0')));
}

Detail kernelSection(const Trace& trace, const std::vector<CallIndex>& settings, Radix radix)
{
    Detail section{Message::tr("Kernel arguments")};
    for (const CallIndex setting : settings) {
        if (setting == none) {
            section.children.push_back(
                {Message::verbatim(fmt::format("arg {}", section.children.size())), Message::tr("Not set")});
            continue;
        }
        const CallText text(trace, setting, radix);
        section.children.push_back(detailOf(trace, Message::verbatim(text.kernelParameter()),
                                            text.argument(text.values().function.count - 1)));
    }
    return section;
}

Detail buildSection(const Trace& trace, CallIndex call)
{
    Detail section{Message::tr("Program")};
    for (trace::Record note : trace.notesOf(call)) {
        trace::Fields& fields = note.fields;
        if (note.is(Code::BuildLog)) {
            const Message name = Message::tr("Log of %1").with(deviceName(trace, call, fields.number()));
            const auto state = static_cast<std::uint32_t>(trace::toStatus(fields.number()));
            section.children.push_back(
                {name, Message::verbatim(namedValue(Meaning::BuildState, state)), validUtf8(trimmed(fields.blob()))});
        } else if (note.is(Code::Include)) {
            section.children.push_back({Message::verbatim("#include " + validUtf8(fields.blob())),
                                        Message::verbatim(validUtf8(fields.blob())), validUtf8(fields.blob())});
        } else if (note.is(Code::Binary)) {
            section.children.push_back({Message::tr("Binary for %1").with(deviceName(trace, call, fields.number())),
                                        formatBytes(fields.blob().size())});
        }
    }
    // A build's source was given to the call that made its program.
    const CallText text(trace, call);
    const FunctionId function = trace.calls()[call].function;
    const auto program = function == FunctionId::clBuildProgram || function == FunctionId::clCompileProgram
                             ? text.objectOf(text.values()["program"].number())
                             : none;
    if (program != none &&
        trace.calls()[trace.objects()[program].created].function == FunctionId::clCreateProgramWithSource)
        section.children.insert(
            section.children.begin(),
            detailOf(trace, Message::tr("Source"), CallText(trace, trace.objects()[program].created).argument(2)));
    return section;
}

Detail stackSection(const std::vector<trace::Frame>& stack, const std::map<trace::Frame, trace::Symbol>& symbols)
{
    Detail section{Message::tr("Call stack")};
    for (const trace::Frame& frame : stack) {
        const auto known = symbols.find(frame);
        const trace::Symbol symbol = known != symbols.end() ? known->second : trace::Symbol();
        const std::string inModule =
            fmt::format("{}+{:#x}", validUtf8(fs::path(frame.module).filename().native()), frame.address);
        Detail& row = section.children.emplace_back(
            Detail{Message::verbatim(symbol.function.empty() ? "?" : abbreviated(symbol.function, 200)),
                   Message::verbatim(inModule)});
        if (symbol.line != 0) {
            row.value = Message::verbatim(fmt::format("{}:{}", fs::path(symbol.file).filename().string(), symbol.line));
            row.location = Location{symbol.file, static_cast<int>(std::min<std::uint64_t>(symbol.line, INT32_MAX))};
        }
    }
    return section;
}

std::optional<Location> hostLineOf(const Detail& stack)
{
    std::optional<Location> inPackage;
    for (const Detail& frame : stack.children) {
        // The remaining frames are the C library's, which may have line numbers where the application has none.
        if (frame.name.text.starts_with("__libc_start") || frame.name.text == "start_thread")
            break;
        if (!frame.location || frame.location->file.starts_with('<')) // Python's name for generated code.
            continue;
        if (!contains(frame.location->file, "-packages/"))
            return frame.location;
        inPackage = inPackage || contains(frame.location->file, "/pyopencl/") ? inPackage : frame.location;
    }
    return inPackage;
}

std::vector<CallIndex> argumentsOfLaunch(const Trace& trace, CallIndex launch)
{
    if (!isLaunch(trace.calls()[launch].function))
        return {};
    const CallText text(trace, launch);
    return argumentsOfKernel(trace, trace.processOf(launch), text.objectOf(text.values()["kernel"].number()), launch);
}

std::vector<CallIndex> argumentsOfKernel(const Trace& trace, const trace::Process& process, trace::ObjectIndex kernel,
                                         CallIndex before)
{
    const Kernel* signature = trace.signatureOf(kernel);
    std::vector<CallIndex> settings(signature != nullptr ? signature->parameters.size() : 0, none);
    // A clone starts with the arguments that its original had when it was cloned.
    while (kernel != none && trace.objects()[kernel].created < before) {
        const trace::Object& object = trace.objects()[kernel];
        // The driver may have reused a released kernel's handle for other objects.
        for (auto heir = process.handles.find(object.handle, before - 1);
             heir != none && heir != kernel && trace.objects()[heir].created < before;
             heir = process.handles.find(object.handle, before - 1))
            before = trace.objects()[heir].created;
        for (std::size_t index = 0; index < settings.size(); ++index) {
            const CallIndex setting = process.handles.findArgument(object.handle, index, before);
            if (settings[index] == none && setting != none && setting > object.created)
                settings[index] = setting;
        }
        before = object.created;
        const CallText creator(trace, before);
        kernel = trace.calls()[before].function == FunctionId::clCloneKernel
                     ? creator.objectOf(creator.values()["source_kernel"].number())
                     : none;
    }
    return settings;
}

std::optional<Layout> pixelLayout(const std::vector<std::uint64_t>& image)
{
    const auto channel = image.size() >= 5 ? static_cast<std::int64_t>(image[4]) : 0;
    if (std::ranges::count(names::channelTypes, channel, &NamedValue::value) == 0)
        return std::nullopt;
    return builtinLayout(pixelType(static_cast<std::int64_t>(image[3]), channel));
}

std::vector<CallMemory> memoryOf(const Trace& trace, CallIndex call)
{
    const CallText text(trace, call);
    const std::vector<CallIndex> settings = argumentsOfLaunch(trace, call);
    const Kernel* kernel =
        settings.empty() ? nullptr : trace.signatureOf(text.objectOf(text.values()["kernel"].number()));
    std::multimap<std::pair<std::size_t, bool>, CallMemory> sorted;
    for (const trace::Record& note : trace.notesOf(call)) {
        if (!note.is(Code::Snapshot))
            continue;
        const trace::Snapshot snapshot = trace::readSnapshot(note.fields);
        const std::size_t position = positionOf(trace, settings, snapshot);
        const Parameter* parameter = position < settings.size() ? &kernel->parameters[position] : nullptr;
        const auto object = text.objectOf(snapshot.handle, snapshot.handle == text.values().result);
        std::string name = object != none ? nameOfObject(trace, object) : fmt::format("{:#x}", snapshot.handle);
        if (parameter != nullptr && !parameter->name.empty())
            name = fmt::format("{} ({})", parameter->name, name);
        if (snapshot.offset != 0)
            name += fmt::format(" + {}", snapshot.offset);
        auto layout = parameter != nullptr && snapshot.image.empty() ? parameter->layout : pixelLayout(snapshot.image);
        if (!layout || layout->size > snapshot.size)
            layout = vectorLayout(Scalar::UChar, 1);
        std::vector<std::uint64_t> shape = snapshot.image;
        shape.resize(shape.size() >= 3 ? 3 : 0);
        if (!shape.empty() &&
            (std::ranges::max(shape) > snapshot.size || shape[0] * shape[1] * shape[2] * layout->size != snapshot.size))
            shape.clear();
        const Message title = snapshot.after ? Message::tr("%1, after") : Message::tr("%1, before");
        sorted.insert({{position, snapshot.after}, {title.with(name), snapshot, *layout, shape}});
    }
    std::vector<CallMemory> memory;
    for (auto& [order, one] : sorted)
        memory.push_back(std::move(one));
    return memory;
}

Message describeFold(trace::Fold fold)
{
    return std::array{Message(),
                      Message::tr("Warm-up"),
                      Message::tr("Guards around a buffer"),
                      Message::tr("Restoring the inputs"),
                      Message::tr("Repeat for timing"),
                      Message::tr("While paused")}
        .at(static_cast<std::size_t>(fold));
}

std::vector<Detail> detailsOf(const Trace& trace, CallIndex call, Radix radix)
{
    std::vector<Detail> sections = {kernelSection(trace, argumentsOfLaunch(trace, call), radix),
                                    argumentSection(trace, CallText(trace, call, radix)),
                                    buildSection(trace, call),
                                    timeSection(trace, call),
                                    memorySection(trace, call),
                                    stackSection(trace.stackOf(call), trace.symbols())};
    std::erase_if(sections, [](const Detail& section) { return section.children.empty(); });
    return sections;
}

} // namespace cldeck
