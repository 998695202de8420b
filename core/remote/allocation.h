// One job of Slurm's, held for as long as this lives. If we die or the connection drops, it is released all the same.
#pragma once

#include "core/remote/link.h"

namespace cldeck {

class Allocation {
public:
    using OnWait = std::function<void(const Message& why)>;

    /// Waits until it is granted, however long that takes.
    static Result<std::unique_ptr<Allocation>> request(std::shared_ptr<Link> link, const Target& target,
                                                       const ToolLimits& limits, const OnWait& onWait);

    [[nodiscard]] const std::string& job() const { return m_job; }
    /// Whether Slurm has taken it away, as far as we have heard.
    [[nodiscard]] bool isOver();
    /// Asks Slurm. Empty while the job runs.
    Message explainEnd(std::string_view errors);
    /// A script that runs this one on the job's node.
    [[nodiscard]] std::string onNode(const std::string& script) const;

private:
    Allocation(std::shared_ptr<Link> link, std::unique_ptr<Process> holder)
        : m_link(std::move(link)), m_holder(std::move(holder))
    {
    }

    std::shared_ptr<Link> m_link;
    std::unique_ptr<Process> m_holder;
    std::string m_job;
};

/// What a reason or a state of squeue's means.
Message describeWait(const std::string& reason);
Message describeJobEnd(const std::string& job, std::string_view state);

} // namespace cldeck
