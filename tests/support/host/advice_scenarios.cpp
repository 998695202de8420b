#include "tests/support/host/host.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace cldeck::test {

namespace {

constexpr std::size_t bulk = 1 << 17; // Ints.
constexpr const char* busySource =
    "#ifdef REQUIRED\n__attribute__((reqd_work_group_size(3, 1, 1)))\n#endif\nkernel void busy(global int* v, int turns) { int a = get_global_id(0);\n#ifdef USED\na = get_local_id(0);\n#endif\n for (int i = 0; i < turns; ++i) a = a * a + i; v[get_global_id(0)] = a; }";

void upload(const Host& host, cl_mem buffer, const std::vector<cl_int>& values, cl_bool blocking = CL_FALSE)
{
    must(clEnqueueWriteBuffer(host.queue, buffer, blocking, 0, values.size() * sizeof(cl_int), values.data(), 0,
                              nullptr, nullptr));
}

void launchBusy(const Host& host, std::size_t global, std::size_t local, cl_int turns, const char* options = "")
{
    cl_kernel busy = host.build(busySource, "busy", options);
    must(setArgument(busy, 0, host.buffer(std::vector<cl_int>(global))));
    must(setArgument(busy, 1, turns));
    must(clEnqueueNDRangeKernel(host.queue, busy, 1, nullptr, &global, &local, 0, nullptr, nullptr));
}

void repeatedBuild(const Host& host, bool good)
{
    (void)host.build(busySource, "busy", "-DA");
    (void)host.build(busySource, "busy", good ? "-DB" : "-DA");
}

/// The good one uploads the same too, but a kernel has changed the buffer since.
void repeatedUpload(const Host& host, bool good)
{
    const std::vector<cl_int> values(4096, 3);
    cl_mem buffer = host.buffer(std::vector<cl_int>(values.size()));
    for (int turn = 0; turn < 3; ++turn) {
        upload(host, buffer, values);
        host.add(buffer, good ? 1 : 0, values.size());
    }
    must(clFinish(host.queue));
}

/// The good one has as many, but each brings a result that the next launch needs.
void tinyTransfers(const Host& host, bool good)
{
    std::vector<cl_int> values(bulk);
    cl_mem buffer = host.buffer(values);
    for (std::size_t at = 0; at < 80; ++at) {
        if (good)
            host.add(buffer, 1, bulk);
        must(clEnqueueReadBuffer(host.queue, buffer, good ? CL_TRUE : CL_FALSE, at * sizeof(cl_int), sizeof(cl_int),
                                 &values[at], 0, nullptr, nullptr));
    }
    must(clFinish(host.queue));
}

void tinyLaunches(const Host& host, bool good)
{
    cl_mem buffer = host.buffer(std::vector<cl_int>(8 * bulk));
    for (int turn = 0; turn < 150; ++turn)
        host.add(buffer, 1, good ? 8 * bulk : 8);
}

/// The good one waits as often, for a result.
void needlessFinish(const Host& host, bool good)
{
    cl_int result = 0;
    cl_mem buffer = host.buffer(std::vector<cl_int>(64));
    for (int turn = 0; turn < 20; ++turn) {
        host.add(buffer, 1, 64);
        if (good)
            must(clEnqueueReadBuffer(host.queue, buffer, CL_FALSE, 0, sizeof result, &result, 0, nullptr, nullptr));
        must(clFinish(host.queue));
    }
}

void needlessBlocking(const Host& host, bool good)
{
    std::vector<cl_int> values(64);
    cl_mem buffer = host.buffer(values);
    for (int turn = 0; turn < 20; ++turn) {
        upload(host, buffer, values, good ? CL_FALSE : CL_TRUE);
        host.add(buffer, 1, 64);
        must(clEnqueueReadBuffer(host.queue, buffer, CL_TRUE, 0, 256, values.data(), 0, nullptr, nullptr));
    }
}

/// The good one needs all of them at once.
void allocationInLoop(const Host& host, bool good)
{
    for (int turn = 0; turn < 12; ++turn) {
        cl_mem buffer = clCreateBuffer(host.context, 0, 4096, nullptr, nullptr);
        if (!good)
            must(clReleaseMemObject(buffer));
    }
}

/// The good one uploads all before it starts.
void serialTransfers(const Host& host, bool good)
{
    std::vector<std::vector<cl_int>> pieces;
    std::vector<cl_mem> buffers;
    for (cl_int piece = 0; piece < 6; ++piece) {
        buffers.push_back(clCreateBuffer(host.context, 0, bulk * sizeof(cl_int), nullptr, nullptr));
        upload(host, buffers.back(), pieces.emplace_back(bulk, piece));
        if (!good)
            host.add(buffers.back(), 1, 4096);
    }
    for (cl_mem buffer : good ? buffers : std::vector<cl_mem>())
        host.add(buffer, 1, 4096);
    must(clFinish(host.queue));
}

void copyOnSharedMemory(const Host& host, bool good)
{
    const std::vector<cl_int> values(4 * bulk, 1);
    cl_mem buffer =
        clCreateBuffer(host.context, CL_MEM_ALLOC_HOST_PTR, values.size() * sizeof(cl_int), nullptr, nullptr);
    if (!good) {
        upload(host, buffer, values, CL_TRUE);
        return;
    }
    void* mapped = clEnqueueMapBuffer(host.queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, values.size() * sizeof(cl_int), 0,
                                      nullptr, nullptr, nullptr);
    std::ranges::copy(values, static_cast<cl_int*>(mapped));
    must(clEnqueueUnmapMemObject(host.queue, buffer, mapped, 0, nullptr, nullptr));
}

void misalignedHostPointer(const Host& host, bool good)
{
    alignas(4096) static std::array<cl_int, 2048> memory;
    host.add(clCreateBuffer(host.context, CL_MEM_USE_HOST_PTR, 4096, &memory[good ? 0 : 1], nullptr), 1, 1024);
}

void padding(const Host& host, bool good)
{
    cl_kernel guarded =
        host.build("kernel void k(global int* v, int w, int h) { int x = get_global_id(0), y = get_global_id(1);"
                   "if (x >= w || y >= h) return; v[y * w + x] += 1; }",
                   "k");
    host.launch(guarded, {320, good ? 256U : 65536U}, host.buffer(std::vector<cl_int>(bulk)), 319, 239);
}

void fetchedBinaries(const Host& host, bool good)
{
    std::size_t size = 0;
    must(clGetProgramInfo(host.program, good ? CL_PROGRAM_NUM_KERNELS : CL_PROGRAM_BINARY_SIZES, sizeof size, &size,
                          nullptr));
}

} // namespace

