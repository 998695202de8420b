#include "core/helpers/recorder/stand_in.h"

#include "core/api/names.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/helpers/recorder/process.h"

#include <fmt/format.h>

namespace cldeck::recorder {
namespace {

using OwnProgram = std::unique_ptr<_cl_program, decltype(recorded.clReleaseProgram)>;

OwnProgram programFrom(cl_context context, const std::string& source)
{
    const char* text = source.c_str();
    return {recorded.clCreateProgramWithSource(context, 1, &text, nullptr, nullptr), recorded.clReleaseProgram};
}

tl::unexpected<Error> buildFailure(cl_program program, cl_device_id device, cl_int status)
{
    const std::string log =
        program != nullptr ? askForText(loader.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG) : "";
    return fail(Fault::Code, Message::verbatim("%1").with(trimmed(log).empty() ? errorName(status) : log));
}

} // namespace

/// It includes its headers by their whole paths, since the options know nothing of their folder.
Result<std::string> stagedSourceOf(const OverriddenProgram& part, const fs::path& folder)
{
    std::string text = part.source;
    for (const auto& [name, contents] : part.headers) {
        CLDECK_CHECK(writeFileAtomically(folder / name, contents));
        text = replaced(std::move(text), fmt::format("\"{}", name), fmt::format("\"{}", (folder / name).string()));
    }
    return text;
}

const OverriddenProgram* partFor(const Override& entry, const FollowedUnit& unit)
{
    const OverriddenProgram* found = nullptr;
    for (const OverriddenProgram& part : entry.programs) {
        const bool isSame = std::ranges::any_of(unit.fingerprints, [&](const std::string& fingerprint) {
            return unit.isBinary ? holds(part.binaries, fingerprint) : part.fingerprint == fingerprint;
        });
        if (isSame && (found == nullptr || part.builtWith == unit.options))
            found = &part;
    }
    return found;
}

bool hasOptionsOf(const Override& entry, const OverriddenProgram& part, const FollowedUnit& unit)
{
    return entry.forAnyOptions || unit.isBinary || part.builtWith.value_or(unit.options) == unit.options;
}

std::string changedHeaderOf(const OverriddenProgram& part, FollowedUnit& unit)
{
    const NoCancellation undisturbed;
    for (const auto& [path, fingerprint] : part.includes) {
        const auto [known, isNew] = unit.includes.try_emplace(path, fingerprint);
        // One without a folder has been passed to clCompileProgram, for this unit or another.
        if (const Header* passed = isNew ? findNamed(unit.headers, path) : nullptr)
            known->second = trace::fingerprintOf(passed->text);
        else if (isNew && path.starts_with('/'))
            known->second = trace::fingerprintOf(readFile(path, 16 * mebibyte).value_or(""));
        if (known->second != fingerprint)
            return path;
    }
    return {};
}

Result<cl_program> buildStandIn(const Override& entry, const FollowedProgram& program, cl_command_queue queue,
                                const fs::path& folder)
{
    auto* context = ask<cl_context>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    auto* device = ask<cl_device_id>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    std::vector<OwnProgram> owned;
    std::vector<cl_program> units;
    for (const FollowedUnit& unit : program.units) {
        const OverriddenProgram* part = partFor(entry, unit);
        const bool isEdited = part != nullptr && !part->source.empty();
        CLDECK_TRY(const std::string source, isEdited ? stagedSourceOf(*part, folder) : unit.source);
        const std::string given =
            isEdited ? part->options.value_or(unit.isBinary ? part->builtWith.value_or("") : unit.options)
                     : unit.options;
        OwnProgram made = programFrom(context, source);
        if (isEdited)
            stream().write(trace::Code::Override, lastCall, trace::blobOf(part->fingerprint));
        if (!program.linkOptions) {
            const cl_int status = recorded.clBuildProgram(made.get(), 1, &device, given.c_str(), nullptr, nullptr);
            return status == CL_SUCCESS ? Result<cl_program>(made.release()) : buildFailure(made.get(), device, status);
        }
        std::vector<cl_program> headers;
        std::vector<const char*> names;
        for (const Header& header : isEdited ? std::span<const Header>() : unit.headers) {
            headers.push_back(owned.emplace_back(programFrom(context, header.text)).get());
            names.push_back(header.name.c_str());
        }
        const cl_int status =
            recorded.clCompileProgram(made.get(), 1, &device, given.c_str(), static_cast<cl_uint>(headers.size()),
                                      headers.data(), names.data(), nullptr, nullptr);
        if (status != CL_SUCCESS)
            return buildFailure(made.get(), device, status);
        units.push_back(owned.emplace_back(std::move(made)).get());
    }
    cl_int status = CL_SUCCESS;
    OwnProgram linked(recorded.clLinkProgram(context, 1, &device, program.linkOptions.value_or("").c_str(),
                                             static_cast<cl_uint>(units.size()), units.data(), nullptr, nullptr,
                                             &status),
                      recorded.clReleaseProgram);
    return status == CL_SUCCESS ? Result<cl_program>(linked.release()) : buildFailure(linked.get(), device, status);
}

} // namespace cldeck::recorder
