#include "core/helpers/worker/builder.h"

#include "core/base/strings.h"
#include "core/protocol/server.h"
#include "core/protocol/staging.h"

namespace cldeck {
namespace {

AddressSpace spaceOf(cl_kernel_arg_address_qualifier qualifier)
{
    switch (qualifier) {
    case CL_KERNEL_ARG_ADDRESS_GLOBAL:
        return AddressSpace::Global;
    case CL_KERNEL_ARG_ADDRESS_CONSTANT:
        return AddressSpace::Constant;
    case CL_KERNEL_ARG_ADDRESS_LOCAL:
        return AddressSpace::Local;
    default:
        return AddressSpace::Private;
    }
}

Parameter describeParameter(const cl::Kernel& kernel, cl_uint index)
{
    const auto query = std::bind_front(clGetKernelArgInfo, kernel(), index);
    Parameter parameter{fetchText(std::bind_front(query, CL_KERNEL_ARG_NAME)),
                        fetchText(std::bind_front(query, CL_KERNEL_ARG_TYPE_NAME))};
    cl_kernel_arg_address_qualifier address = 0;
    cl_kernel_arg_type_qualifier qualifiers = 0;
    kernel.getArgInfo(index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, &address);
    kernel.getArgInfo(index, CL_KERNEL_ARG_TYPE_QUALIFIER, &qualifiers);
    if ((qualifiers & CL_KERNEL_ARG_TYPE_PIPE) != 0 && !parameter.isPipe())
        parameter.type.insert(0, "pipe ");
    parameter.space = spaceOf(address);
    parameter.isConst = (qualifiers & CL_KERNEL_ARG_TYPE_CONST) != 0 || parameter.space == AddressSpace::Constant;
    return parameter;
}

Kernel describeKernel(const cl::Kernel& kernel, const cl::Device& device)
{
    constexpr cl_uint parameterLimit = 8192;
    Kernel result{fetchText(std::bind_front(clGetKernelInfo, kernel(), CL_KERNEL_FUNCTION_NAME)), {}};
    cl_uint count = 0;
    kernel.getInfo(CL_KERNEL_NUM_ARGS, &count);
    for (cl_uint index = 0; index < std::min(count, parameterLimit); ++index)
        result.parameters.push_back(describeParameter(kernel, index));

    std::array<std::size_t, 3> required{};
    std::size_t maxWorkGroup = 0;
    cl_ulong localBytes = 0;
    // Avoids the C++ bindings, which allocate whatever size the driver announces.
    clGetKernelWorkGroupInfo(kernel(), device(), CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof required, required.data(),
                             nullptr);
    kernel.getWorkGroupInfo(device, CL_KERNEL_WORK_GROUP_SIZE, &maxWorkGroup);
    kernel.getWorkGroupInfo(device, CL_KERNEL_LOCAL_MEM_SIZE, &localBytes);
    if (required[0] != 0)
        result.requiredLocal.assign(required.begin(), required.end());
    result.maxWorkGroup = maxWorkGroup;
    result.localBytes = localBytes;
    kernel.getWorkGroupInfo(device, CL_KERNEL_PRIVATE_MEM_SIZE, &result.privateBytes);
    kernel.getWorkGroupInfo(device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, &result.preferredMultiple);
    return result;
}

/// Intel's CPU runtime runs a program's constructors in the first clCreateKernel, and building must run nothing.
bool runsCodeWithFirstKernel(const cl::Device& device, const cl::Program& program, const Announce& announce)
{
    cl_platform_id platform = nullptr;
    device.getInfo(CL_DEVICE_PLATFORM, &platform);
    if (!fetchText(std::bind_front(clGetPlatformInfo, platform, CL_PLATFORM_NAME)).starts_with("Intel"))
        return false;
    const Bytes binary = fetchBinary(program, announce);
    return contains(binary, "llvm.global_ctors") || contains(binary, "llvm.global_dtors");
}

class Builder {
public:
    Builder(const OpenDevice& device, const Announce& announce) : m_device(device), m_announce(announce) {}

    BuiltProgram build(const ProgramText& text, const std::string& options)
    {
        const Stopwatch watch;
        Programs programs;
        if (text.units.size() > 1 && text.apart.size() != text.units.size())
            programs.push_back(link(text.units, std::vector(text.units.size(), options), ""));
        for (std::size_t unit = 0; unit < text.units.size() && m_report.status == CL_SUCCESS &&
                                   (text.units.size() == 1 || text.apart.size() == text.units.size());
             ++unit)
            programs.push_back(translate(create(text.units[unit], text.form, "\n"),
                                         unit < text.apart.size() ? options + " " + text.apart[unit] : options, true));
        m_report.nanoseconds = watch.nanoseconds();
        for (auto program = programs.begin(); program != programs.end() && m_report.status == CL_SUCCESS; ++program)
            listKernels(*program);
        return {m_report, m_report.status == CL_SUCCESS ? programs : Programs()};
    }

