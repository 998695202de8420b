// What the commands of cldeck-cli share: their options, the choice of a device, and the way that they report.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/model/project.h"
#include "core/remote/target.h"
#include "core/run/session.h"
#include "core/trace/calls/call_filter.h"
#include "core/trace/capture/recording.h"
#include "core/trace/performance/hotspots.h"
#include "core/tuning/tuner.h"

#include <nlohmann/json_fwd.hpp>

namespace cldeck {
struct TraceAgreement;
}

namespace cldeck::cli {

using Json = nlohmann::ordered_json;

/// Everything that a command line can say. Each command reads its own part.
struct Arguments {
    bool json = false;
    std::string target;
    std::string device;
    std::vector<std::string> devices; // For compare.
    double timeout = 60;
    std::string file;
    std::string options;
    std::string configuration;
    std::string encoding;
    std::string tolerance;
    bool trust = false;
    bool force = false;
    bool runsKernels = false; // Set by the command itself.
    std::string style;        // Of diagnostics.
    std::vector<std::string> settings;
    std::string kernel;
    std::optional<std::uint64_t> repeat;
    std::vector<std::string> saves;
    std::optional<std::uint64_t> until;
    std::string language; // What --to says.
    std::string output;
    std::string baseline;
    double maxSlowdown = 5; // Percent.

    bool allDevices = false; // For build, compile and link.
    std::string shown;
    std::string architecture;
    std::vector<std::string> objects;
    bool library = false;

    std::vector<std::string> reports; // For devices.
    bool differences = false;
    bool markdown = false;
    bool summary = false;
    bool explained = false;
    bool extras = false;

    std::string trace; // To record into.
    std::vector<std::string> command;
    bool data = false;
    std::optional<std::uint64_t> dataBudget;
    bool stacks = false;
    bool layerOnly = false;

    CallFilter filter; // Its thread counts from 1 here, and the next three are still to go into it.
    std::string function;
    std::string object;
    bool hexadecimal = false;
    bool list = false;
    std::optional<std::uint64_t> call;
    std::optional<double> from; // Seconds.
    std::optional<double> to;
    std::string against;
    bool hotspots = false;

    double resumeAfter = 0;
    std::string launch; // For extract.
    std::optional<std::uint64_t> build;
    bool recordAgain = false;
    std::string patch;

    TuneOptions tuning;
    std::vector<std::string> exports;
    bool apply = false;
    bool count = false;
    std::string over; // For sweep.

    std::string groups; // For check and profile.
    std::string place;  // For probe.
    std::uint32_t visit = 0;
    std::optional<std::size_t> probedLaunch;
    std::string expression;

    Target definition; // For target add, and its name for the other verbs.
    std::string part;  // For tune.
    std::string job;
    std::uint64_t parts = 0;
    bool wait = false;
};

/// Text goes out as it comes. With --json there is no text on stdout, but one document at the end.
class Report {
public:
    explicit Report(bool json);
    ~Report();

    Json& operator[](const char* key);
    /// A result, for stdout.
    void print(std::string_view text) const;
    /// Progress or a warning, for stderr.
    static void note(std::string_view line);
    /// Sets the exit status for a failure that the results explain.
    void blame(Fault fault) { m_status = std::max(m_status, static_cast<int>(fault)); }

