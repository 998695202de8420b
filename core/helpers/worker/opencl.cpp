#include "core/helpers/worker/opencl.h"

#include "core/base/encoding.h"

namespace cldeck {

protocol::RawProperty fetchInfo(const std::function<cl_int(std::size_t, void*, std::size_t*)>& query)
{
    protocol::RawProperty raw;
    std::size_t size = 0;
    raw.status = query(0, nullptr, &size);
    raw.size = size;
    if (raw.status != CL_SUCCESS || size == 0 || size > infoSizeLimit)
        return raw;
    // The slack absorbs a driver that writes a whole number, or a terminator, beyond what it announced.
    constexpr std::size_t slack = 256;
    raw.bytes.assign(size + slack, '\0');
    raw.status = query(size, raw.bytes.data(), nullptr);
    raw.bytes.resize(raw.status == CL_SUCCESS ? size : 0);
    return raw;
}

std::string fetchText(const std::function<cl_int(std::size_t, void*, std::size_t*)>& query)
{
    const Bytes bytes = fetchInfo(query).bytes;
    return validUtf8(bytes.c_str()); // NOLINT(readability-redundant-string-cstr): up to the terminator
}

void readTimes(const cl::Event& event, Sample& sample)
{
    event.getProfilingInfo(CL_PROFILING_COMMAND_QUEUED, &sample.queued);
    event.getProfilingInfo(CL_PROFILING_COMMAND_SUBMIT, &sample.submitted);
    event.getProfilingInfo(CL_PROFILING_COMMAND_START, &sample.started);
    event.getProfilingInfo(CL_PROFILING_COMMAND_END, &sample.ended);
}

} // namespace cldeck
