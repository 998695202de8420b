#include "core/export/export_syntax.h"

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
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION @VERSION@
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

void check(cl_int status, const char* call)
{
    if (status != CL_SUCCESS)
        throw cl::Error(status, call);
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

struct Image : cl::Memory {
    std::array<std::size_t, 3> region;
    std::size_t size;
};

// `part` is from, to, bytes, rows, and the pitch of each side.
[[maybe_unused]] std::string withPart(std::string target, const std::string& source, const Sizes& part)
{
    for (std::size_t row = 0; row < part[3]; ++row)
        target.replace(part[1] + row * part[5], part[2], source, part[0] + row * part[4], part[2]);
    return target;
}

struct Host {
    cl::Device device = chooseDevice();
    cl::Context context{device};
    cl::CommandQueue queue{context};
    cl::Program program;

    void buildSources(const std::vector<std::string>& files, const char* options)
    {
        std::vector<cl::Program> units;
        for (const auto& file : files) {
            units.emplace_back(context, load(file));
            files.size() == 1 ? units.back().build(options) : units.back().compile(options);
        }
        program = units.size() == 1 ? units.front() : cl::linkProgram(units);
    }

    void buildBinary(const std::string& file, const char* options)
    {
        const std::string bytes = load(file);
        program = cl::Program(context, {device}, {{bytes.begin(), bytes.end()}});
        program.build(options);
    }

#if CL_HPP_TARGET_OPENCL_VERSION >= 210
    void buildIl(const std::string& file, const char* options)
    {
        const std::string bytes = load(file);
        program = cl::Program(context, std::vector<char>(bytes.begin(), bytes.end()));
        program.build(options);
    }
#endif

    cl::Buffer buffer(const std::string& name, cl_mem_flags flags)
    {
        std::string bytes = load(name + ".bin");
        return {context, flags | CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data()};
    }

    cl::Buffer subBuffer(cl::Buffer parent, cl_buffer_region region)
    {
        return parent.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &region);
    }

    Image image(const std::string& name, cl_mem_flags flags, cl::ImageFormat format, cl_mem_object_type type, Sizes size)
    {
        const std::string bytes = load(name + ".bin");
        cl_image_desc description{};
        description.image_type = type;
        description.image_array_size = size.back();
        size.resize(3, 1);
        description.image_width = size[0];
        description.image_height = size[1];
        description.image_depth = size[2];
        if (type == CL_MEM_OBJECT_IMAGE1D_BUFFER)
            description.buffer = storage.emplace_back(context, flags, bytes.size())();
        cl_int status = CL_SUCCESS;
        const Image result{cl::Memory(clCreateImage(context(), flags, &format, &description, nullptr, &status), false),
                           {size[0], size[1], size[2]}, bytes.size()};
        check(status, "clCreateImage");
        write(result, bytes);
        return result;
    }

    template <typename... Arguments>
    void launch(const char* name, Sizes global, Sizes local, Sizes offset, const Arguments&... arguments)
    {
        cl::Kernel kernel(program, name);
        cl_uint index = 0;
        (kernel.setArg(index++, arguments), ...);
        check(clEnqueueNDRangeKernel(queue(), kernel(), static_cast<cl_uint>(global.size()),
                                     offset.empty() ? nullptr : offset.data(), global.data(),
                                     local.empty() ? nullptr : local.data(), 0, nullptr, nullptr), name);
    }

    std::string read(const cl::Buffer& buffer)
    {
        std::string bytes(buffer.getInfo<CL_MEM_SIZE>(), '\0');
        queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes.size(), bytes.data());
        return bytes;
    }

    std::string read(const Image& image)
    {
        std::string bytes(image.size, '\0');
        check(clEnqueueReadImage(queue(), image(), CL_TRUE, Sizes(3).data(), image.region.data(), 0, 0, bytes.data(),
                                 0, nullptr, nullptr), "clEnqueueReadImage");
        return bytes;
    }

    void write(const cl::Buffer& buffer, const std::string& bytes)
    {
        queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes.size(), bytes.data());
    }

    void write(const Image& image, const std::string& bytes)
    {
        check(clEnqueueWriteImage(queue(), image(), CL_TRUE, Sizes(3).data(), image.region.data(), 0, 0, bytes.data(),
                                  0, nullptr, nullptr), "clEnqueueWriteImage");
    }

    template <typename Memory>
    void fill(const Memory& memory, std::size_t size, const std::vector<unsigned char>& element)
    {
        std::string bytes;
        while (bytes.size() < size)
            bytes.append(element.begin(), element.end());
        write(memory, bytes);
    }

    std::vector<cl::Buffer> storage; // Behind images of the type 1d_buffer.
};

