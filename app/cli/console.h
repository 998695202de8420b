// Where a command's text goes: results to stdout, and all else to stderr.
#pragma once

#include "app/cli/progress_line.h"
#include "core/model/diagnostic.h"
#include "core/workflows/verdict.h"

namespace cldeck::cli {

/// With --json there is no text on stdout, but one document at the end.
class Console {
public:
    bool json = false;
    bool msvc = false; // Prints diagnostics in MSVC's style rather than GCC's.

    void print(std::string_view text);
    /// Prints a line on stderr.
    void note(std::string_view line);
    void warn(const Message& warning) { note("warning: " + warning.render()); }
    void noteAll(const std::vector<Message>& lines);
    /// Prints diagnostics as GCC or MSVC would.
    void noteDiagnostics(const std::vector<Diagnostic>& diagnostics);
    void showProgress(const Message& progress) { m_progress.set(progress); }

    /// Prints the error and, with --json, the document. Returns the exit status.
    int finish(const workflows::Verdict& verdict, std::string_view document = {});

private:
    ProgressLine m_progress;
};

} // namespace cldeck::cli
