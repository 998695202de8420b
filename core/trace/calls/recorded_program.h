// What a trace knows of a program: the sources that went into it with their options and headers, or else its binary.
#pragma once

#include "core/model/included_file.h"
#include "core/trace/format/trace.h"

namespace cldeck {

struct RecordedUnit {
    std::string source;
    std::string fingerprint; // Identifies the application's own source, even if an edited one replaced it.
    std::string options = {};
    std::vector<IncludedFile> headers = {};

    bool operator==(const RecordedUnit&) const = default;
};

struct RecordedProgram {
    std::vector<RecordedUnit> units = {}; // Empty unless the whole program is source.
    std::string options = {};             // The options of the last build or link.
    Bytes binary = {};                    // Empty if there are units, or if none was recorded.
    ProgramForm form = ProgramForm::Source;
    bool loadedAsBinary = false; // Whether the application loaded a binary, as from a cache.

    bool operator==(const RecordedProgram&) const = default;
};

/// `build` is a call that builds, compiles or links, and it may have failed. Of several binaries, it takes the one for
/// the device with that handle, or else the first.
RecordedProgram programOfBuild(const trace::Trace& trace, trace::CallIndex build, std::uint64_t device = 0);
/// Returns the program's last successful build before the call `before`, or `none`.
trace::CallIndex lastBuildOf(const trace::Trace& trace, trace::ObjectIndex program, trace::CallIndex before);

/// The fingerprints of the binaries that the application has fetched of a build, as for a cache.
std::vector<std::string> fetchedBinariesOf(const trace::Trace& trace, trace::CallIndex build);

/// The header that an #include with this operand got in the file at the path `includer`, which is empty for the source.
/// Null if none was recorded, or if a macro can name several.
const IncludedFile* headerFor(const RecordedUnit& unit, const std::string& includer, std::string_view operand);

/// The source of a build, with its headers under flat names. It has no units without a source.
ProgramText textOfBuild(const trace::Trace& trace, trace::CallIndex build);

} // namespace cldeck
