#include "core/trace/ledger/object_views.h"

#include "core/api/constants.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/devices/decode.h"
#include "core/model/kernel_names.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;
using trace::ObjectKind;

constexpr std::size_t membersShown = 60;
constexpr std::size_t contextsShown = 12;

std::span<const ObjectIndex> madeBy(const Ledger& ledger, ObjectIndex context, ObjectKind kind, CallIndex call)
{
    const auto all = ledger.membersOf(context, kind);
    return {all.begin(), std::ranges::upper_bound(
                             all, call, {}, [&](ObjectIndex one) { return ledger.trace().objects()[one].created; })};
}

std::span<const std::uint32_t> latestOf(std::span<const std::uint32_t> all, std::size_t count)
{
    return all.last(std::min(all.size(), count));
}

Message remarkOn(const Ledger& ledger, ObjectIndex object)
{
    const trace::Trace& trace = ledger.trace();
    const trace::Object& made = trace.objects()[object];
    if (const MemoryIndex index = ledger.memory().ofObject(object); index != none) {
        const Memory& memory = ledger.memory().all()[index];
        return memory.image.empty() ? formatBytes(memory.size)
                                    : Message::verbatim(fmt::format("{} × {}", memory.image[0], memory.image[1]));
    }
    if (made.kind == ObjectKind::Event)
        return Message::verbatim(briefOf(trace, made.created));
    const ObjectIndex device = made.kind == ObjectKind::Queue    ? made.detail
                               : made.kind == ObjectKind::Device ? object
                                                                 : none;
    return device == none ? Message()
                          : Message::verbatim(deviceName(trace, made.created, trace.objects()[device].handle));
}

ObjectNode nodeOf(const Ledger& ledger, ObjectIndex object, CallIndex call)
{
    return {Message::verbatim(nameOfObject(ledger.trace(), object)), remarkOn(ledger, object), object,
            ledger.stateOf(object).released <= call};
}

std::vector<ObjectIndex> devicesOf(const Ledger& ledger, ObjectIndex context)
{
    const trace::Trace& trace = ledger.trace();
    const CallText creator(trace, trace.objects()[context].created);
    // A context from clCreateContextFromType shows its devices only through its queues.
    std::vector<ObjectIndex> devices;
    if (const int list = creator.values().function.find("devices"); list >= 0)
        devices = creator.argument(static_cast<std::size_t>(list)).objects;
    for (const ObjectIndex queue : latestOf(ledger.membersOf(context, ObjectKind::Queue), membersShown)) {
        if (const ObjectIndex device = trace.objects()[queue].detail; device != none && !holds(devices, device))
            devices.push_back(device);
    }
    return devices;
}

/// If `device` is given, the node lists only that device's queues.
ObjectNode contextNode(const Ledger& ledger, ObjectIndex context, CallIndex call, ObjectIndex device,
                       std::optional<ObjectKind> only)
{
    using enum ObjectKind;
    ObjectNode node = nodeOf(ledger, context, call);
    for (const ObjectIndex own : device == none && !only ? devicesOf(ledger, context) : std::vector<ObjectIndex>())
        node.children.push_back(nodeOf(ledger, own, call));
    for (const ObjectKind kind :
         {Queue, Program, Kernel, Buffer, Image, Pipe, Sampler, CommandBuffer, Semaphore, Event}) {
        const auto members = madeBy(ledger, context, kind, call);
        if (members.empty() || only.value_or(kind) != kind)
            continue;
        ObjectNode heading{labelOf(kind), members.size() > membersShown
                                              ? Message::tr("last %1 of %2").with(membersShown, members.size())
                                              : Message()};
        for (const ObjectIndex member : latestOf(members, membersShown)) {
            if (kind != Queue || device == none || ledger.trace().objects()[member].detail == device)
                heading.children.push_back(nodeOf(ledger, member, call));
        }
        node.children.push_back(std::move(heading));
    }
    return node;
}

Detail linkToCall(const trace::Trace& trace, Message name, CallIndex call)
{
    return {
        std::move(name), Message::verbatim(fmt::format("#{} {}", call, briefOf(trace, call))), {}, {}, {}, {}, call};
}

