// A project as a folder that Slurm can run by itself: a copy of all that it reads, our programs, and job.sh.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/remote/target.h"

namespace cldeck {

struct JobRequest {
    Target target = {};      // For its resources, set-up lines and wrapper. It may be none.
    std::string device = {}; // As --device takes it, on the node.
    std::uint64_t parts = 0; // To tune, as an array of so many; 0 to run.
};

/// By their paths within the folder.
Result<std::map<std::string, std::string>> jobFiles(Project project, const Overlay& overlay, const JobRequest& request);
/// Under the rule for outputs. Returns the files' names.
Result<std::vector<std::string>> exportJob(const Project& project, const Overlay& overlay, const JobRequest& request,
                                           const fs::path& folder, bool force = false);

} // namespace cldeck
