#include "core/helpers/recorder/substitutes.h"

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/helpers/recorder/handle_map.h"
#include "core/helpers/recorder/process.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

namespace cldeck::recorder {

namespace {

constinit HandleMap<std::atomic<cl_program>> originals;

std::optional<std::string> substituteFor(std::span<const char*> strings, const std::size_t* lengths)
{
    const trace::NoCancellation undisturbed;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing else reads it safely
    const char* folder = std::getenv(trace::substitutesVariable);
    if (folder == nullptr || *folder == 0 || std::ranges::count(strings, nullptr) > 0)
        return std::nullopt;
    std::string source;
    for (std::size_t index = 0; index < strings.size(); ++index) {
        const std::size_t length = lengths != nullptr && lengths[index] != 0 ? lengths[index] : SIZE_MAX;
        source.append(strings[index], ::strnlen(strings[index], length));
    }
    auto edited = readFile(fs::path(folder) / trace::fingerprintOf(source), 64 * mebibyte);
    return edited ? std::optional(std::move(*edited)) : std::nullopt;
}

} // namespace

cl_program createProgram(std::uint64_t call, cl_context context, cl_uint count, const char** strings,
                         const std::size_t* lengths, cl_int* status)
{
    const auto edited = strings != nullptr && count > 0 ? substituteFor({strings, count}, lengths) : std::nullopt;
    cl_program program = loader.clCreateProgramWithSource(context, count, strings, lengths, status);
    cl_program original = nullptr;
    if (edited && program != nullptr) {
        stream().write(trace::Code::Substitute, call, trace::blobOf(*edited));
        const char* text = edited->c_str();
        original = std::exchange(program, loader.clCreateProgramWithSource(context, 1, &text, nullptr, status));
    }
    setOriginal(program, original);
    return program;
}

cl_program originalOf(cl_program program)
{
    const auto* original = originals.find(program);
    return original != nullptr ? original->load() : nullptr;
}

void setOriginal(cl_program program, cl_program original)
{
    if (original == nullptr && originalOf(program) == nullptr)
        return;
    if (cl_program unused = program != nullptr ? originals[program].exchange(original) : original)
        loader.clReleaseProgram(unused);
}

cl_int queryProgram(cl_program program, cl_program_info name, std::size_t room, void* into, std::size_t* size)
{
    const bool isCode = name == CL_PROGRAM_SOURCE || name == CL_PROGRAM_BINARY_SIZES || name == CL_PROGRAM_BINARIES;
    cl_program original = isCode ? originalOf(program) : nullptr;
    return loader.clGetProgramInfo(original != nullptr ? original : program, name, room, into, size);
}

} // namespace cldeck::recorder
