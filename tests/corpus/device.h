// What the corpus's programs share: the first device, reproducible data, and a checksum to print.
#pragma once

#include <CL/cl.h>

#include <cstdint>
#include <iostream>
#include <random>
#include <string_view>
#include <vector>

namespace cldeck::corpus {

template <typename T>
void printChecksum(std::string_view name, const std::vector<T>& values)
{
    const std::string_view bytes(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    std::cout << name << ' ' << std::hash<std::string_view>()(bytes) << '\n';
}

class FirstDevice {
public:
    FirstDevice()
    {
        cl_platform_id platform = nullptr;
        cl_device_id device = nullptr;
        clGetPlatformIDs(1, &platform, nullptr);
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
        context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
        queue = clCreateCommandQueue(context, device, 0, nullptr);
    }
    FirstDevice(const FirstDevice&) = delete;
    FirstDevice& operator=(const FirstDevice&) = delete;
    ~FirstDevice()
    {
        for (cl_mem buffer : m_buffers)
            clReleaseMemObject(buffer);
        clReleaseCommandQueue(queue);
        clReleaseContext(context);
    }

    cl_mem randomFloats(std::size_t count)
    {
        std::vector<float> values(count);
        for (float& value : values)
            value = std::uniform_real_distribution<float>(-1, 1)(m_random);
        return m_buffers.emplace_back(
            clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, count * sizeof(float), values.data(), nullptr));
    }

    /// Takes the status of the routine that has written the buffer.
    void print(std::string_view name, int status, cl_mem buffer, std::size_t count)
    {
        std::vector<float> values(count);
        failed = failed || status != 0 ||
                 clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, count * sizeof(float), values.data(), 0, nullptr,
                                     nullptr) != CL_SUCCESS;
        printChecksum(name, values);
    }

    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
    bool failed = false;

private:
    std::minstd_rand m_random;
    std::vector<cl_mem> m_buffers;
};

} // namespace cldeck::corpus
