// Compares runs with each other: one project on several devices, or on one device in several ways.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct VariableAgreement {
    std::string variable;
    Comparison comparison = {};
    bool conclusive = false; // Whether the comparison would have caught a kernel that does nothing.
};

/// A step, and the iteration of each loop around it, all counted from 0.
struct Divergence {
    std::size_t step = 0;
    Sizes iterations;
};

/// One run, compared with the reference, which is the first trial.
struct Trial {
    Message title;
    Result<RunResult> run;
    std::vector<VariableAgreement> variables = {};
    std::optional<Divergence> divergence = {}; // The first step at which the results differ as much as at the end.
    bool isReference = false;

    [[nodiscard]] Agreement agreement() const;
};

/// Called with each trial when it is complete. A failed run is that trial's result; only a stop, or a failure of the
/// reference run, ends the comparison.
using OnTrial = std::function<void(const Trial&)>;

/// `given` replaces the tolerance of floating-point variables. If neither is set, the default tolerance applies.
Result<> runOnDevices(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                      const Tolerance& given, const Supervision& supervision, const OnTrial& onTrial);

/// Runs the project as it is, then once more, unoptimised, without fast math, with other local sizes and with
/// poisoned outputs. What changes the result points to the cause of a mismatch.
Result<> runVariants(const Project& project, const Overlay& overlay, const Device& device, const Tolerance& given,
                     const Supervision& supervision, const OnTrial& onTrial);

/// "Identical", or which variables differ and by how much; or why the trial failed.
Message describeTrial(const Trial& trial, const Project& project, std::string_view separator = " ");

} // namespace cldeck
