// Setting up other machines, and looking at a cluster's nodes and at phones.
#pragma once

#include "core/cluster/cluster.h"
#include "core/remote/connections.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

/// Saves what differs between the two lists, and keeps what another process has saved meanwhile. With equal lists, it
/// only reads.
struct TargetsRequest {
    std::vector<Target> before = {};
    std::vector<Target> after = {};
};

struct TargetsReport {
    Verdict verdict;
    std::vector<Target> targets = {}; // All that are saved now.
    std::optional<Target> added = {}; // If the request added exactly one.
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
    std::vector<NodeKind> kinds = {};        // Without a survey.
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
