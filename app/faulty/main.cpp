// cldeck-faulty: an OpenCL application with ten faults, to try the API debugger on. None of them crashes.
// Each is on the line that is marked with its kind of problem.
#include <CL/cl.h>

#include <array>
#include <cstdio>
#include <vector>

namespace {

constexpr std::size_t count = 256;
constexpr std::size_t bytes = count * sizeof(float);

const char* source = R"(
kernel void scale(global float* v, float by) { v[get_global_id(0)] *= by; }
kernel void root(global float* v) { v[get_global_id(0)] = sqrt(v[get_global_id(0)] - 10); }
)";

struct Application {
    cl_device_id device = nullptr;
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
    cl_program program = nullptr;
    std::vector<float> host = std::vector<float>(2 * count);

    [[nodiscard]] cl_command_queue newQueue() const { return clCreateCommandQueue(context, device, 0, nullptr); }
    cl_mem newBuffer() { return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, host.data(), nullptr); }
    [[nodiscard]] cl_kernel kernelOn(const char* name, cl_mem buffer) const
    {
        cl_kernel kernel = clCreateKernel(program, name, nullptr);
        clSetKernelArg(kernel, 0, sizeof(cl_mem), static_cast<const void*>(&buffer));
        return kernel;
    }
};

void failCalls(Application& app)
{
    cl_mem buffer = app.newBuffer();
    cl_kernel scale = app.kernelOn("scale", buffer);
    const double tooWide = 2;
    const float factor = 2;
    const std::size_t uneven = 100;
    clSetKernelArg(scale, 1, sizeof tooWide, &tooWide);                                         // api-error
    clEnqueueNDRangeKernel(app.queue, scale, 1, nullptr, &count, nullptr, 0, nullptr, nullptr); // api-error
    clSetKernelArg(scale, 1, sizeof factor, &factor);
    clEnqueueNDRangeKernel(app.queue, scale, 1, nullptr, &count, &uneven, 0, nullptr, nullptr);       // api-error
    clEnqueueReadBuffer(app.queue, buffer, CL_TRUE, 16, bytes, app.host.data(), 0, nullptr, nullptr); // api-error
    const char* typo = "kernel void k(global int* o)\n{ *o = answer; }";
    cl_program broken = clCreateProgramWithSource(app.context, 1, &typo, nullptr, nullptr);
    clBuildProgram(broken, 0, nullptr, "", nullptr, nullptr); // api-error

    // No call fails here, but the second launch takes the roots of negative numbers.
    cl_kernel root = app.kernelOn("root", buffer);
    for (cl_kernel kernel : {scale, root, scale})
        clEnqueueNDRangeKernel(app.queue, kernel, 1, nullptr, &count, nullptr, 0, nullptr, nullptr);
    clFinish(app.queue);
    clReleaseProgram(broken);
    clReleaseKernel(root);
    clReleaseKernel(scale);
    clReleaseMemObject(buffer);
}

void misuseMemory(Application& app)
{
    cl_mem buffer = app.newBuffer();
    cl_kernel root = app.kernelOn("root", buffer);
    void* mapped = clEnqueueMapBuffer(app.queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, bytes, 0, nullptr, nullptr, nullptr);
    clEnqueueNDRangeKernel(app.queue, root, 1, nullptr, &count, nullptr, 0, nullptr, nullptr); // used-while-mapped
    clEnqueueUnmapMemObject(app.queue, buffer, mapped, 0, nullptr, nullptr);
    clFinish(app.queue);

    cl_command_queue second = app.newQueue();
    clEnqueueWriteBuffer(second, buffer, CL_FALSE, 0, bytes, app.host.data(), 0, nullptr, nullptr);
    clEnqueueNDRangeKernel(app.queue, root, 1, nullptr, &count, nullptr, 0, nullptr, nullptr); // missing-dependency
    clFinish(second);
    clFinish(app.queue);

    constexpr cl_mem_flags inPlace = CL_MEM_USE_HOST_PTR;
    cl_mem lower = clCreateBuffer(app.context, inPlace, bytes, app.host.data(), nullptr);
    cl_mem upper = clCreateBuffer(app.context, inPlace, bytes, &app.host[128], nullptr); // overlapping-host-memory
    for (cl_mem memory : {upper, lower, buffer})
        clReleaseMemObject(memory);
    clReleaseKernel(root);
    clReleaseCommandQueue(second);
}

void miscountReferences(Application& app)
{
    clCreateBuffer(app.context, CL_MEM_READ_WRITE, 64 * bytes, nullptr, nullptr); // leak

    // A command that has yet to run keeps the buffer from really going.
    cl_mem buffer = app.newBuffer();
    cl_event gate = clCreateUserEvent(app.context, nullptr);
    clEnqueueReadBuffer(app.queue, buffer, CL_FALSE, 0, bytes, app.host.data(), 1, &gate, nullptr);
    clReleaseMemObject(buffer);
    std::size_t size = 0;
    clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, nullptr); // use-after-release
    clSetUserEventStatus(gate, CL_COMPLETE);
    clFinish(app.queue);
    clReleaseEvent(gate);
}

} // namespace

int main()
{
    Application app;
    std::array<cl_platform_id, 16> platforms = {};
    clGetPlatformIDs(platforms.size(), platforms.data(), nullptr);
    // A processor first, since these faults have no place on a GPU that others may be using.
    for (const cl_device_type type : std::array<cl_device_type, 2>{CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_ALL}) {
        for (cl_platform_id platform : platforms) {
            if (app.device == nullptr && platform != nullptr)
                clGetDeviceIDs(platform, type, 1, &app.device, nullptr);
        }
    }
    if (app.device == nullptr) {
        (void)std::fputs("There is no OpenCL device.\n", stderr);
        return 1;
    }
    for (std::size_t index = 0; index < app.host.size(); ++index)
        app.host[index] = static_cast<float>(index);
    app.context = clCreateContext(nullptr, 1, &app.device, nullptr, nullptr, nullptr);
    app.queue = app.newQueue();
    app.program = clCreateProgramWithSource(app.context, 1, &source, nullptr, nullptr);
    clBuildProgram(app.program, 0, nullptr, "-cl-std=CL1.2", nullptr, nullptr);
    failCalls(app);
    misuseMemory(app);
    miscountReferences(app);
    clReleaseProgram(app.program);
    clReleaseCommandQueue(app.queue);
    clReleaseContext(app.context);
    return 0;
}
