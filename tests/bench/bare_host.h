// For the peers that call a driver directly, as a host program would.
#pragma once

#include "core/model/device.h"

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

namespace cldeck::bench {

inline cl::Device findDevice(const Device& wanted)
{
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    std::vector<cl::Device> devices;
    for (const auto& platform : platforms) {
        if (platform.getInfo<CL_PLATFORM_NAME>() == wanted.platformName)
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    }
    return devices.at(wanted.slot.device);
}

} // namespace cldeck::bench
