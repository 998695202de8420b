#include "core/helpers/worker/replayer.h"

#include "core/base/digest.h"
#include "core/base/strings.h"
#include "core/data/rounding.h"
#include "core/helpers/worker/builder.h"
#include "core/helpers/worker/instrumenting.h"
#include "core/protocol/server.h"

namespace cldeck {

void Replayer::perform(const protocol::replay::NewProgram& plan)
{
    awaitLaunches();
    const auto built = buildAsRecorded(m_device, plan.text, plan.unitOptions, m_folder, m_announce);
    HeldProgram& held = m_programs[plan.id] = {{}, built ? Message() : built.error().message};
    if (!plan.sources.empty())
        held.checked.emplace(InstrumentRequest{plan.sources},
                             plan.unitOptions.empty() ? std::nullopt : std::optional(plan.text.options));
    if (built && !built->programs.empty())
        held.program = built->programs.front();
    else if (built)
        held.refusal = joined(refusalOf(plan.text.form == ProgramForm::Source ? "clBuildProgram" : "clCreateProgram",
                                        built->report.status),
                              " ", Message::verbatim("%1").with(gistOfLog(join(built->report.logs, "\n"))));
}

Message Replayer::bind(const protocol::replay::Launch& launch, cl_kernel kernel,
                       std::vector<sanitizer::KernelArgument>& arguments)
{
    using enum protocol::replay::Argument::Kind;
    arguments.reserve(launch.arguments.size());
    for (const auto& [kind, value, part, sampler] : launch.arguments) {
        if (kind == Sampler && sampler.size() == 3 && !m_samplers.contains(sampler))
            m_samplers[sampler] = cl::Sampler(clCreateSampler(m_device.context(), static_cast<cl_bool>(sampler[0]),
                                                              static_cast<cl_addressing_mode>(sampler[1]),
                                                              static_cast<cl_filter_mode>(sampler[2]), nullptr));
        arguments.push_back(kind == Sampler ? sanitizer::KernelArgument::ofHandle(m_samplers[sampler]())
                                            : sanitizer::KernelArgument{kind == Local ? part.width : sizeof(cl_mem)});
    }
    Message refusal = m_memory.bind(launch.arguments, arguments);
    for (cl_uint index = 0; index < arguments.size() && refusal.empty(); ++index)
        refusal = refusalOf("clSetKernelArg", arguments[index].applyTo(linkedCalls(), kernel, index));
    m_memory.declareSharedAllocations(kernel);
    return refusal;
}

Message Replayer::enqueue(const protocol::replay::Launch& launch, LaunchCheck& check)
{
    HeldProgram& program = m_programs[launch.program];
    if (!program.refusal.empty())
        return program.refusal;
    cl_int status = CL_SUCCESS;
    cl::Kernel& kernel = program.kernels[launch.kernel];
    if (kernel() == nullptr) {
        m_announce({"clCreateKernel"});
        kernel = cl::Kernel(program.program, launch.kernel.c_str(), &status);
    }
    if (status != CL_SUCCESS)
        return refusalOf("clCreateKernel", status);
    if (launch.needsDeviceQueue && m_deviceQueue() == nullptr)
        m_deviceQueue = cl::DeviceCommandQueue::makeDefault(m_device.context, m_device.device);
    sanitizer::Launch instrumented{0, m_device.queue(), launch.kernel, launch.global, launch.local, launch.offset};
    if (Message refusal = bind(launch, kernel(), instrumented.arguments); !refusal.empty())
        return refusal;
    cl::Event event;
    if (launch.isChecked && program.checked) {
        instrumented.original = kernel();
        instrumented.allocations = [this] { return m_memory.sharedAllocations(); };
        instrumented.configure = [this](cl_kernel other) {
            m_memory.declareSharedAllocations(other);
            return CL_SUCCESS;
        };
        check = launchChecked(m_sanitizer, *program.checked, instrumented, event);
    } else if (launch.isChecked) {
        m_sanitizer.skip(instrumented.arguments);
        check.obstacle = describeMissingSource();
    }
    const auto sidesOf = [&launch](const Sizes& sizes) {
        return sizes.size() == launch.global.size() ? sizes.data() : nullptr;
    };
    // Some drivers compile here. A message for each of many small launches would take longer than they do.
    if (m_running.empty() || m_running.back().kernel != launch.kernel || m_sinceAnnounced.nanoseconds() > 100'000'000) {
        m_announce({"clEnqueueNDRangeKernel", launch.kernel});
        m_sinceAnnounced = {};
    }
    if (event() == nullptr)
        status = clEnqueueNDRangeKernel(m_device.queue(), kernel(), static_cast<cl_uint>(launch.global.size()),
                                        sidesOf(launch.offset), launch.global.data(), sidesOf(launch.local), 0, nullptr,
                                        &event());
    m_memory.unbind();
    if (status == CL_SUCCESS)
        m_running.push_back({event, launch.kernel, m_reply.launches.size()});
    return refusalOf("clEnqueueNDRangeKernel", status);
}

void Replayer::perform(const protocol::replay::Launch& launch)
{
    protocol::replay::Launched launched;
    launched.refusal = enqueue(launch, launched.check);
    m_reply.launches.push_back(std::move(launched));
}

void Replayer::awaitLaunches()
{
    for (const auto& [event, kernel, index] : std::exchange(m_running, {})) {
        cl_int state = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
        if (state > CL_COMPLETE) {
            m_announce({"clWaitForEvents", kernel});
            state = event.wait();
        }
        Sample sample;
        readTimes(event, sample);
        m_reply.launches[index].refusal = refusalOf("clWaitForEvents", state);
        m_reply.launches[index].nanoseconds =
            sample.queued != 0 && sample.ended > sample.started ? sample.ended - sample.started : 0;
    }
}

Bytes Replayer::read(const protocol::replay::Rows& part)
{
    awaitLaunches();
    return m_memory.read(part);
}

void Replayer::perform(const protocol::replay::Keep& keep)
{
    m_kept.clear();
    for (const protocol::replay::TypedRows& data : keep.parts)
        m_kept.emplace_back(data, read(data.part));
}

void Replayer::perform(const protocol::replay::Observe&)
{
    bool madeAny = false;
    for (const auto& [data, before] : m_kept) {
        const Bytes after = read(data.part);
        const bool changed = after != before;
        const NonFinite made = changed && after.size() == before.size() && data.layout.isSound()
                                   ? findNonFinite(data.layout, after, before)
                                   : NonFinite();
        m_reply.changes.push_back({digestOf(after), changed, made.nan, made.infinity});
        madeAny = madeAny || made.nan || made.infinity;
    }
    for (std::size_t index = m_reply.changes.size() - m_kept.size(); const auto& [data, before] : m_kept) {
        const NonFinite had = madeAny && data.layout.isSound() ? findNonFinite(data.layout, before) : NonFinite();
        m_reply.changes[index].hadNan = had.nan.has_value();
        m_reply.changes[index++].hadInfinity = had.infinity.has_value();
    }
}

void Replayer::perform(const protocol::replay::Restore&)
{
    for (const auto& [data, before] : m_kept)
        m_memory.write(data.part, before);
}

void Replayer::perform(const protocol::replay::Nudge& wanted)
{
    const auto& [part, layout, isNormalized] = wanted.data;
    Bytes bytes = layout.isSound() ? read(part) : Bytes();
    nudge(layout, bytes, wanted.how, isNormalized);
    m_memory.write(part, std::move(bytes));
}

Result<protocol::replay::Replayed> Replayer::run(std::vector<protocol::replay::Operation>& operations)
{
    for (protocol::replay::Operation& operation : operations)
        std::visit([this](auto& one) { this->perform(one); }, operation);
    awaitLaunches();
    m_announce({"clFinish"});
    m_memory.finish();
    return std::exchange(m_reply, {});
}

} // namespace cldeck
