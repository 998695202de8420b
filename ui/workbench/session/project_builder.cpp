#include "ui/workbench/session/project_builder.h"

#include "core/project/output_rule.h"
#include "ui/widgets/text.h"

namespace cldeck {
namespace {

Message buildingTitle()
{
    return Message::tr("Building…");
}

Message waitingTitle()
{
    return Message::tr("Waiting for a device…");
}

} // namespace

ProjectBuilder::ProjectBuilder(Shell& shell, ProjectState& state, Documents& documents, ForegroundTask& foreground)
    : m_shell(shell), m_state(state), m_documents(documents), m_foreground(foreground)
{
    DeviceHub& devices = shell.devices();
    connect(&state, &ProjectState::opened, this, [this] {
        m_foreground.abandon({});
        setBuild({});
    });
    connect(&state, &ProjectState::changed, this, &ProjectBuilder::inputsChanged);
    connect(&documents, &Documents::edited, this, &ProjectBuilder::noteEdit);
    connect(&devices, &DeviceHub::currentChanged, this, &ProjectBuilder::inputsChanged);
    connect(&devices, &DeviceHub::inventoryChanged, this, [this, &devices] {
        if (m_foreground.isDoing(waitingTitle()) && (devices.current() != nullptr || !devices.isScanning()))
            start();
    });
    connect(&foreground, &ForegroundTask::changed, this, [this] {
        if (!m_foreground.isBusy()) // The build that they waited for has been given up.
            m_forBackground.clear();
    });
    connect(&foreground, &ForegroundTask::stopped, this, [this, &devices] {
        if (m_foreground.isDoing(waitingTitle()))
            devices.stopScan();
        devices.targets().release();
    });
    // An open file reports its own changes, and saving one is no change.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        if (!m_documents.isOpen(path.toStdString())) {
            ++m_revision;
            emit inputsChanged();
            emit savedOutside();
        }
    });
}

ProjectBuilder::Inputs ProjectBuilder::currentInputs() const
{
    const Device* device = m_shell.devices().current();
    return {m_revision, m_state.revision(), device != nullptr ? device->identity() : ""};
}

ProjectBuilder::Inputs ProjectBuilder::builtInputs() const
{
    return {m_requested.revision, m_state.revision(), m_requested.device};
}

Result<workflows::ProjectInput> ProjectBuilder::unbuiltInput() const
{
    if (const Message invalid = m_state.firstInvalid(); !invalid.empty())
        return badInput(invalid);
    return workflows::ProjectInput{
        .project = m_state.project(), .overlay = m_documents.overlay(), .kernel = m_state.currentKernel()};
}

void ProjectBuilder::noteEdit(const fs::path& path)
{
    // A source that was saved under another name is in no build yet.
    const Project& project = m_state.project();
    if (!m_build || m_foreground.isDoing(buildingTitle()) ||
        std::ranges::count(project.sources, path, std::bind_front(&Project::resolve, &project)) > 0 ||
        std::ranges::count(m_build->bundle.files, path, &SourceFile::path) > 0) {
        ++m_revision;
        emit inputsChanged();
    }
}

void ProjectBuilder::build(Then then)
{
    m_next = {std::move(then)};
    start();
}

void ProjectBuilder::buildForBackground(Then then)
{
    if (!m_foreground.isDoing(buildingTitle()) && !m_foreground.isDoing(waitingTitle()))
        m_next = {};
    m_forBackground.push_back(std::move(then));
    start();
}

void ProjectBuilder::buildEverywhere(const std::function<void(const workflows::BuildReport&)>& done)
{
    const auto onAll = [this, done](workflows::ProjectInput input) {
        workflows::BuildRequest request{std::move(input)};
        for (const Device* device : m_shell.devices().inventory().devices())
            request.everywhere.push_back(*device);
        m_foreground.start(
            Message::tr("Comparing…"),
            [request](const Supervision& supervision, const Task::Context&) {
                return workflows::buildProject(request, supervision);
            },
            [this, done](const workflows::BuildReport& report) {
                m_shell.lastReport().keep(report);
                if (report.build) {
                    setBuild(report.build);
                    done(report);
                }
            });
    };
    m_next = {onAll, false};
    start();
}

void ProjectBuilder::start()
{
    if (!m_state.isOpen() || (m_foreground.isDoing(buildingTitle()) && m_requested == currentInputs()))
        return;
    const DeviceHub& devices = m_shell.devices();
    const Device* device = devices.current();
    if (device == nullptr && devices.isScanning()) {
        m_foreground.begin(waitingTitle());
        return;
    }
    if (device == nullptr) {
        m_foreground.abandon(Error{Fault::Driver, devices.advice()});
        return;
    }
    if (!m_session || !m_session->isFor(*device))
        m_foreground.task().discard(std::exchange(m_session, std::make_shared<Session>(*device)));
    m_requested = currentInputs();
    const workflows::BuildRequest request{
        {.project = m_state.project(), .overlay = m_documents.overlay(), .device = *device, .session = m_session}};
    const auto work = [request](const Supervision& supervision, const Task::Context&) {
        Built built{workflows::buildProject(request, supervision), {}};
        if (!built.verdict.ok())
            return built;
        if (auto guesses = request.input.session->guess(*built.build, supervision))
            built.guesses = std::move(*guesses);
        else
            built.verdict.add(guesses.error());
        return built;
    };
    m_foreground.start(buildingTitle(), work, std::bind_front(&ProjectBuilder::takeBuilt, this));
}

void ProjectBuilder::takeBuilt(Built built)
{
    // The program depends on the project's options and parameters, which may have been edited meanwhile.
    const bool awaited = m_next.then || !m_forBackground.empty();
    if (awaited && m_requested.project != m_state.revision()) {
        start();
        return;
    }
    const Next next = std::exchange(m_next, {});
    const std::vector<Then> forBackground = std::exchange(m_forBackground, {});
    m_shell.lastReport().keep(static_cast<const workflows::BuildReport&>(built));
    if (!built.build)
        return;
    m_build = built.build; // Set before follow(), because views ask for the build as soon as the project changes.
    if (built.verdict.ok())
        m_state.reconcileWithBuild(built.build, std::move(built.guesses));
    setBuild(built.build);
    if (!awaited)
        return;

    const workflows::ProjectInput input{.project = m_state.project(),
                                        .overlay = m_documents.overlay(),
                                        .device = m_session->device(),
                                        .kernel = m_state.currentKernel(),
                                        .build = m_build};
    const auto valid = unbuiltInput();
    const bool good = built.verdict.ok() && valid;
    if (built.verdict.ok() && !valid)
        m_foreground.setFailure(valid.error());
    if (good)
        m_shell.devices().pin();
    for (const Then& then : good ? forBackground : std::vector<Then>())
        then(input);
    if (next.then && (good || !next.needsGoodBuild))
        next.then(input);
}

void ProjectBuilder::setBuild(std::shared_ptr<const Build> build)
{
    m_build = std::move(build);
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    std::vector<fs::path> files = dataFilesOf(m_state.project());
    std::ranges::copy(m_build ? m_build->bundle.paths() : std::vector<fs::path>(), std::back_inserter(files));
    for (const fs::path& file : files) {
        if (isFile(file))
            m_watcher.addPath(qs(file));
    }
    emit buildChanged();
}

} // namespace cldeck
