#include "tests/support/unit/scripted_trace.h"

#include "core/trace/format/notes.h"

#include <CL/cl.h>

#include <zstd.h>

namespace cldeck::test {

using enum FunctionId;
using trace::blobOf;
using trace::Code;

namespace {

trace::Packed packSide(const ApiFunction& function, const ScriptedTrace::Arguments& arguments, bool outputs)
{
    trace::Packed fields;
    for (const ApiParameter& parameter : function.parameters()) {
        if (parameter.isOutput != outputs || parameter.wire() == Wire::None)
            continue;
        const auto given = arguments.find(parameter.name);
        if (given == arguments.end()) {
            fields.add(0U);
        } else if (parameter.wire() == Wire::Single) {
            fields.add(std::get<std::uint64_t>(given->second));
        } else if (parameter.wire() == Wire::List) {
            const auto& numbers = std::get<ScriptedTrace::Numbers>(given->second);
            fields.add(trace::List<std::uint64_t>{numbers.data(), numbers.size()});
        } else if (parameter.wire() == Wire::Blob) {
            fields.add(blobOf(std::get<Bytes>(given->second)));
        } else {
            fields.add(2U, blobOf(std::get<Bytes>(given->second))); // A list of one.
        }
    }
    return fields;
}

} // namespace

ScriptedTrace::ScriptedTrace()
{
    const fs::path file = folder() / "t.cltrace";
    const trace::FileHeader header{.options = trace::withData,
                                   .startTicks = trace::readClock(trace::Clock::Monotonic),
                                   .state = trace::recorderLoaded | trace::applicationEnded};
    if (!trace::createTrace(file, header, {{"scripted"}}))
        throw std::runtime_error("The scripted trace cannot be created");
    m_file = std::make_unique<trace::Destination>(file, false);
    m_stream.open(m_file.get(), 1);
    m_blocks.openForBlocks(m_file.get());
    m_stream.write(Code::Process, 1U, 0U, blobOf("scripted"), blobOf(""));
    call(clCreateContext, {{"num_devices", 1U}, {"devices", Numbers{device}}}, context);
}

trace::CallIndex ScriptedTrace::call(FunctionId function, const Arguments& arguments, Handle result,
                                     std::int32_t status)
{
    const ApiFunction& description = apiFunction(function);
    for (const auto& [name, value] : arguments) {
        if (description.find(name) < 0)
            throw std::runtime_error(std::string(description.name) + " has no parameter " + std::string(name));
    }
    m_lastOffset = m_stream.writeAt(m_stream.now(), trace::bitsOf(Code::FirstCall) + trace::bitsOf(function),
                                    packSide(description, arguments, false));
    const trace::Packed returned = description.result < Meaning::Status ? trace::Packed().add(result) : trace::Packed();
    m_stream.write(Code::Leave, 0U, trace::fromStatus(status), returned, packSide(description, arguments, true));
    return m_calls++;
}

ScriptedTrace::Handle ScriptedTrace::addQueue(bool outOfOrder)
{
    const std::uint64_t flags = outOfOrder ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0;
    call(clCreateCommandQueue, {{"context", context}, {"device", device}, {"properties", flags}}, newHandle());
    return m_handles;
}

ScriptedTrace::Handle ScriptedTrace::addBuffer(std::uint64_t size)
{
    call(clCreateBuffer, {{"context", context}, {"size", size}}, newHandle());
    return m_handles;
}

ScriptedTrace::Handle ScriptedTrace::addSubBuffer(Handle parent, std::uint64_t offset, std::uint64_t size)
{
    call(clCreateSubBuffer,
         {{"buffer", parent},
          {"buffer_create_type", std::uint64_t{CL_BUFFER_CREATE_TYPE_REGION}},
          {"buffer_create_info", Numbers{offset, size}}},
         newHandle());
    return m_handles;
}

ScriptedTrace::Handle ScriptedTrace::addKernel(const std::string& source, const std::string& name,
                                               const std::vector<Parameter>& parameters)
{
    const Handle program = newHandle();
    call(clCreateProgramWithSource, {{"context", context}, {"count", 1U}, {"strings", source}}, program);
    call(clBuildProgram, {{"program", program}, {"options", Bytes("-DSCRIPTED")}});
    call(clCreateKernel, {{"program", program}, {"kernel_name", name}}, newHandle());
    trace::Packed signature;
    signature.add(blobOf(name), parameters.size());
    for (const Parameter& parameter : parameters) {
        const std::uint64_t space =
            parameter.isPointer() ? CL_KERNEL_ARG_ADDRESS_GLOBAL : CL_KERNEL_ARG_ADDRESS_PRIVATE;
        const std::uint64_t qualifiers = parameter.isConst ? CL_KERNEL_ARG_TYPE_CONST : 0;
        signature.add(blobOf(parameter.name), blobOf(parameter.type), space, std::uint64_t{CL_KERNEL_ARG_ACCESS_NONE},
                      qualifiers);
    }
    m_stream.write(Code::Signature, m_handles, signature);
    const Handle kernel = m_handles;
    call(clReleaseProgram, {{"program", program}});
    return kernel;
}

void ScriptedTrace::setBuffer(Handle kernel, std::uint64_t position, Handle buffer)
{
    setValue(kernel, position, bytesOfNumbers({buffer}));
}

void ScriptedTrace::setValue(Handle kernel, std::uint64_t position, const Bytes& value)
{
    call(clSetKernelArg,
         {{"kernel", kernel}, {"arg_index", position}, {"arg_size", value.size()}, {"arg_value", value}});
}

ScriptedTrace::Handle ScriptedTrace::enqueue(FunctionId function, Arguments arguments, const Numbers& after)
{
    arguments["event"] = Numbers{newHandle()};
    arguments["num_events_in_wait_list"] = after.size();
    arguments["event_wait_list"] = after;
    call(function, arguments);
    return m_handles;
}

ScriptedTrace::Handle ScriptedTrace::launch(Handle queue, Handle kernel, std::uint64_t global, const Numbers& after)
{
    return enqueue(
        clEnqueueNDRangeKernel,
        {{"command_queue", queue}, {"kernel", kernel}, {"work_dim", 1U}, {"global_work_size", Numbers{global}}}, after);
}

ScriptedTrace::Handle ScriptedTrace::write(Handle queue, Handle buffer, std::uint64_t size, bool blocking,
                                           const Numbers& after)
{
    return enqueue(clEnqueueWriteBuffer,
                   {{"command_queue", queue},
                    {"buffer", buffer},
                    {"blocking_write", blocking ? 1U : 0U},
                    {"size", size},
                    {"ptr", newHandle()}},
                   after);
}

void ScriptedTrace::snapshot(Handle memory, const Bytes& bytes, bool after)
{
    Bytes packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    const std::uint64_t block = m_blocks.write(Code::Block, blobOf(packed));
    m_stream.write(Code::Snapshot, m_lastOffset, after ? 1U : 0U, memory, 0U, bytes.size(),
                   trace::List<std::uint64_t>(), trace::List<std::uint64_t>{&block, 1});
}

fs::path ScriptedTrace::finish(bool exits)
{
    if (exits)
        m_stream.write(Code::Exit);
    m_stream.seal();
    m_blocks.seal();
    return folder() / "t.cltrace";
}

} // namespace cldeck::test
