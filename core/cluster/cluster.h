// What a Slurm cluster has: its partitions, and the devices of each kind of node. And the phones that adb sees.
#pragma once

#include "core/devices/processor.h"
#include "core/remote/target.h"
#include "core/supervision/helper.h"

namespace cldeck {

/// The nodes of one partition that have the same features, GPUs, CPUs and memory.
struct NodeKind {
    std::string partition;
    std::string features;
    std::string gpus; // "gpu:a100:4"
    std::string cpus;
    std::string memory; // In MiB.
    std::string timeLimit;
    std::vector<std::string> nodes = {};
    bool isDefault = false;
    bool isUp = false; // Whether any of the nodes could take a job.

    /// "gpu: avx512, gpu:a100:4, 64 CPUs"
    [[nodiscard]] std::string title() const;
};

/// Asks sinfo on the login node, and allocates no node.
Result<std::vector<NodeKind>> listNodeKinds(const Connection& login, const Supervision& supervision);

struct SurveyedKind {
    NodeKind kind;
    Result<Inventory> inventory;
    Processor processor = {};
    Message warning = {}; // Set if the login node has a different processor.
};

/// Runs one short job on each kind of node, in the target's partition or else in all. `onKind` is called on the
/// caller's thread as each job ends.
Result<> surveyCluster(const Connection& cluster, const Supervision& supervision,
                       const std::function<void(const SurveyedKind&)>& onKind);

struct Phone {
    std::string serial;
    std::string state; // "device" once it is ready; else such as "unauthorized".
    std::string model;
};

Result<std::vector<Phone>> listPhones(const Supervision& supervision);

} // namespace cldeck
