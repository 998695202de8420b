// Uses each function of cldeck's library. Usage: example [APPLICATION ARGUMENTS...]
#include <cldeck/cldeck.h>

#include <iostream>
#include <numeric>

namespace {

constexpr const char* source = R"(
kernel void saxpy(float a, global const float* x, global float* y)
{
    const size_t i = get_global_id(0);
    y[i] += a * x[i];
})";

bool runKernel(const std::string& device)
{
    std::vector<float> x(1024);
    std::iota(x.begin(), x.end(), 0.0F);
    std::vector<float> y(x.size(), 1);
    const cldeck::Program program{.source = source, .call = {{"saxpy", {x.size()}, {2, x, y}}}};

    const cldeck::BuildInfo built = cldeck::build(program, device);
    if (!built.ok) {
        std::cout << built.log;
        return false;
    }
    const cldeck::RunInfo ran = cldeck::run(program, device);
    if (!ran.ok) {
        std::cout << ran.message << '\n';
        return false;
    }
    std::cout << "y[10] = " << y[10] << ", in " << ran.launches.front().medianNanoseconds << " ns\n";

    for (const cldeck::DeviceTrial& trial : cldeck::compare(program, {device, ""}).devices)
        std::cout << trial.device << ": " << trial.agreement << '\n';
    std::cout << cldeck::tune(program, {.budget = std::chrono::seconds(1)}, device).summary << '\n';
    return true;
}

void traceApplication(const std::vector<std::string>& command)
{
    const cldeck::RecordingInfo recording = cldeck::record(command, "example.cltrace");
    const cldeck::TraceInfo trace = cldeck::readTrace("example.cltrace");
    std::cout << "The application ended with " << recording.status << " after " << trace.calls << " calls.\n";
    if (trace.calls > 0)
        std::cout << "The first was " << trace.call(0).function << ".\n";
    for (const cldeck::ProblemInfo& problem : trace.problems)
        std::cout << problem.kind << ": " << problem.message << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    try {
        std::string first;
        for (const cldeck::PlatformInfo& platform : cldeck::listDevices().platforms) {
            for (const cldeck::DeviceInfo& device : platform.devices) {
                std::cout << device.id << ' ' << device.name << '\n';
                first = first.empty() ? device.id : first;
            }
        }
        if (!runKernel(first))
            return 1;
        if (argc > 1)
            traceApplication({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
