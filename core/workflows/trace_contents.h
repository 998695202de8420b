// What a trace's buffers and images held at a call: as it was recorded, or else as a replay computes it.
#pragma once

#include "core/trace/ledger/ledger.h"
#include "core/trace/replay/replay_programs.h"
#include "core/workflows/replay.h"

namespace cldeck::workflows {

/// `name` is an argument of the launch, or an object such as "buffer#3".
Result<MemoryIndex> memoryNamed(const Ledger& ledger, trace::CallIndex call, const std::string& name);
/// The pixel's type, or the one that the nearest launch gives the memory; else bytes, without a name.
Layout elementOf(const Ledger& ledger, ReplayPrograms& programs, MemoryIndex memory, trace::CallIndex call);

struct MemoryContents {
    Bytes bytes;
    Layout layout;
    Sizes shape = {}; // An image's width, height and depth.
};

/// It keeps what a replay has computed, so going through all launches takes only a few replays. For one thread at a
/// time.
class TraceContents {
public:
    /// The trace must be that of `input`, and must outlive this.
    TraceContents(const trace::Trace& trace, ReplayInput input);

    /// The names of the launch's arguments that are buffers, images or shared memory.
    [[nodiscard]] std::vector<std::string> argumentsOf(trace::CallIndex launch) const;
    Result<MemoryContents> read(trace::CallIndex call, const std::string& name, bool after,
                                const Supervision& supervision);

private:
    struct Replayed {
        WantedContents wanted;
        TemporaryFolder folder;
        std::unique_ptr<trace::Trace> trace = {};
        std::unique_ptr<Ledger> ledger = {};
        Message obstacle = {};
    };

    [[nodiscard]] WantedContents wantedFor(trace::CallIndex call, MemoryIndex memory) const;
    Result<> replayFor(trace::CallIndex call, MemoryIndex memory, const Supervision& supervision);

    ReplayInput m_input;
    Ledger m_ledger;
    ReplayPrograms m_programs;
    bool m_mayReorder = false; // Whether commands may have run in another order than their calls.
    std::optional<Replayed> m_replayed;
};

} // namespace cldeck::workflows