    BuiltProgram buildAsRecorded(const ProgramText& text, const std::vector<std::string>& unitOptions)
    {
        const cl::Program program = unitOptions.empty()
                                        ? translate(create(text.units.front(), text.form, ""), text.options, true)
                                        : link(text.units, unitOptions, text.options);
        return {m_report, m_report.status == CL_SUCCESS ? Programs{program} : Programs()};
    }

private:
    cl::Program create(const std::string& unit, ProgramForm form, const char* ending)
    {
        // A length of 0 would mean "up to the terminator", and some drivers refuse an empty source.
        if (form == ProgramForm::Source)
            return {m_device.context, unit + ending, false, &m_report.status};
        if (form == ProgramForm::SpirV) {
            m_announce({"clCreateProgramWithIL"});
            return cl::Program(clCreateProgramWithIL(m_device.context(), unit.data(), unit.size(), &m_report.status));
        }
        m_announce({"clCreateProgramWithBinary"});
        return {m_device.context, {m_device.device}, {{unit.begin(), unit.end()}}, nullptr, &m_report.status};
    }

    /// Avoids the C++ bindings, which fetch the log without a limit and hide which call failed.
    cl::Program translate(cl::Program program, const std::string& options, bool whole)
    {
        if (m_report.status != CL_SUCCESS)
            return {};
        cl_device_id id = m_device.device();
        m_announce({whole ? "clBuildProgram" : "clCompileProgram"});
        m_report.status =
            whole ? clBuildProgram(program(), 1, &id, options.c_str(), nullptr, nullptr)
                  : clCompileProgram(program(), 1, &id, options.c_str(), 0, nullptr, nullptr, nullptr, nullptr);
        keepLog(program);
        return program;
    }

    cl::Program link(const std::vector<std::string>& units, const std::vector<std::string>& options,
                     const std::string& linkOptions)
    {
        std::vector<cl::Program> objects;
        std::vector<cl_program> handles;
        for (const auto& unit : units) {
            handles.push_back(objects.emplace_back(
                translate(create(unit, ProgramForm::Source, "\n"), options[handles.size()], false))());
            if (m_report.status != CL_SUCCESS)
                return {};
        }
        cl_device_id id = m_device.device();
        m_announce({"clLinkProgram"});
        cl::Program program(clLinkProgram(m_device.context(), 1, &id, linkOptions.c_str(),
                                          static_cast<cl_uint>(handles.size()), handles.data(), nullptr, nullptr,
                                          &m_report.status));
        if (program() != nullptr)
            keepLog(program);
        return program;
    }

    void keepLog(const cl::Program& program)
    {
        m_report.logs.push_back(
            fetchText(std::bind_front(clGetProgramBuildInfo, program(), m_device.device(), CL_PROGRAM_BUILD_LOG)));
    }

    void listKernels(const cl::Program& program)
    {
        const std::string names = fetchText(std::bind_front(clGetProgramInfo, program(), CL_PROGRAM_KERNEL_NAMES));
        const bool namesOnly = runsCodeWithFirstKernel(m_device.device, program, m_announce);
        for (const auto& name : words(replaced(names, ";", " "))) {
            if (namesOnly) {
                m_report.kernels.push_back({name, {}});
                continue;
            }
            m_announce({"clCreateKernel"});
            const cl::Kernel kernel(program, name.c_str(), &m_report.status);
            if (m_report.status != CL_SUCCESS)
                return;
            m_report.kernels.push_back(describeKernel(kernel, m_device.device));
        }
    }

    const OpenDevice& m_device;
    const Announce& m_announce;
    protocol::Built m_report;
};

} // namespace

Result<BuiltProgram> buildProgram(const OpenDevice& device, const ProgramText& text, const fs::path& stagingFolder,
                                  const Announce& announce)
{
    CLDECK_TRY(auto options, protocol::stage(text, stagingFolder));
    std::error_code ignored; // The compiler will then miss the headers, and say so.
    fs::current_path(stagingFolder, ignored);
    if (text.form == ProgramForm::Spir)
        options = {"-x spir -spir-std=1.2"};
    if (!text.options.empty())
        options.push_back(text.options);
    BuiltProgram built = Builder(device, announce).build(text, "-cl-kernel-arg-info " + join(options, " "));
    // NVIDIA's compiler writes PTX that its own assembler refuses, if it is to describe a kernel without parameters.
    if (built.report.status != CL_SUCCESS && contains(join(built.report.logs, ""), "Parsing error near"))
        return Builder(device, announce).build(text, join(options, " "));
    return built;
}

Result<BuiltProgram> buildAsRecorded(const OpenDevice& device, const ProgramText& text,
                                     const std::vector<std::string>& unitOptions, const fs::path& stagingFolder,
                                     const Announce& announce)
{
    if (text.units.empty() || (!unitOptions.empty() && unitOptions.size() != text.units.size()))
        return protocol::unexpectedRequest();
    CLDECK_CHECK(protocol::stage(text, stagingFolder));
    std::error_code ignored; // The compiler will then miss the headers, and say so.
    fs::current_path(stagingFolder, ignored);
    return Builder(device, announce).buildAsRecorded(text, unitOptions);
}

Bytes fetchBinary(const cl::Program& program, const Announce& announce)
{
    announce({"clGetProgramInfo"});
    std::size_t size = 0;
    clGetProgramInfo(program(), CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr);
    Bytes binary(size <= 4 * infoSizeLimit ? size : 0, '\0');
    char* into = binary.data();
    const bool given = !binary.empty() && clGetProgramInfo(program(), CL_PROGRAM_BINARIES, sizeof into,
                                                           static_cast<void*>(&into), nullptr) == CL_SUCCESS;
    return given ? binary : Bytes();
}

} // namespace cldeck
