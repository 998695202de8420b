#include "core/library/translation.h"

#include "core/base/strings.h"
#include "core/run/failure_reasons.h"

#include <fmt/format.h>

namespace cldeck::library {

Supervision supervisionFor(const CallOptions& options)
{
    if (options.timeout.count() < 0)
        throw Failure(Failure::Cause::Input, "The time-out is negative.");
    // A longer one would overflow the clock.
    Supervision supervision{options.stop, std::min<std::chrono::milliseconds>(options.timeout, std::chrono::years(1))};
    if (options.onProgress)
        supervision.onProgress = [&options](const Message& progress) {
            if (!progress.empty())
                options.onProgress(progress.render());
        };
    return supervision;
}

void raise(const Error& error)
{
    using enum Failure::Cause;
    throw Failure(error.fault == Fault::Stopped  ? Stopped
                  : error.fault == Fault::Driver ? Driver
                                                 : Input,
                  error.message.render());
}

workflows::ProjectInput inputFor(const Program& program, const Device& device, bool runsKernels,
                                 const CallOptions& options)
{
    if (program.file.empty() && program.source.empty())
        throw Failure(Failure::Cause::Input, "The program has neither a file nor a source.");
    workflows::OpenRequest request{.file = program.file.empty() ? "kernel.cl" : program.file,
                                   .options = program.options,
                                   .trust = program.trust,
                                   .runsKernels = runsKernels};
    for (const auto& [name, value] : program.parameters)
        request.settings.push_back(fmt::format("{}={}", name, value));
    workflows::ProjectInput input = valueOrRaise(workflows::openInput(request));
    if (!program.source.empty())
        input.overlay[input.project.resolve(input.project.sources.front())] = replaced(program.source, "\r\n", "\n");
    input.device = device;
    input.kernel = program.call ? "" : program.kernel;
    input.session = sessionFor(device, options);
    return input;
}

Array arrayOf(const Layout& layout, Sizes shape, std::string_view bytes, std::shared_ptr<const void> owner)
{
    const std::size_t count = bytes.size() / layout.size;
    if (shape.empty())
        shape = {count};
    Array array{layout.name,
                layout.size,
                {},
                {shape.begin(), shape.end()},
                std::as_bytes(std::span(bytes.data(), count * layout.size)),
                std::move(owner)};
    for (const auto& [path, scalar, offset] : layout.components)
        array.fields.push_back({path, std::string(scalarName(scalar)), offset});
    return array;
}

void explainBuild(const workflows::Preparation& preparation, CallResult& result)
{
    result.buildFailed = preparation.build && !preparation.build->ok;
    if (result.buildFailed)
        result.message = whyNotBuilt(*preparation.build).render();
}

} // namespace cldeck::library
