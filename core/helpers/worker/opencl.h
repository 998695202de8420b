// The OpenCL C++ bindings as the worker uses them, and the note that it leaves before each call into a driver.
#pragma once

#include "core/protocol/messages.h"

// Built against 3.0, but never relying on more than 1.2 unless the device says that it has more.
#define CL_HPP_TARGET_OPENCL_VERSION 300
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/opencl.hpp>

#include <chrono>
#include <functional>

namespace cldeck {

using Announce = std::function<void(const protocol::Activity&)>;

/// More than any honest driver returns from a query, a build log included.
constexpr std::size_t infoSizeLimit = std::size_t{64} << 20U;

/// Calls a clGet*Info function, bound to its object and property, without trusting the size that it announces.
protocol::RawProperty fetchInfo(const std::function<cl_int(std::size_t, void*, std::size_t*)>& query);
/// Like fetchInfo(), for a string; empty if the query fails.
std::string fetchText(const std::function<cl_int(std::size_t, void*, std::size_t*)>& query);

/// A query that fails leaves a zero, which no one will take for a time.
void readTimes(const cl::Event& event, Sample& sample);

class Stopwatch {
public:
    [[nodiscard]] std::uint64_t nanoseconds() const
    {
        return static_cast<std::uint64_t>(std::chrono::nanoseconds(Clock::now() - m_start).count());
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

/// What a build makes: one program, or one for each unit if they are built apart.
using Programs = std::vector<cl::Program>;

/// A device that is ready for work.
struct OpenDevice {
    DeviceSlot slot;
    cl::Device device;
    cl::Context context;
    cl::CommandQueue queue;
};

} // namespace cldeck