    /// Returns the exit status.
    int finish(const Result<>& outcome);

private:
    bool m_json;
    int m_status = 0;
    std::unique_ptr<Json> m_document;
};

Supervision supervisionFor(const Arguments& arguments);
/// Empty for this machine. It makes the targets known, and has their news printed.
Result<std::string> useTarget(const std::string& name);
Result<Target> findTarget(const std::string& name);
/// Splits "TARGET/TEXT". Only a target's name counts as a prefix, because devices have slashes in their names too.
Result<std::pair<std::string, std::string>> targetAndText(const Arguments& arguments, const std::string& text);
/// One for each text, or all that there are.
Result<std::vector<Device>> chooseDevices(const Arguments& arguments, const std::vector<std::string>& texts);
Result<Device> chooseDevice(const Arguments& arguments);

/// --options, with each -I that starts at the working directory made absolute.
Result<std::string> anchoredOptions(const Arguments& arguments);
/// Opens the project or source, with --options added. Leaves in `settings` those that it does not have.
Result<Project> openInput(const Arguments& arguments, std::vector<std::string>& settings);
Result<> applySettings(Project& project, const std::vector<std::string>& settings);
Result<Bundle> bundleInput(const Arguments& arguments);
/// Prints it as GCC or MSVC would, and returns it for the document.
Json reportDiagnostic(const Diagnostic& diagnostic, bool msvc);
void reportBuild(const Build& build, const Arguments& arguments, Report& report);
/// Its diagnostics, the resources of its kernels, and its listing if it has one.
void reportOutput(const CompilerOutput& output, const Arguments& arguments, Report& report);

struct Prepared {
    Project project;
    std::shared_ptr<const Build> build;
};

/// Opens and builds the input, and gives it its launches if the build is ok.
Result<Prepared> prepare(const Arguments& arguments, Session& session, Report& report);
/// The same, but a failed build is an error.
Result<Prepared> prepareBuilt(const Arguments& arguments, Session& session, Report& report);
/// For a command in which --kernel picks a launch. Only in a bare source does it leave the others out.
Result<Prepared> prepareWhole(Arguments arguments, Session& session, Report& report);
/// --tolerance; empty without it.
Result<Tolerance> givenTolerance(const Arguments& arguments);
Json describeInJson(const Check& check);
RecordOptions recordOptionsFor(const Arguments& arguments);
const char* clockName(TimeSource clock);

Result<> listDevices(const Arguments& arguments, Report& report);
Result<> doctor(const Arguments& arguments, Report& report);
Result<> peak(const Arguments& arguments, Report& report);
Result<> build(const Arguments& arguments, Report& report);
Result<> compile(const Arguments& arguments, Report& report);
Result<> link(const Arguments& arguments, Report& report);
Result<> serveLanguage(const Arguments& arguments, Report& report);
Result<> run(const Arguments& arguments, Report& report);
Result<> compare(const Arguments& arguments, Report& report);
Result<> exportHost(const Arguments& arguments, Report& report);
Result<> explain(const Arguments& arguments, Report& report);
Result<> tuneProject(const Arguments& arguments, Report& report);
Result<> sweep(const Arguments& arguments, Report& report);
Result<> checkProject(const Arguments& arguments, Report& report);
Result<> profileProject(const Arguments& arguments, Report& report);
Result<> probeProject(const Arguments& arguments, Report& report);
Result<> addTarget(const Arguments& arguments, Report& report);
Result<> listTargets(const Arguments& arguments, Report& report);
Result<> testTarget(const Arguments& arguments, Report& report);
Result<> removeTarget(const Arguments& arguments, Report& report);
Result<> listPartitions(const Arguments& arguments, Report& report);
Result<> surveyTarget(const Arguments& arguments, Report& report);
Result<> listAdbDevices(const Arguments& arguments, Report& report);
Result<> exportBatchJob(const Arguments& arguments, Report& report);
Result<> submitBatchJob(const Arguments& arguments, Report& report);
Result<> listJobs(const Arguments& arguments, Report& report);
Result<> showJob(const Arguments& arguments, Report& report);
Result<> cancelBatchJob(const Arguments& arguments, Report& report);
Result<> reportTrace(const Arguments& arguments, Report& report);
Result<> convertTrace(const Arguments& arguments, Report& report);
Result<> extractLaunch(const Arguments& arguments, Report& report);
Result<> putBack(const Arguments& arguments, Report& report);

/// --since and --until, if either is given.
Result<std::optional<Period>> periodFor(const Arguments& arguments);
/// The summary, the tables of a period, and the advice. Returns them as text.
std::string reportHotspots(const Hotspots& hotspots, const Period& period, Report& report);
/// With `claimsGain` false, JSON calls no kernel faster.
std::string reportChanges(const Timeline& before, const Timeline& after, Agreement agreement, bool claimsGain,
                          Report& report);
std::string reportAgreement(const TraceAgreement& results, Report& report);
/// For ssh, which starts us again to ask for a password or a code. Returns the exit status.
int askOnTerminal(std::string_view prompt);
/// Returns the exit status, which is the application's.
int record(const Arguments& arguments);

} // namespace cldeck::cli
