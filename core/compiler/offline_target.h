// The forms that a program can be compiled to without a device, and the clangs that can make each.
#pragma once

#include "core/base/tool.h"
#include "core/compiler/options.h"

namespace cldeck {

enum class OfflineForm : std::uint8_t { Llvm, Spir, Spirv, Ptx, Amdgcn, Assembly, Sass, IntelGpu };

struct OfflineFormat {
    std::string name; // For --to.
    OfflineForm form;
    Message label;
    std::string extension;
    std::vector<std::string> architectures; // The first is the default. Any other that a clang knows will do too.
};

const std::vector<OfflineFormat>& offlineFormats();

struct OfflineTarget {
    OfflineForm form = OfflineForm::Llvm;
    std::string architecture = {};
    std::vector<std::string> arguments = {}; // For clang.
    fs::path builtins = {};                  // libclc's bitcode.
    std::vector<Tool> compilers = {};        // The clangs to try, the best first. Only IntelGpu has none.
};

/// Names the package to install if a tool is missing.
Result<OfflineTarget> findOfflineTarget(std::string_view format, std::string architecture);

/// The llvm-spirv of the same LLVM; empty if there is none.
fs::path translatorFor(const Tool& clang);

/// The options that are safe to pass on, and that any compiler may know. `ignored` receives the others.
std::vector<std::string> standardOptions(const Options& options, std::vector<std::string>& ignored);
/// The options as clang takes them. `ignored` receives the driver-specific ones.
std::vector<std::string> offlineOptions(const Options& options, std::vector<std::string>& ignored);

} // namespace cldeck
