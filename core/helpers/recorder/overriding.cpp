#include "core/helpers/recorder/overriding.h"

#include "core/api/names.h"
#include "core/base/strings.h"
#include "core/helpers/recorder/edition.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/stand_in.h"
#include "core/overrides/fit.h"

namespace cldeck::recorder {

constinit thread_local std::uint64_t lastCall = 0;
constinit thread_local bool isOverriding = false;

namespace {

using enum OverrideNotice::Kind;

/// One launch of a kernel that may be overridden.
class OverriddenLaunch {
public:
    using Enqueue = std::function<cl_int(cl_kernel, const LaunchSizes&)>;

    OverriddenLaunch(cl_command_queue queue, cl_kernel handle, FollowedKernel& kernel, LaunchSizes given)
        : m_queue(queue), m_handle(handle), m_kernel(kernel), m_given(std::move(given))
    {
        if (kernel.name.empty())
            kernel.name = askForText(loader.clGetKernelInfo, handle, CL_KERNEL_FUNCTION_NAME);
    }

    /// Returns false if the launch is still to be made, as the application has it.
    bool enqueue(const Enqueue& with)
    {
        for (; m_index < m_edition->entries.size(); ++m_index) {
            const auto fitted = fit(m_edition->entries[m_index]);
            if (!fitted)
                continue;
            if (cl_kernel kernel = kernelToLaunch(); kernel != nullptr && launch(kernel, *fitted, with)) {
                say(*m_edition, {Used, m_index, m_kernel.name});
                return true;
            }
        }
        for (const OverrideNotice& misfit : m_misfits)
            say(*m_edition, misfit);
        return false;
    }

private:
    std::nullopt_t reject(OverrideNotice::Kind cause, std::string detail)
    {
        m_misfits.push_back({cause, m_index, m_kernel.name, std::move(detail)});
        return std::nullopt;
    }

    [[nodiscard]] cl_device_id device() const
    {
        return ask<cl_device_id>(loader.clGetCommandQueueInfo, m_queue, CL_QUEUE_DEVICE);
    }

    std::optional<FittedLaunch> fit(const Override& entry)
    {
        if (entry.replacesProgram || (!entry.kernel.empty() && entry.kernel != m_kernel.name))
            return std::nullopt;
        bool isNamed = false;
        m_changesCode = false;
        for (const std::scoped_lock lock(m_kernel.program->mutex); FollowedUnit & unit : m_kernel.program->units) {
            const OverriddenProgram* part = partFor(entry, unit);
            if (part != nullptr && !hasOptionsOf(entry, *part, unit))
                return reject(OtherOptions, unit.options);
            if (std::string header = part != nullptr ? changedHeaderOf(*part, unit) : ""; !header.empty())
                return reject(OtherHeader, std::move(header));
            isNamed = isNamed || part != nullptr;
            m_changesCode = m_changesCode || (part != nullptr && !part->source.empty());
        }
        if (!isNamed || (!m_changesCode && entry.global.empty() && entry.localMemory.empty()))
            return std::nullopt;
        if (!entry.device.empty()) {
            if (const std::string name(trimmed(askForText(loader.clGetDeviceInfo, device(), CL_DEVICE_NAME)));
                name != trimmed(entry.device))
                return reject(OtherDevice, name);
        }
        auto fitted = fitLaunch(entry, m_given, [this](std::uint64_t index) {
            const auto found = m_kernel.settings.find({false, index});
            return found != m_kernel.settings.end() ? std::string_view(found->second.value) : "";
        });
        if (!fitted)
            return reject(OtherLaunch, fitted.error().message.render());
        return std::move(*fitted);
    }

    cl_program standInProgram()
    {
        FollowedProgram& program = *m_kernel.program;
        const std::scoped_lock lock(program.mutex);
        const auto [known, isNew] = program.standIns.try_emplace({device(), m_edition->codeDigests[m_index]});
        if (isNew) {
            const auto built = buildStandIn(m_edition->entries[m_index], program, m_queue, overridesFolder());
            known->second = built.value_or(nullptr);
            if (!built)
                say(*m_edition, {NotBuilt, m_index, m_kernel.name, built.error().message.render()});
        }
        return known->second;
    }

    /// It has the application's arguments. Null if there is none.
    cl_kernel kernelToLaunch()
    {
        if (!m_changesCode)
            return m_handle;
        cl_program program = standInProgram();
        if (program == nullptr)
            return nullptr;
        cl_int status = CL_SUCCESS;
        FollowedKernel::StandIn& standIn = m_kernel.standIns[program];
        if (standIn.kernel == nullptr)
            standIn.kernel = recorded.clCreateKernel(program, m_kernel.name.c_str(), &status);
        for (const auto& [key, setting] : m_kernel.settings) {
            if (status == CL_SUCCESS && setting.revision > standIn.revision)
                status = setting.applyTo(standIn.kernel, key.second);
        }
        if (status != CL_SUCCESS) {
            stream().write(trace::Code::Override, lastCall, trace::Blob{});
            reject(Refused, errorName(status));
            return nullptr;
        }
        standIn.revision = m_kernel.revision;
        return standIn.kernel;
    }

    bool launch(cl_kernel kernel, const FittedLaunch& fitted, const Enqueue& with)
    {
        cl_int status = CL_SUCCESS;
        std::vector<FollowedKernel::Settings::const_iterator> changed;
        for (const auto& [index, bytes] : fitted.localMemory) {
            const auto own = m_kernel.settings.find({false, index});
            if (own == m_kernel.settings.end() || !own->second.value.empty() ||
                own->second.function != FunctionId::clSetKernelArg)
                status = CL_INVALID_ARG_VALUE;
            if (status == CL_SUCCESS)
                status = recorded.clSetKernelArg(kernel, changed.emplace_back(own)->first.second, bytes, nullptr);
        }
        status = status == CL_SUCCESS ? with(kernel, fitted.sizes) : status;
        stream().write(trace::Code::Override, lastCall, trace::Blob{});
        for (const auto& own : changed)
            own->second.applyTo(kernel, own->first.second);
        if (status != CL_SUCCESS)
            reject(Refused, errorName(status));
        return status == CL_SUCCESS;
    }

    cl_command_queue m_queue;
    cl_kernel m_handle;
    FollowedKernel& m_kernel;
    LaunchSizes m_given;
    std::shared_ptr<Edition> m_edition = currentEdition();
    std::uint64_t m_index = 0;
    bool m_changesCode = false; // Of this kernel's program, by the override at m_index.
    std::vector<OverrideNotice> m_misfits;
};

} // namespace

cl_int launchWithOverrides(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
                           const std::size_t* global, const std::size_t* local, cl_uint count, const cl_event* events,
                           cl_event* event)
{
    const auto followed = global != nullptr && dimensions <= 3 ? followedKernel(kernel) : nullptr;
    if (followed && !currentEdition()->entries.empty()) {
        const auto enqueue = [&](cl_kernel other, const LaunchSizes& sizes) {
            return recorded.clEnqueueNDRangeKernel(queue, other, dimensions, offset, sizes.global.data(),
                                                   sizes.local.empty() ? nullptr : sizes.local.data(), count, events,
                                                   event);
        };
        const LaunchSizes given{{global, global + dimensions}, {local, local + (local != nullptr ? dimensions : 0)}};
        const std::scoped_lock lock(followed->mutex);
        isOverriding = true;
        const bool isDone = OverriddenLaunch(queue, kernel, *followed, given).enqueue(enqueue);
        isOverriding = false;
        if (isDone)
            return CL_SUCCESS;
    }
    return recorded.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, events, event);
}

} // namespace cldeck::recorder
