// Converts between the library's public types and those of the workflows.
#pragma once

#include "core/library/cldeck.h"
#include "core/workflows/project_input.h"

namespace cldeck::library {

Supervision supervisionFor(const CallOptions& options);

[[noreturn]] void raise(const Error& error);

template <typename T>
T valueOrRaise(Result<T> result)
{
    if (!result)
        raise(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Fills in a result's CallResult from a report. Throws the report's error, unless the kernel is at fault.
template <typename Info, typename Report>
Info infoFor(const Report& report)
{
    if (const auto failure = report.verdict.failure(); failure && failure->fault != Fault::Code)
        raise(*failure);
    Info info{};
    static_cast<CallResult&>(info) = {report.verdict.ok(), report.verdict.error.render(), formatJson(report)};
    return info;
}

/// Opens the program on the device, with a session. Program::call is left to applyCall().
workflows::ProjectInput inputFor(const Program& program, const Device& device, bool runsKernels);
std::vector<Device> devicesNamed(const std::vector<std::string>& names, const Supervision& supervision);

/// The caller's buffers, indexed like the project's variables.
using CallMemories = std::vector<KernelArgument::Memory>;
/// Builds the input, and makes the call its only step. If the source does not compile, the workflow will say so.
CallMemories applyCall(const KernelCall& call, workflows::ProjectInput& input, const Supervision& supervision);

} // namespace cldeck::library
