#include "core/helpers/worker/execution.h"

#include "core/base/own_process.h"
#include "core/helpers/worker/fold.h"
#include "core/helpers/worker/instrumenting.h"
#include "core/model/step_walk.h"
#include "core/model/timing.h"
#include "core/protocol/frames.h"

#include <algorithm>
#include <ranges>

namespace cldeck {
namespace {

tl::expected<void, Refusal> outcomeOf(const char* call, cl_int code, std::optional<std::uint64_t> launch,
                                      std::optional<std::uint64_t> item = {})
{
    if (code != CL_SUCCESS)
        return tl::unexpected(Refusal{call, code, launch, item});
    return {};
}

cl::NDRange rangeOf(const Sizes& sizes)
{
    switch (sizes.size()) {
    case 1:
        return {sizes[0]};
    case 2:
        return {sizes[0], sizes[1]};
    case 3:
        return {sizes[0], sizes[1], sizes[2]};
    default:
        return cl::NullRange;
    }
}

} // namespace

#define CLDECK_DRIVE(...)                                                                                              \
    do {                                                                                                               \
        if (auto outcome = (__VA_ARGS__); !outcome)                                                                    \
            return tl::unexpected(std::move(outcome.error()));                                                         \
    } while (false)

Execution::Execution(OpenDevice device, RunPlan plan, Announce announce)
    : m_device(std::move(device)), m_plan(std::move(plan)), m_announce(std::move(announce))
{
}

Result<std::unique_ptr<Execution>> Execution::create(OpenDevice device, RunPlan plan, Announce announce)
{
    std::unique_ptr<Execution> execution(new Execution(std::move(device), std::move(plan), std::move(announce)));
    CLDECK_TRY(auto data, HostData::create(execution->m_plan));
    execution->m_data = std::make_unique<HostData>(std::move(data));
    return execution;
}

std::vector<cl::Buffer> Execution::allocationsFor(const RunPlan& later, const OpenDevice& device) const
{
    std::vector<cl::Buffer> allocations(
        device.context() == m_device.context() ? std::min(m_memory.size(), later.buffers.size()) : 0);
    for (std::size_t index = 0; index < allocations.size(); ++index)
        allocations[index] = m_memory[index]->allocationFor(later.buffers[index]);
    return allocations;
}

Result<protocol::Ran> Execution::run(const Programs& programs)
{
    CLDECK_TRY(protocol::Ran ran, runOnce(programs));
    if (const auto outcome = recheckGuards(ran); !outcome)
        ran.refusal = outcome.error();
    return ran;
}

Result<protocol::Ran> Execution::runOnce(const Programs& programs)
{
    protocol::Ran ran;
    if (const auto outcome = runChecked(programs, ran); !outcome) {
        ran.refusal = outcome.error();
        return ran;
    }
    for (std::size_t buffer = 0; buffer < m_memory.size(); ++buffer) {
        if (m_data->changed(buffer))
            ran.changed.push_back(buffer);
    }
    CLDECK_TRY(ran.checks, m_data->check());
    return ran;
}

Execution::Outcome<> Execution::outcomeFor(std::size_t buffer, cl_int status) const
{
    return outcomeOf(m_memory[buffer]->call(), status, {}, buffer);
}

Execution::Outcome<> Execution::finish(std::optional<std::uint64_t> launch)
{
    return outcomeOf("clFinish", m_device.queue.finish(), launch);
}

Execution::Outcome<> Execution::createDeviceQueue()
{
    const std::array<cl_queue_properties, 3> properties = {
        CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT,
        0};
    cl_int status = CL_SUCCESS;
    m_announce({"clCreateCommandQueueWithProperties"});
    m_deviceQueue = cl::CommandQueue(
        clCreateCommandQueueWithProperties(m_device.context(), m_device.device(), properties.data(), &status));
    return outcomeOf("clCreateCommandQueueWithProperties", status, {});
}

Execution::Outcome<> Execution::createVariables()
{
    if (m_plan.deviceQueue && m_deviceQueue() == nullptr)
        CLDECK_DRIVE(createDeviceQueue());
    for (std::size_t index = m_memory.size(); index < m_plan.buffers.size(); ++index) {
        const BufferPlan& buffer = m_plan.buffers[index];
        const DeviceMemory* parent =
            buffer.memory.kind == MemoryKind::SubBuffer ? m_memory[buffer.memory.parent].get() : nullptr;
        auto memory = std::make_unique<DeviceMemory>(m_device, buffer, m_announce, index);
        const cl_int status =
            memory->create(parent, index < m_allocations.size() ? m_allocations[index] : cl::Buffer());
        CLDECK_DRIVE(outcomeOf(memory->call(), status, {}, index));
        m_memory.push_back(std::move(memory));
    }
    m_allocations.clear();
    return {};
}

Execution::Outcome<> Execution::runChecked(const Programs& programs, protocol::Ran& ran)
{
    CLDECK_DRIVE(createVariables());
    for (const LaunchPlan& launch : m_plan.launches) {
        cl_int status = CL_INVALID_KERNEL_NAME;
        m_announce({"clCreateKernel"});
        cl::Kernel& kernel = m_kernels.emplace_back();
        for (std::size_t program = 0; program < programs.size() && status == CL_INVALID_KERNEL_NAME; ++program) {
            kernel = cl::Kernel(programs[program], launch.kernel.c_str(), &status);
            if (m_checks)
                m_checks->setProgram(m_kernels.size() - 1, program);
        }
        CLDECK_DRIVE(outcomeOf("clCreateKernel", status, m_kernels.size() - 1));
    }
    if (Folding::isRecorded())
        CLDECK_DRIVE(warmUp());
    const Stopwatch uploading;
    CLDECK_DRIVE(restore(true));
    ran.transfers.uploadNanoseconds = uploading.nanoseconds();
    CLDECK_DRIVE(pass(ran.samples, &ran.overrun));
    if (m_checks)
        ran.checkedLaunches = m_checks->launches();

    const Stopwatch downloading;
    for (std::size_t index = 0; index < m_memory.size(); ++index) {
        if (!m_plan.buffers[index].ownsBytes())
            continue;
        CLDECK_DRIVE(
            outcomeFor(index, m_memory[index]->read([&](std::string_view bytes) { m_data->setFinal(index, bytes); })));
        ran.transfers.bytes += m_plan.buffers[index].size();
    }
    ran.transfers.downloadNanoseconds = downloading.nanoseconds();
    return finish();
}

/// Runs one pass first, so that the pass that a trace shows has warm timings.
Execution::Outcome<> Execution::warmUp()
{
    const Folding folding(trace::Fold::WarmUp);
    const Silence silence;
    Samples ignored;
    CLDECK_DRIVE(restore(true));
    CLDECK_DRIVE(pass(ignored, nullptr));
    CLDECK_DRIVE(writeGuards(GuardPattern::Usual));
    return restore(false);
}

Execution::Outcome<> Execution::writeGuards(GuardPattern pattern)
{
    for (std::size_t index = 0; index < m_memory.size(); ++index)
        CLDECK_DRIVE(outcomeFor(index, m_memory[index]->writeGuards(pattern)));
    return {};
}

/// One more pass, for a stray write that left the usual pattern as it was. A slow run is not made twice.
Execution::Outcome<> Execution::recheckGuards(protocol::Ran& ran)
{
    constexpr std::uint64_t second = 1'000'000'000;
    std::uint64_t busy = 0;
    for (const Sample& sample : ran.samples | std::views::join)
        busy += std::min(sample.ended > sample.started ? sample.ended - sample.started : UINT64_MAX,
                         sample.hostNanoseconds);
    if (ran.refusal || ran.overrun || m_plan.stepLimit || busy > second ||
        std::ranges::none_of(m_plan.buffers, std::identity(), &BufferPlan::guardBytes))
        return {};
    (void)std::fflush(stdout); // What the checked run printed is to be kept.
    const Folding folding(trace::Fold::Guard);
    const Silence silence;
    Samples ignored;
    CLDECK_DRIVE(restore(false));
    CLDECK_DRIVE(writeGuards(GuardPattern::Opposite));
    CLDECK_DRIVE(pass(ignored, &ran.overrun));
    return writeGuards(GuardPattern::Usual);
}

bool Execution::needsRestoring(std::size_t buffer) const
{
    return m_plan.buffers[buffer].ownsBytes() && (m_plan.buffers[buffer].writable || m_data->changed(buffer));
}

/// Keeps initial contents on a GPU. It would idle during a transfer from the host, which slows the next launch.
void Execution::keepPristineCopies()
{
    cl_device_type type = 0;
    cl_ulong memory = 0;
    m_device.device.getInfo(CL_DEVICE_TYPE, &type);
    m_device.device.getInfo(CL_DEVICE_GLOBAL_MEM_SIZE, &memory);
    std::uint64_t used = 0;
    for (const BufferPlan& buffer : m_plan.buffers)
        used += buffer.size();
    for (std::size_t index = 0; index < m_memory.size() && type == CL_DEVICE_TYPE_GPU && used < memory / 3; ++index) {
        if (m_pristine.contains(index) || !needsRestoring(index) ||
            m_plan.buffers[index].memory.kind != MemoryKind::Buffer)
            continue;
        auto copy = std::make_unique<DeviceMemory>(m_device, m_plan.buffers[index], m_announce, index);
        if (copy->create(nullptr) == CL_SUCCESS && copy->write(m_data->initial(index)) == CL_SUCCESS)
            m_pristine[index] = std::move(copy);
    }
}

Execution::Outcome<> Execution::restore(bool everything)
{
    const Folding folding(everything ? trace::Fold::None : trace::Fold::Restore);
    for (std::size_t index = 0; index < m_memory.size(); ++index) {
        if (const auto copy = m_pristine.find(index); copy != m_pristine.end())
            CLDECK_DRIVE(outcomeFor(index, m_memory[index]->copyFrom(*copy->second)));
        else if (!everything && m_plan.buffers[index].memory.kind == MemoryKind::Pipe) // Only a new pipe is empty.
            CLDECK_DRIVE(outcomeFor(index, m_memory[index]->create(nullptr)));
        else if (everything ? m_plan.buffers[index].ownsBytes() : needsRestoring(index))
            CLDECK_DRIVE(outcomeFor(index, m_memory[index]->write(m_data->initial(index))));
    }
    // A blocking write may return once the driver has copied the bytes, and the transfer would be timed as the launch.
    return finish();
}

Execution::Outcome<> Execution::pass(Samples& samples, std::optional<Overrun>* overrun)
{
    samples.resize(m_kernels.size());
    StepWalk walk(m_plan.steps);
    for (std::uint64_t done = 0; done != m_plan.stepLimit; ++done) {
        const StepPlan* step = walk.next();
        if (step == nullptr)
            break;
        const auto* kernel = std::get_if<PlannedLaunch>(step);
        CLDECK_DRIVE(kernel != nullptr ? launch(kernel->launch, done, samples[kernel->launch]) : move(*step));
        if (kernel != nullptr && overrun != nullptr && !*overrun)
            *overrun = findOverrun(kernel->launch);
    }
    return {};
}

Execution::Outcome<> Execution::move(const StepPlan& step)
{
    if (const auto* swap = std::get_if<PlannedSwap>(&step)) {
        std::swap(m_memory[swap->buffer], m_memory[swap->other]);
        return {};
    }
    if (const auto* copy = std::get_if<PlannedCopy>(&step)) {
        DeviceMemory& source = *m_memory[copy->source];
        DeviceMemory& destination = *m_memory[copy->destination];
        CLDECK_DRIVE(outcomeFor(copy->destination,
                                copy->part ? destination.copyPart(source, *copy->part) : destination.copyFrom(source)));
    } else {
        const auto& fill = std::get<PlannedFill>(step);
        Bytes bytes;
        while (bytes.size() < m_plan.buffers[fill.buffer].size())
            bytes += fill.element;
        CLDECK_DRIVE(outcomeFor(fill.buffer, m_memory[fill.buffer]->write(bytes)));
    }
    return finish();
}

std::vector<sanitizer::KernelArgument> Execution::argumentsOf(std::size_t index) const
{
    using sanitizer::KernelArgument;
    std::vector<KernelArgument> arguments;
    for (const auto& [kind, value, number] : m_plan.launches[index].arguments) {
        if (kind == ArgumentPlan::Kind::Buffer)
            arguments.push_back(m_memory[number]->asArgument());
        else if (kind == ArgumentPlan::Kind::DeviceQueue || kind == ArgumentPlan::Kind::Null)
            arguments.push_back(KernelArgument::ofHandle(kind == ArgumentPlan::Kind::Null ? nullptr : m_deviceQueue()));
        else
            arguments.push_back(kind == ArgumentPlan::Kind::Local ? KernelArgument{number}
                                                                  : KernelArgument{value.size(), value});
    }
    return arguments;
}

Execution::Outcome<> Execution::setArguments(std::size_t index)
{
    m_announce({"clSetKernelArg"});
    const auto arguments = argumentsOf(index);
    for (cl_uint argument = 0; argument < arguments.size(); ++argument)
        CLDECK_DRIVE(outcomeOf("clSetKernelArg",
                               arguments[argument].applyTo(linkedCalls(), m_kernels[index](), argument), index,
                               argument));
    return {};
}

cl::Event Execution::launchInstrumented(std::size_t index, std::uint64_t stepsBefore)
{
    if (!m_checks)
        return {};
    const LaunchPlan& plan = m_plan.launches[index];
    sanitizer::Launch launch{index,      m_device.queue(), plan.kernel,       plan.global,
                             plan.local, plan.offset,      argumentsOf(index)};
    launch.original = m_kernels[index]();
    launch.allocations = [this] {
        std::vector<sanitizer::SharedRange> ranges;
        for (std::size_t buffer = 0; buffer < m_memory.size(); ++buffer) {
            if (m_plan.buffers[buffer].memory.kind == MemoryKind::Svm)
                ranges.push_back(m_memory[buffer]->asArgument().allocation);
        }
        std::ranges::sort(ranges, {}, &sanitizer::SharedRange::start);
        return ranges;
    };
    return m_checks->launch(launch, stepsBefore);
}

Sizes Execution::suggestedLocalSize()
{
    if (m_kernels.empty() || !setArguments(0))
        return {};
    m_announce({"clGetKernelSuggestedLocalWorkSizeKHR"});
    const LaunchPlan& plan = m_plan.launches.front();
    return sanitizer::suggestedLocalSize(linkedCalls(), m_device.queue(), m_kernels.front()(), plan.offset,
                                         plan.global);
}

Execution::Outcome<> Execution::launch(std::size_t index, std::uint64_t stepsBefore, std::vector<Sample>& samples)
{
    const LaunchPlan& plan = m_plan.launches[index];
    CLDECK_DRIVE(setArguments(index));
    cl::Event event = launchInstrumented(index, stepsBefore);
    m_announce({"clEnqueueNDRangeKernel", plan.kernel});
    const Stopwatch watch;
    const cl_int status =
        event() != nullptr
            ? CL_SUCCESS
            : m_device.queue.enqueueNDRangeKernel(m_kernels[index], rangeOf(plan.offset), rangeOf(plan.global),
                                                  rangeOf(plan.local), nullptr, &event);
    CLDECK_DRIVE(outcomeOf("clEnqueueNDRangeKernel", status, index));
    CLDECK_DRIVE(finish(index));
    Sample sample{.hostNanoseconds = watch.nanoseconds()};

    cl_int state = CL_COMPLETE;
    event.getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &state);
    CLDECK_DRIVE(outcomeOf("clFinish", std::min(state, CL_COMPLETE), index));
    readTimes(event, sample);
    if (m_plan.deviceQueue) // A launch lasts until the kernels that it enqueued have ended too.
        sample.ended = std::max<std::uint64_t>(sample.ended, event.getProfilingInfo<CL_PROFILING_COMMAND_COMPLETE>());
    constexpr std::size_t sampleLimit = 1'000'000;
    if (samples.size() < sampleLimit)
        samples.push_back(sample);
    return {};
}

