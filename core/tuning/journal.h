// The saved results of a search: a JSON Lines file, named by a hash of everything that the results depend on.
#pragma once

#include "core/tuning/testbed.h"

namespace cldeck {

class Journal {
public:
    struct Entry {
        std::size_t candidate = 0;
        CandidateResult result;
        bool isCurrent = false; // Whether the current verification rules judged it. If not, it must be verified again.
    };

    /// `plan` must still have its bytes. The space is not hashed, so a wider search reuses a narrower one's results.
    Journal(const Verification& verification, const Build& build, const RunPlan& plan);

    /// The entries in the order saved; a later one replaces an earlier. A line cut short by a killed search is skipped.
    [[nodiscard]] std::vector<Entry> load(const SearchSpace& space) const;
    /// Prepares the file for appending, after emptying it if `restart` is set.
    [[nodiscard]] Result<> open(bool restart) const;
    [[nodiscard]] Result<> save(const std::string& label, const CandidateResult& result) const;

private:
    fs::path m_file;
    std::uint64_t m_timeout; // Milliseconds. A candidate that hit a shorter time-out is tried again.
};

} // namespace cldeck
