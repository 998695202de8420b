// Checks the project for faults. The findings become diagnostics, and a banner says how much was covered.
#pragma once

#include "core/workflows/simulate.h"
#include "ui/workbench/debug/debug_session.h"

namespace cldeck {

class Banner;
class DiagnosticList;

class CheckAction : public QObject {
    Q_OBJECT
public:
    CheckAction(Bench bench, DiagnosticList& list, Banner& banner, DebugSession& debugger);

    /// If there is a finding on `lineToDebug`, the debugger goes there.
    void start(std::optional<std::uint64_t> groups, const Location& lineToDebug = {});

signals:
    void found();

private:
    void present(const CheckResult& report, const std::string& device);

    Bench m_bench;
    DiagnosticList& m_diagnostics;
    Banner& m_banner;
    DebugSession& m_debugger;
    std::string m_kernel; // The current one when the check began.
    std::optional<ProjectBuilder::Inputs> m_inputs;
    Location m_lineToDebug;
    Message m_verdict; // While it may be in the banner.
};

} // namespace cldeck
