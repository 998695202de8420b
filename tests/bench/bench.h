// Times our way and a peer's by turns, so that whatever else the machine does falls on both alike.
#pragma once

#include "core/base/result.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace cldeck::bench {

using Work = std::function<Result<>()>;

/// Prints both medians and their ratio. The first round warms up, and neither it nor `prepare` counts.
inline Result<> race(std::string_view title, const Work& ours, std::string_view peerName, const Work& peer, int rounds,
                     const std::function<void()>& prepare = {})
{
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round <= rounds; ++round) {
        for (const int turn : {0, 1}) {
            const auto side = static_cast<std::size_t>((round + turn) % 2);
            if (prepare)
                prepare();
            const auto start = std::chrono::steady_clock::now();
            CLDECK_CHECK(side == 0 ? ours() : peer());
            if (round > 0)
                times.at(side).push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    for (auto& side : times)
        std::ranges::sort(side);
    const double mine = times[0][times[0].size() / 2];
    const double theirs = times[1][times[1].size() / 2];
    fmt::print("{}: {:.1f} ms; {}: {:.1f} ms; ratio {:.2f} (medians of {})\n", title, mine, peerName, theirs,
               mine / theirs, rounds);
    return {};
}

inline int exitStatus(const Result<>& outcome)
{
    if (!outcome)
        fmt::print(stderr, "{}\n", outcome.error().message.render());
    return outcome ? 0 : 1;
}

} // namespace cldeck::bench
