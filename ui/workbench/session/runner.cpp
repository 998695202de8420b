#include "ui/workbench/session/runner.h"

#include "core/formats/project_file.h"
#include "core/project/edits.h"
#include "core/project/field_text.h"
#include "core/project/settings.h"
#include "core/trace/capture/traced_run.h"
#include "ui/widgets/text.h"

#include <QDir>
#include <QStandardPaths>
#include <QTimer>

namespace cldeck {

Runner::Runner(ProjectState& state, Documents& documents, DeviceHub& devices, Preferences& preferences)
    : m_state(state), m_documents(documents), m_devices(devices), m_preferences(preferences), m_data(state, m_jobs)
{
    connect(&m_data, &ResultData::failed, this, &Runner::setFailure);
    connect(&state, &ProjectState::opened, this, &Runner::forget);
    connect(&state, &ProjectState::changed, this, &Runner::stalenessChanged);
    connect(&documents, &Documents::edited, this, &Runner::noteEdit);
    connect(&devices, &DeviceHub::inventoryChanged, this, &Runner::onDevicesChanged);
    connect(&devices, &DeviceHub::currentChanged, this, &Runner::stalenessChanged);
    // An open file reports its own changes, and saving one is no change.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        if (!m_documents.isOpen(path.toStdString())) {
            ++m_revision;
            emit stalenessChanged();
            emit savedOutside();
        }
    });
}

Runner::Inputs Runner::currentInputs() const
{
    return {m_revision, formatProject(m_state.project()),
            m_devices.current() != nullptr ? m_devices.current()->identity() : ""};
}

bool Runner::isStale() const
{
    return m_result && m_resultInputs != currentInputs();
}

void Runner::noteEdit(const fs::path& path)
{
    if (!m_build || m_stage == Stage::Building ||
        std::ranges::count(m_build->bundle.files, path, &SourceFile::path) > 0) {
        ++m_revision;
        emit stalenessChanged();
    }
}

void Runner::watchFiles()
{
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    for (const SourceFile& file : m_build->bundle.files) {
        if (isFile(file.path))
            m_watcher.addPath(qs(file.path));
    }
}

void Runner::forget()
{
    abandonJob();
    m_build.reset();
    m_result.reset();
    m_trials = {};
    setFailure({});
    setStage(Stage::Idle);
    emit buildChanged();
    emit runStarted();
    emit resultChanged();
    emit trialsChanged();
}

void Runner::setStage(Stage stage)
{
    m_stage = stage;
    emit stageChanged();
}

void Runner::setFailure(std::optional<Error> failure)
{
    m_failure = std::move(failure);
    emit failureChanged();
}

void Runner::abandonJob()
{
    ++m_ticket;
    // Stopping a job kills its worker, and a warm worker is worth a short wait.
    if (m_stage != Stage::Idle)
        QTimer::singleShot(1500, this, [job = m_job] { job.request_stop(); });
}

void Runner::stop()
{
    ++m_ticket;
    m_jobs.stopAll();
    if (m_stage == Stage::Waiting)
        m_devices.stopScan();
    m_devices.targets().release();
    setFailure(Error{Fault::Stopped, Message::tr("Stopped.")});
    setStage(Stage::Idle);
    emit stopped();
}

void Runner::release(std::shared_ptr<Session> session)
{
    // Ending a worker can take a while, so the last reference goes to the background.
    m_jobs.post([session = std::move(session)](const std::stop_token&) {});
}

template <typename T>
void Runner::post(Stage stage, std::function<Result<T>(Session&, const Supervision&)> work, std::function<void(T)> next)
{
    setStage(stage);
    m_job = m_jobs.post([this, work = std::move(work), next = std::move(next), session = m_session,
                         ticket = m_ticket.load(), timeout = m_preferences.timeout()](const std::stop_token& stop) {
        if (ticket != m_ticket)
            return;
        Supervision supervision{stop, timeout};
        supervision.onPrinted = [this, ticket](const std::string& text) {
            m_jobs.deliver([this, ticket, text] {
                if (ticket == m_ticket)
                    emit printed(QByteArray::fromStdString(text));
            });
        };
        Result<T> outcome =
            fail(Fault::Driver, Message::tr("This computer has too little free memory for the request."));
        try {
            outcome = work(*session, supervision);
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the outcome says it already
        }
        m_jobs.deliver([this, ticket, next, outcome = std::move(outcome)] {
            if (ticket != m_ticket)
                return;
            if (outcome) {
                next(*outcome);
            } else {
                setFailure(outcome.error());
                setStage(Stage::Idle);
            }
        });
    });
}

