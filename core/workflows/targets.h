// Setting up other machines, and looking at a cluster's nodes and at phones.
#pragma once

#include "core/cluster/cluster.h"
#include "core/remote/connections.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

/// Asks to save what differs between the two lists, keeping what another process has saved meanwhile. With equal lists,
/// the targets are only read.
struct TargetsRequest {
    std::vector<Target> before = {};
    std::vector<Target> after = {};
};

struct TargetsReport {
    Verdict verdict;
    std::vector<Target> targets = {}; // All the targets that are saved now.
    std::optional<Target> added = {}; // The new target, if the request added exactly one.
};

TargetsReport editTargets(const TargetsRequest& request);
std::string formatJson(const TargetsReport& report);

struct ClusterRequest {
    std::shared_ptr<Connection> connection;
    bool survey = false; // Also runs a short job on each kind of node.
    std::function<void(const SurveyedKind&)> onSurveyed = {};
};

struct ClusterReport {
    Verdict verdict;
    std::vector<NodeKind> kinds = {};        // Filled only if no survey was asked for.
    std::vector<SurveyedKind> surveyed = {}; // Each device's target is the title of its kind.
};

ClusterReport describeCluster(const ClusterRequest& request, const Supervision& supervision);
std::string formatJson(const ClusterReport& report);

struct PhonesReport {
    Verdict verdict;
    std::vector<Phone> phones = {};
};

PhonesReport findPhones(const Supervision& supervision);
std::string formatJson(const PhonesReport& report);

} // namespace cldeck::workflows
