#include "core/trace/ledger/commands.h"

#include "core/base/strings.h"
#include "core/model/kernel_names.h"
#include "core/trace/calls/call_details.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cldeck {

namespace {

using trace::CallFields;
using trace::none;

std::uint64_t pixelBytes(const Memory& memory)
{
    return memory.image.empty()
               ? 1
               : memory.size / std::max<std::uint64_t>(memory.image[0] * memory.image[1] * memory.image[2], 1);
}

/// Returns the side of a transfer that `parameter` names. `prefix` starts the names of its offset, origin and pitches.
Transfer::Side sideOf(const Ledger& ledger, const CallFields& call, const ApiParameter& parameter,
                      const std::string& prefix)
{
    const std::uint64_t value = call(parameter.name);
    if (parameter.meaning == Meaning::Pointer) {
        const MemoryIndex memory = ledger.memory().atAddress(call.index, value);
        return {memory, memory != none ? value - ledger.memory().all()[memory].handle : value};
    }
    Transfer::Side side{ledger.memory().ofObject(ledger.trace().processOf(call.index).handles.find(value, call.index))};
    if (side.memory == none)
        return side;
    const Memory& memory = ledger.memory().all()[side.memory];
    const bool isRectangle = contains(call.function.name, "Rect");
    const std::string own = isRectangle && prefix.empty() ? "buffer_" : prefix;
    if (!memory.image.empty()) {
        side.rowPitch = memory.image[0] * pixelBytes(memory);
        side.slicePitch = side.rowPitch * memory.image[1];
    } else if (isRectangle) {
        side.rowPitch = std::max(call(own + "row_pitch"), call("region"));
        side.slicePitch = std::max(call(own + "slice_pitch"), side.rowPitch * call("region", 1));
    } else {
        side.offset = call(own + "offset");
        return side;
    }
    const std::string origin = own + "origin";
    side.offset =
        (call(origin) * pixelBytes(memory)) + (call(origin, 1) * side.rowPitch) + (call(origin, 2) * side.slicePitch);
    return side;
}

Transfer::Kind transferKindOf(std::string_view function)
{
    using enum Transfer::Kind;
    for (const auto& [word, kind] : {std::pair{"Write", Upload},
                                     {"Read", Download},
                                     {"Copy", Copy},
                                     {"Memcpy", Copy},
                                     {"Fill", Fill},
                                     {"Memset", Fill},
                                     {"Unmap", Unmap},
                                     {"Map", Map},
                                     {"Migrate", Migrate}}) {
        if (contains(function, word))
            return kind;
    }
    return None;
}

} // namespace

Transfer transferOf(const Ledger& ledger, const CallFields& call)
{
    return call.function.isCommand() && !isLaunch(call.id) ? transferNamedBy(ledger, call) : Transfer();
}

Transfer transferNamedBy(const Ledger& ledger, const CallFields& call)
{
    using enum Transfer::Kind;
    Transfer transfer{transferKindOf(call.function.name)};
    if (transfer.kind == None || transfer.kind == Migrate)
        return transfer;
    const auto& memories = ledger.memory().all();
    std::uint64_t pixel = 1;
    for (const ApiParameter& parameter : call.function.parameters()) {
        if (parameter.meaning != Meaning::MemoryHandle &&
            (!parameter.name.ends_with("ptr") || parameter.name == "mapped_ptr"))
            continue;
        const bool prefixed = parameter.name.starts_with("src_") || parameter.name.starts_with("dst_");
        const Transfer::Side side =
            sideOf(ledger, call, parameter, std::string(parameter.name.substr(0, prefixed ? 4 : 0)));
        (parameter.isChanged || (parameter.name == "ptr" && transfer.kind == Download) ? transfer.to : transfer.from) =
            side;
        pixel = side.memory != none ? std::max(pixel, pixelBytes(memories[side.memory])) : pixel;
    }

    transfer.width = call("size");
    if (call.function.find("region") >= 0)
        std::tie(transfer.width, transfer.rows, transfer.slices) =
            std::tuple(call("region") * pixel, call("region", 1), call("region", 2));
    for (Transfer::Side* side : {&transfer.from, &transfer.to}) {
        side->rowPitch = std::max(side->rowPitch, transfer.width);
        side->slicePitch = std::max(side->slicePitch, side->rowPitch * transfer.rows);
    }

    // Shared memory has one memcpy function for all directions, so infer the direction.
    const auto isOnHost = [&](const Transfer::Side& side) {
        return side.memory == none ||
               ledger.trace().calls()[memories[side.memory].created].function == FunctionId::clHostMemAllocINTEL;
    };
    if (transfer.kind == Copy && isOnHost(transfer.from) != isOnHost(transfer.to))
        transfer.kind = isOnHost(transfer.from) ? Upload : Download;
    return transfer;
}

bool isBlocking(const CallFields& call)
{
    return call.at(call.function.blocking()) != 0;
}

std::uint64_t queueFlagsOf(const CallFields& creator)
{
    return creator.id == FunctionId::clCreateCommandQueue ? creator("properties")
                                                          : creator.property(CL_QUEUE_PROPERTIES);
}

std::string LaunchShape::name() const
{
    return signature != nullptr ? readableKernelName(signature->name) : "?";
}

std::string sizesText(const Sizes& sizes)
{
    return fmt::to_string(fmt::join(sizes, " × "));
}

std::string LaunchShape::sizes() const
{
    return sizesText(global) + (local.empty() ? "" : " / " + sizesText(local));
}

LaunchShape shapeOf(const trace::Trace& trace, const CallFields& launch)
{
    const int kernel = isLaunch(launch.id) ? 1 : launch.function.find("kernel");
    LaunchShape shape{trace.processOf(launch.index).handles.find(launch.at(kernel), launch.index)};
    shape.signature = trace.signatureOf(shape.kernel);
    if (launch.id == FunctionId::clEnqueueTask) {
        shape.global = shape.local = {1};
        return shape;
    }
    for (int position = kernel + 2; Sizes * sizes : {&shape.offset, &shape.global, &shape.local})
        launch.forEach(position++, [sizes](std::uint64_t size) { sizes->push_back(size); });
    if (std::cmp_equal(std::ranges::count(shape.offset, 0), shape.offset.size()))
        shape.offset.clear();
    return shape;
}

trace::ObjectIndex deviceOfQueue(const trace::Trace& trace, trace::ObjectIndex queue)
{
    return queue != none ? trace.objects()[queue].detail : none;
}

std::uint64_t deviceFact(const trace::Trace& trace, trace::ObjectIndex device, std::uint64_t name)
{
    std::uint64_t number = 0;
    if (device == none)
        return number;
    const auto& facts = trace.processOf(trace.objects()[device].created).facts;
    if (const auto fact = facts.find({trace.objects()[device].handle, name}); fact != facts.end())
        std::memcpy(&number, fact->second.data(), std::min(fact->second.size(), sizeof number));
    return number;
}

std::string nameOfDevice(const trace::Trace& trace, trace::ObjectIndex device)
{
    return device != none ? deviceName(trace, trace.objects()[device].created, trace.objects()[device].handle) : "?";
}

std::vector<trace::Snapshot> snapshotsOf(const trace::Trace& trace, trace::CallIndex call)
{
    std::vector<trace::Snapshot> snapshots;
    for (const trace::Record& note : trace.notesOf(call)) {
        if (note.is(trace::Code::Snapshot))
            snapshots.push_back(trace::readSnapshot(note.fields));
    }
    return snapshots;
}

} // namespace cldeck
