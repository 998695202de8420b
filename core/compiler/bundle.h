// Gathers sources and their headers into one self-contained program, and maps compiler locations back to the files.
//
// Every #include that names a file is rewritten to a flat name that holds a hash of all headers. So no driver sees a
// user's path, unsaved headers are used, and no driver's cache can serve a program whose header changed.
#pragma once

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/compiler/options.h"
#include "core/model/diagnostic.h"
#include "core/model/program.h"

#include <map>

namespace cldeck {

constexpr std::uint64_t sourceLimit = 16 * mebibyte;
/// The extensions that always mean OpenCL C or C++ for OpenCL.
inline constexpr std::array sourceExtensions = {".cl", ".opencl", ".ocl", ".clh", ".clcpp"};

/// Texts that stand in for files, by normalised path: an editor's unsaved changes.
using Overlay = std::map<fs::path, std::string>;

struct SourceFile {
    fs::path path;
    std::string text; // With "\n" line ends. The file's own bytes, unless they have been converted to UTF-8.
    std::string bundledName = {}; // Empty unless the file is included.
    /// If the text was taken out of a string: the whole file, and EmbeddedSource::hostLines.
    std::string host = {};
    std::vector<int> hostLines = {};
    int partAtLine = 0; // Where that string starts, if the host program adds to it or changes it.

    /// The text that the user edits.
    [[nodiscard]] const std::string& asWritten() const { return host.empty() ? text : host; }
    [[nodiscard]] int hostLineOf(int line) const
    {
        return hostLines.empty() ? line : hostLines[std::min(static_cast<std::size_t>(line), hostLines.size()) - 1];
    }
};

struct Bundle {
    struct Part {
        std::size_t file;
        int firstLine;
    };

    struct TextPosition {
        std::size_t unit = 0;
        std::string header = {}; // Empty for the unit itself.
        std::size_t offset = 0;
    };

    ProgramText program;
    Options options;
    std::vector<SourceFile> files;
    std::vector<std::vector<Part>> units; // What each of the program's units was joined from.

    /// `name`, `line` and `byteColumn` are as a compiler reported them for a unit. Each driver has its own name for
    /// the unit itself, so any name that is no header's means the unit.
    [[nodiscard]] Location locate(std::size_t unit, std::string_view name, int line, int byteColumn) const;
    [[nodiscard]] std::vector<fs::path> paths() const;
    /// The inverse of locate(), for a file of the bundle.
    [[nodiscard]] TextPosition positionOf(const Location& location) const;
    /// Replaces the bundled header names in a compiler's text by the user's file names.
    [[nodiscard]] std::string withUsersNames(std::string text) const;
    /// The first place where a name is called, for a linker error that has no location of its own.
    [[nodiscard]] std::optional<Location> findUse(std::string_view name) const;
};

/// By the extension: .bc or .spir, .spv, and .clbin or .ptx for a device's own binary.
ProgramForm programFormOf(const fs::path& file);

bool isHeaderFile(const fs::path& file);

/// How the sources' files are read.
struct SourceReading {
    std::string encoding = {}; // It does not apply to an overlay.
    /// For files with several strings that hold kernels: the number of the one to take, from 1, or else a kernel in it.
    std::map<fs::path, std::size_t> strings = {};
    std::string kernel = {};
};

/// Each unit is a list of files to join. A relative -I starts at `folder`.
Result<Bundle> makeBundle(const std::vector<std::vector<fs::path>>& units, std::string_view options,
                          const fs::path& folder, const Overlay& overlay, const SourceReading& reading = {});

} // namespace cldeck
