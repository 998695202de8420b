#include "core/helpers/recorder/followed_code.h"

#include "core/helpers/recorder/edition.h"
#include "core/helpers/recorder/includes.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/stand_in.h"

#include <unordered_map>

namespace cldeck::recorder {
namespace {

template <typename T>
struct Followed {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, std::shared_ptr<T>> objects;
};

template <typename T>
std::shared_ptr<T> followed(std::uint64_t handle)
{
    const Locked<Followed<T>> all;
    const auto found = all->objects.find(handle);
    return found != all->objects.end() ? found->second : nullptr;
}

/// What goes is destroyed outside the lock, because that calls the driver.
template <typename T>
void follow(std::uint64_t handle, std::shared_ptr<T> object)
{
    const Locked<Followed<T>> all;
    all->objects[handle].swap(object);
}

template <typename T>
void countReference(std::uint64_t handle, bool retains)
{
    std::shared_ptr<T> gone;
    const Locked<Followed<T>> all;
    const auto found = all->objects.find(handle);
    if (found == all->objects.end())
        return;
    std::uint64_t& references = found->second->references;
    references = retains ? references + 1 : references - 1;
    if (references == 0)
        gone = std::move(all->objects.extract(found).mapped());
}

/// Null unless all units have a source.
std::shared_ptr<sanitizer::CheckedProgram> checkedProgramOf(std::span<const FollowedUnit> units,
                                                            const std::optional<std::string>& linkOptions)
{
    InstrumentRequest request;
    for (const FollowedUnit& unit : units) {
        if (!unit.checked)
            return nullptr;
        request.units.push_back(*unit.checked);
    }
    return std::make_shared<sanitizer::CheckedProgram>(std::move(request), linkOptions);
}

struct FetchedBinaries {
    std::mutex mutex;
    std::map<std::string, std::pair<std::vector<FollowedUnit>, std::optional<std::string>>> sources; // By fingerprint.
};

void followProgram(const PlainCall& call, std::uint64_t result)
{
    FollowedUnit unit{{}, call.id != FunctionId::clCreateProgramWithSource};
    if (call.id == FunctionId::clCreateProgramWithBinary) {
        for (cl_uint index = 0; index < call.at<cl_uint>(1); ++index)
            unit.fingerprints.push_back(
                trace::fingerprintOf({call.at<const char**>(4)[index], call.at<const std::size_t*>(3)[index]}));
    } else if (unit.isBinary) {
        unit.fingerprints = {trace::fingerprintOf({call.at<const char*>(1), call.at(2)})};
    } else {
        unit.fingerprints = {trace::fingerprintOf(
            joinedSource(call.at<cl_uint>(1), call.at<const char**>(2), call.at<const std::size_t*>(3)))};
    }
    auto program = std::make_shared<FollowedProgram>();
    program->units = {unit};
    for (const Locked<FetchedBinaries> fetched; const std::string& fingerprint : unit.fingerprints) {
        if (const auto known = fetched->sources.find(fingerprint); known != fetched->sources.end())
            program->checked = checkedProgramOf(known->second.first, known->second.second);
    }
    follow(result, std::move(program));
}

std::string optionsOf(const PlainCall& build)
{
    return build.at(3) != 0 ? build.at<const char*>(3) : "";
}

void followBuild(const PlainCall& call)
{
    const auto program = followed<FollowedProgram>(call.at(0));
    if (!program || program->linkOptions)
        return;
    FollowedUnit& unit = program->units.front();
    unit.options = optionsOf(call);
    if (call.id == FunctionId::clCompileProgram) {
        const auto sourceOf = [](cl_program one) {
            return askForText(loader.clGetProgramInfo, one, CL_PROGRAM_SOURCE);
        };
        unit.source = sourceOf(call.at<cl_program>(0));
        unit.headers.resize(call.at<cl_uint>(4));
        for (std::size_t index = 0; index < unit.headers.size(); ++index)
            unit.headers[index] = {call.at<const char**>(6)[index], sourceOf(call.at<cl_program*>(5)[index])};
    }
    // The application may write its headers anew before the first launch.
    if ((options & trace::withChecks) != 0 && !unit.isBinary) {
        SourceUnit source{askForText(loader.clGetProgramInfo, call.at<cl_program>(0), CL_PROGRAM_SOURCE),
                          program->replacingOptions.value_or(unit.options)};
        source.source = trace::stableSource(source.source);
        std::string all = source.source;
        for (const auto& [name, text] : unit.headers)
            all.append("\n").append(source.headers.emplace_back(IncludedFile{name, {}, text}).text);
        std::ranges::move(findIncludes(all, source.options), std::back_inserter(source.headers));
        unit.checked = std::make_shared<SourceUnit>(std::move(source));
        program->checked = checkedProgramOf(program->units, {});
    }
    unit.includes.clear();
    for (const auto edition = currentEdition(); const Override& entry : edition->entries) {
        if (const OverriddenProgram* part = partFor(entry, unit))
            changedHeaderOf(*part, unit);
    }
}

void followLink(const PlainCall& call, std::uint64_t result)
{
    auto program = std::make_shared<FollowedProgram>();
    program->linkOptions = optionsOf(call);
    bool linksUnknown = false;
    for (const std::uint64_t handle : std::span(call.at<const std::uint64_t*>(5), call.at<cl_uint>(4))) {
        if (const auto part = followed<FollowedProgram>(handle)) {
            program->units.insert(program->units.end(), part->units.begin(), part->units.end());
            if (part->replacedSource)
                program->replacedSource = "";
        } else {
            linksUnknown = true;
        }
    }
    program->checked = linksUnknown ? nullptr : checkedProgramOf(program->units, program->linkOptions);
    follow(result, std::move(program));
}

void followKernel(std::uint64_t kernel, const std::shared_ptr<FollowedProgram>& program)
{
    if (program && ((options & trace::withChecks) != 0 || mayBeOverridden(*program)))
        follow(kernel, std::make_shared<FollowedKernel>(program));
}

void followClone(std::uint64_t original, std::uint64_t result)
{
    if (const auto kernel = followed<FollowedKernel>(original)) {
        auto clone = std::make_shared<FollowedKernel>(kernel->program);
        std::tie(clone->settings, clone->revision) = std::tie(kernel->settings, kernel->revision);
        follow(result, std::move(clone));
    }
}

void followSetting(const PlainCall& call)
{
    const auto kernel = followed<FollowedKernel>(call.at(0));
    if (!kernel)
        return;
    const std::scoped_lock lock(kernel->mutex);
    auto& setting = kernel->settings[{call.id == FunctionId::clSetKernelExecInfo, call.at<cl_uint>(1)}];
    std::tie(setting.function, setting.size, setting.revision) = std::tuple(call.id, call.at(2), ++kernel->revision);
    setting.value.assign(call.at(3) != 0 ? std::string_view(call.at<const char*>(3), call.at(2)) : "");
}

} // namespace

FollowedProgram::~FollowedProgram()
{
    for (const auto& [code, program] : standIns) {
        if (program != nullptr)
            recorded.clReleaseProgram(program);
    }
}

FollowedKernel::~FollowedKernel()
{
    for (const auto& [owner, standIn] : standIns) {
        if (standIn.kernel != nullptr)
            recorded.clReleaseKernel(standIn.kernel);
    }
}

cl_int FollowedKernel::Setting::applyTo(cl_kernel kernel, cl_uint index) const
{
    if (function == FunctionId::clSetKernelArgSVMPointer)
        return recorded.clSetKernelArgSVMPointer(kernel, index, std::bit_cast<const void*>(size));
    if (function != FunctionId::clSetKernelArg && function != FunctionId::clSetKernelExecInfo)
        return CL_INVALID_OPERATION; // It takes an extension's function.
    return (function == FunctionId::clSetKernelArg ? recorded.clSetKernelArg : recorded.clSetKernelExecInfo)(
        kernel, index, size, value.empty() ? nullptr : value.data());
}

std::string joinedSource(cl_uint count, const char** strings, const std::size_t* lengths)
{
    std::string source;
    for (cl_uint index = 0; strings != nullptr && index < count && strings[index] != nullptr; ++index)
        source.append(strings[index],
                      ::strnlen(strings[index], lengths != nullptr && lengths[index] != 0 ? lengths[index] : SIZE_MAX));
    return source;
}

std::shared_ptr<FollowedProgram> followedProgram(cl_program program)
{
    return followed<FollowedProgram>(trace::bitsOf(program));
}

std::shared_ptr<FollowedKernel> followedKernel(cl_kernel kernel)
{
    return followed<FollowedKernel>(trace::bitsOf(kernel));
}

void followBinaries(cl_program program, std::span<unsigned char* const> binaries)
{
    const auto source = followedProgram(program);
    const auto sizes = source ? askForList<std::size_t>(loader.clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES)
                              : std::vector<std::size_t>();
    for (std::size_t index = 0; index < std::min(sizes.size(), binaries.size()); ++index) {
        if (binaries[index] != nullptr && source->checked)
            Locked<FetchedBinaries>()->sources.try_emplace(
                trace::fingerprintOf({reinterpret_cast<const char*>(binaries[index]), sizes[index]}), source->units,
                source->linkOptions);
    }
}

void followCode(const PlainCall& call, std::uint64_t result)
{
    using enum FunctionId;
    if (apiFunction(call.id).result == Meaning::Status ? result != CL_SUCCESS : result == 0)
        return;
    if (setsArgument(call.id) || call.id == clSetKernelExecInfo) {
        followSetting(call);
    } else if (call.id == clRetainKernel || call.id == clReleaseKernel) {
        countReference<FollowedKernel>(call.at(0), call.id == clRetainKernel);
    } else if (call.id == clRetainProgram || call.id == clReleaseProgram) {
        countReference<FollowedProgram>(call.at(0), call.id == clRetainProgram);
    } else if (call.id == clCreateKernel) {
        followKernel(result, followed<FollowedProgram>(call.at(0)));
    } else if (call.id == clCreateKernelsInProgram) {
        const auto count =
            call.at(2) != 0 ? ask<std::size_t>(loader.clGetProgramInfo, call.at<cl_program>(0), CL_PROGRAM_NUM_KERNELS)
                            : 0;
        for (const std::uint64_t kernel :
             std::span(call.at<const std::uint64_t*>(2), std::min<std::size_t>(count, call.at<cl_uint>(1))))
            followKernel(kernel, followed<FollowedProgram>(call.at(0)));
    } else if (call.id == clCloneKernel) {
        followClone(call.at(0), result);
    } else if (call.id == clLinkProgram) {
        followLink(call, result);
    } else if (isBuild(call.id)) {
        followBuild(call);
    } else {
        followProgram(call, result);
    }
}

} // namespace cldeck::recorder
