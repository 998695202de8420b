// The pieces of shell that prepare a target's machine for our programs.
#pragma once

#include "core/remote/target.h"

namespace cldeck {

/// Quotes a path on the target as a shell word. Only a leading "~/" is expanded; a relative path starts at $HOME.
std::string remotePath(const std::string& path);
/// Sets $scratch to the target's scratch folder, which exists afterwards.
std::string scratchScript(const Target& target);
/// Runs `script` after the set-up lines and scratchScript(), with separate driver caches for each kind of processor.
std::string preparedScript(const Target& target, const std::string& script);
/// The target's wrapper, as words to put before a program.
std::string wrapperWords(const Target& target);
/// Writes `bytes` bytes of stdin to the file, which appears whole or not at all. `file` must be a quoted shell word.
std::string receivingScript(const std::string& file, std::uint64_t bytes);

/// Starts a helper in a folder of its own, through the wrapper. `program` must be a quoted shell word.
std::string servingScript(const Target& target, const std::string& program, std::span<const std::string> arguments);

/// Runs a script of Slurm's commands on the login node, with the login environment and after the set-up lines.
std::string slurmScript(const Target& target, const std::string& script);

} // namespace cldeck
