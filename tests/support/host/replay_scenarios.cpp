// Applications that go wrong on one driver, or only seem to.
#include "core/library/ranges.h"
#include "tests/support/host/host.h"

#include <bit>
#include <iostream>
#include <numeric>
#include <sstream>

namespace cldeck::test {
namespace {

constexpr const char* elsewhere = R"(
#ifdef POCL_DEVICE_ADDRESS_BITS
#define ELSEWHERE 0
#else
#define ELSEWHERE 1
#endif
)";

constexpr const char* solverSource = R"(
kernel void scale(global float* v, float by) { v[get_global_id(0)] *= by; }
kernel void smooth(global const float* in, global float* out, int round)
{
    int i = get_global_id(0);
    out[i] = (in[i] + in[(i + 1) % 64]) * 0.5f;
#ifdef fault
    if (ELSEWHERE && round == 1 && i == 37) out[i] *= 1.001f;
#endif
#ifdef nan_at_5
    if (round == 2 && i == 5) out[i] = sqrt(-in[i]);
#endif
#ifdef cancel
    float third = in[i] / 3.1f;
    out[i] = (ELSEWHERE ? nextafter(third, 1e9f) : third) * 3.1f - in[i] + 1e-4f;
#endif
}
)";

/// Three rounds of scale, smooth and a copy back. The argument is a macro to define.
void solver(const std::string& macro)
{
    const Host host;
    const std::string options = macro.empty() ? "" : "-D" + macro;
    const std::string source = elsewhere + std::string(solverSource);
    cl_kernel scale = host.build(source.c_str(), "scale");
    cl_kernel smooth = host.build(source.c_str(), "smooth", options.c_str());
    std::array<float, 64> values = {};
    std::iota(values.begin(), values.end(), 1.1F);
    cldeck_range_push("set up");
    cl_mem in = clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, sizeof values, values.data(), nullptr);
    cl_mem out = clCreateBuffer(host.context, 0, sizeof values, nullptr, nullptr);
    cldeck_range_pop();
    cldeck_range_push("solve");
    for (cl_int round = 0; round < 3; ++round) {
        cldeck_range_push("round");
        host.launch(scale, {values.size()}, in, 2.0F);
        host.launch(smooth, {values.size()}, in, out, round);
        must(clEnqueueCopyBuffer(host.queue, out, in, 0, 0, sizeof values, 0, nullptr, nullptr));
        cldeck_range_pop();
    }
    cldeck_range_pop();
    host.launch(scale, {8}, in, 0.5F);
    must(clEnqueueReadBuffer(host.queue, in, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr, nullptr));
    std::cout << values[0] << '\n';
}

constexpr const char* judgedSource = R"(
#define JUDGED(name, type) kernel void name(global const float* in, global type* out, global int* count)
#define ID get_global_id(0)
JUDGED(tickets, int) { out[atomic_inc(count)] = ELSEWHERE ? 63 - ID : ID; }
JUDGED(slots, int) { int at = 0; while (atomic_cmpxchg(out + at, 0, 1 + (ELSEWHERE ? 63 - ID : ID)) != 0) ++at; }
JUDGED(lost_tickets, int) { out[atomic_inc(count)] = ELSEWHERE ? 1 : 2; }
JUDGED(threshold, float) { out[ID] = (ELSEWHERE ? in[ID] >= 1 : in[ID] > 1) ? 100 : 0; }
JUDGED(label, int) { out[ID] = (int)in[ID] + ELSEWHERE * 3; }
JUDGED(groups, int) { out[ID] = get_num_groups(0) + ELSEWHERE * 100; }
JUDGED(truncated, int) { float x = ID * 0.1f; out[ID] = (int)((ELSEWHERE ? nextafter(x, 0.f) : x) * 10); }
JUDGED(slope, float) { float y = exp(ID / 64.f + 0x1p-10f); out[ID] = (ELSEWHERE ? nextafter(y, 0.f) : y) - exp(ID / 64.f); }
typedef struct { char flag; float value; } Padded;
JUDGED(half_nan, ushort) { vstore_half(0.f, ID, (global half*)out); ((volatile global ushort*)out)[ID] = ELSEWHERE ? 0x7E00 : 0xFE00; }
JUDGED(cast_padding, int) { if (ID < 32) { ((global Padded*)out)[ID].value = 1; out[2 * ID] = ELSEWHERE << 8; } }
JUDGED(cast_wrong, int) { if (ID < 32) ((global Padded*)out)[ID].value = 1 + ELSEWHERE; }
JUDGED(packed, float) { out[ID] = as_float(1000000 + (int)ID + ELSEWHERE); }
JUDGED(packed_negative, float) { out[ID] = as_float(-1 - 6 * ELSEWHERE); }
JUDGED(bytes_close, uchar) { *(global float*)(out + 4 * ID) = in[ID] + ELSEWHERE * 0x1p-23f; }
JUDGED(bytes_wrong, uchar) { *(global float*)(out + 4 * ID) = in[ID] * (ELSEWHERE ? -0.3f : 0.3f); }
JUDGED(wrong, float) { out[ID] = in[ID] * 0.3f + ELSEWHERE * 0.01f; }
)";

