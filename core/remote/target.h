// Another machine, as the user has set it up. Targets live in the user's settings, and never in a project.
#pragma once

#include "core/base/result.h"

#include <span>

namespace cldeck {

/// With a serial it is a phone. Otherwise it is reached by ssh if it has a host, and through Slurm if `slurm` is set.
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
    std::string setup = {};   // Lines of shell. Only they are code; all else here is data.
    std::string wrapper = {}; // A command that the worker is put behind.
    std::string scratch = {};
    std::string programs = {}; // A folder there with a cldeck-worker of its own.

    bool operator==(const Target&) const = default;
};

/// One row for each text of a target. The file, the command line and the dialog are all made from these.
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

/// One word for a POSIX shell, whatever it holds.
std::string shellWord(std::string_view text);
std::string shellWords(std::span<const std::string> words);
/// What salloc and sbatch are told about the resources. The target must have been checked.
std::vector<std::string> slurmArguments(const Target& target);

} // namespace cldeck
