#include "core/trace/replay/replay_device.h"

#include "core/base/units.h"
#include "core/protocol/frames.h"

namespace cldeck {

void ReplayDevice::add(protocol::replay::Operation operation)
{
    if (const auto* upload = std::get_if<protocol::replay::Upload>(&operation))
        m_batchBytes += upload->bytes.size();
    m_batch.push_back(std::move(operation));
    if (m_batch.size() >= 1024 || m_batchBytes >= 8 * mebibyte)
        send();
}

void ReplayDevice::provide(const protocol::replay::NewProgram& program)
{
    if (m_programs.insert(program.id).second)
        add(program);
}

void ReplayDevice::send()
{
    using namespace protocol::replay;
    std::vector<Operation> batch = std::exchange(m_batch, {});
    m_batchBytes = 0;
    if (!m_answers || batch.empty())
        return;
    const auto countOf = [&batch]<typename T>(const T&) {
        return static_cast<std::size_t>(
            std::ranges::count_if(batch, [](const Operation& one) { return std::holds_alternative<T>(one); }));
    };
    const std::pair expected(countOf(Launch()), countOf(Download()));
    auto reply =
        m_generation != 0 && m_worker.generation() != m_generation
            ? fail(Fault::Driver,
                   Message::tr("The worker on %1 has ended in the middle of the replay.").with(m_device.title()))
            : m_worker.ask(protocol::Replay{m_device.slot, std::move(batch)}, m_supervision);
    m_generation = m_worker.generation();
    if (!reply || std::pair(reply->launches.size(), reply->contents.size()) != expected) {
        m_answers = reply ? protocol::damaged() : fail(reply.error());
        return;
    }
    std::ranges::move(reply->launches, std::back_inserter(m_answers->launches));
    std::ranges::move(reply->contents, std::back_inserter(m_answers->contents));
    std::ranges::move(reply->changes, std::back_inserter(m_answers->changes));
}

Result<protocol::replay::Replayed> ReplayDevice::finish()
{
    send();
    return m_answers ? std::exchange(m_answers, {}) : m_answers;
}

Result<Bytes> ReplayDevice::download(const protocol::replay::Rows& part)
{
    add(protocol::replay::Download{part});
    CLDECK_TRY(protocol::replay::Replayed answers, finish());
    return answers.contents.back().size() == part.size() ? std::move(answers.contents.back()) : Bytes();
}

} // namespace cldeck
