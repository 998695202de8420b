// The host languages that a project can be exported to, each as a table of templates.
#pragma once

#include "core/export/export.h"

#include <array>

namespace cldeck {

/// Templates for fmt, with named arguments. The helpers that the statements call are defined in `start`.
struct HostSyntax {
    const char* file;
    const char* buildFile; // The build file's name. It and buildText are null if there is none.
    const char* buildText;
    const char* start; // Plain text, in which @VERSION@ is replaced by the OpenCL version that is needed.
    const char* end;   // Plain text.
    const char* list;
    std::array<const char*, 3> program; // From sources, from a binary, and from SPIR-V.
    const char* deviceQueue;
    const char* buffer;
    const char* subBuffer;
    const char* image;
    const char* sampler;
    const char* pipe;
    const char* launch;
    const char* copy;
    const char* copyImage; // A copy to or from an image.
    const char* copyPart;
    const char* fill;
    const char* swap;
    const char* loop;
    const char* endLoop;
    const char* save;
    const char* scalar;
    const char* bytes;
    const char* local;
    const char* null;
};

const HostSyntax& syntaxOf(HostLanguage language);

} // namespace cldeck
