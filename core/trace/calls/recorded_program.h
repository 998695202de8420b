// What a trace knows of a program: the sources that went into it with their options and headers, or else its binary.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck {

struct RecordedHeader {
    std::string name; // As it was first included.
    std::string path; // Empty for one that was given to clCompileProgram.
    std::string text;

    bool operator==(const RecordedHeader&) const = default;
};

struct RecordedUnit {
    std::string source;
    std::string fingerprint; // Of the application's own source, also where an edited one took its place.
    std::string options = {};
    std::vector<RecordedHeader> headers = {};

    bool operator==(const RecordedUnit&) const = default;
};

struct RecordedProgram {
    std::vector<RecordedUnit> units = {}; // None unless all of it is source.
    std::string options = {};             // Of its last build or link.
    Bytes binary = {};                    // Empty if there are units, or if none was recorded.
    ProgramForm form = ProgramForm::Source;
    bool loadedAsBinary = false; // By the application, as from a cache.

    bool operator==(const RecordedProgram&) const = default;
};

constexpr bool isBuild(FunctionId id)
{
    return id == FunctionId::clBuildProgram || id == FunctionId::clCompileProgram || id == FunctionId::clLinkProgram;
}

/// `build` is a call that builds, compiles or links, and it may have failed. Of several binaries, it takes the one for
/// the device with that handle, or else the first.
RecordedProgram programOfBuild(const trace::Trace& trace, trace::CallIndex build, std::uint64_t device = 0);
/// The last that succeeded before a call, or `none`.
trace::CallIndex lastBuildOf(const trace::Trace& trace, trace::ObjectIndex program, trace::CallIndex before);

} // namespace cldeck
