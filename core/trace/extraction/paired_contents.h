// Reads the memory of one launch from two recordings, and tells as which type to compare it.
#pragma once

#include "core/data/verdict.h"
#include "core/trace/extraction/recorded_results.h"
#include "core/trace/replay/replay_programs.h"

namespace cldeck {

struct LaunchPair {
    const RecordedLaunch& earlier;
    const RecordedLaunch& later;
};

class PairedContents {
public:
    using Moment = trace::Snapshot RecordedOutput::*;

    /// Whole elements, made equal where they are undefined.
    struct Both {
        Layout layout;
        Bytes expected; // The earlier trace's.
        Bytes actual;
    };

    PairedContents(const trace::Trace& before, const trace::Trace& after, const Tolerance& given,
                   const std::stop_token& stop)
        : m_before(before), m_after(after), m_given(given), m_originals(before, stop), m_programs(after, stop)
    {
    }

    // These two take a launch of the later trace.
    Tolerance toleranceOf(const RecordedLaunch& launch);
    Layout layoutOf(const RecordedLaunch& launch, const RecordedOutput& output);

    /// What the launch has left in one of its outputs. Ask in the order of the launches, since numbers that differ
    /// within the tolerance keep their type when a kernel moves them as integers.
    Result<Both> resultOf(const LaunchPair& pair, std::size_t index);
    Result<Agreement> closenessOfInputs(const LaunchPair& pair);
    /// Another type that the result may have, and as which it matches.
    std::optional<std::string> matchingCastOf(const LaunchPair& pair, std::size_t index, const Both& result);
    [[nodiscard]] bool hasSeenCloseResults() const { return !m_close.empty(); }

private:
    using Blocks = std::pair<std::vector<std::uint64_t>, std::vector<std::uint64_t>>;

    static Blocks blocksOf(const LaunchPair& pair, std::size_t index, Moment moment);
    Layout typeOf(const LaunchPair& pair, std::size_t index, Moment moment);
    [[nodiscard]] Result<Both> read(const LaunchPair& pair, std::size_t index, Moment moment,
                                    const Layout& layout) const;
    /// The inputs that hold close floats, and that the kernel takes for integers, with the type of those floats.
    std::map<std::size_t, Layout> disguisedInputsOf(const LaunchPair& pair);
    bool haveSameValues(const LaunchPair& pair);

    const trace::Trace& m_before;
    const trace::Trace& m_after;
    Tolerance m_given;
    ReplayPrograms m_originals;
    ReplayPrograms m_programs;
    std::map<Blocks, Layout> m_close; // Results that differ within the tolerance.
};

} // namespace cldeck
