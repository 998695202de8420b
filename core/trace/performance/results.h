// The saved list of analyses. Each is a folder with a result.json, and with its trace unless that was recorded
// elsewhere.
#pragma once

#include "core/trace/capture/recording.h"

namespace cldeck {

enum class AnalysisKind : std::uint8_t { Timeline, Data, Interaction, Inputs, Sanitizer };

AnalysisKind analysisKindOf(const trace::FileHeader& header);

struct AnalysisResult {
    fs::path folder = {};
    std::string name = {};
    std::uint64_t created = 0;  // Seconds since 1970.
    fs::path file = {};         // A trace, or an FPGA's profile.
    Invocation invocation = {}; // Has no command unless cldeck ran the application here.
    AnalysisKind kind = AnalysisKind::Data;
    bool paused = false;
    bool underAocl = false;
    std::string target = {}; // Empty for this machine.

    [[nodiscard]] fs::path outputFile() const { return folder / "output.txt"; }
    [[nodiscard]] fs::path profileFile() const { return folder / "profile.json"; }
    [[nodiscard]] RecordOptions recordOptions() const;
    /// The invocation, prefixed with `aocl profile` if that was asked for.
    [[nodiscard]] Invocation fullInvocation() const;
};

class ResultStore {
public:
    explicit ResultStore(fs::path folder) : m_folder(std::move(folder)) {}

    /// Returns the results, newest first. An unreadable one is skipped and left on disk.
    [[nodiscard]] std::vector<AnalysisResult> list() const;
    /// Saves the result with a folder, a creation time, a unique name, and a trace path unless it has a file.
    [[nodiscard]] Result<AnalysisResult> add(AnalysisResult result) const;
    static Result<> save(const AnalysisResult& result);
    /// Deletes the result's folder. A file that was recorded elsewhere stays.
    static Result<> remove(const AnalysisResult& result);

private:
    fs::path m_folder;
};

/// After a run under `aocl profile`: takes the profile that it left, or says why there may be none.
Result<> collectProfile(const AnalysisResult& result);

} // namespace cldeck
