// Writing a project as a host program, or as a folder that Slurm can run.
#pragma once

#include "core/cluster/job_folder.h"
#include "core/export/export.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct ExportRequest {
    ProjectInput input;
    /// A job needs no device here, since the node builds the project and guesses what it lacks.
    std::variant<HostLanguage, JobRequest> form;
    fs::path folder;
    bool force = false; // Replaces edited files of an earlier export too.
};

struct ExportReport {
    Verdict verdict;
    Preparation preparation = {};
    std::vector<std::string> files = {};
};

ExportReport exportProject(const ExportRequest& request, const Supervision& supervision);
std::string formatJson(const ExportReport& report);

} // namespace cldeck::workflows