void Runner::onDevicesChanged()
{
    if (m_stage == Stage::Waiting && (m_devices.current() != nullptr || !m_devices.isScanning()))
        start(m_goal, m_lastStep);
}

void Runner::start(Goal goal, std::optional<std::size_t> lastStep)
{
    if (!m_state.isOpen())
        return;
    m_goal = goal;
    m_lastStep = lastStep;
    if (m_stage == Stage::Building && m_requested == currentInputs())
        return;
    abandonJob();
    setFailure({});
    const Device* device = m_devices.current();
    if (device == nullptr) {
        if (!m_devices.isScanning())
            setFailure(Error{Fault::Driver, m_devices.advice()});
        setStage(m_devices.isScanning() ? Stage::Waiting : Stage::Idle);
        return;
    }
    if (!m_session || m_session->device().identity() != device->identity())
        release(std::exchange(m_session, std::make_shared<Session>(*device)));
    m_requested = currentInputs();
    const auto work = [project = m_state.project(), overlay = m_documents.overlay()](
                          Session& session, const Supervision& supervision) -> Result<Built> {
        CLDECK_TRY(auto bundle, bundleProject(project, overlay));
        CLDECK_TRY(const auto build, session.build(std::move(bundle), supervision));
        return Built{build, guessLaunches(*build, session.device())};
    };
    post<Built>(Stage::Building, work, std::bind_front(&Runner::onBuilt, this));
}

std::vector<Device> Runner::allDevices() const
{
    std::vector<Device> devices = {m_session->device()};
    for (const Device* device : m_devices.inventory().devices()) {
        if (device->identity() != devices.front().identity())
            devices.push_back(*device);
    }
    return devices;
}

void Runner::startEverywhere()
{
    const auto work = [bundle = m_build->bundle, devices = allDevices()](Session&, const Supervision& supervision) {
        return buildEverywhere(bundle, devices, supervision);
    };
    post<MergedBuild>(Stage::Comparing, work, [this](MergedBuild merged) {
        m_build = std::make_shared<Build>(std::move(merged.build));
        emit buildChanged();
        setStage(Stage::Idle);
        emit builtEverywhere(merged.devices);
    });
}

void Runner::onBuilt(Built built)
{
    // The program depends on the project's options and parameters, which may have been edited meanwhile.
    if (m_goal != Goal::Build && m_requested.project != formatProject(m_state.project())) {
        start(m_goal, m_lastStep);
        return;
    }
    m_build = std::move(built.build);
    watchFiles();
    if (m_build->ok)
        m_state.follow(m_build, std::move(built.guesses));
    emit buildChanged();
    if (m_goal == Goal::BuildEverywhere) {
        startEverywhere();
        return;
    }
    if (!m_build->unexplained.empty())
        setFailure(Error{Fault::Code, m_build->unexplained});
    else if (m_build->ok && m_goal != Goal::Build && !m_state.firstInvalid().empty())
        setFailure(Error{Fault::Input, m_state.firstInvalid()});
    if (!m_build->ok || m_goal == Goal::Build || m_failure) {
        setStage(Stage::Idle);
        return;
    }
    m_devices.pin();
    if (m_goal == Goal::Trace || m_goal == Goal::Task) {
        m_goal == Goal::Trace ? startTrace() : runTask();
        return;
    }
    if (m_goal != Goal::Run) {
        m_goal == Goal::Export ? startExport() : startTrials();
        return;
    }
    m_requested.project = formatProject(m_state.project());
    emit runStarted();
    const auto work = [project = m_lastStep ? upToStep(m_state.project(), *m_lastStep) : m_state.project(),
                       build = m_build](Session& session, const Supervision& supervision) {
        return session.run(project, *build, supervision);
    };
    post<RunResult>(Stage::Running, work, std::bind_front(&Runner::onRan, this));
}

void Runner::exportTo(HostLanguage language, const fs::path& folder)
{
    m_export = {language, folder};
    start(Goal::Export);
}

void Runner::startTask(Stage stage, Task task)
{
    m_task = {stage, std::move(task)};
    start(Goal::Task);
}

