#include "core/sanitizer/checked_program.h"

#include "core/api/properties.h"
#include "core/base/strings.h"
#include "core/model/macro_kernel.h"

#include <fmt/format.h>

namespace cldeck::sanitizer {
namespace {

std::string textOf(const std::function<cl_int(std::size_t, void*, std::size_t*)>& query)
{
    constexpr std::size_t limit = std::size_t{64} << 20U;
    std::size_t size = 0;
    std::string text(query(0, nullptr, &size) == CL_SUCCESS && size < limit ? size : 0, '\0');
    return query(text.size(), text.data(), nullptr) == CL_SUCCESS ? text.substr(0, text.find('\0')) : "";
}

Result<Owned<cl_program>> translate(const Host& host, const OwnQueue& on, const SourceUnit& unit, bool whole)
{
    const DriverCalls& cl = host.cl;
    const char* text = unit.source.c_str();
    cl_int status = CL_SUCCESS;
    auto program = own(cl.clCreateProgramWithSource(on.context, 1, &text, nullptr, &status), cl.clReleaseProgram);
    CLDECK_CHECK(checkStatus("clCreateProgramWithSource", status));
    const char* call = whole ? "clBuildProgram" : "clCompileProgram";
    host.announce(call, {});
    status = whole ? cl.clBuildProgram(program.get(), 1, &on.device, unit.options.c_str(), nullptr, nullptr)
                   : cl.clCompileProgram(program.get(), 1, &on.device, unit.options.c_str(), 0, nullptr, nullptr,
                                         nullptr, nullptr);
    if (const auto built = checkStatus(call, status); !built) {
        const std::string log =
            textOf(std::bind_front(cl.clGetProgramBuildInfo, program.get(), on.device, CL_PROGRAM_BUILD_LOG));
        return fail(Fault::Driver, joined(built.error().message, " ", Message::verbatim(gistOfLog(log))));
    }
    return program;
}

Result<Owned<cl_program>> link(const Host& host, const OwnQueue& on, std::span<const SourceUnit> units,
                               const std::string& options)
{
    std::vector<Owned<cl_program>> objects;
    std::vector<cl_program> handles;
    for (const SourceUnit& unit : units) {
        CLDECK_TRY(auto object, translate(host, on, unit, false));
        handles.push_back(objects.emplace_back(std::move(object)).get());
    }
    cl_int status = CL_SUCCESS;
    host.announce("clLinkProgram", {});
    auto linked =
        own(host.cl.clLinkProgram(on.context, 1, &on.device, options.c_str(), static_cast<cl_uint>(handles.size()),
                                  handles.data(), nullptr, nullptr, &status),
            host.cl.clReleaseProgram);
    return checkStatus("clLinkProgram", status).map([&linked] { return linked; });
}

Result<Owned<cl_kernel>> kernelOf(const Host& host, const Owned<cl_program>& program, const std::string& name)
{
    cl_int status = CL_SUCCESS;
    host.announce("clCreateKernel", {});
    auto kernel = own(host.cl.clCreateKernel(program.get(), name.c_str(), &status), host.cl.clReleaseKernel);
    return checkStatus("clCreateKernel", status).map([&kernel] { return kernel; });
}

Result<std::vector<DriverMacro>> askDriver(const Host& host, const OwnQueue& on, std::span<const std::string> names,
                                           const std::string& options)
{
    CLDECK_TRY(const auto program, translate(host, on, {macroKernel(names), options}, true));
    CLDECK_TRY(const auto kernel, kernelOf(host, program, macroKernelName));
    const std::size_t room = names.size() * roomForMacro;
    const std::size_t local = 1; // PoCL compiles again for each local size.
    const auto buffer = bufferOf(host, on.context, Bytes(room, '\0'));
    cl_mem handle = buffer.get();
    CLDECK_CHECK(checkStatus("clSetKernelArg",
                             host.cl.clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), static_cast<void*>(&handle))));
    host.announce("clEnqueueNDRangeKernel", {});
    CLDECK_CHECK(
        checkStatus("clEnqueueNDRangeKernel", host.cl.clEnqueueNDRangeKernel(on.queue.get(), kernel.get(), 1, nullptr,
                                                                             &room, &local, 0, nullptr, nullptr)));
    auto macros = macrosIn(readBuffer(host, on, handle, 0, room), names);
    if (!macros)
        return fail(Fault::Driver, Message::tr("The driver has not told which macros it defines."));
    return std::move(*macros);
}

