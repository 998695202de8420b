#include "core/remote/connection.h"

#include "core/base/digest.h"
#include "core/base/mapped_file.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/remote/remote_scripts.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// Data that no run has asked for in a week is deleted, and so is what a killed job has left.
constexpr const char* meetingScript = R"(
find "$scratch/data" -type f -mtime +7 -exec rm -f {} + 2>/dev/null
find "$scratch" -maxdepth 1 -name 'work-*' -mtime +7 -exec rm -rf {} + 2>/dev/null
uname -m; cd "$scratch" && pwd)";

} // namespace

Connection::Connection(Target target, std::shared_ptr<Link> link, OnStatus onStatus)
    : m_target(std::move(target)), m_link(std::move(link)), m_onStatus(std::move(onStatus))
{
    if (m_target.slurm)
        m_releaser = std::jthread(std::bind_front(&Connection::releaseWhenIdle, this));
}

std::shared_ptr<Connection> Connection::sibling(Target target) const
{
    return std::make_shared<Connection>(std::move(target), m_link, m_onStatus);
}

void Connection::tell(const Message& news) const
{
    m_onStatus(m_target.name, news);
}

Connection::Use Connection::use()
{
    const auto count = [this](int change) {
        const std::scoped_lock lock(m_useMutex);
        m_users += change;
        m_lastUse = std::chrono::steady_clock::now();
        if (change > 0)
            m_releaseWanted = false;
        m_useChanged.notify_all();
    };
    count(1);
    return {this, [count](void*) { count(-1); }};
}

void Connection::releaseWhenIdle(const std::stop_token& stop)
{
    const std::chrono::seconds idle(parseWhole<unsigned>(m_target.idle).value_or(300));
    for (std::unique_lock lock(m_useMutex); !stop.stop_requested();) {
        m_useChanged.wait_for(lock, stop, std::chrono::seconds(1), [this] { return m_users == 0 && m_releaseWanted; });
        if (m_users == 0 && (m_releaseWanted.exchange(false) || std::chrono::steady_clock::now() - m_lastUse > idle))
            release();
    }
}

void Connection::releaseWhenUnused()
{
    m_releaseWanted = true;
    m_useChanged.notify_all();
}

void Connection::release()
{
    if (const std::unique_lock lock(m_mutex, std::chrono::milliseconds(200)); lock)
        dropAllocation();
}

void Connection::dropAllocation()
{
    if (std::exchange(m_allocation, {}))
        ++m_releases;
}

/// The caller must hold m_mutex.
Result<std::string> Connection::onNode(const std::string& script, const ToolLimits& limits)
{
    if (!m_target.slurm)
        return script;
    if (!m_allocation || m_allocation->isOver()) {
        dropAllocation();
        m_node.reset();
        auto granted = Allocation::request(m_link, m_target, limits, std::bind_front(&Connection::tell, this));
        tell({});
        CLDECK_TRY(m_allocation, std::move(granted));
    }
    return m_allocation->onNode(script);
}

Result<std::unique_ptr<Process>> Connection::open(const std::string& script, const ToolLimits& limits)
{
    const Use inUse = use();
    CLDECK_TRY(auto lock, lockUnlessStopped(m_mutex, limits.stop));
    CLDECK_TRY(const std::string placed, onNode(preparedScript(m_target, script), limits));
    lock.unlock();
    return m_link->open(placed, limits);
}

Result<> Connection::probeNode(const ToolLimits& limits)
{
    CLDECK_TRY(const std::string script, onNode(scratchScript(m_target) + Link::ready() + meetingScript, limits));
    if (m_node)
        return {};
    CLDECK_TRY(const ToolRun run, m_link->run(script, limits));
    const auto lines = split(run.output, '\n');
    if (!run.ok() || lines.size() < 2)
        return toolFailed(m_target.name, run);
    m_node = std::make_unique<Node>(Node{std::string(lines[0]), std::string(lines[1])});
    return {};
}