void Runner::runTask()
{
    const auto tell = [this, ticket = m_ticket.load()](std::function<void()> news) {
        m_jobs.deliver([this, ticket, news = std::move(news)] {
            if (ticket == m_ticket)
                news();
        });
    };
    const auto run = [task = m_task.second, project = m_state.project(), overlay = m_documents.overlay(),
                      build = m_build, tell](Session& session, const Supervision& supervision) {
        return task({project, overlay, build, session.device(), {supervision.stop, supervision.timeout}, tell}).map([] {
            return true;
        });
    };
    post<bool>(m_task.first, run, [this](bool) { setStage(Stage::Idle); });
}

void Runner::startExport()
{
    using Names = std::vector<std::string>;
    const auto work = [project = m_state.project(), build = m_build,
                       to = m_export](Session& session, const Supervision& supervision) -> Result<Names> {
        CLDECK_TRY(auto plan, session.plan(project, *build, supervision));
        return exportProgram(std::move(plan), *build, to.first, to.second);
    };
    post<Names>(Stage::Building, work, [this](const Names&) {
        setStage(Stage::Idle);
        emit exported(qs(m_export.second));
    });
}

void Runner::startTrace()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    QDir().mkpath(folder);
    const fs::path file = fs::path(folder.toStdString()) / "workbench.cltrace";
    const auto work = [project = m_state.project(), build = m_build, file](Session& usual, Supervision supervision) {
        supervision.onPrinted = {};
        return traceProject(project, build->bundle, usual.device(), {.trace = file, .data = true}, supervision);
    };
    post<std::optional<Error>>(Stage::Running, work, [this, file](std::optional<Error> failure) {
        setFailure(std::move(failure));
        setStage(Stage::Idle);
        emit traced(file);
    });
}

void Runner::setCompared(const std::string& identity, bool compared)
{
    if (compared)
        m_leftOut.erase(identity);
    else
        m_leftOut.insert(identity);
}

void Runner::startTrials()
{
    m_trials = {m_state.project(), m_goal == Goal::CompareDevices, {}};
    emit trialsChanged();
    std::vector<Device> devices = allDevices();
    std::erase_if(devices, [this](const Device& device) {
        return device.identity() != m_session->device().identity() && !isCompared(device.identity());
    });
    if (m_trials.acrossDevices && devices.size() < 2) {
        setFailure(Error{Fault::Input, Message::tr("A comparison needs two devices, and there is only one.")});
        setStage(Stage::Idle);
        return;
    }
    const OnTrial keep = [this, ticket = m_ticket.load()](const Trial& trial) {
        m_jobs.deliver([this, ticket, trial] {
            if (ticket != m_ticket)
                return;
            m_trials.all.push_back(trial);
            emit trialsChanged();
        });
    };
    const auto work = [trials = m_trials, overlay = m_documents.overlay(), devices, keep,
                       typed = m_tolerance](Session&, Supervision supervision) -> Result<bool> {
        supervision.onPrinted = {};
        CLDECK_TRY(const Tolerance given, parseTolerance(typed));
        Project project = trials.project;
        overrideTolerance(project, given);
        const auto done = trials.acrossDevices
                              ? compareDevices(project, overlay, devices, given, supervision, keep)
                              : explainResult(project, overlay, devices.front(), given, supervision, keep);
        return done.map([] { return true; });
    };
    post<bool>(Stage::Comparing, work, [this](bool) { setStage(Stage::Idle); });
}

void Runner::onRan(RunResult result)
{
    m_result = std::make_shared<RunResult>(std::move(result));
    m_resultInputs = m_requested;
    m_resultStep = m_lastStep;
    release(m_data.hold(m_session, m_result, m_build));
    if (!m_result->finding.empty())
        setFailure(Error{Fault::Code, m_result->finding});
    emit resultChanged();

    const auto work = [run = m_result, repeats = m_preferences.repeats()](Session& session,
                                                                          const Supervision& supervision) {
        return session.measure(*run, repeats > 0 ? std::optional<std::uint64_t>(repeats) : std::nullopt, supervision);
    };
    post<std::vector<Timing>>(Stage::Timing, work, [this](std::vector<Timing> timings) {
        auto measured = std::make_shared<RunResult>(*m_result);
        measured->timings = std::move(timings);
        m_result = std::move(measured);
        emit timingsChanged();
        setStage(Stage::Idle);
    });
}

} // namespace cldeck
