// Projects that need more than OpenCL 1.2.
#pragma once

#include "tests/support/sandbox.h"

namespace cldeck::test {

constexpr const char* openCl2Source = R"(
typedef struct { int value; float weight; } Packet;
kernel void produce(write_only pipe Packet p) { Packet one = {get_global_id(0), 1}; write_pipe(p, &one); }
kernel void consume(read_only pipe Packet p, global int* sum) { Packet one; while (read_pipe(p, &one) == 0) *sum += one.value; }
kernel void parent(queue_t queue, global int* sum, global int* spread)
{
    enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(3), ^{ spread[get_global_id(0)] = *sum + get_global_id(0); });
})";

/// The first launch has a last work-group of 2.
constexpr const char* openCl2Keys = R"("options": "-cl-std=CL2.0", "variables": {
  "p": {"kind": "pipe", "type": "Packet", "packets": 16},
  "sum": {"type": "int", "count": 1, "expect": {"values": [45]}},
  "spread": {"kind": "svm", "grain": "fine", "type": "int", "count": 3, "expect": {"values": [45, 46, 47]}}},
"launches": [
  {"kernel": "produce", "global": [10], "local": [4], "args": ["p"]},
  {"kernel": "consume", "global": [1], "args": ["p", "sum"]},
  {"kernel": "parent", "global": [1], "args": [null, "sum", "spread"]}])";

/// Writes p.cldeck, whose variable "v" has an expectation.
inline bool writeSpirVProject(const Sandbox& box)
{
    box.write("k.cl", "kernel void k(global float* v, float by) { v[get_global_id(0)] *= by; }");
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.spv"],
      "variables": {"v": {"type": "float", "values": [1, 2], "expect": {"values": [2.5, 5]}}},
      "launches": [{"kernel": "k", "global": [2], "args": ["v", 2.5]}]})");
    return box.succeeds(
               {}, {"clang-15", "-c", "-target", "spir64", "-emit-llvm", "-Xclang", "-no-opaque-pointers", "k.cl"}) &&
           box.succeeds({}, {"llvm-spirv-15", "k.bc"});
}

} // namespace cldeck::test
