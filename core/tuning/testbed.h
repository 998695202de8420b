// The workers of a search. They build and verify candidates in parallel, and then time them one at a time.
#pragma once

#include "core/tuning/tuning.h"
#include "core/tuning/verification.h"

namespace cldeck {

class Testbed {
public:
    /// Called for each candidate that fails, on any thread but never concurrently.
    using OnFailure = std::function<void(std::size_t candidate, CandidateResult result)>;

    Testbed(const Verification& verification, std::size_t workers, OnFailure onFailure);

    /// Returns the correct candidates. Afterwards the workers are idle, and hold only those. Only a stop is an error.
    Result<std::vector<std::size_t>> admit(const std::vector<std::size_t>& candidates);
    /// If another candidate has taken down this one's worker, this one is built and verified again first.
    Result<std::optional<double>> takeTime(std::size_t candidate);

private:
    struct Place {
        std::size_t worker = 0;
        bool brief = false; // A short run is affected by what ran before it, so it gets a warm-up run.
    };

    [[nodiscard]] bool isHeld(std::size_t candidate);
    Result<bool> verify(std::size_t candidate, std::size_t worker);
    Result<> tryOut(std::size_t candidate, Session& session, CandidateStatus& stage);
    Result<> reject(std::size_t candidate, const Error& error, CandidateStatus status, Session& session);
    [[nodiscard]] Result<> judgeOwnData(const RunResult& run, CandidateStatus& stage) const;
    [[nodiscard]] std::string inputsOf(const RunPlan& plan) const;

    const Verification& m_verification;
    OnFailure m_onFailure;
    std::vector<std::unique_ptr<Session>> m_sessions;
    std::vector<std::uint64_t> m_wanted;
    std::mutex m_mutex;
    std::map<std::size_t, Place> m_places;
};

} // namespace cldeck
