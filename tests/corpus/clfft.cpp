// clFFT: generated kernels with a required work-group size.
#include "tests/corpus/device.h"

#include <clFFT.h>

int main()
{
    cldeck::corpus::FirstDevice device;
    clfftSetupData setup = {};
    clfftInitSetupData(&setup);
    clfftSetup(&setup);
    for (const std::vector<std::size_t>& sides : {std::vector<std::size_t>{1024}, {128, 64}, {360}, {16384}}) {
        const std::size_t floats = 2 * sides.front() * (sides.size() > 1 ? sides.back() : 1);
        cl_mem signal = device.randomFloats(floats);
        cl_mem spectrum = device.randomFloats(floats);
        clfftPlanHandle plan = 0;
        clfftCreateDefaultPlan(&plan, device.context, sides.size() > 1 ? CLFFT_2D : CLFFT_1D, sides.data());
        clfftSetResultLocation(plan, CLFFT_OUTOFPLACE);
        for (int repeat = 0; repeat < 3; ++repeat)
            device.print("fft",
                         clfftEnqueueTransform(plan, CLFFT_FORWARD, 1, &device.queue, 0, nullptr, nullptr, &signal,
                                               &spectrum, nullptr),
                         spectrum, floats);
        clfftDestroyPlan(&plan);
    }
    clfftTeardown();
    return device.failed ? 1 : 0;
}
