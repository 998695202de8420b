// The saved results of a search: a file of one JSON object a line, named by everything that they depend on.
#pragma once

#include "core/tuning/testbed.h"

namespace cldeck {

class Journal {
public:
    struct Entry {
        std::size_t candidate = 0;
        CandidateResult result;
        bool isCurrent = false; // Whether it was judged by today's rules. If not, its verdict must be renewed.
    };

    /// The plan still has its bytes. The space is no part of the name, so a wider one builds on a narrower.
    Journal(const Verification& verification, const Build& build, const RunPlan& plan);

    /// In the order saved; a later one replaces an earlier. A line that a killed search left unfinished is passed over.
    [[nodiscard]] std::vector<Entry> load(const SearchSpace& space) const;
    /// Makes the file ready for more, after emptying it if `restart`.
    [[nodiscard]] Result<> open(bool restart) const;
    [[nodiscard]] Result<> save(const std::string& label, const CandidateResult& result) const;

private:
    fs::path m_file;
    std::uint64_t m_timeout; // Milliseconds. What ran out of a shorter one is tried again.
};

} // namespace cldeck