/// Launches and reads each of the kernels that the argument names, with memory of its own.
void judged(const std::string& names)
{
    const Host host;
    std::istringstream stream(names);
    for (std::string name; stream >> name;) {
        cl_mem out = host.buffer(std::vector(64, 0));
        host.launch(host.build((elsewhere + std::string(judgedSource)).c_str(), name.c_str()), {64},
                    host.buffer(std::vector(64, std::bit_cast<cl_int>(1.0F))), out, host.buffer({0}));
        host.print(out, 64);
    }
}

/// A launch that waits for a user event is overtaken by one in another queue.
void overtaken(const std::string& /*argument*/)
{
    const Host host;
    cl_mem values = host.buffer({1, 2, 3, 4});
    host.add(values, 1, 4);
    must(clFinish(host.queue));
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    host.add(values, 10, 4, {gate});
    cl_command_queue other = clCreateCommandQueue(host.context, host.device, 0, nullptr);
    const cl_int five = 5;
    must(clEnqueueFillBuffer(other, values, &five, sizeof five, 0, sizeof five, 0, nullptr, nullptr));
    must(clFinish(other));
    must(clSetUserEventStatus(gate, CL_COMPLETE));
    host.print(values, 4);
}

/// A launch reads an image that is made from a buffer, which the launch before has changed.
void bufferImage(const std::string& /*argument*/)
{
    const Host host;
    cl_mem values = host.buffer(std::vector(16, 1));
    const cl_image_format format{CL_RGBA, CL_SIGNED_INT32};
    cl_image_desc description{};
    std::tie(description.image_type, description.image_width, description.buffer) =
        std::tuple(cl_mem_object_type{CL_MEM_OBJECT_IMAGE1D_BUFFER}, 4U, values);
    cl_mem image = clCreateImage(host.context, CL_MEM_READ_ONLY, &format, &description, nullptr, nullptr);
    cl_mem out = host.buffer(std::vector(4, 0));
    host.add(values, 6, 16);
    host.launch(
        host.build(
            "kernel void first(read_only image1d_buffer_t in, global int* out) { int i = get_global_id(0); out[i] = read_imagei(in, i).x; }",
            "first"),
        {4}, image, out);
    host.print(out, 4);
}

/// Only PoCL builds the second of three launches.
void refused(const std::string& /*argument*/)
{
    const Host host;
    cl_mem values = host.buffer({1, 2, 3, 4});
    host.add(values, 1, 4);
    host.launch(
        host.build(
            "#ifndef POCL_DEVICE_ADDRESS_BITS\n#error not here\n#endif\nkernel void twice(global int* v) { v[get_global_id(0)] *= 2; }",
            "twice"),
        {4}, values);
    host.add(values, 1, 4);
    host.print(values, 4);
}

