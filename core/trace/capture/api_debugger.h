// The debugger's side of breakpoints: sets them, detects a stop, and resumes. They end with the Debugger object.
#pragma once

#include "core/base/shared_page.h"
#include "core/trace/format/control.h"
#include "core/trace/ledger/ledger.h"

namespace cldeck {

struct Breakpoints {
    std::vector<FunctionId> functions;
    std::vector<std::string> kernels;
    std::optional<std::uint64_t> call;
    bool errors = false; // Stop at failed calls, except probes that are expected to fail.

    /// Names are separated by commas or spaces.
    static Result<Breakpoints> parse(std::string_view functions, std::string_view kernels, std::string_view call,
                                     bool errors);
};

struct Stop {
    std::uint64_t record = 0; // The offset of its call in the trace.
    std::uint32_t process = 0;
    std::uint32_t thread = 0;
    std::vector<trace::Frame> stack;

    bool operator==(const Stop&) const = default;
};

class Debugger {
public:
    static Result<std::unique_ptr<Debugger>> create();
    /// The control file's path, which the application gets in trace::controlVariable.
    [[nodiscard]] fs::path file() const { return m_folder.path() / "control"; }

    void setBreakpoints(const Breakpoints& breakpoints);
    [[nodiscard]] std::optional<Stop> stop() const;
    /// Asks for a stop at the next call.
    void pause() { control().atNext = true; }
    void resume() { control().record = 0; }

    // Requests to a stopped application. They return at once.
    /// The contents arrive in the trace, as a snapshot from before the stopped call. The memory must be alive.
    void readMemory(const Ledger& ledger, MemoryIndex index);
    void allowTracer() { control().allowsTracer = true; }
    [[nodiscard]] bool isAsking() const { return control().readHandle != 0 || control().allowsTracer; }

private:
    Debugger(TemporaryFolder folder, SharedPage page) : m_folder(std::move(folder)), m_page(std::move(page)) {}
    [[nodiscard]] trace::Control& control() const { return *static_cast<trace::Control*>(m_page.bytes()); }

    TemporaryFolder m_folder;
    SharedPage m_page;
};

/// Returns `none` if the stopped call has not been read from the trace yet.
trace::CallIndex callOfStop(const trace::Trace& trace, const Stop& stop);

} // namespace cldeck
