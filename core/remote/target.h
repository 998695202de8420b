// Another machine, as the user has set it up. Targets live in the user's settings, and never in a project.
#pragma once

#include "core/base/result.h"

#include <span>

namespace cldeck {

/// A target with a serial is a phone. Any other is reached by ssh if it has a host, and through Slurm if `slurm` is
/// set.
struct Target {
    std::string name;
    std::string host = {};
    std::string sshOptions = {}; // As they would be typed.
    std::string serial = {};
    bool slurm = false;
    std::string partition = {};
    std::string account = {};
    std::string gpus = {};
    std::string cpus = {};
    std::string time = {};
    std::string slurmOptions = {};
    std::string idle = {};    // Seconds after which an unused allocation is released.
    std::string setup = {};   // Shell commands. This is the only member that is run as code; the others are data.
    std::string wrapper = {}; // A command that is put in front of the worker's command line.
    std::string scratch = {};
    std::string programs = {}; // A folder on the target with a cldeck-worker of its own.

    bool operator==(const Target&) const = default;
};

/// Describes one text member of Target. The file, the command line and the dialog are all made from these rows.
struct TargetField {
    enum class Scope : std::uint8_t { Any, Ssh, Slurm, Android };

    const char* key;
    std::string Target::* member;
    Scope scope;
    Message label;
    const char* example;
};

const std::vector<TargetField>& targetFields();
Result<> checkTarget(const Target& target);
/// "Slurm on login.example.org, partition gpu"
Message describeTarget(const Target& target);

/// Quotes any text as one word for a POSIX shell.
std::string shellWord(std::string_view text);
std::string shellWords(std::span<const std::string> words);
/// What salloc and sbatch are told about the resources. The target must have been checked.
std::vector<std::string> slurmArguments(const Target& target);

} // namespace cldeck
