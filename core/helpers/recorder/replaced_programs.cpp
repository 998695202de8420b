#include "core/helpers/recorder/replaced_programs.h"

#include "core/helpers/recorder/edition.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/stand_in.h"

namespace cldeck::recorder {

cl_program createReplaceable(cl_context context, cl_uint count, const char** strings, const std::size_t* lengths,
                             cl_int* status)
{
    const auto create = [context, status](cl_uint number, const char** texts, const std::size_t* sizes) {
        cl_program program = recorded.clCreateProgramWithSource(context, number, texts, sizes, status);
        followCode({FunctionId::clCreateProgramWithSource, 0, {0, number, trace::bitsOf(texts), trace::bitsOf(sizes)}},
                   trace::bitsOf(program));
        return program;
    };
    const auto edition = currentEdition();
    for (std::uint64_t index = 0; index < edition->entries.size(); ++index) {
        const Override& entry = edition->entries[index];
        const std::string source = entry.replacesProgram ? joinedSource(count, strings, lengths) : "";
        const OverriddenProgram* part = source.empty() ? nullptr : partFor(entry, {{trace::fingerprintOf(source)}});
        const std::string edited = part != nullptr ? stagedSourceOf(*part, overridesFolder()).value_or("") : "";
        if (edited.empty())
            continue;
        const char* text = edited.c_str();
        cl_program program = create(1, &text, nullptr);
        stream().write(trace::Code::Override, lastCall, trace::blobOf(part->fingerprint));
        say(*edition, {OverrideNotice::Kind::Used, index, part->fingerprint});
        if (const auto followed = followedProgram(program))
            std::tie(followed->replacedSource, followed->replacingOptions) = std::tie(source, part->options);
        return program;
    }
    return create(count, strings, lengths);
}

const char* optionsForReplaceable(cl_program program, const char* given)
{
    const auto followed = followedProgram(program);
    if (!followed)
        return given;
    const std::optional<std::string>& own = followed->replacingOptions;
    return own ? own->c_str() : given;
}

cl_int queryReplaceable(cl_program program, cl_program_info name, std::size_t room, void* into, std::size_t* size)
{
    const auto followed = followedProgram(program);
    if (!followed || !followed->replacedSource ||
        (name != CL_PROGRAM_SOURCE && name != CL_PROGRAM_BINARY_SIZES && name != CL_PROGRAM_BINARIES))
        return recorded.clGetProgramInfo(program, name, room, into, size);
    if (const std::string source = followed->replacedSource.value_or(""); name == CL_PROGRAM_SOURCE)
        return answer(source.c_str(), source.size() + 1, room, into, size);
    const std::vector<std::size_t> sizes(ask<cl_uint>(loader.clGetProgramInfo, program, CL_PROGRAM_NUM_DEVICES));
    return answer(sizes.data(), sizes.size() * sizeof(std::size_t), room, name == CL_PROGRAM_BINARIES ? nullptr : into,
                  size);
}

} // namespace cldeck::recorder