Result<> Connection::provide(const std::string& file, const std::function<Result<std::string>()>& read,
                             const ToolLimits& limits)
{
    if (m_node->files.contains(file))
        return {};
    const std::string scratch = m_node->scratch; // The node is forgotten if its allocation has to be renewed.
    const std::string path = shellWord(scratch + "/" + file);
    CLDECK_TRY(const std::string asking,
               onNode(fmt::format("{0}; [ -f {1} ] && touch {1}", Link::ready(), path), limits));
    CLDECK_TRY(const ToolRun present, m_link->run(asking, limits));
    if (!present.ok()) {
        CLDECK_TRY(std::string bytes, read());
        CLDECK_TRY(const std::string receiving, onNode(receivingScript(path, bytes.size()), limits));
        tell(Message::tr("Copying %1…").with(formatBytes(bytes.size())));
        const auto copied = m_link->run(receiving, limits, std::move(bytes));
        tell({});
        CLDECK_CHECK(copied);
        if (!copied->ok())
            return fail(
                Fault::Driver,
                Message::tr("Cannot write %1: %2.").with(m_target.name + ":" + scratch, lastLines(copied->errors)));
    }
    if (m_node)
        m_node->files.insert(file);
    return m_node ? Result<>() : probeNode(limits);
}

Result<std::string> Connection::providePrograms(const std::vector<std::string>& names, const ToolLimits& limits)
{
    if (!m_target.programs.empty())
        return remotePath(m_target.programs);
    const Use inUse = use();
    CLDECK_TRY(const auto lock, lockUnlessStopped(m_mutex, limits.stop));
    CLDECK_CHECK(probeNode(limits));
    const std::string kind = (m_target.serial.empty() ? "" : "android-") + m_node->machine;
    const fs::path own =
        isFolder(programFolder() / kind) || kind != machineName() ? programFolder() / kind : programFolder();
    std::string digests;
    for (const std::string& name : names) {
        const auto file = MappedFile::open(own / name);
        if (!file)
            return fail(
                Fault::Driver,
                Message::tr(
                    "%1 is a machine of the kind %2, and this cldeck has no %3 for it. Build one there and name its folder in the target, or put one into %4.")
                    .with(m_target.name, kind, name, own.string()));
        digests += digestOf(file->bytes());
    }
    const std::string folder = "programs/" + digestOf(digests);
    for (const std::string& name : names)
        CLDECK_CHECK(
            provide(fmt::format("{}/{}", folder, name), [&] { return readFile(own / name, 1024 * mebibyte); }, limits));
    return shellWord(m_node->scratch + "/" + folder);
}

Result<std::string> Connection::provideData(std::string_view bytes, const ToolLimits& limits)
{
    const Use inUse = use();
    const std::string file = "data/" + digestOf(bytes);
    CLDECK_TRY(const auto lock, lockUnlessStopped(m_mutex, limits.stop));
    CLDECK_CHECK(probeNode(limits));
    CLDECK_CHECK(provide(file, [bytes] { return std::string(bytes); }, limits));
    return m_node->scratch + "/" + file;
}

Message Connection::explainEnd(ExitStatus status, std::string_view errors)
{
    if (contains(errors, "GLIBC_") && contains(errors, "not found"))
        return joined(
            Message::tr(
                "The C library of %1 is too old for cldeck's programs. Build them there, and name their folder in the target.")
                .with(m_target.name),
            "\n", Message::verbatim(lastLines(errors)));
    if (contains(errors, "Exec format error") || contains(errors, "cannot execute binary"))
        return Message::tr("cldeck's program is for another architecture than that of %1.").with(m_target.name);
    const std::scoped_lock lock(m_mutex);
    Message why = m_link->explainLoss(status, errors);
    if (why.empty() && m_target.slurm)
        why = m_allocation ? m_allocation->explainEnd(errors) : Message::tr("The allocation has been released.");
    if (!why.empty()) {
        dropAllocation();
        m_node.reset();
    }
    return why;
}

} // namespace cldeck
