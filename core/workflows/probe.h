// Probing each work-item's value of an expression, on one real device or several.
#pragma once

#include "core/device_debug/probe.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

/// The path of the source that ends with `name`. Without a name, that of the first.
Result<std::string> findSource(const std::string& name, const Bundle& bundle);

struct ProbeRequest {
    ProjectInput input;
    Probe probe; // Its file is named as for findSource().
    std::optional<std::size_t> launch = {};
    std::vector<Device> others = {};
    fs::path file = {}; // If set, the first device's values are written to this file.
};

struct ProbeReport {
    Verdict verdict;
    Preparation preparation = {};
    std::shared_ptr<std::vector<ProbeResult>> results = std::make_shared<std::vector<ProbeResult>>();
};

ProbeReport probeProject(const ProbeRequest& request, const Supervision& supervision);
std::string formatJson(const ProbeReport& report);

struct ProbedValue {
    Sizes item;
    std::uint32_t visits = 0;
    std::string value;
};

/// The values of the first `limit` work-items that reached the line.
std::vector<ProbedValue> firstValuesOf(const ProbeResult& result, std::size_t limit);

} // namespace cldeck::workflows
