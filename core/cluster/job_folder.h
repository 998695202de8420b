// A project as a folder that Slurm can run by itself: a copy of all that it reads, our programs, and job.sh.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/remote/target.h"

namespace cldeck {

struct JobRequest {
    Target target = {};      // Gives the job's resources, set-up lines and wrapper. May be empty.
    std::string device = {}; // As --device takes it, on the node.
    std::uint64_t parts = 0; // The size of the job array for a tuning; 0 for a run.
};

/// The contents of the job's files, by their paths within the folder.
Result<std::map<std::string, std::string>> jobFiles(Project project, const Overlay& overlay, const JobRequest& request);
/// Writes the job's folder with writeExport(). Returns the files' names.
Result<std::vector<std::string>> exportJob(const Project& project, const Overlay& overlay, const JobRequest& request,
                                           const fs::path& folder, bool force = false);

} // namespace cldeck
