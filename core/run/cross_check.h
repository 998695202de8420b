// Compares runs with each other: one project on several devices, or on one device in several ways.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct VariableAgreement {
    std::string variable;
    Comparison comparison = {};
    bool telling = false; // Whether a kernel that does nothing would have been found out.
};

/// A step, and the turn of each loop around it, all from 0.
struct Divergence {
    std::size_t step = 0;
    Sizes iterations;
};

/// One run, judged against the first of its kind.
struct Trial {
    Message title;
    Result<RunResult> run;
    std::vector<VariableAgreement> variables = {};
    std::optional<Divergence> divergence = {}; // Where the agreement first was as poor as it is at the end.
    bool isReference = false;

    [[nodiscard]] Agreement agreement() const;
};

/// Each trial is passed on when it is complete. A failure is a trial's result; only a stop, or the failure of the
/// first, which all are compared with, ends the whole.
using OnTrial = std::function<void(const Trial&)>;

/// `given` is for floats, in place of a variable's own tolerance. Without either, the default applies.
Result<> runOnDevices(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                      const Tolerance& given, const Supervision& supervision, const OnTrial& onTrial);

/// Runs the project as it is, then once more, unoptimised, without fast math, with other local sizes and with
/// poisoned outputs. What changes the result points to the cause of a mismatch.
Result<> runVariants(const Project& project, const Overlay& overlay, const Device& device, const Tolerance& given,
                     const Supervision& supervision, const OnTrial& onTrial);

/// "Identical", or which variables differ and by how much; or why the trial failed.
Message describeTrial(const Trial& trial, const Project& project, std::string_view separator = " ");

} // namespace cldeck