/// A sub-buffer has its parent's guards. Of the arguments that share them, the nearest to the write is blamed.
std::optional<Overrun> Execution::findOverrun(std::size_t launch)
{
    std::optional<Overrun> nearest;
    std::int64_t least = INT64_MAX;
    for (const ArgumentPlan& argument : m_plan.launches[launch].arguments) {
        if (argument.kind != ArgumentPlan::Kind::Buffer)
            continue;
        const BufferPlan& buffer = m_plan.buffers[argument.number];
        const bool isPart = buffer.memory.kind == MemoryKind::SubBuffer;
        const auto found = m_memory[isPart ? buffer.memory.parent : argument.number]->findOverrun();
        if (!found)
            continue;
        const std::int64_t byte = *found - static_cast<std::int64_t>(buffer.memory.offset);
        const std::int64_t distance = byte < 0 ? -byte : byte - static_cast<std::int64_t>(buffer.size());
        const auto size = static_cast<std::int64_t>(buffer.layout.size);
        if (distance < least) {
            least = distance;
            nearest = Overrun{launch, argument.number, (byte < 0 ? byte - size + 1 : byte) / size};
        }
    }
    return nearest;
}

protocol::Repeated Execution::repeat(const protocol::Repeat& request)
{
    const Folding folding(trace::Fold::Repeat);
    const Silence silence;
    keepPristineCopies();
    const Stopwatch watch;
    protocol::Repeated repeated;
    for (std::uint64_t done = 0; done < request.most && !repeated.refusal; ++done) {
        if (done >= request.least &&
            (watch.nanoseconds() >= request.budgetNanoseconds || std::ranges::all_of(repeated.samples, isStable)))
            break;
        if (const auto outcome = restore(false).and_then([&] { return pass(repeated.samples, nullptr); }); !outcome)
            repeated.refusal = outcome.error();
    }
    m_pristine.clear();
    return repeated;
}

void Execution::exchange(Variant& variant)
{
    m_plan.launches.swap(variant.launches);
    m_plan.steps.swap(variant.steps);
    m_kernels.swap(variant.kernels);
}

Result<protocol::Ran> Execution::run(Variant& variant)
{
    const Silence silence;
    m_disturbed = true;
    if (m_memory.size() == m_plan.buffers.size())
        (void)restore(false); // Empties the pipes. If it fails, so will the run.
    exchange(variant);
    auto ran = run(variant.programs);
    exchange(variant);
    return ran;
}

protocol::Repeated Execution::repeat(Variant& variant, std::uint64_t repeats)
{
    const Silence silence;
    keepPristineCopies();
    exchange(variant);
    protocol::Repeated repeated;
    Outcome<> outcome = std::exchange(m_disturbed, false) ? restore(true) : Outcome<>();
    for (std::uint64_t done = 0; outcome && done < repeats; ++done)
        outcome = restore(false).and_then([&] { return pass(repeated.samples, nullptr); });
    exchange(variant);
    if (!outcome)
        repeated.refusal = outcome.error();
    return repeated;
}

} // namespace cldeck
