// Follows which words of a buffer have been written, until all of them have.
#pragma once

#include "core/sanitizer/driver_calls.h"

#include <map>
#include <mutex>

namespace cldeck::sanitizer {

/// For any thread. It never calls the driver while it holds its lock.
class Shadows {
public:
    explicit Shadows(const Host& host) : m_host(host) {}

    /// For a new buffer without contents.
    void watch(cl_mem buffer, std::uint64_t size);
    /// Call it for all that the host writes. It takes a sub-buffer too.
    void noteWritten(cl_mem memory, std::uint64_t offset, std::uint64_t size);
    /// From now on, all of it counts as written. The handle may have been released. Returns whether it was watched.
    bool forget(cl_mem buffer);
    void forgetAll();

    /// The shadow of a buffer that is no sub-buffer, with all of the host's writes in it. Null if it needs none.
    Owned<cl_mem> prepare(cl_mem buffer, const OwnQueue& own);
    /// After a launch: forgets a buffer that is now full. It looks ever more rarely.
    void review(cl_mem buffer, const OwnQueue& own);

    /// The buffer that some memory is part of, and where it starts in that.
    [[nodiscard]] std::pair<cl_mem, std::uint64_t> rootOf(cl_mem memory) const;

private:
    struct Watched {
        std::uint64_t words = 0;
        std::map<std::uint64_t, std::uint64_t> written =
            {}; // The ends of ranges that the shadow lacks, by their starts.
        Owned<cl_mem> shadow = {};
        std::uint64_t launches = 0;
    };

    [[nodiscard]] bool fill(const OwnQueue& own, cl_mem shadow, std::uint64_t start, std::uint64_t end,
                            char value) const;

    const Host& m_host;
    std::mutex m_mutex;
    std::map<cl_mem, Watched> m_watched;
};

} // namespace cldeck::sanitizer
