#include "core/workbench/export_syntax.h"

namespace cldeck {
namespace {

constexpr HostSyntax cpp = {
    .file = "main.cpp",
    .buildFile = "CMakeLists.txt",
    .buildText = R"(cmake_minimum_required(VERSION 3.16)
project(host CXX)
find_package(OpenCL REQUIRED)
add_executable(host main.cpp)
target_compile_features(host PRIVATE cxx_std_17)
target_link_libraries(host PRIVATE OpenCL::OpenCL)
)",
    .start =
        R"(// Exported by cldeck. Run it in this folder: it reads NAME.bin and writes NAME.out.bin for each variable.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <fstream>
#include <iostream>
#include <iterator>

using Sizes = std::vector<std::size_t>;
template <std::size_t N>
using Bytes = std::array<unsigned char, N>;

std::string load(const std::string& path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

void store(const std::string& path, const std::string& bytes)
{
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush))
        throw std::runtime_error("cannot write " + path);
}

// The first GPU, or else the first device of any kind.
cl::Device chooseDevice()
{
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    for (const cl_device_type type : Sizes{CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL}) {
        for (const auto& platform : platforms) {
            cl_device_id device = nullptr;
            if (clGetDeviceIDs(platform(), type, 1, &device, nullptr) == CL_SUCCESS)
                return cl::Device(device);
        }
    }
    throw std::runtime_error("there is no OpenCL device");
}

struct Host {
    cl::Context context{chooseDevice()};
    cl::CommandQueue queue{context};
    cl::Program program{context, load("program.cl")};

    cl::Buffer buffer(const std::string& name, cl_mem_flags flags)
    {
        std::string bytes = load(name + ".bin");
        return {context, flags | CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data()};
    }

    cl::Buffer subBuffer(cl::Buffer parent, cl_buffer_region region)
    {
        return parent.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &region);
    }

    cl::Image2D image(const std::string& name, cl_mem_flags flags, cl::ImageFormat format, Sizes size)
    {
        return {context, flags | CL_MEM_COPY_HOST_PTR, format, size[0], size[1], 0, load(name + ".bin").data()};
    }

    template <typename... Arguments>
    void launch(const char* name, Sizes global, Sizes local, Sizes offset, const Arguments&... arguments)
    {
        cl::Kernel kernel(program, name);
        cl_uint index = 0;
        (kernel.setArg(index++, arguments), ...);
        const cl_int status = clEnqueueNDRangeKernel(queue(), kernel(), static_cast<cl_uint>(global.size()),
                                                     offset.empty() ? nullptr : offset.data(), global.data(),
                                                     local.empty() ? nullptr : local.data(), 0, nullptr, nullptr);
        if (status != CL_SUCCESS)
            throw cl::Error(status, name);
    }

    void fill(const cl::Buffer& buffer, const std::vector<unsigned char>& element)
    {
        std::vector<unsigned char> bytes;
        for (auto size = buffer.getInfo<CL_MEM_SIZE>(); bytes.size() < size;)
            bytes.insert(bytes.end(), element.begin(), element.end());
        queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes.size(), bytes.data());
    }

    void save(const std::string& name, const cl::Buffer& buffer, std::size_t size)
    {
        std::string bytes(size, '\0');
        queue.enqueueReadBuffer(buffer, CL_TRUE, 0, size, bytes.data());
        store(name + ".out.bin", bytes);
    }

    void save(const std::string& name, const cl::Image2D& image, std::size_t size, Sizes shape)
    {
        std::string bytes(size, '\0');
        queue.enqueueReadImage(image, CL_TRUE, {0, 0, 0}, {shape[0], shape[1], 1}, 0, 0, bytes.data());
        store(name + ".out.bin", bytes);
    }
};

