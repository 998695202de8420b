// The launches that are to be extracted and the commands between them, each with the memory that it uses.
#pragma once

#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/launch_arguments.h"

namespace cldeck {

struct RecordedStep {
    trace::CallIndex call = 0;
    std::vector<trace::Snapshot> snapshots;
    Transfer transfer = {}; // Empty for a launch, which has `shape` and `arguments` instead.
    LaunchShape shape = {};
    std::vector<RecordedArgument> arguments = {};
};

/// Returns the steps in the order in which the device ran them. Commands that have no bearing on the launches are left
/// out. The ledger must not have followed the first call yet.
Result<std::vector<RecordedStep>> stepsBetween(Ledger& ledger, trace::CallIndex first, trace::CallIndex last);

/// Returns null if the snapshot was not taken, or its contents were not kept.
const trace::Snapshot* snapshotOf(const RecordedStep& step, const Memory& memory, bool after);
/// Whether the trace has all that these steps read and write. Older traces lack what a launch left in read-only memory,
/// so that counts only if `withReadOnly` is set.
bool hasContents(const Ledger& ledger, const std::vector<RecordedStep>& steps, bool withReadOnly);

} // namespace cldeck
