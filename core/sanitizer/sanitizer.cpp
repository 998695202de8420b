#include "core/sanitizer/sanitizer.h"

#include "core/model/check_log.h"

namespace cldeck::sanitizer {

Result<std::shared_ptr<Sanitizer::Device>> Sanitizer::deviceOf(cl_command_queue queue)
{
    const DriverCalls& cl = m_host.cl;
    OwnQueue made{infoOf<cl_context>(cl.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT),
                  infoOf<cl_device_id>(cl.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE)};
    const std::pair key(made.context, made.device);
    if (const auto known = m_devices.find(key); known != m_devices.end())
        return known->second;
    cl_int status = CL_SUCCESS;
    made.queue = own(cl.clCreateCommandQueue(made.context, made.device, 0, &status), cl.clReleaseCommandQueue);
    CLDECK_CHECK(checkStatus("clCreateCommandQueue", status));
    return m_devices[key] = std::make_shared<Device>(
               Device{made, infoOf<cl_uint>(cl.clGetContextInfo, made.context, CL_CONTEXT_NUM_DEVICES) == 1});
}

Result<Instrumented> Sanitizer::instrument(cl_command_queue queue, InstrumentRequest request)
{
    const std::scoped_lock lock(m_mutex);
    CLDECK_TRY(const auto device, deviceOf(queue));
    return instrumentFor(m_host, device->own, request, m_macros);
}

/// Sets the last argument's facts for its shadow, if it has one.
cl_mem Sanitizer::shadowFor(cl_mem memory, const Launch& launch, Running& running)
{
    const auto [root, origin] = m_shadows.rootOf(memory);
    // Behind a user event, what is enqueued later may write first.
    if (running.kernel->code.hidesWrites || !launch.mayWait || !running.device->isAlone ||
        origin % checklog::shadowWord != 0) {
        running.missesUnwritten = m_shadows.forget(root) || running.missesUnwritten;
        return nullptr;
    }
    Owned<cl_mem> shadow = m_shadows.prepare(root, running.device->own);
    if (!shadow)
        return nullptr;
    running.arguments.back().offset = origin / checklog::shadowWord;
    running.arguments.back().tag |= checklog::hasShadow | checklog::offsetsShadow;
    return running.buffers.emplace_back(root, std::move(shadow)).second.get();
}

Result<> Sanitizer::setArguments(const Launch& launch, Running& running)
{
    const Instrumented& code = running.kernel->code;
    if (launch.arguments.size() != code.parameters || code.objects.size() < code.parameters)
        return checkStatus("clEnqueueNDRangeKernel", CL_INVALID_KERNEL_ARGS);
    cl_mem log = running.log.second.get();
    cl_mem allocations = log; // Not every driver takes a null buffer.
    if (code.findsPointers) {
        const auto ranges = launch.allocations ? launch.allocations() : std::vector<SharedRange>();
        Bytes list(sizeof(std::uint64_t), '\0');
        storeAs<std::uint64_t>(list.data(), ranges.size());
        list.append(reinterpret_cast<const char*>(ranges.data()), ranges.size() * sizeof(SharedRange));
        allocations =
            running.buffers.emplace_back(nullptr, bufferOf(m_host, running.device->own.context, list)).second.get();
    }
    if (log == nullptr || allocations == nullptr)
        return checkStatus("clCreateBuffer", CL_MEM_OBJECT_ALLOCATION_FAILURE);
    std::vector<KernelArgument> all = launch.arguments;
    all.insert(all.end(), {KernelArgument::ofHandle(log), KernelArgument::ofHandle(allocations)});
    for (std::uint32_t index = 0; index < code.parameters; ++index) {
        const CheckedObject& parameter = code.objects[index];
        CLDECK_TRY(const ArgumentFacts given, factsOf(m_host.cl, launch.arguments[index], parameter, index));
        const ArgumentFacts& facts = running.arguments.emplace_back(given);
        const bool isBuffer = parameter.kind == CheckedObject::Kind::Buffer;
        cl_mem shadow = isBuffer && launch.arguments[index].memory != nullptr
                            ? shadowFor(launch.arguments[index].memory, launch, running)
                            : nullptr;
        const std::array<std::uint64_t, 2> words = {facts.size, facts.offset << checklog::tagBits | facts.tag};
        if (parameter.kind != CheckedObject::Kind::Plain)
            all.push_back({sizeof words, Bytes(reinterpret_cast<const char*>(words.data()), sizeof words)});
        if (isBuffer)
            all.push_back(KernelArgument::ofHandle(shadow != nullptr ? shadow : log));
    }
    for (cl_uint index = 0; index < all.size(); ++index)
        CLDECK_CHECK(checkStatus("clSetKernelArg", all[index].applyTo(m_host.cl, running.kernel->kernel.get(), index)));
    return checkStatus("clSetKernelExecInfo",
                       launch.configure ? launch.configure(running.kernel->kernel.get()) : CL_SUCCESS);
}

Result<Sanitizer::Running> Sanitizer::start(CheckedProgram& program, const Launch& launch, bool fixesLocalSize)
{
    CLDECK_TRY(const auto device, deviceOf(launch.queue));
    CLDECK_TRY(const auto kernel, program.kernelFor(m_host, device->own, launch.kernel,
                                                    fixesLocalSize ? launch.local : Sizes(), m_macros));
    Running running{launch.id, device, kernel, launch.global, launch.offset};
    // A driver may choose other groups for the larger kernel.
    if (launch.local.empty() && kernel->observesGroups) {
        Launch sized = launch;
        sized.local = suggestedLocalSize(m_host.cl, launch.queue, launch.original, launch.offset, launch.global);
        if (!sized.local.empty())
            return start(program, sized, false);
        const auto limitOf = [&](cl_kernel one) {
            std::size_t limit = 0;
            m_host.cl.clGetKernelWorkGroupInfo(one, device->own.device, CL_KERNEL_WORK_GROUP_SIZE, sizeof limit, &limit,
                                               nullptr);
            return limit;
        };
        running.hasOtherGroups = limitOf(launch.original) != limitOf(kernel->kernel.get());
    }
    const std::size_t size = std::bit_ceil(logSizeFor(kernel->code));
    auto clean = device->cleanLogs.extract(size);
    running.log = {size, clean ? std::move(clean.mapped()) : bufferOf(m_host, device->own.context, Bytes(size, '\0'))};
    CLDECK_CHECK(setArguments(launch, running));
    const auto sidesOf = [&launch](const Sizes& sizes) {
        return sizes.size() == launch.global.size() ? sizes.data() : nullptr;
    };
    cl_event event = nullptr;
    m_host.announce("clEnqueueNDRangeKernel", launch.kernel);
    const cl_int status = m_host.cl.clEnqueueNDRangeKernel(
        launch.queue, kernel->kernel.get(), static_cast<cl_uint>(launch.global.size()), sidesOf(launch.offset),
        launch.global.data(), sidesOf(launch.local), static_cast<cl_uint>(launch.waitList.size()),
        launch.waitList.empty() ? nullptr : launch.waitList.data(), &event);
    // The checks take registers, which a compiler can spare only if it knows the local size.
    if ((status == CL_OUT_OF_RESOURCES || status == CL_INVALID_WORK_GROUP_SIZE) && !fixesLocalSize &&
        !launch.local.empty())
        return start(program, launch, true);
    if (const auto enqueued = checkStatus("clEnqueueNDRangeKernel", status); !enqueued)
        return fail(Fault::Driver,
                    Message::tr("The instrumented copy cannot be launched: %1").with(enqueued.error().message));
    m_host.cl.clRetainEvent(event);
    running.event = own(event, m_host.cl.clReleaseEvent);
    return running;
}

Result<cl_event> Sanitizer::enqueue(CheckedProgram& program, const Launch& launch)
{
    std::unique_lock lock(m_mutex);
    auto running = start(program, launch, false);
    if (!running) {
        skip(launch.arguments);
        return fail(running.error());
    }
    cl_event event = m_running.emplace_back(std::move(*running)).event.get();
    lock.unlock();
    if (launch.mayWait) {
        m_host.cl.clFlush(launch.queue);
        m_host.cl.clWaitForEvents(1, &event);
    }
    return event;
}

void Sanitizer::skip(std::span<const KernelArgument> arguments)
{
    for (const KernelArgument& argument : arguments) {
        if (argument.memory != nullptr)
            m_shadows.forget(m_shadows.rootOf(argument.memory).first);
    }
}

LaunchCheck Sanitizer::finish(Running& running, cl_int state)
{
    const Instrumented& code = running.kernel->code;
    const OwnQueue& queue = running.device->own;
    LaunchCheck check{.gaps = code.gaps};
    if (running.missesUnwritten)
        check.gaps.push_back({CheckGap::Kind::Unwritten});
    if (running.hasOtherGroups)
        check.gaps.push_back({CheckGap::Kind::LocalSize});
    Bytes log =
        state == CL_COMPLETE ? readBuffer(m_host, queue, running.log.second.get(), 0, sizeof(std::uint32_t)) : Bytes();
    const bool isClean = !log.empty() && loadAs<std::uint32_t>(log.data()) == 0;
    if (!log.empty() && !isClean)
        log = readBuffer(m_host, queue, running.log.second.get(), 0, logSizeFor(code));
    if (log.empty())
        return {.obstacle = Message::tr("It failed on the device.")};
    if (isClean)
        running.device->cleanLogs.insert(running.log);
    else
        readLog(log, {code, running.arguments, running.global, running.offset}, check);
    for (const auto& [buffer, shadow] : running.buffers)
        m_shadows.review(buffer, queue);
    return check;
}

std::vector<std::pair<std::uint64_t, LaunchCheck>> Sanitizer::collect()
{
    constexpr int patience = 8; // Launches end roughly in order.
    std::vector<std::pair<std::uint64_t, LaunchCheck>> ended;
    std::list<Running> gone;
    const std::scoped_lock lock(m_mutex);
    int misses = 0;
    for (auto running = m_running.begin(); running != m_running.end() && misses < patience;) {
        cl_int state = CL_INVALID_EVENT;
        m_host.cl.clGetEventInfo(running->event.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state,
                                 nullptr);
        const auto current = running++;
        if (state > CL_COMPLETE) {
            ++misses;
            continue;
        }
        ended.emplace_back(current->id, finish(*current, state));
        gone.splice(gone.end(), m_running, current);
    }
    return ended;
}

void Sanitizer::forget(cl_context context)
{
    std::vector<std::shared_ptr<Device>> gone;
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_devices, [&](const auto& device) {
        return device.first.first == context && gone.emplace_back(device.second);
    });
}

} // namespace cldeck::sanitizer
