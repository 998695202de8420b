#include "core/helpers/recorder/programs.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/helpers/recorder/facts.h"
#include "core/helpers/recorder/handle_map.h"
#include "core/helpers/recorder/includes.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"

namespace cldeck::recorder {
namespace {

constexpr std::string_view argumentInfoOption = "-cl-kernel-arg-info";

/// What the application's own options were, if we added to them.
enum class Added : std::uint8_t { No, ToNull, ToEmpty, ToSome, ToUnits };

constinit HandleMap<std::atomic<Added>> additions;

Added additionTo(cl_program program)
{
    const auto* added = additions.find(program);
    return added != nullptr ? added->load() : Added::No;
}

/// NVIDIA's compiler writes PTX that its own assembler refuses, if it is to describe a kernel without parameters.
bool failedByOurOption(cl_program program)
{
    const auto wasRefused = [program](cl_device_id device) {
        return contains(askForText(loader.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG),
                        "Parsing error near");
    };
    return additionTo(program) != Added::No &&
           std::ranges::any_of(askForList<cl_device_id>(loader.clGetProgramInfo, program, CL_PROGRAM_DEVICES),
                               wasRefused);
}

/// A build with a callback may end after the call has returned, and has no log until then.
class Build {
public:
    Build(std::uint64_t call, BuildCallback notify, void* user)
        : m_call(call), m_user(user), m_notice(notify != nullptr ? new Notice{call, notify, user} : nullptr)
    {
    }

    /// `attempt` builds with the options that it is given. It is retried without our option if that broke the build.
    template <typename Attempt>
    cl_int run(cl_program program, const char* given, Attempt attempt)
    {
        const bool outer = std::exchange(retryable, true);
        cl_int status = attempt(optionsFor(program, given));
        retryable = outer;
        if (status != CL_SUCCESS && failedByOurOption(program)) {
            forgetProgram(program);
            status = attempt(given);
        }
        finish(program, status);
        return status;
    }

    [[nodiscard]] BuildCallback callback() const { return m_notice != nullptr ? onBuilt : nullptr; }
    [[nodiscard]] void* user() const { return m_notice != nullptr ? m_notice : m_user; }

    void finish(cl_program program, cl_int status) const
    {
        const bool attempted = holds(std::array{CL_SUCCESS, CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE,
                                                CL_LINK_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS},
                                     status);
        if (m_notice == nullptr && attempted && program != nullptr && m_call != 0)
            noteBuild(m_call, program);
    }

private:
    /// Never freed: a driver may call back once for each device, or not at all.
    struct Notice {
        std::uint64_t call;
        BuildCallback notify;
        void* user;
    };

    const char* optionsFor(cl_program program, const char* given)
    {
        const OwnTime own;
        const std::string_view text = given != nullptr ? given : "";
        const std::string source = m_call != 0 ? askForText(loader.clGetProgramInfo, program, CL_PROGRAM_SOURCE) : "";
        noteIncludes(m_call, source, text);
        if ((options & trace::withArgumentInfo) == 0 || source.empty() || contains(text, argumentInfoOption) ||
            !knowsArgumentInfo(program)) {
            forgetProgram(program);
            return given;
        }
        additions[program] = given == nullptr ? Added::ToNull : Added::ToEmpty;
        m_options = argumentInfoOption;
        if (!text.empty()) {
            additions[program] = Added::ToSome;
            m_options.append(" ").append(text); // Ours goes first, since a trailing "-I" would take it for a folder.
        }
        return m_options.c_str();
    }

    static void onBuilt(cl_program program, void* user)
    {
        const auto& notice = *static_cast<Notice*>(user);
        if (retryable && failedByOurOption(program))
            return;
        if (program != nullptr && notice.call != 0)
            noteBuild(notice.call, program);
        notice.notify(program, notice.user);
    }

    static inline constinit thread_local bool retryable = false; // While this thread is in a first attempt.

