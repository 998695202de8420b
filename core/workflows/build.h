// Building on drivers, compiling to a form of code, and linking.
#pragma once

#include "core/compiler/offline.h"
#include "core/kernel_analysis/occupancy.h"
#include "core/run/build_everywhere.h"
#include "core/run/code_views.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct CodeChoice {
    const CodeForm* form = nullptr;
    std::string architecture = {};
    fs::path file = {}; // The output file, which a failure removes. Without one, the report has a listing.
    /// Some drivers load a program to give its code, which may run part of it. If false, such a request is refused.
    bool mayRun = true;
};

struct CompileRequest {
    Project project;
    Overlay overlay = {};
    CodeChoice code = {};
    std::optional<Device> device = {};       // Only the driver's forms need one.
    std::shared_ptr<CodeViewer> viewer = {}; // To keep a worker warm.
};

/// The best case of each kernel whose resources and GPU are known, by its name.
using Occupancies = std::map<std::string, Occupancy>;

struct CodeReport {
    Verdict verdict;
    std::optional<CompilerOutput> output = {};
    Bundle bundle = {};
    bool wouldRun = false; // The request was refused because `mayRun` is false.
    Occupancies occupancies = {};
};

CodeReport compileProject(const CompileRequest& request, const Supervision& supervision);

struct LinkRequest {
    std::vector<fs::path> objects;
    fs::path file;
    std::string format = "spir";
    Linkage linkage = Linkage::Program;
};

CodeReport linkObjects(const LinkRequest& request, const Supervision& supervision);
std::string formatJson(const CodeReport& report);

struct BuildRequest {
    ProjectInput input;
    std::vector<Device> everywhere = {}; // Builds on these in place of the input's device.
    std::optional<CodeChoice> code = {};
};

struct BuildReport {
    Verdict verdict;
    std::string device = {};
    std::shared_ptr<const Build> build = {};
    std::vector<DeviceVerdict> devices = {};
    std::optional<CompilerOutput> code = {};
    Occupancies occupancies = {};
};

BuildReport buildProject(const BuildRequest& request, const Supervision& supervision);
std::string formatJson(const BuildReport& report);

} // namespace cldeck::workflows
