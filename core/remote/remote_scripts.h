// The pieces of shell that prepare a target's machine for our programs.
#pragma once

#include "core/remote/target.h"

namespace cldeck {

/// A word for a path there. Only a leading "~/" means anything.
std::string remotePath(const std::string& path);
/// Sets $scratch to the target's scratch folder, which exists afterwards.
std::string scratchScript(const Target& target);
/// Runs `script` after that and the set-up lines, with the drivers' caches apart for each kind of processor.
std::string preparedScript(const Target& target, const std::string& script);
/// The target's wrapper, as words to put before a program.
std::string wrapperWords(const Target& target);
/// Writes so many bytes of the input to the file, which appears whole or not at all. `file` is a word already.
std::string receivingScript(const std::string& file, std::uint64_t bytes);

/// Starts a helper in a folder of its own, behind the wrapper. `program` is a word already.
std::string servingScript(const Target& target, const std::string& program, std::span<const std::string> arguments);

} // namespace cldeck