    std::uint64_t m_call;
    void* m_user;
    Notice* m_notice;
    std::string m_options;
};

/// Some drivers describe arguments without being asked to, and PoCL does if the options are null. Only trying tells.
bool describesUnasked(cl_kernel kernel, cl_program program, Added added)
{
    const OwnTime own;
    enum class Known : std::uint8_t { Untried, No, Yes };
    static constinit HandleMap<std::array<std::atomic<Known>, 5>> devices;
    const auto all = askForList<cl_device_id>(loader.clGetProgramInfo, program, CL_PROGRAM_DEVICES);
    std::atomic<Known>& known = devices[all.empty() ? nullptr : all.front()].at(static_cast<std::size_t>(added));
    if (known != Known::Untried)
        return known == Known::Yes;
    const char* source = "kernel void probe(global int* a) {}";
    const char* given = std::array<const char*, 5>{"", nullptr, "", "-DPROBE", ""}.at(static_cast<std::size_t>(added));
    auto* context = ask<cl_context>(loader.clGetKernelInfo, kernel, CL_KERNEL_CONTEXT);
    cl_program trial = loader.clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    if (trial == nullptr)
        return true;
    loader.clBuildProgram(trial, 0, nullptr, given, nullptr, nullptr);
    known = Known::No;
    if (cl_kernel probe = loader.clCreateKernel(trial, "probe", nullptr)) {
        if (std::size_t size = 0;
            loader.clGetKernelArgInfo(probe, 0, CL_KERNEL_ARG_NAME, 0, nullptr, &size) == CL_SUCCESS)
            known = Known::Yes;
        loader.clReleaseKernel(probe);
    }
    loader.clReleaseProgram(trial);
    return known == Known::Yes;
}

bool isCompiledCode(cl_program unit)
{
    return askForText(loader.clGetProgramInfo, unit, CL_PROGRAM_SOURCE).empty();
}

} // namespace

cl_int buildProgram(std::uint64_t call, cl_program program, cl_uint count, const cl_device_id* devices,
                    const char* given, BuildCallback notify, void* user)
{
    Build build(call, notify, user);
    return build.run(program, given, [&](const char* used) {
        return loader.clBuildProgram(program, count, devices, used, build.callback(), build.user());
    });
}

cl_int compileProgram(std::uint64_t call, cl_program program, cl_uint count, const cl_device_id* devices,
                      const char* given, cl_uint headerCount, const cl_program* headers, const char** names,
                      BuildCallback notify, void* user)
{
    Build build(call, notify, user);
    return build.run(program, given, [&](const char* used) {
        return loader.clCompileProgram(program, count, devices, used, headerCount, headers, names, build.callback(),
                                       build.user());
    });
}

cl_program linkProgram(std::uint64_t call, cl_context context, cl_uint count, const cl_device_id* devices,
                       const char* given, cl_uint unitCount, const cl_program* units, BuildCallback notify, void* user,
                       cl_int* status)
{
    const Build build(call, notify, user);
    cl_program program =
        loader.clLinkProgram(context, count, devices, given, unitCount, units, build.callback(), build.user(), status);
    forgetProgram(program);
    // A linked program keeps the argument info of its units, and the driver decides by the linker's options.
    if (program != nullptr &&
        std::any_of(units, units + unitCount, [](cl_program unit) { return additionTo(unit) != Added::No; }))
        additions[program] = given == nullptr ? Added::ToNull : Added::ToUnits;
    build.finish(program, *status);
    if (*status == CL_SUCCESS && std::any_of(units, units + unitCount, isCompiledCode))
        noteOwnBinaries(call, program);
    return program;
}

cl_int queryBuild(cl_program program, cl_device_id device, cl_program_build_info name, std::size_t room, void* into,
                  std::size_t* size)
{
    if (name == CL_PROGRAM_BUILD_OPTIONS && additionTo(program) != Added::No) {
        std::string text = askForText(loader.clGetProgramBuildInfo, program, device, name);
        if (const auto at = text.find(argumentInfoOption); at != std::string::npos) {
            text.erase(at, argumentInfoOption.size() + 1);
            return answer(text.c_str(), text.size() + 1, room, into, size);
        }
    }
    return loader.clGetProgramBuildInfo(program, device, name, room, into, size);
}

cl_int queryArgument(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, std::size_t room, void* into,
                     std::size_t* size)
{
    auto* program = ask<cl_program>(loader.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
    const Added added = additionTo(program);
    if (added != Added::No && index < ask<cl_uint>(loader.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS) &&
        !describesUnasked(kernel, program, added))
        return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    return loader.clGetKernelArgInfo(kernel, index, name, room, into, size);
}

void forgetProgram(cl_program program)
{
    if (auto* added = additions.find(program))
        *added = Added::No;
}

} // namespace cldeck::recorder
