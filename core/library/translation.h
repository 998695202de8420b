// Converts between the library's public types and those of the workflows.
#pragma once

#include "core/library/cache.h"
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

Array arrayOf(const Layout& layout, Sizes shape, std::string_view bytes, std::shared_ptr<const void> owner);

/// Opens the program on the device, with a session. Its memory is left to applyMemory().
workflows::ProjectInput inputFor(const Program& program, const Device& device, bool runsKernels,
                                 const CallOptions& options);

/// One of the caller's buffers, and the copy of it that the worker reads.
struct CallMemory {
    KernelArgument::Memory given;
    std::shared_ptr<SharedMemory> copy;
};
using CallMemories = std::map<std::string, CallMemory>; // By variable.

/// Gives the project the program's inputs; or builds it, and makes the program's call its only step. If the source does
/// not compile, the workflow will say so.
CallMemories applyMemory(const Program& program, workflows::ProjectInput& input, const CallOptions& options);

/// Says so in the result if the build has failed, with its first error.
void explainBuild(const workflows::Preparation& preparation, CallResult& result);

} // namespace cldeck::library
