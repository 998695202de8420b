// The host languages that a project can be exported to, each as a table of templates.
#pragma once

#include "core/workbench/export.h"

namespace cldeck {

/// Templates for fmt, with named arguments. The helpers that the statements call are defined in `start`.
struct HostSyntax {
    const char* file;
    const char* buildFile; // Its name and text, or null.
    const char* buildText;
    const char* start; // Plain text, in which @OPTIONS@ is replaced.
    const char* end;   // Plain text.
    const char* list;
    const char* buffer;
    const char* subBuffer;
    const char* image;
    const char* sampler;
    const char* launch;
    const char* copy;
    const char* fill;
    const char* swap;
    const char* loop;
    const char* endLoop;
    const char* saveBuffer;
    const char* saveImage;
    const char* scalar;
    const char* bytes;
    const char* local;
    const char* null;
};

const HostSyntax& syntaxOf(HostLanguage language);

} // namespace cldeck