int main()
try {
    Host host;
    host.program.build(@OPTIONS@);

)",
    .end = R"(    host.queue.finish();
} catch (const cl::BuildError& error) {
    for (const auto& entry : error.getBuildLog())
        std::cerr << entry.second << '\n';
    return 1;
} catch (const cl::Error& error) {
    std::cerr << error.what() << " failed with " << error.err() << '\n';
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
)",
    .list = "{{{items}}}",
    .buffer = "auto {id} = host.buffer(\"{name}\", CL_MEM_{access});",
    .subBuffer = "auto {id} = host.subBuffer({parent}, {{{offset}, {size}}});",
    .image = "auto {id} = host.image(\"{name}\", CL_MEM_{access}, {{CL_{order}, CL_{channel}}}, {shape});",
    .sampler = "cl::Sampler {id}(host.context, {normalized}, CL_ADDRESS_{addressing}, CL_FILTER_{filter});",
    .launch = "host.launch({arguments});",
    .copy = "host.queue.enqueueCopyBuffer({first}, {second}, 0, 0, {size});",
    .fill = "host.fill({first}, {element});",
    .swap = "std::swap({first}, {second});",
    .loop = "for (long turn{depth} = 0; turn{depth} < {turns}; ++turn{depth}) {{",
    .endLoop = "}",
    .saveBuffer = "host.save(\"{name}\", {id}, {size});",
    .saveImage = "host.save(\"{name}\", {id}, {size}, {shape});",
    .scalar = "cl_{type}({value})",
    .bytes = "Bytes<{size}>{bytes}",
    .local = "cl::Local({size})",
    .null = "cl::Buffer()",
};

constexpr HostSyntax python = {
    .file = "main.py",
    .buildFile = nullptr,
    .buildText = nullptr,
    .start =
        R"("""Exported by cldeck. Run it in this folder: it reads NAME.bin and writes NAME.out.bin for each variable."""

from pathlib import Path

import numpy as np
import pyopencl as cl
import pyopencl.cltypes

# The first GPU, or else the first device of any kind.
devices = [device for platform in cl.get_platforms() for device in platform.get_devices()]
context = cl.Context([min(devices, key=lambda device: not device.type & cl.device_type.GPU)])
queue = cl.CommandQueue(context)
program = cl.Program(context, Path("program.cl").read_text(encoding="utf-8")).build(@OPTIONS@)


def load(name: str) -> np.ndarray:
    return np.fromfile(f"{name}.bin", np.uint8)


def buffer(name: str, flags: int) -> cl.Buffer:
    return cl.Buffer(context, flags | cl.mem_flags.COPY_HOST_PTR, hostbuf=load(name))


def image(name: str, flags: int, order: int, channel: int, shape: list[int]) -> cl.Image:
    flags |= cl.mem_flags.COPY_HOST_PTR
    return cl.Image(context, flags, cl.ImageFormat(order, channel), tuple(shape), hostbuf=load(name))


def launch(name: str, size: list[int], local: list[int], offset: list[int], *arguments: object) -> None:
    kernel = cl.Kernel(program, name)
    kernel.set_args(*arguments)
    cl.enqueue_nd_range_kernel(queue, kernel, size, local or None, offset or None)


def save(name: str, memory: cl.MemoryObject, size: int, **region: object) -> None:
    contents = np.empty(size, np.uint8)
    cl.enqueue_copy(queue, contents, memory, **region)
    contents.tofile(f"{name}.out.bin")


def main() -> None:
)",
    .end = R"(    queue.finish()


if __name__ == "__main__":
    main()
)",
    .list = "[{items}]",
    .buffer = "{id} = buffer(\"{name}\", cl.mem_flags.{access})",
    .subBuffer = "{id} = {parent}.get_sub_region({offset}, {size})",
    .image =
        "{id} = image(\"{name}\", cl.mem_flags.{access}, cl.channel_order.{order}, cl.channel_type.{channel}, {shape})",
    .sampler =
        "{id} = cl.Sampler(context, bool({normalized}), cl.addressing_mode.{addressing}, cl.filter_mode.{filter})",
    .launch = "launch({arguments})",
    .copy = "cl.enqueue_copy(queue, {second}, {first}, byte_count={size})",
    .fill = "cl.enqueue_copy(queue, {first}, np.resize(np.uint8({element}), {size}))",
    .swap = "{first}, {second} = {second}, {first}",
    .loop = "for _ in range({turns}):",
    .endLoop = "queue.flush()",
    .saveBuffer = "save(\"{name}\", {id}, {size})",
    .saveImage = "save(\"{name}\", {id}, {size}, origin=(0, 0), region={shape})",
    .scalar = "cl.cltypes.{type}({value})",
    .bytes = "bytes({bytes})",
    .local = "cl.LocalMemory({size})",
    .null = "None",
};

} // namespace

const HostSyntax& syntaxOf(HostLanguage language)
{
    return language == HostLanguage::Cpp ? cpp : python;
}

} // namespace cldeck