Dialect dialectOfDevice(const DriverCalls& cl, cl_device_id device)
{
    const auto textFor = [&](cl_device_info name) { return textOf(std::bind_front(cl.clGetDeviceInfo, device, name)); };
    Dialect dialect{infoOf<cl_uint>(cl.clGetDeviceInfo, device, CL_DEVICE_ADDRESS_BITS),
                    words(textFor(CL_DEVICE_EXTENSIONS)), parseOpenClVersion(textFor(CL_DEVICE_VERSION)),
                    infoOf<cl_bool>(cl.clGetDeviceInfo, device, CL_DEVICE_IMAGE_SUPPORT) != 0};
    std::erase_if(dialect.extensions, std::not_fn(isIdentifier));
    return dialect;
}

bool observesGroups(const SourceUnit& unit)
{
    return std::ranges::any_of(std::array{"get_local_", "get_group_id", "get_num_groups", "get_enqueued_", "sub_group_",
                                          "work_group_reduce", "work_group_scan"},
                               [&unit](const char* name) { return contains(unit.source, name); });
}

} // namespace

Result<Instrumented> instrumentFor(const Host& host, const OwnQueue& own, InstrumentRequest& request,
                                   KnownMacros& known)
{
    constexpr int roundLimit = 32;
    request.dialect = dialectOfDevice(host.cl, own.device);
    for (int round = 0; round < roundLimit; ++round) {
        CLDECK_TRY(Instrumented code, host.instrument(request));
        if (code.questions.empty())
            return code;
        for (const MacroQuestion& question : code.questions) {
            std::vector<std::string> open = question.names;
            std::erase_if(
                open, [&](const std::string& name) { return known.contains({own.device, question.options, name}); });
            CLDECK_TRY(const auto macros,
                       open.empty() ? std::vector<DriverMacro>() : askDriver(host, own, open, question.options));
            for (const auto& [name, expansion] : macros)
                known[{own.device, question.options, name}] = expansion;
            for (const std::string& name : question.names)
                request.units.at(question.unit).macros.push_back({name, known[{own.device, question.options, name}]});
        }
    }
    return fail(Fault::Driver, Message::tr("The driver has not told which macros it defines."));
}

Result<std::shared_ptr<const CheckedKernel>>
CheckedProgram::build(const Host& host, const OwnQueue& own, const std::string& name, Sizes local, KnownMacros& known)
{
    InstrumentRequest& request = m_requests.try_emplace(own.device, m_source).first->second;
    request.kernel = name;
    CLDECK_TRY(Instrumented code, instrumentFor(host, own, request, known));
    std::vector<SourceUnit> units = std::exchange(code.units, {});
    if (!local.empty()) {
        local.resize(3, 1);
        for (SourceUnit& unit : units)
            unit.options += fmt::format(" -DCLDECK_X={} -DCLDECK_Y={} -DCLDECK_Z={}", local[0], local[1], local[2]);
    }
    auto kernel = (units.size() == 1 && !m_linkOptions ? translate(host, own, units.front(), true)
                                                       : link(host, own, units, m_linkOptions.value_or("")))
                      .and_then([&](const Owned<cl_program>& program) {
                          return kernelOf(host, program, std::string(instrumentedPrefix) + name);
                      });
    if (!kernel)
        return fail(Fault::Driver,
                    Message::tr("The instrumented copy does not build: %1").with(kernel.error().message));
    return std::make_shared<CheckedKernel>(
        CheckedKernel{std::move(code), std::move(*kernel), std::ranges::any_of(units, observesGroups)});
}

Result<std::shared_ptr<const CheckedKernel>> CheckedProgram::kernelFor(const Host& host, const OwnQueue& own,
                                                                       const std::string& name, const Sizes& local,
                                                                       KnownMacros& known)
{
    const auto [entry, isNew] = m_kernels.try_emplace({own.device, name, local});
    if (isNew)
        entry->second = build(host, own, name, local, known);
    return entry->second;
}

} // namespace cldeck::sanitizer
