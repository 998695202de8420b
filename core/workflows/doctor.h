// Examining an installation, with the fix for each failure.
#pragma once

#include "core/devices/doctor.h"
#include "core/workflows/device_choice.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct DoctorRequest {
    DeviceName subject = {}; // Without a text, a kernel is run on every device of the machine.
    OnFinding onFinding = {};
};

struct DoctorReport {
    Verdict verdict;
    std::vector<Finding> findings = {};
};

DoctorReport examineMachine(const DoctorRequest& request, const Supervision& supervision);
std::string formatJson(const DoctorReport& report);

} // namespace cldeck::workflows
