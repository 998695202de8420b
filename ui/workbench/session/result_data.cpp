#include "ui/workbench/session/result_data.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {

std::shared_ptr<Session> ResultData::hold(std::shared_ptr<Session> session, std::shared_ptr<const RunResult> result,
                                          std::shared_ptr<const Build> build)
{
    m_result = std::move(result);
    m_build = std::move(build);
    return std::exchange(m_session, std::move(session));
}

ByteSource ResultData::contents(std::uint64_t buffer, Moment moment)
{
    const auto ask = [this, buffer, moment, run = m_result->id](const Query& query,
                                                                const ByteSource::Receive& receive) {
        m_jobs.post([=, this, session = m_session](const std::stop_token& stop) {
            m_jobs.deliver(
                [receive, answer = session->inspect(run, {buffer, moment, query}, {stop})] { receive(answer); });
        });
    };
    return {m_result->plan.buffers.at(buffer).size(), ask};
}

void ResultData::resolveType(const std::string& type, const std::function<void(const Result<Layout>&)>& receive)
{
    m_jobs.post([=, this, session = m_session, build = m_build](const std::stop_token& stop) {
        m_jobs.deliver([receive, layout = session->layoutOf(*build, type, {stop})] { receive(layout); });
    });
}

void ResultData::save(std::uint64_t buffer, const fs::path& file, const std::function<void()>& saved)
{
    m_jobs.post([=, this, session = m_session, run = m_result](const std::stop_token& stop) {
        if (const auto outcome = session->save(*run, buffer, file, {stop}); !outcome)
            m_jobs.deliver([this, error = outcome.error()] { emit failed(error); });
        else if (saved)
            m_jobs.deliver(saved);
    });
}

void ResultData::pin(std::uint64_t buffer)
{
    const std::string name = m_result->plan.buffers.at(buffer).name;
    fs::path file;
    for (int number = 1; file.empty() || isFile(file); ++number)
        file = m_state.project().folder /
               ((isIdentifier(name) ? name : "data") + "-pinned-" + std::to_string(number) + ".npy");
    save(buffer, file, [this, name, file] {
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
