// All that this process holds on one target: the login, the allocation, and what has been copied there.
#pragma once

#include "core/remote/allocation.h"

#include <atomic>
#include <condition_variable>
#include <set>
#include <thread>

namespace cldeck {

/// Calls block, and may come from any thread. Nothing is connected or allocated before it is needed.
class Connection {
public:
    /// Called, on any thread, with what a target is busy with. An empty message means that it is no longer busy.
    using OnStatus = std::function<void(const std::string& target, const Message& news)>;

    Connection(Target target, std::shared_ptr<Link> link, OnStatus onStatus);
    /// A connection for other resources, which shares this one's login.
    [[nodiscard]] std::shared_ptr<Connection> sibling(Target target) const;

    [[nodiscard]] const Target& target() const { return m_target; }
    /// For Slurm, the link leads to the login node.
    [[nodiscard]] Link& link() const { return *m_link; }
    /// Holding the shared link keeps the login alive, without keeping an allocation.
    [[nodiscard]] std::shared_ptr<Link> sharedLink() const { return m_link; }

    /// While any Use exists, the allocation is not idle.
    using Use = std::shared_ptr<void>;
    [[nodiscard]] Use use();

    // The next three functions act where the kernels run: for Slurm on an allocated node, requesting one if needed.
    /// `script` comes after the set-up lines, has $scratch, and must print Link::ready().
    Result<std::unique_ptr<Process>> open(const std::string& script, const ToolLimits& limits);
    /// Copies these programs of ours to the target unless they are there, and returns their folder as a shell word.
    Result<std::string> providePrograms(const std::vector<std::string>& names, const ToolLimits& limits);
    /// Copies the bytes to the target unless they are there, and returns the path of their file.
    Result<std::string> provideData(std::string_view bytes, const ToolLimits& limits);

    /// Why a script has ended, if the target is the cause. Empty otherwise.
    Message explainEnd(ExitStatus status, std::string_view errors);
    /// Gives the allocation back, and so ends whatever runs in it.
    void release();
    /// Releases the allocation as soon as no Use is left, unless a new Use comes first. This call does not block.
    void releaseWhenUnused();
    /// A counter that grows whenever an allocation ends, along with all that ran in it.
    [[nodiscard]] std::uint64_t releases() const { return m_releases; }

private:
    struct Node {
        std::string machine; // The architecture, as uname reports it.
        std::string scratch;
        std::set<std::string> files = {}; // The files that are known to be in the scratch folder.
    };

    Result<std::string> onNode(const std::string& script, const ToolLimits& limits);
    Result<> probeNode(const ToolLimits& limits);
    Result<> provide(const std::string& file, const std::function<Result<std::string>()>& read,
                     const ToolLimits& limits);
    void dropAllocation();
    void tell(const Message& news) const;
    void releaseWhenIdle(const std::stop_token& stop);

    Target m_target;
    std::shared_ptr<Link> m_link;
    OnStatus m_onStatus;
    std::timed_mutex m_mutex; // Guards m_allocation and m_node.
    std::unique_ptr<Allocation> m_allocation;
    std::unique_ptr<Node> m_node;
    std::atomic<std::uint64_t> m_releases = 0;

    std::mutex m_useMutex;
    std::condition_variable_any m_useChanged;
    int m_users = 0;
    std::atomic<bool> m_releaseWanted = false;
    std::chrono::steady_clock::time_point m_lastUse;
    std::jthread m_releaser;
};

} // namespace cldeck