Scenarios adviceScenarios()
{
    const std::map<std::string, std::function<void(const Host&, bool)>> wastes = {
        {"repeated-build", repeatedBuild},
        {"repeated-upload", repeatedUpload},
        {"tiny-transfers", tinyTransfers},
        {"tiny-launches", tinyLaunches},
        {"needless-finish", needlessFinish},
        {"needless-blocking", needlessBlocking},
        {"allocation-in-loop", allocationInLoop},
        {"serial-transfers", serialTransfers},
        {"copy-on-shared-memory", copyOnSharedMemory},
        {"misaligned-host-pointer", misalignedHostPointer},
        {"padding", padding},
        {"fetched-binaries", fetchedBinaries},
        {"local-size",
         [](const Host& host, bool good) { launchBusy(host, std::size_t{64} * 3 * 512, good ? 64 : 3, 10); }},
        {"few-work-groups",
         [](const Host& host, bool good) { launchBusy(host, good ? 65536 : 64, 64, good ? 100 : 200'000); }}};
    Scenarios scenarios;
    // The argument is a build option that ties the kernel to its local size.
    scenarios["tied-local-size"] = [](const std::string& option) {
        const Host host;
        launchBusy(host, std::size_t{64} * 3 * 512, 3, 10, option.c_str());
        must(clFinish(host.queue));
    };
    // The argument is the statement of a kernel that takes the uploaded buffer as const.
    scenarios["const-upload"] = [](const std::string& statement) {
        const Host host;
        const std::vector<cl_int> values(4096, 3);
        cl_mem in = host.buffer(std::vector<cl_int>(values.size()));
        cl_mem out = host.buffer(std::vector<cl_int>(values.size(), 1));
        cl_kernel kernel = host.build(
            ("kernel void k(global const int* in, global int* out) { int i = get_global_id(0); " + statement + "; }")
                .c_str(),
            "k");
        for (int turn = 0; turn < 3; ++turn) {
            upload(host, in, values);
            host.launch(kernel, {values.size()}, in, out);
        }
        must(clFinish(host.queue));
    };
    for (const auto& [name, waste] : wastes) {
        scenarios[name] = [waste](const std::string& argument) {
            const Host host;
            waste(host, argument == "good");
            must(clFinish(host.queue));
        };
    }
    return scenarios;
}

} // namespace cldeck::test
