#include "ui/workbench/session/result_data.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {

void ResultData::hold(std::shared_ptr<Session> session, std::shared_ptr<const RunResult> result,
                      std::shared_ptr<const Build> build)
{
    m_result = std::move(result);
    m_build = std::move(build);
    m_task.discard(std::exchange(m_session, std::move(session)));
}

ByteSource ResultData::contents(std::uint64_t buffer, Moment moment)
{
    const auto ask = [this, buffer, moment, run = m_result->id](const Query& query,
                                                                const ByteSource::Receive& receive) {
        m_task.append(
            [=, session = m_session](const Task::Context& context) {
                return session->inspect(run, {buffer, moment, query}, {context.stop});
            },
            receive);
    };
    return {m_result->plan.buffers.at(buffer).size(), ask};
}

void ResultData::resolveType(const std::string& type, const std::function<void(const Result<Layout>&)>& receive)
{
    m_task.append([=, session = m_session, build = m_build](
                      const Task::Context& context) { return session->layoutOf(*build, type, {context.stop}); },
                  receive);
}

void ResultData::save(std::uint64_t buffer, const fs::path& file, const std::function<void()>& saved)
{
    m_task.append([=, session = m_session, run = m_result](
                      const Task::Context& context) { return session->save(*run, buffer, file, {context.stop}); },
                  [this, saved](const Result<>& outcome) {
                      if (!outcome)
                          emit failed(outcome.error());
                      else if (saved)
                          saved();
                  });
}

void ResultData::pin(std::uint64_t buffer)
{
    const std::string name = m_result->plan.buffers.at(buffer).name;
    // A source that has not been saved has no folder of its own yet.
    const fs::path folder =
        isFile(m_state.project().mainFile()) ? m_state.project().folder : userDataFolder() / "pinned";
    std::error_code ignored; // Saving will name the cause.
    fs::create_directories(folder, ignored);
    fs::path file;
    for (int number = 1; file.empty() || isFile(file) || !m_pinned.insert(file).second; ++number)
        file = folder / ((isIdentifier(name) ? name : "data") + "-pinned-" + std::to_string(number) + ".npy");
    save(buffer, file, [this, name, file, opened = m_state.project().mainFile()] {
        if (m_state.project().mainFile() != opened)
            return;
        m_state.edit([&](Project& project) {
            if (Variable* variable = findNamed(project.variables, name)) {
                variable->expect = {{Contents::Kind::File, project.relative(file)},
                                    variable->expect ? variable->expect->tolerance : Tolerance()};
                variable->guessed = false;
            }
        });
    });
}

} // namespace cldeck
