// CLBlast: parameters as #defines in thousands of generated lines, tied to sizes that the host computes.
#include "tests/corpus/device.h"

#include <clblast_c.h>

int main()
{
    constexpr std::size_t side = 256;
    constexpr std::size_t length = 10007;
    constexpr auto rows = CLBlastLayoutRowMajor;
    constexpr auto plain = CLBlastTransposeNo;
    cldeck::corpus::FirstDevice device;
    cl_command_queue* queue = &device.queue;
    cl_mem a = device.randomFloats(side * side);
    cl_mem b = device.randomFloats(side * side);
    cl_mem c = device.randomFloats(side * side);
    cl_mem x = device.randomFloats(length);
    cl_mem y = device.randomFloats(length);
    for (int repeat = 0; repeat < 3; ++repeat)
        device.print("gemm",
                     CLBlastSgemm(rows, plain, plain, side, side, side, 1, a, 0, side, b, 0, side, 0, c, 0, side, queue,
                                  nullptr),
                     c, side * side);
    device.print("axpy", CLBlastSaxpy(length, 2, x, 0, 1, y, 0, 1, queue, nullptr), y, length);
    device.print("dot", CLBlastSdot(length, c, 0, x, 0, 1, y, 0, 1, queue, nullptr), c, 1);
    device.print("gemv", CLBlastSgemv(rows, plain, 100, 100, 1, a, 0, 100, x, 0, 1, 0, y, 0, 1, queue, nullptr), y,
                 100);
    device.print("transpose",
                 CLBlastSomatcopy(rows, CLBlastTransposeYes, 100, 70, 1, a, 0, 70, c, 0, 100, queue, nullptr), c, 7000);
    CLBlastClearCache();
    return device.failed ? 1 : 0;
}
