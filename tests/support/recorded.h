// Records a command in a sandbox, and reads what came of it.
#pragma once

#include "core/trace/calls/call_details.h"
#include "tests/support/sandbox.h"

namespace cldeck::test {

/// `test-host SCENARIO [ARGUMENT]`.
QStringList hostCommand(const QString& scenario, const QString& argument = {});

/// Blurs and then finds the edges of five frames, in 45 launches on images.
QStringList ffmpegCommand();

struct Recorded {
    /// Into t.cltrace.
    Recorded(const Sandbox& box, const QStringList& command, const QStringList& options = {});

    /// By function, as the report has them.
    [[nodiscard]] QMap<QString, int> counts() const;
    /// Each call of a function as "arguments = result".
    [[nodiscard]] QStringList lines(const QString& function) const;
    [[nodiscard]] QString remarks() const;
    /// Each error and warning but the leaks, as "kind: message".
    [[nodiscard]] QStringList faults() const;
    /// What each snapshot of the nth call of a function starts with: "v (buffer#1), before: 1 2".
    [[nodiscard]] QStringList memory(const QString& function, int nth, int elements) const;
    /// One row of the nth call's details: its value, and its whole text if it has one.
    [[nodiscard]] QString detail(const QString& function, int nth, const QString& name) const;

    CliResult run;
    CliResult report;

private:
    [[nodiscard]] trace::CallIndex find(const QString& function, int nth) const;

    std::unique_ptr<trace::Trace> m_trace;
};

} // namespace cldeck::test
