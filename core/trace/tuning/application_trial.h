// Runs an application with and without overrides, to see which of them keep its results and shorten it.
#pragma once

#include "core/supervision/supervision.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/launch_groups.h"
#include "core/trace/extraction/trace_agreement.h"

namespace cldeck {

/// What has become of one group of launches.
struct TunedKernel {
    std::string name;
    LaunchSizes sizes;
    std::set<std::uint64_t> ordinals;        // An overridden launch has other sizes, so these tell its launches.
    double share = 0;                        // Of the device's time.
    Overrides overrides = {};                // Empty unless they are kept.
    std::vector<std::string> constants = {}; // Those that they change, as in "TILE 16 → 32".
    Message reason = {};                     // Why there are none.
    double nanosecondsBefore = 0; // Medians of the time that its launches take inside the application; 0 if not timed.
    double nanosecondsAfter = 0;

    [[nodiscard]] double speedup() const
    {
        return overrides.empty() || nanosecondsAfter <= 0 ? 1 : nanosecondsBefore / nanosecondsAfter;
    }
};

Overrides overridesOf(std::span<const TunedKernel> kernels);

struct TrialResult {
    TraceAgreement results = {};
    double nanosecondsBefore = 0; // Medians of the whole run.
    double nanosecondsAfter = 0;
    bool isShorter = false; // Whether that difference is beyond the runs' own spread.
};

/// Runs the application once, and records it as the options say.
using RunApplication = std::function<Result<>(const RecordOptions&)>;

class ApplicationTrial {
public:
    ApplicationTrial(RunApplication run, fs::path folder, const Tolerance& tolerance, const Supervision& supervision)
        : m_run(std::move(run)), m_folder(std::move(folder)), m_tolerance(tolerance), m_supervision(supervision)
    {
    }

    /// Records the application as it is, with its inputs. This comes first.
    Result<const trace::Trace*> recordReference();
    /// Takes the overrides away from the kernels for which they do not hold up.
    Result<TrialResult> judge(std::span<TunedKernel> kernels);

private:
    Result<std::unique_ptr<trace::Trace>> record(const char* name, std::optional<Overrides> overrides, bool withInputs);
    Result<TraceAgreement> agreementOf(const Overrides& overrides);
    Result<TraceAgreement> keepWhatAgrees(std::span<TunedKernel> kernels);
    /// Returns whether all have stayed.
    Result<bool> keepWhatShortens(std::span<TunedKernel> kernels, TrialResult& result);

    RunApplication m_run;
    fs::path m_folder;
    Tolerance m_tolerance;
    const Supervision& m_supervision;
    std::unique_ptr<trace::Trace> m_reference;
    std::unique_ptr<trace::Trace> m_control; // A second run without overrides, once the first was not enough.
};

} // namespace cldeck