Detail stateSection(const Ledger& ledger, ObjectIndex object, CallIndex call)
{
    const trace::Trace& trace = ledger.trace();
    const trace::Object& made = trace.objects()[object];
    const ObjectState state = ledger.stateOf(object);
    Detail section{Message::tr("State")};
    auto& rows = section.children;
    if (made.kind > ObjectKind::Device)
        rows.push_back(
            {Message::tr("References"), Message::verbatim(std::to_string(ledger.referencesAt(object, call)))});
    if (const MemoryIndex memory = ledger.memory().ofObject(object); memory != none)
        rows.push_back({Message::tr("Size"), formatBytes(ledger.memory().all()[memory].size)});
    if (state.owner != none)
        rows.push_back(
            {Message::tr("Belongs to"), Message::verbatim(nameOfObject(trace, state.owner)), {}, state.owner});
    rows.push_back(linkToCall(trace, Message::tr("Created by"), made.created));
    if (state.released != none)
        rows.push_back(linkToCall(trace, Message::tr("Released by"), state.released));
    rows.push_back({Message::tr("Handle"), Message::verbatim(fmt::format("{:#x}", made.handle))});
    return section;
}

Detail attributeSection(const trace::Trace& trace, ObjectIndex object, Radix radix)
{
    const trace::Object& made = trace.objects()[object];
    Detail section{Message::tr("Attributes")};
    for (const auto& [key, bytes] : trace.processOf(made.created).facts) {
        if (made.kind != ObjectKind::Device || key.first != made.handle)
            continue;
        for (const Property& property : decodeProperties({{constantName(key.second), 0, bytes.size(), bytes}}).items)
            section.children.push_back({Message::verbatim(property.name), describeValueBriefly(property)});
    }
    const CallText text(trace, made.created, radix);
    for (std::size_t index = 0; made.kind > ObjectKind::Device && index < text.values().function.count; ++index) {
        const ApiParameter& parameter = text.values().function.places[index];
        if (!parameter.isOutput && !text.values().arguments[index].isNull)
            section.children.push_back(
                detailOf(trace, Message::verbatim(std::string(parameter.name)), text.argument(index)));
    }
    return section;
}

/// Returns the program's last build up to `call`, or `none`.
CallIndex buildOf(const Ledger& ledger, ObjectIndex program, CallIndex call)
{
    const auto calls = ledger.callsOn(program);
    CallIndex build = none;
    // Builds come early, while kernels may be created without end, so search only the first calls.
    for (const CallIndex one : calls.first(std::min<std::size_t>(calls.size(), 500))) {
        if (one <= call && apiFunction(ledger.trace().calls()[one].function).find("options") >= 0)
            build = one;
    }
    return build;
}

Detail callSection(const Ledger& ledger, ObjectIndex object, CallIndex call)
{
    constexpr std::size_t eachSide = 25;
    const auto all = ledger.callsOn(object);
    const auto here = static_cast<std::size_t>(std::ranges::lower_bound(all, call) - all.begin());
    const std::size_t first = here - std::min(here, eachSide);
    Detail section{Message::tr("%1 {call|calls}", nullptr, all.size())};
    for (const CallIndex one : all.subspan(first, std::min(all.size() - first, 2 * eachSide)))
        section.children.push_back({Message::verbatim(fmt::format("#{}{}", one, one == call ? "  ◀" : "")),
                                    Message::verbatim(briefOf(ledger.trace(), one)),
                                    {},
                                    {},
                                    {},
                                    {},
                                    one});
    if (section.children.size() < all.size())
        section.children.insert(section.children.begin(), {{}, Message::tr("Show all in the list"), {}, object});
    return section;
}

} // namespace

Message labelOf(ObjectKind kind)
{
    return std::array{
        Message::tr("Platforms"), Message::tr("Devices"),         Message::tr("Contexts"),   Message::tr("Queues"),
        Message::tr("Buffers"),   Message::tr("Samplers"),        Message::tr("Programs"),   Message::tr("Kernels"),
        Message::tr("Events"),    Message::tr("Command buffers"), Message::tr("Semaphores"), Message::tr("Images"),
        Message::tr("Pipes")}
        .at(static_cast<std::size_t>(kind));
}

