#include "core/cluster/job_folder.h"

#include "core/base/encoding.h"
#include "core/base/platform.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/output_rule.h"
#include "core/project/project_bundle.h"
#include "core/project/shipped_types.h"
#include "core/remote/remote_scripts.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

using Files = std::map<std::string, std::string>;

Result<> addProject(Project project, const Overlay& overlay, Files& files)
{
    CLDECK_TRY(const Bundle bundle, bundleProject(project, overlay));

    for (const Header& header : bundle.program.headers)
        files["project/" + header.name] = header.text;
    const fs::path first = project.sources.front();
    project.link.clear();
    project.strings.clear();
    // Sources with a named encoding have been converted, and must not be converted again.
    if (!project.encoding.empty() || !std::ranges::all_of(bundle.files, isUtf8, &SourceFile::text))
        project.encoding = "UTF-8";
    for (std::size_t unit = 0; unit < bundle.program.units.size(); ++unit) {
        const std::string name = unit == 0 ? first.filename().string() : fmt::format("linked-{}.cl", unit);
        files["project/" + name] = bundle.program.units[unit];
        if (unit == 0)
            project.sources = {name};
        else
            project.link.push_back(name);
    }
    CLDECK_TRY(const Options options, parseOptions(project.options));
    project.options = options.rest;
    std::size_t number = 0;
    for (Variable& variable : project.variables) {
        for (Contents* contents : {&variable.contents, variable.expect ? &variable.expect->contents : nullptr}) {
            if (contents == nullptr || contents->kind != Contents::Kind::File)
                continue;
            const fs::path source = project.resolve(contents->text);
            contents->text = fmt::format("data-{}{}", ++number, source.extension().string());
            CLDECK_TRY(files["project/" + contents->text], readFile(source, 16384 * mebibyte));
        }
    }
    files["project/job.cldeck"] = formatProject(project);
    return {};
}

std::string jobScript(const JobRequest& request)
{
    const Target& target = request.target;
    std::string script =
        "#!/bin/sh\n# Written by cldeck. Submit it from this folder, as often as you like: sbatch job.sh\n#SBATCH --job-name=cldeck\n";
    for (const std::string& argument : slurmArguments(target))
        script += "#SBATCH " + quotedIfNeeded(argument) + "\n";
    if (request.parts > 0)
        script += fmt::format("#SBATCH --array=0-{}\n", request.parts - 1);

    const std::string programs = target.programs.empty() ? "\"$CLDECK_JOB/bin\"" : remotePath(target.programs);
    const std::string device = request.device.empty() ? "" : " " + shellWord("--device=" + request.device);
    const std::string work =
        request.parts > 0 ? fmt::format("tune --exhaustive --part \"$SLURM_ARRAY_TASK_ID/{}\"", request.parts) : "run";
    // The node may trust the options, because bundling the project here has refused those without consent.
    // A resubmitted part keeps its folder, and so resumes from its saved results.
    const std::string body = fmt::format(
        R"(cldeck() {{ {wrapper} {programs}/cldeck-cli "$@" "$CLDECK_JOB/project/job.cldeck"{device} --trust --json; }}
mkdir -p "$CLDECK_JOB/runs/{folder}" && cd "$CLDECK_JOB/runs/{folder}" || exit 1
export XDG_DATA_HOME="$PWD"
[ -x {programs}/cldeck-lsp ] || export CLDECK_TYPES="$CLDECK_JOB/project/types.bin"
cldeck build >result.part && cldeck {work} >result.part
status=$?
[ "$status" -lt 126 ] && mv result.part result.json
exit "$status")",
        fmt::arg("wrapper", wrapperWords(target)), fmt::arg("programs", programs), fmt::arg("device", device),
        fmt::arg("work", work),
        fmt::arg("folder", request.parts > 0 ? "part-$SLURM_ARRAY_TASK_ID" : "${SLURM_JOB_ID:-$$}"));
    return script + R"sh(
# Slurm runs a copy of this file, so the folder is the one that it was submitted from, or else the one that it was in.
CLDECK_JOB=${SLURM_SUBMIT_DIR:-$(dirname "$0")}
[ -f "$CLDECK_JOB/project/job.cldeck" ] || CLDECK_JOB=$(dirname "$(scontrol show job "$SLURM_JOB_ID" | sed -n 's/^ *Command=//p')")
CLDECK_JOB=$(cd "$CLDECK_JOB" && pwd) || exit 1
export CLDECK_JOB

)sh" + preparedScript(target, body) +
           "\n";
}

} // namespace

Result<Files> jobFiles(Project project, const Overlay& overlay, const JobRequest& request)
{
    Files files = {{"job.sh", jobScript(request)}};
    CLDECK_TRY(files["project/types.bin"], describeForJob(project, overlay, request.parts > 0));
    CLDECK_CHECK(addProject(std::move(project), overlay, files));
    for (const char* program : {"cldeck-cli", "cldeck-worker"}) {
        if (request.target.programs.empty()) {
            CLDECK_TRY(files[std::string("bin/") + program],
                       readFile(programFolder() / (platform::isWindows ? "x86_64" : "") / program, 1024 * mebibyte));
        }
    }
    return files;
}

Result<std::vector<std::string>> exportJob(const Project& project, const Overlay& overlay, const JobRequest& request,
                                           const fs::path& folder, bool force)
{
    CLDECK_TRY(const Files files, jobFiles(project, overlay, request));
    CLDECK_TRY(auto names, writeExport(folder, {files.begin(), files.end()}, force));
    for (const std::string& name : names) {
        if (!name.starts_with("project/"))
            makeExecutable(folder / name);
    }
    return names;
}

} // namespace cldeck
