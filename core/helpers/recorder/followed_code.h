// What overrides and the sanitizer need to know of the application's programs and kernels.
#pragma once

#include "core/helpers/recorder/overriding.h"
#include "core/sanitizer/checked_program.h"

#include <map>
#include <memory>
#include <mutex>

namespace cldeck::recorder {

/// A source or a binary, as the application has built it.
struct FollowedUnit {
    std::vector<std::string> fingerprints; // Of the source, or of each device's binary.
    bool isBinary = false;
    std::string options = {};
    std::string source = {}; // This and the headers are kept only of a unit that is compiled to be linked.
    std::vector<Header> headers = {};
    std::map<std::string, std::string> includes = {}; // Fingerprints of those that overrides name, as of its build.
    std::shared_ptr<const SourceUnit> checked = {};   // For the sanitizer. Null without a source.
};

struct FollowedProgram {
    FollowedProgram() = default;
    FollowedProgram(const FollowedProgram&) = delete;
    FollowedProgram& operator=(const FollowedProgram&) = delete;
    ~FollowedProgram();

    std::vector<FollowedUnit> units;
    std::optional<std::string> linkOptions;
    std::optional<std::string> replacedSource; // The application's own, if it has got another program.
    std::optional<std::string> replacingOptions;
    std::uint64_t references = 1;

    std::recursive_mutex mutex;
    /// By device and by the digest of the code. Null if that does not build.
    std::map<std::pair<cl_device_id, std::string>, cl_program> standIns;
    std::shared_ptr<sanitizer::CheckedProgram> checked; // Null unless it is checked, and has a source.
};

struct FollowedKernel {
    /// An argument, or some information for the execution.
    struct Setting {
        FunctionId function = FunctionId::clSetKernelArg;
        std::uint64_t size = 0; // For a pointer to shared memory, its address.
        Bytes value = {};
        std::uint64_t revision = 0;

        cl_int applyTo(cl_kernel kernel, cl_uint index) const;
    };
    using Settings = std::map<std::pair<bool, cl_uint>, Setting>; // The arguments have false.

    struct StandIn {
        cl_kernel kernel = nullptr;
        std::uint64_t revision = 0; // It has all settings up to this one.
    };

    explicit FollowedKernel(std::shared_ptr<FollowedProgram> owner) : program(std::move(owner)) {}
    FollowedKernel(const FollowedKernel&) = delete;
    FollowedKernel& operator=(const FollowedKernel&) = delete;
    ~FollowedKernel();

    std::shared_ptr<FollowedProgram> program;
    std::uint64_t references = 1;

    std::recursive_mutex mutex;
    std::string name;
    Settings settings;
    std::uint64_t revision = 0;
    std::map<cl_program, StandIn> standIns;
};

std::string joinedSource(cl_uint count, const char** strings, const std::size_t* lengths);

/// Null for a kernel that is not checked, and that no override can be for.
std::shared_ptr<FollowedKernel> followedKernel(cl_kernel kernel);

std::shared_ptr<FollowedProgram> followedProgram(cl_program program);

/// Lets a program that the application loads from one of these binaries be checked by their source.
void followBinaries(cl_program program, std::span<unsigned char* const> binaries);

} // namespace cldeck::recorder
