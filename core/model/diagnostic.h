// A compiler's diagnostic, located in the user's own files.
#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace cldeck {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// The untranslated word that compilers and our JSON use.
constexpr std::string_view severityName(Severity severity)
{
    if (severity == Severity::Note)
        return "note";
    return severity == Severity::Error ? "error" : "warning";
}

struct Location {
    std::string file;
    int line = 0;   // From 1; 0 if unknown.
    int column = 0; // From 1, in characters; 0 if unknown.

    bool operator==(const Location&) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Location location;
    Message message;
    std::vector<Diagnostic> notes = {};
    std::vector<std::string> origins = {}; // The devices that reported it, where diagnostics come from more than one.
    bool hasFix = false;                   // Whether libclang knows an edit that fixes it.

    bool operator==(const Diagnostic&) const = default;
};

} // namespace cldeck