int main()
try {
    Host host;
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
    .program = {"host.buildSources({files}, {options});", "host.buildBinary({file}, {options});",
                "host.buildIl({file}, {options});"},
    .deviceQueue = "auto device_queue = cl::DeviceCommandQueue::makeDefault(host.context, host.device);",
    .buffer = "auto {id} = host.buffer(\"{name}\", CL_MEM_{access});",
    .subBuffer = "auto {id} = host.subBuffer({parent}, {{{offset}, {size}}});",
    .image =
        "auto {id} = host.image(\"{name}\", CL_MEM_{access}, {{CL_{order}, CL_{channel}}}, CL_MEM_OBJECT_IMAGE{type}, {shape});",
    .sampler = "cl::Sampler {id}(host.context, {normalized}, CL_ADDRESS_{addressing}, CL_FILTER_{filter});",
    .pipe = "cl::Pipe {id}(host.context, {packet}, {packets});",
    .launch = "host.launch({arguments});",
    .copy = "host.queue.enqueueCopyBuffer({first}, {second}, 0, 0, {size});",
    .copyImage = "host.write({second}, host.read({first}));",
    .copyPart = "host.write({second}, withPart(host.read({second}), host.read({first}), {part}));",
    .fill = "host.fill({first}, {size}, {element});",
    .swap = "std::swap({first}, {second});",
    .loop = "for (long iteration{depth} = 0; iteration{depth} < {iterations}; ++iteration{depth}) {{",
    .endLoop = "}",
    .save = "store(\"{name}.out.bin\", host.read({id}));",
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
regions: dict[cl.Image, tuple[int, ...]] = {}
kernels: dict[str, cl.Kernel] = {}


def keep_kernels(program: cl.Program) -> None:
    kernels.update({kernel.function_name: kernel for kernel in program.all_kernels()})


# cl.Program would take the quotes out of the options, and add options of its own.
def build_sources(files: list[str], options: str) -> None:
    units = [cl._cl._Program(context, Path(file).read_bytes()) for file in files]
    if len(units) == 1:
        units[0].build(options.encode())
        keep_kernels(cl.Program(units[0]))
    else:
        for unit in units:
            unit.compile(options.encode(), None, [])
        keep_kernels(cl.link_program(context, [cl.Program(unit) for unit in units]))


def load(name: str) -> np.ndarray:
    return np.fromfile(f"{name}.bin", np.uint8)


def buffer(name: str, flags: int) -> cl.Buffer:
    return cl.Buffer(context, flags | cl.mem_flags.COPY_HOST_PTR, hostbuf=load(name))


# enqueue_copy refuses images of one dimension and arrays of images.
def read(memory: cl.MemoryObject) -> np.ndarray:
    if isinstance(memory, cl.Image):
        contents = np.empty(np.prod(regions[memory]) * memory.element_size, np.uint8)
        cl._cl._enqueue_read_image(queue, memory, (0, 0, 0), regions[memory], contents)
    else:
        contents = np.empty(memory.size, np.uint8)
        cl.enqueue_copy(queue, contents, memory)
    return contents


def write(memory: cl.MemoryObject, contents: np.ndarray) -> None:
    if isinstance(memory, cl.Image):
        cl._cl._enqueue_write_image(queue, memory, (0, 0, 0), regions[memory], contents)
    else:
        cl.enqueue_copy(queue, memory, contents)


def with_part(target: np.ndarray, source: np.ndarray, part: list[int]) -> np.ndarray:
    start, to, size, rows, from_pitch, to_pitch = part
    for row in range(rows):
        target[to + row * to_pitch :][:size] = source[start + row * from_pitch :][:size]
    return target


def image(name: str, flags: int, order: int, channel: int, kind: str, shape: list[int]) -> cl.Image:
    contents = load(name)
    storage = cl.Buffer(context, flags, contents.size) if kind == "1D_BUFFER" else None
    result = cl.Image(
        context, flags, cl.ImageFormat(order, channel), tuple(shape), is_array=kind.endswith("ARRAY"), buffer=storage
    )
    regions[result] = tuple(shape)
    write(result, contents)
    return result


def launch(name: str, size: list[int], local: list[int], offset: list[int], *arguments: object) -> None:
    kernels[name].set_args(*arguments)
    cl.enqueue_nd_range_kernel(queue, kernels[name], size, local or None, offset or None)


def main() -> None:
)",
    .end = R"(    queue.finish()


if __name__ == "__main__":
    main()
)",
    .list = "[{items}]",
    .program = {"build_sources({files}, {options})",
                "keep_kernels(cl.Program(context, [queue.device], [Path({file}).read_bytes()]).build([{options}]))",
                "keep_kernels(cl.Program(context, Path({file}).read_bytes()).build([{options}]))"},
    .deviceQueue =
        "on = cl.command_queue_properties\n    device_queue = cl.CommandQueue(context, properties=[cl.queue_properties.PROPERTIES, on.OUT_OF_ORDER_EXEC_MODE_ENABLE | on.ON_DEVICE | on.ON_DEVICE_DEFAULT])",
    .buffer = "{id} = buffer(\"{name}\", cl.mem_flags.{access})",
    .subBuffer = "{id} = {parent}.get_sub_region({offset}, {size})",
    .image =
        "{id} = image(\"{name}\", cl.mem_flags.{access}, cl.channel_order.{order}, cl.channel_type.{channel}, \"{type}\", {shape})",
    .sampler =
        "{id} = cl.Sampler(context, bool({normalized}), cl.addressing_mode.{addressing}, cl.filter_mode.{filter})",
    .pipe = "{id} = cl.Pipe(context, 0, {packet}, {packets}, ())",
    .launch = "launch({arguments})",
    .copy = "cl.enqueue_copy(queue, {second}, {first}, byte_count={size})",
    .copyImage = "write({second}, read({first}))",
    .copyPart = "write({second}, with_part(read({second}), read({first}), {part}))",
    .fill = "write({first}, np.resize(np.uint8({element}), {size}))",
    .swap = "{first}, {second} = {second}, {first}",
    .loop = "for _ in range({iterations}):",
    .endLoop = "queue.flush()",
    .save = "read({id}).tofile(\"{name}.out.bin\")",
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