/// Rectangles, a map, a fill and a sub-buffer, on two queues.
void regions(const std::string& /*argument*/)
{
    const Host host;
    cl_command_queue other = clCreateCommandQueue(host.context, host.device, 0, nullptr);
    cl_mem grid = host.buffer(std::vector(256, 1));
    cl_mem copy = host.buffer(std::vector(256, 2));
    std::array<cl_int, 16> patch = {};
    std::iota(patch.begin(), patch.end(), 10);
    const std::array<std::size_t, 3> origin = {8, 1, 0};
    const std::array<std::size_t, 3> zero = {};
    const std::array<std::size_t, 3> region = {16, 4, 1};
    must(clEnqueueWriteBufferRect(other, grid, CL_TRUE, origin.data(), zero.data(), region.data(), 64, 0, 0, 0,
                                  patch.data(), 0, nullptr, nullptr));
    auto* mapped = static_cast<cl_int*>(clEnqueueMapBuffer(host.queue, grid, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 512,
                                                           16, 0, nullptr, nullptr, nullptr));
    mapped[1] = 77;
    must(clEnqueueUnmapMemObject(host.queue, grid, mapped, 0, nullptr, nullptr));
    const cl_buffer_region half = {512, 512};
    host.add(clCreateSubBuffer(grid, 0, CL_BUFFER_CREATE_TYPE_REGION, &half, nullptr), 5, 128);
    cl_event added = nullptr;
    host.add(grid, 3, 256, {}, &added);
    must(clFlush(host.queue));
    must(clEnqueueCopyBufferRect(other, grid, copy, origin.data(), zero.data(), region.data(), 64, 0, 32, 0, 1, &added,
                                 nullptr));
    must(clEnqueueFillBuffer(other, copy, patch.data(), 8, 400, 16, 0, nullptr, nullptr));
    must(clEnqueueReadBufferRect(other, copy, CL_TRUE, zero.data(), zero.data(), region.data(), 32, 0, 0, 0,
                                 patch.data(), 0, nullptr, nullptr));
    host.print(copy, 256);
    host.print(grid, 256);
}

/// Each launch changes a little of 9 MiB that cannot be compressed.
void sparse(const std::string& /*argument*/)
{
    const Host host;
    std::vector<cl_int> values(std::size_t{9} << 18);
    std::uint64_t state = 1;
    for (cl_int& value : values) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        value = static_cast<cl_int>(state >> 34);
    }
    cl_mem memory = host.buffer(values);
    cl_kernel poke = host.build("kernel void poke(global int* v, int at) { v[at] = at; }", "poke");
    for (cl_int turn = 0; turn < 10; ++turn)
        host.launch(poke, {1}, memory, turn * 209'000);
    must(clEnqueueReadBuffer(host.queue, memory, CL_TRUE, 0, values.size() * sizeof(cl_int), values.data(), 0, nullptr,
                             nullptr));
}

/// The kernel writes only through a pointer in its argument, and on PoCL something else than elsewhere.
void linkedList(const std::string& /*argument*/)
{
    const Host host;
    void* node = clSVMAlloc(host.context, CL_MEM_READ_WRITE, sizeof(cl_int), 0);
    cl_mem head = clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, sizeof node, static_cast<void*>(&node), nullptr);
    cl_kernel follow = host.build("kernel void follow(global const ulong* head) {\n#ifdef POCL_DEVICE_ADDRESS_BITS\n"
                                  "*(global int*)*head = 1000;\n#else\n*(global int*)*head = 0x7f000000;\n#endif\n}",
                                  "follow");
    must(clSetKernelExecInfo(follow, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof node, static_cast<void*>(&node)));
    host.launch(follow, {1}, head);
    must(clFinish(host.queue));
}

/// A source with one token on each line.
void tokens(const std::string& /*argument*/)
{
    const Host host;
    std::string source = "#define STEP 3\n";
    for (int copy = 0; copy < 20; ++copy)
        source += "int\nf" + std::to_string(copy) + "(int\nx)\n{\nreturn\nx+\nSTEP;\n}\n";
    source += "kernel\nvoid\nadvance(global\nint*\nv)\n{\nv[get_global_id(0)]\n=\nf7(v[get_global_id(0)]);\n}\n";
    cl_mem values = host.buffer({1, 2, 3, 4});
    host.launch(host.build(source.c_str(), "advance"), {4}, values);
    host.print(values, 4);
}

} // namespace

Scenarios replayScenarios()
{
    return {{"solver", solver},         {"judged", judged},   {"overtaken", overtaken}, {"buffer-image", bufferImage},
            {"refused", refused},       {"regions", regions}, {"sparse", sparse},       {"tokens", tokens},
            {"linked-list", linkedList}};
}

} // namespace cldeck::test
