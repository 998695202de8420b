// What may follow on a command line, for the shells' completion.
#pragma once

#include <CLI/CLI.hpp>

#include <span>

namespace cldeck::cli {

/// `words` follow the program's name, and the last is the one being typed. Gives a line for each candidate, with a tab
/// before its description; or the line ":files" if a file's name is to come.
std::string completionsFor(const CLI::App& program, std::span<const std::string> words);

} // namespace cldeck::cli
