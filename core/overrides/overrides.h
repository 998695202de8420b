// What to run in place of an application's own kernels and sizes, and the file that says so.
#pragma once

#include "core/base/files.h"
#include "core/data/expression.h"
#include "core/model/plan.h"
#include "core/model/program.h"
#include "core/model/project.h"

namespace cldeck {

/// One source of the application's, or a program that it has only as a binary.
struct OverriddenProgram {
    std::string fingerprint = {};
    std::optional<std::string> builtWith = {}; // The application's options.
    std::vector<std::string> binaries = {};    // The fingerprints of the same program, as the application caches it.
    std::string source = {};                   // Empty if the code stays.
    std::vector<Header> headers = {};
    std::optional<std::string> options = {};          // In place of the application's.
    std::map<std::string, std::string> includes = {}; // The fingerprints of the application's headers, by their paths.

    bool operator==(const OverriddenProgram&) const = default;
};

/// An integer argument that expressions may name.
struct NamedArgument {
    std::string name;
    std::uint64_t index = 0;
    Scalar type = Scalar::Int;
    std::uint64_t offset = 0; // Within a vector or a struct.

    /// Nothing if the argument's bytes are too few.
    [[nodiscard]] std::optional<Number> valueIn(std::string_view bytes) const;
    bool operator==(const NamedArgument&) const = default;
};

struct LaunchSizes {
    Sizes global = {};
    Sizes local = {}; // Empty if it is left to the driver.

    auto operator<=>(const LaunchSizes&) const = default;
};

/// A launch gets all of an override or none of it, since code and sizes go together. An empty condition always holds.
struct Override {
    std::vector<OverriddenProgram> programs = {};
    bool forAnyOptions = false;
    /// For a source that does not build: the application gets the new program itself. Nothing below applies then.
    bool replacesProgram = false;
    std::string device = {};
    std::string kernel = {};
    std::optional<LaunchSizes> launch = {}; // As the application gives them.
    std::vector<NamedArgument> arguments = {};
    std::vector<std::string> where = {};

    Extent global = {}; // If empty, both sizes stay.
    Extent local = {};
    std::map<std::uint64_t, std::string> localMemory = {}; // Bytes, by argument.

    [[nodiscard]] bool changesCode() const;
    bool operator==(const Override&) const = default;
};

/// The first that fits a launch is used.
using Overrides = std::vector<Override>;

/// What to change in the host code, so that it does the same without the override. Sources are left out.
std::vector<Message> describeForHost(const Override& entry);

std::string formatOverrides(const Overrides& overrides);
Result<Overrides> readOverrides(const fs::path& file);

} // namespace cldeck
