// Compares each line of stdin, "REGISTERS LOCAL_BYTES GROUP_SIZE GROUPS", with CUDA's occupancy on the first GPU.
// REGISTER_COUNTS is the list of the lines' registers.
#include <cuda_occupancy.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <map>

/// It needs more registers than it is allowed, so it takes them all. It is never launched.
template <int Registers>
__global__ void __maxnreg__(Registers) hungry(float* values, int steps)
{
    constexpr int count = Registers + 8;
    float kept[count];
#pragma unroll
    for (int k = 0; k < count; ++k)
        kept[k] = values[k];
#pragma unroll 1
    for (int step = 0; step < steps; ++step) {
#pragma unroll
        for (int k = 0; k < count; ++k)
            kept[k] = kept[k] * kept[(k + 1) % count] + threadIdx.x;
    }
#pragma unroll
    for (int k = 0; k < count; ++k)
        values[k] = kept[k];
}

template <int... Registers>
std::map<int, void (*)(float*, int)> kernelsWith()
{
    return {{Registers, hungry<Registers>}...};
}

int main()
{
    cudaDeviceProp device = {};
    if (const cudaError_t error = cudaGetDeviceProperties(&device, 0)) {
        std::printf("FAILED: %s\n", cudaGetErrorString(error));
        return 1;
    }
    const cudaOccDeviceProp properties = device;
    const cudaOccDeviceState state;
    const auto kernels = kernelsWith<REGISTER_COUNTS>();
    int calculated = 0;
    int asked = 0;
    int differences = 0;
    for (int registers, bytes, size, ours; std::scanf("%d %d %d %d", &registers, &bytes, &size, &ours) == 4;) {
        const auto compare = [&](const char* api, int theirs) {
            if (theirs != ours && ++differences <= 20)
                std::printf("FAILED: %d registers, %d bytes, groups of %d: we have %d, and CUDA's %s has %d\n", registers,
                            bytes, size, ours, api, theirs);
        };
        // The calculator takes any resources, and the runtime only those of a real kernel.
        cudaOccFuncAttributes given;
        given.maxThreadsPerBlock = device.maxThreadsPerBlock;
        given.numRegs = registers;
        given.sharedSizeBytes = bytes;
        cudaOccResult result = {};
        const bool ok = cudaOccMaxActiveBlocksPerMultiprocessor(&result, &properties, &given, &state, size, 0) == 0;
        compare("calculator", ok ? result.activeBlocksPerMultiprocessor : -1);
        ++calculated;
        cudaFuncAttributes real = {};
        if (cudaFuncGetAttributes(&real, kernels.at(registers)) == cudaSuccess && real.numRegs == registers) {
            int blocks = -1;
            cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernels.at(registers), size, bytes);
            compare("runtime", blocks);
            ++asked;
        }
    }
    std::printf("%s: %d cases against the calculator, %d against the runtime, %d differences\n", device.name, calculated,
                asked, differences);
    return differences == 0 && asked > 0 ? 0 : 1;
}
