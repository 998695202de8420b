// The buffers of the last run. They stay in its worker, which is queried in the background.
#pragma once

#include "core/run/session.h"
#include "ui/viewers/byte_source.h"
#include "ui/widgets/task.h"
#include "ui/workbench/session/project_state.h"

#include <set>

namespace cldeck {

class ResultData : public QObject {
    Q_OBJECT
public:
    /// `neighbour` is the task on whose thread the session is used.
    ResultData(ProjectState& state, Task& neighbour) : m_state(state), m_task(neighbour, Task::neverStop) {}

    /// Must come before any other call.
    void hold(std::shared_ptr<Session> session, std::shared_ptr<const RunResult> result,
              std::shared_ptr<const Build> build);
    [[nodiscard]] const std::shared_ptr<const Build>& build() const { return m_build; }

    [[nodiscard]] ByteSource contents(std::uint64_t buffer, Moment moment);
    void resolveType(const std::string& type, const std::function<void(const Result<Layout>&)>& receive);
    void save(std::uint64_t buffer, const fs::path& file, const std::function<void()>& saved = {});
    /// Saves the contents beside the project, and expects them from now on.
    void pin(std::uint64_t buffer);
    void stop() { m_task.stop(); }

signals:
    void failed(const cldeck::Error& error);

private:
    ProjectState& m_state;
    std::shared_ptr<Session> m_session; // Used in the background only. Kept after a change of device.
    std::shared_ptr<const RunResult> m_result;
    std::shared_ptr<const Build> m_build;
    std::set<fs::path> m_pinned; // Their files may not have been written yet.
    Task m_task;
};

} // namespace cldeck
