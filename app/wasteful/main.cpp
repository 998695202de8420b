// cldeck-wasteful: an OpenCL application that brightens and smooths frames correctly, but wastes time in many ways.
// Each is on a line that is marked with its kind of advice. docs/analysis.md walks through it.
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace {

constexpr std::size_t side = 512;
constexpr std::size_t frameBytes = side * side * sizeof(cl_int);
constexpr int frames = 12;

const char* source = R"(#define SIDE 512
#define RADIUS 8

kernel void brighten(global int* frame, global const int* gains)
{
    const int x = get_global_id(0), y = get_global_id(1);
    frame[y * SIDE + x] = min(frame[y * SIDE + x] + gains[y / 32], 255);
}

// The mean of the pixels to the left and right.
kernel void smooth(global int* out, global const int* frame)
{
    const int x = get_global_id(0), y = get_global_id(1);
    int sum = 0, count = 0;
    // This walks the whole row, though only x - RADIUS to x + RADIUS counts.
    for (int k = 0; k < SIDE; ++k) {
        if (k >= x - RADIUS && k <= x + RADIUS) {
            sum += frame[y * SIDE + k];
            ++count;
        }
    }
    out[y * SIDE + x] = sum / count;
}

kernel void mark(global int* out, int row)
{
    out[row * SIDE + get_global_id(0)] = 255;
}
)";

void check(cl_int status)
{
    if (status == CL_SUCCESS)
        return;
    (void)std::fprintf(stderr, "An OpenCL call failed with %d.\n", status);
    std::_Exit(1);
}

template <typename... Values>
void setArguments(cl_kernel kernel, const Values&... values)
{
    cl_uint index = 0;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some are handles
    (check(clSetKernelArg(kernel, index++, sizeof values, static_cast<const void*>(&values))), ...);
}

struct Filter {
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;

    [[nodiscard]] cl_kernel kernel(const char* name) const
    {
        cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
        check(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr)); // repeated-build
        cl_kernel made = clCreateKernel(program, name, nullptr);
        clReleaseProgram(program);
        return made;
    }

    void launch(cl_kernel kernel, std::vector<std::size_t> sizes) const
    {
        check(clEnqueueNDRangeKernel(queue, kernel, static_cast<cl_uint>(sizes.size()), nullptr, sizes.data(), nullptr,
                                     0, nullptr, nullptr));
    }

    [[nodiscard]] unsigned long long run() const
    {
        cl_kernel brighten = kernel("brighten");
        cl_kernel smooth = kernel("smooth");
        cl_kernel mark = kernel("mark");
        cl_mem frame = clCreateBuffer(context, CL_MEM_READ_WRITE, frameBytes, nullptr, nullptr);
        cl_mem gains = clCreateBuffer(context, CL_MEM_READ_ONLY, 1024 * sizeof(cl_int), nullptr, nullptr);
        std::vector<cl_int> pixels(side * side);
        std::vector<cl_int> table(1024);
        std::iota(table.begin(), table.end(), 0);
        unsigned long long checksum = 0;
        for (int number = 0; number < frames; ++number) {
            for (std::size_t at = 0; at < pixels.size(); ++at)
                pixels[at] = static_cast<cl_int>(((at % side) ^ (at / side)) + static_cast<std::size_t>(number)) % 200;
            cl_mem out = clCreateBuffer(context, CL_MEM_READ_WRITE, frameBytes, nullptr, nullptr); // allocation-in-loop
            // needless-blocking; and copy-on-shared-memory or serial-transfers, by the kind of device
            check(clEnqueueWriteBuffer(queue, frame, CL_TRUE, 0, frameBytes, pixels.data(), 0, nullptr, nullptr));
            for (std::size_t at = 0; at < table.size(); at += 64) // tiny-transfers, repeated-upload
                check(clEnqueueWriteBuffer(queue, gains, CL_TRUE, at * sizeof(cl_int), 64 * sizeof(cl_int), &table[at],
                                           0, nullptr, nullptr));
            setArguments(brighten, frame, gains);
            launch(brighten, {side, side});
            check(clFinish(queue)); // needless-finish
            setArguments(smooth, out, frame);
            launch(smooth, {side, side});
            for (cl_int row = 0; row < 10; ++row) { // tiny-launches
                setArguments(mark, out, row);
                launch(mark, {16});
            }
            check(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, frameBytes, pixels.data(), 0, nullptr, nullptr));
            clReleaseMemObject(out);
            for (const cl_int pixel : pixels)
                checksum = (checksum * 31) + static_cast<unsigned>(pixel);
        }
        for (cl_kernel one : {brighten, smooth, mark})
            clReleaseKernel(one);
        clReleaseMemObject(frame);
        clReleaseMemObject(gains);
        return checksum;
    }
};

/// The first GPU, or else the first device.
cl_device_id chooseDevice()
{
    std::vector<cl_platform_id> platforms(16);
    cl_uint count = 0;
    clGetPlatformIDs(16, platforms.data(), &count);
    cl_device_id device = nullptr;
    for (const cl_device_type type : {cl_device_type{CL_DEVICE_TYPE_GPU}, cl_device_type{CL_DEVICE_TYPE_ALL}}) {
        for (cl_uint index = 0; index < count && index < platforms.size(); ++index) {
            if (clGetDeviceIDs(platforms[index], type, 1, &device, nullptr) == CL_SUCCESS)
                return device;
        }
    }
    check(CL_DEVICE_NOT_FOUND);
    return nullptr;
}

} // namespace

int main() // NOLINT(bugprone-exception-escape)
{
    cl_device_id device = chooseDevice();
    Filter filter{clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr)};
    filter.queue = clCreateCommandQueue(filter.context, device, 0, nullptr);
    std::printf("Checksum of %d frames: %016llx\n", frames, filter.run());
    clReleaseCommandQueue(filter.queue);
    clReleaseContext(filter.context);
    return 0;
}