std::string briefOf(const trace::Trace& trace, CallIndex call)
{
    const trace::CallFields fields(trace, call);
    const Kernel* kernel =
        isLaunch(fields.id) ? trace.signatureOf(trace.processOf(call).handles.find(fields.at(1), call)) : nullptr;
    return kernel != nullptr ? abbreviated(readableKernelName(kernel->name)) + "()" : std::string(fields.function.name);
}

std::vector<ObjectNode> objectTree(const Ledger& ledger, CallIndex call, bool byDevice, std::optional<ObjectKind> only)
{
    std::vector<ObjectNode> roots;
    for (const ObjectIndex context : latestOf(madeBy(ledger, none, ObjectKind::Context, call), contextsShown)) {
        const std::vector<ObjectIndex> devices = byDevice ? devicesOf(ledger, context) : std::vector<ObjectIndex>();
        if (devices.empty())
            roots.push_back(contextNode(ledger, context, call, none, only));
        for (const ObjectIndex device : devices) {
            const auto known = std::ranges::find(roots, device, &ObjectNode::object);
            (known != roots.end() ? *known : roots.emplace_back(nodeOf(ledger, device, call)))
                .children.push_back(contextNode(ledger, context, call, device, only));
        }
    }
    return roots;
}

std::vector<ObjectIndex> queuesAt(const Ledger& ledger, CallIndex call)
{
    std::vector<ObjectIndex> queues;
    for (const ObjectIndex context : latestOf(madeBy(ledger, none, ObjectKind::Context, call), contextsShown))
        std::ranges::copy(latestOf(madeBy(ledger, context, ObjectKind::Queue, call), 16), std::back_inserter(queues));
    return queues;
}

ObjectIndex subjectOf(const trace::Trace& trace, CallIndex call)
{
    const CallText text(trace, call);
    if (const auto made = text.result().objects; !made.empty())
        return made.front();
    using enum Meaning;
    for (const Meaning meaning : {KernelHandle, MemoryHandle, CommandBufferHandle, SemaphoreHandle, ProgramHandle,
                                  SamplerHandle, QueueHandle, EventHandle, ContextHandle, DeviceHandle}) {
        for (std::size_t index = 0; index < text.values().function.count; ++index) {
            if (text.values().function.places[index].meaning == meaning && !text.argument(index).objects.empty())
                return text.argument(index).objects.front();
        }
    }
    return none;
}

std::vector<Detail> propertiesOf(const Ledger& ledger, ObjectIndex object, CallIndex call, Radix radix)
{
    const trace::Trace& trace = ledger.trace();
    std::vector<Detail> sections = {
        stateSection(ledger, object, call),
        kernelSection(trace,
                      argumentsOfKernel(trace, trace.processOf(trace.objects()[object].created), object, call + 1),
                      radix)};
    if (const CallIndex build =
            trace.objects()[object].kind == ObjectKind::Program ? buildOf(ledger, object, call) : none;
        build != none) {
        const CallText text(trace, build);
        auto& rows = sections.emplace_back(buildSection(trace, build)).children;
        rows.push_back(detailOf(trace, Message::tr("Build options"),
                                text.argument(static_cast<std::size_t>(text.values().function.find("options")))));
    }
    sections.push_back(attributeSection(trace, object, radix));
    sections.push_back(callSection(ledger, object, call));
    std::erase_if(sections, [](const Detail& section) { return section.children.empty(); });
    return sections;
}

Result<Bytes> binaryOf(const Ledger& ledger, ObjectIndex program)
{
    for (const CallIndex call : ledger.callsOn(program)) {
        for (trace::Record note : ledger.trace().notesOf(call)) {
            if (note.fields.number(); note.is(trace::Code::Binary))
                return Bytes(note.fields.blob());
        }
    }
    const trace::CallValues made(ledger.trace(), ledger.trace().objects()[program].created);
    for (const char* parameter : {"binaries", "il"}) {
        if (made.function.find(parameter) >= 0)
            return Bytes(made[parameter].blob());
    }
    return badInput(Message::tr(
        "The application has neither loaded nor fetched a binary of this program. Open its build in the workbench to get one."));
}

} // namespace cldeck
