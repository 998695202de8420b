// One Slurm job, held for as long as this object lives. It is also released if we die or the connection drops.
#pragma once

#include "core/remote/link.h"

namespace cldeck {

class Allocation {
public:
    using OnWait = std::function<void(const Message& why)>;

    /// Waits until the allocation is granted, however long that takes.
    static Result<std::unique_ptr<Allocation>> request(std::shared_ptr<Link> link, const Target& target,
                                                       const ToolLimits& limits, const OnWait& onWait);

    [[nodiscard]] const std::string& job() const { return m_job; }
    /// Whether Slurm has ended the job, as far as we have heard.
    [[nodiscard]] bool isOver();
    /// Asks Slurm why the job ended. Empty while the job runs.
    Message explainEnd(std::string_view errors);
    /// Wraps `script` so that it runs on the job's node.
    [[nodiscard]] std::string onNode(const std::string& script) const;

private:
    Allocation(std::shared_ptr<Link> link, Target target, std::unique_ptr<Process> holder)
        : m_link(std::move(link)), m_target(std::move(target)), m_holder(std::move(holder))
    {
    }

    std::shared_ptr<Link> m_link;
    Target m_target;
    std::unique_ptr<Process> m_holder;
    std::string m_job;
};

/// Whether a state, as squeue reports it, is final. Slurm has many others, and adds more.
bool hasEnded(std::string_view state);

/// Explain a pending reason, or a job's final state, as squeue reports it.
Message describeWait(const std::string& reason);
Message describeJobEnd(const std::string& job, std::string_view state);

} // namespace cldeck
