// Builds and runs the open project in the background, and holds what came of it.
#pragma once

#include "core/export/export.h"
#include "core/run/build_everywhere.h"
#include "core/run/cross_check.h"
#include "ui/shell/device_hub.h"
#include "ui/shell/documents.h"
#include "ui/workbench/session/result_data.h"

#include <QFileSystemWatcher>

#include <set>

namespace cldeck {

class Runner : public QObject {
    Q_OBJECT
public:
    enum class Stage : std::uint8_t { Idle, Waiting, Building, Running, Timing, Comparing, Tuning, Simulating };
    enum class Goal : std::uint8_t { Build, BuildEverywhere, Run, Export, Trace, Task, CompareDevices, Explain };

    struct Trials {
        Project project;
        bool acrossDevices = false;
        std::vector<Trial> all;
    };

    /// What a task works on, in the background.
    struct Work {
        Project project;
        Overlay overlay;
        std::shared_ptr<const Build> build;
        Device device;
        Supervision supervision;
        /// Runs a function on the UI thread, unless the task has been stopped or replaced by then.
        std::function<void(std::function<void()>)> tell;
    };
    using Task = std::function<Result<>(const Work&)>;

    Runner(ProjectState& state, Documents& documents, DeviceHub& devices, Preferences& preferences);

    /// Replaces a request that is still under way. A run can end after a step.
    void start(Goal goal, std::optional<std::size_t> lastStep = {});
    void exportTo(HostLanguage language, const fs::path& folder);
    /// Builds, and then does a panel's own work, which Stop and any other request end.
    void startTask(Stage stage, Task task);
    void stop();
    /// Every device takes part in a comparison until it is left out.
    [[nodiscard]] bool isCompared(const std::string& identity) const { return !m_leftOut.contains(identity); }
    void setCompared(const std::string& identity, bool compared);
    /// For comparing devices and explaining, as typed. Empty text leaves it to the variables and the default.
    void setTolerance(std::string text) { m_tolerance = std::move(text); }

    [[nodiscard]] Stage stage() const { return m_stage; }
    /// Null before the first.
    [[nodiscard]] const Build* lastBuild() const { return m_build.get(); }
    [[nodiscard]] const RunResult* result() const { return m_result.get(); }
    [[nodiscard]] const std::shared_ptr<const Build>& resultBuild() const { return m_data.build(); }
    /// The step that the result was taken after, unless it is that of the whole project.
    [[nodiscard]] std::optional<std::size_t> resultStep() const { return m_resultStep; }
    [[nodiscard]] const Trials& trials() const { return m_trials; }
    /// Whether the source, the project or the device has changed since the result was asked for.
    [[nodiscard]] bool isStale() const;
    /// Why the last request failed, unless diagnostics or checks tell it.
    [[nodiscard]] const std::optional<Error>& failure() const { return m_failure; }

    /// There must be a result.
    [[nodiscard]] ResultData& resultData() { return m_data; }

signals:
    void stageChanged();
    void stopped();
    /// A file of the program that is not open has been written.
    void savedOutside();
    void buildChanged();
    void builtEverywhere(const std::vector<cldeck::DeviceVerdict>& devices);
    void runStarted();
    void printed(const QByteArray& text);
    void resultChanged();
    void timingsChanged();
    void trialsChanged();
    void exported(const QString& folder);
    void traced(const std::filesystem::path& trace);
    void stalenessChanged();
    void failureChanged();

private:
    /// Everything that decides a result.
    struct Inputs {
        std::uint64_t revision = 0;
        std::string project;
        std::string device;

        bool operator==(const Inputs&) const = default;
    };
    struct Built {
        std::shared_ptr<const Build> build;
        std::vector<Guess> guesses;
    };

    /// The chosen one first.
    [[nodiscard]] std::vector<Device> allDevices() const;
    void startEverywhere();
    void startTrials();
    void startExport();
    void startTrace();
    void runTask();
    void onBuilt(Built built);
    void onRan(RunResult result);
    void onDevicesChanged();
    void noteEdit(const fs::path& path);
    void forget();
    void abandonJob();
    void setStage(Stage stage);
    void setFailure(std::optional<Error> failure);
    void watchFiles();
    [[nodiscard]] Inputs currentInputs() const;
    void release(std::shared_ptr<Session> session);

    /// Runs `work` in the background, then `next` with its value, unless it failed or a newer request has come.
    template <typename T>
    void post(Stage stage, std::function<Result<T>(Session&, const Supervision&)> work, std::function<void(T)> next);

    ProjectState& m_state;
    Documents& m_documents;
    DeviceHub& m_devices;
    Preferences& m_preferences;

    Stage m_stage = Stage::Idle;
    Goal m_goal = Goal::Build;
    std::optional<std::size_t> m_lastStep;
    std::pair<HostLanguage, fs::path> m_export;
    std::pair<Stage, Task> m_task;
    std::uint64_t m_revision = 0; // Counts edits to the program's files.
    Inputs m_requested;
    Inputs m_resultInputs;
    std::shared_ptr<const Build> m_build;
    std::shared_ptr<const RunResult> m_result;
    std::optional<std::size_t> m_resultStep;
    Trials m_trials;
    std::set<std::string> m_leftOut;
    std::string m_tolerance;
    std::optional<Error> m_failure;
    QFileSystemWatcher m_watcher;

    std::shared_ptr<Session> m_session; // Used in the background only.
    ResultData m_data;
    std::atomic<std::uint64_t> m_ticket = 0;
    std::stop_source m_job;
    JobQueue m_jobs; // Last, so that its thread ends before anything that the jobs use.
};

} // namespace cldeck
