// The kernels that measure a device's peaks. Each result depends on all of its work and on values from the host.
#pragma once

namespace cldeck::peak {

constexpr int localReadsPerIteration = 16;
/// Enough independent chains to hide the latency of two pipelines, and few enough for 16 vector registers.
constexpr int chains = 12;
constexpr int stepsPerIteration = 16;

constexpr const char* fill = R"(
kernel void fill(global uint* data)
{
    for (uint i = 0; i < 16; ++i)
        data[get_global_id(0) * 16 + i] = (get_global_id(0) * 16 + i) * 2654435761u;
})";

/// Needs the macros V (a vector type), SUM(v) and READS. A GPU runs a group's work-items side by side, and so reads
/// neighbouring addresses. A CPU runs them one after the other, and so sees READS streams that it can prefetch.
constexpr const char* globalRead = R"(
kernel void measure(global uint* out, global const V* data)
{
    global const V* first = data + get_group_id(0) * get_local_size(0) * READS + get_local_id(0);
    V v = 0;
#pragma unroll
    for (int i = 0; i < READS; ++i)
        v += first[i * get_local_size(0)];
out[get_global_id(0)] = SUM(v);
})";

/// Needs the macros V, SUM(v) and READS. Each element is read as `one`, which the compiler cannot know.
constexpr const char* localRead = R"(
kernel void measure(global uint* out, uint iterations, uint one)
{
    local V tile[256 + 8 * READS];
    for (uint i = get_local_id(0); i < 256 + 8 * READS; i += get_local_size(0))
        tile[i] = one + (i & (one - 1));
    barrier(CLK_LOCAL_MEM_FENCE);
    V even = 0;
    V odd = 0;
    for (uint iteration = 0; iteration < iterations; ++iteration) {
        local const V* first = tile + ((get_local_id(0) + iteration * 32) & 255);
#pragma unroll
        for (int i = 0; i < READS; i += 2) {
            even += first[8 * i];
            odd += first[8 * i + 8];
        }
    }
    const V v = even + odd;
    out[get_global_id(0)] = SUM(v);
})";

/// Needs the macros S (a scalar type), V (its vector), SUM(v) and STEPS. LANES gives lanes and work-items different
/// start values, or one would be computed for all. Each step is x * 1 + 1, so the chains count the steps.
constexpr const char* arithmetic = R"(
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define EACH(f) f(0) f(1) f(2) f(3) f(4) f(5) f(6) f(7) f(8) f(9) f(10) f(11)
#define START(n) V x##n = LANES(one) + (S)n;
#define STEP(n) x##n = x##n * a + b;
#define ADD(n) { const V v = x##n; sum += SUM(v); }

kernel void measure(global uint* out, uint iterations, uint one)
{
    const V a = (S)one;
    const V b = (S)(one * one);
    EACH(START)
    for (uint iteration = 0; iteration < iterations; ++iteration) {
#pragma unroll
        for (int i = 0; i < STEPS; ++i) {
            EACH(STEP)
        }
    }
    uint sum = 0;
    EACH(ADD)
    out[get_global_id(0)] = sum;
})";

constexpr const char* nothing = "kernel void measure(global uint* out) { ++*out; }";

} // namespace cldeck::peak
