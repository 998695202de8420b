#include "core/trace/ledger/launch_arguments.h"

#include "core/trace/format/call_values.h"

#include <CL/cl.h>

namespace cldeck {
namespace {

using trace::CallIndex;
using trace::none;

Result<RecordedArgument> pointerArgument(const Ledger& ledger, CallIndex launch, std::uint64_t address)
{
    if (address == 0)
        return RecordedArgument{RecordedArgument::Kind::Null};
    const MemoryIndex memory = ledger.memory().atAddress(launch, address);
    if (memory == none)
        return badInput(Message::tr("It points to memory that OpenCL did not allocate, whose size is unknown."));
    return RecordedArgument{.kind = RecordedArgument::Kind::Memory,
                            .view = {memory, address - ledger.memory().all()[memory].handle}};
}

} // namespace

Result<RecordedArgument> argumentSetBy(const Ledger& ledger, CallIndex launch, CallIndex setting,
                                       const Parameter& parameter)
{
    using enum RecordedArgument::Kind;
    if (setting == none)
        return badInput(Message::tr("Not set"));
    const trace::Trace& trace = ledger.trace();
    const trace::CallValues values(trace, setting);
    if (trace.calls()[setting].function != FunctionId::clSetKernelArg)
        return pointerArgument(ledger, launch, values["arg_value"].number());
    const std::uint64_t size = values["arg_size"].number();
    if (values["arg_value"].isNull)
        return parameter.space == AddressSpace::Local || size != sizeof(cl_mem) ? RecordedArgument{Local, {}, size}
                                                                                : RecordedArgument{Null};

    const std::string_view bytes = values["arg_value"].blob();
    const bool mayBeHandle = bytes.size() == sizeof(cl_mem) && (parameter.isPointer() || !parameter.layout);
    const std::uint64_t handle = mayBeHandle ? loadAs<std::uint64_t>(bytes.data()) : 0;
    if (parameter.isQueue() || (mayBeHandle && handle == 0 && parameter.isBuffer()))
        return RecordedArgument{Null};
    if (const auto object = handle != 0 ? trace.processOf(setting).handles.find(handle, setting) : none;
        object != none) {
        if (trace.objects()[object].kind == trace::ObjectKind::Sampler)
            return RecordedArgument{.kind = Sampler, .sampler = object};
        const MemoryIndex memory = ledger.memory().ofObject(object);
        if (trace.objects()[object].kind == trace::ObjectKind::Pipe)
            return badInput(Message::tr("What a pipe holds cannot be recorded."));
        if (memory != none && ledger.memory().all()[memory].size == 0)
            return badInput(
                Message::tr("It is shared with a graphics interface, so the trace does not tell its size."));
        if (memory != none && ledger.memory().all()[memory].freed > setting)
            return RecordedArgument{.kind = Memory, .view = {memory}};
    }
    if (parameter.takesVariable() && handle != 0)
        return badInput(Message::tr("It is an object that no recorded function has made, or that has been released."));
    return RecordedArgument{Value, Bytes(bytes)};
}

std::array<std::uint64_t, 3> settingsOfSampler(const trace::Trace& trace, trace::ObjectIndex sampler)
{
    const trace::CallFields creator(trace, trace.objects()[sampler].created);
    std::map<std::uint64_t, std::uint64_t> settings = {{CL_SAMPLER_NORMALIZED_COORDS, CL_TRUE},
                                                       {CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP},
                                                       {CL_SAMPLER_FILTER_MODE, CL_FILTER_NEAREST}};
    if (creator.id == FunctionId::clCreateSampler)
        settings = {{CL_SAMPLER_NORMALIZED_COORDS, creator.at(1) != 0 ? 1 : 0},
                    {CL_SAMPLER_ADDRESSING_MODE, creator.at(2)},
                    {CL_SAMPLER_FILTER_MODE, creator.at(3)}};
    for (std::uint64_t item = 0; creator.id != FunctionId::clCreateSampler && creator.at(1, item) != 0; item += 2)
        settings[creator.at(1, item)] = creator.at(1, item + 1);
    return {settings[CL_SAMPLER_NORMALIZED_COORDS], settings[CL_SAMPLER_ADDRESSING_MODE],
            settings[CL_SAMPLER_FILTER_MODE]};
}

std::uint64_t typeOfImage(const trace::Trace& trace, const Memory& image)
{
    const trace::CallFields creator(trace, image.created);
    if (creator.function.find("image_desc") >= 0)
        return creator("image_desc");
    return creator.id == FunctionId::clCreateImage3D ? CL_MEM_OBJECT_IMAGE3D : CL_MEM_OBJECT_IMAGE2D;
}

std::string nameOfArgument(const Kernel& kernel, std::size_t position)
{
    const std::string& name = kernel.parameters[position].name;
    return name.empty() ? "arg" + std::to_string(position) : name;
}

} // namespace cldeck
