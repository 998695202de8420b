// bench-edit PROJECT: from an edit to the checked result with a warm worker, beside a bare host program that builds
// the same source and makes the same launches on the same device. The peer's inputs are ready, and it checks nothing.
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/project/reconcile.h"
#include "core/run/planner.h"
#include "core/run/session.h"
#include "tests/bench/bare_host.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

/// Never the same twice, also from one process to the next, so that no driver's cache helps either side.
std::string edited(const std::string& source)
{
    return source +
           fmt::format("\nconstant long edit = {};\n", std::chrono::system_clock::now().time_since_epoch().count());
}

void runBare(const cl::CommandQueue& queue, const ProgramText& text, const RunPlan& plan,
             const std::vector<cl::Buffer>& buffers)
{
    const cl::Program program(queue.getInfo<CL_QUEUE_CONTEXT>(), edited(text.units.front()));
    program.build(text.options.c_str());
    for (const LaunchPlan& launch : plan.launches) {
        cl::Kernel kernel(program, launch.kernel.c_str());
        for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
            const ArgumentPlan& argument = launch.arguments[index];
            if (argument.kind == ArgumentPlan::Kind::Buffer)
                kernel.setArg(index, buffers[argument.number]);
            else if (argument.kind == ArgumentPlan::Kind::Local)
                kernel.setArg(index, cl::Local(argument.number));
            else
                kernel.setArg(index, argument.value.size(), argument.value.data());
        }
        const cl_int status = clEnqueueNDRangeKernel(
            queue(), kernel(), static_cast<cl_uint>(launch.global.size()), nullptr, launch.global.data(),
            launch.local.empty() ? nullptr : launch.local.data(), 0, nullptr, nullptr);
        if (status != CL_SUCCESS)
            throw cl::Error(status, "clEnqueueNDRangeKernel");
    }
    queue.finish();
}

Result<> measureEdit(const fs::path& file)
{
    CLDECK_TRY(Project project, openProject(file));
    CLDECK_TRY(const auto inventory, scanDevices({}));
    CLDECK_TRY(const auto device, selectDevice(inventory, ""));
    CLDECK_TRY(const auto original, bundleProject(project, {}));
    Session session(device);
    CLDECK_TRY(const auto first, session.build(original, {}));
    CLDECK_TRY(const auto plan, makePlan(project, *first, device, {}));

    // The same steps as the window takes.
    const auto ours = [&]() -> Result<> {
        const SourceFile& source = original.files.front();
        CLDECK_TRY(auto bundle, bundleProject(project, {{source.path, edited(source.text)}}));
        CLDECK_TRY(const auto build, session.build(std::move(bundle), {}));
        reconcile(project, *build, guessLaunches(*build, device), {});
        CLDECK_TRY(const auto result, session.run(project, *build, {}));
        return result.ok() ? Result<>() : fail(Fault::Code, Message::verbatim("The result is wrong."));
    };

    const cl::Device bare = findDevice(device);
    const cl::Context context(bare);
    const cl::CommandQueue queue(context, bare);
    std::vector<cl::Buffer> buffers;
    for (const BufferPlan& buffer : plan.buffers)
        queue.enqueueFillBuffer(buffers.emplace_back(context, CL_MEM_READ_WRITE, buffer.size()), cl_uchar{0}, 0,
                                buffer.size());
    const auto peer = [&]() -> Result<> {
        runBare(queue, original.program, plan, buffers);
        return {};
    };
    return race(fmt::format("{} on {}", file.filename().string(), device.name), ours, "the driver alone", peer, 21);
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    if (argc != 2) {
        fmt::print(stderr, "usage: bench-edit PROJECT.cldeck\n");
        return 2;
    }
    return cldeck::bench::exitStatus(cldeck::bench::measureEdit(argv[1]));
}
