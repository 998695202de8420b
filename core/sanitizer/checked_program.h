// A program's source, and the instrumented kernels that have been built of it.
#pragma once

#include "core/sanitizer/driver_calls.h"

#include <map>

namespace cldeck::sanitizer {

struct CheckedKernel {
    Instrumented code;
    Owned<cl_kernel> kernel = {};
    bool observesGroups = false; // Whether it can tell one local size from another.
};

/// The answers that drivers have given, by device, options and name.
using KnownMacros = std::map<std::tuple<cl_device_id, std::string, std::string>, std::optional<std::string>>;

/// Has the request's kernel instrumented. The request then has the device's dialect, and the answers that it needed.
Result<Instrumented> instrumentFor(const Host& host, const OwnQueue& own, InstrumentRequest& request,
                                   KnownMacros& known);

/// For one thread at a time.
class CheckedProgram {
public:
    /// The request names no kernel. Its units are linked if there are several, or if there are options for that.
    explicit CheckedProgram(InstrumentRequest source, std::optional<std::string> linkOptions = {})
        : m_source(std::move(source)), m_linkOptions(std::move(linkOptions))
    {
    }

    /// Builds it the first time. With a local size, it is compiled for that alone.
    Result<std::shared_ptr<const CheckedKernel>>
    kernelFor(const Host& host, const OwnQueue& own, const std::string& name, const Sizes& local, KnownMacros& known);

private:
    Result<std::shared_ptr<const CheckedKernel>> build(const Host& host, const OwnQueue& own, const std::string& name,
                                                       Sizes local, KnownMacros& known);

    InstrumentRequest m_source;
    std::optional<std::string> m_linkOptions;
    std::map<cl_device_id, InstrumentRequest> m_requests;
    std::map<std::tuple<cl_device_id, std::string, Sizes>, Result<std::shared_ptr<const CheckedKernel>>> m_kernels;
};

} // namespace cldeck::sanitizer
