#include "core/base/leftovers.h"

namespace cldeck {
namespace {

struct LeftoverList {
    std::mutex mutex;
    std::set<fs::path> paths;
};

/// Never destroyed, since a signal may come while the process exits.
LeftoverList& leftoverList()
{
    static auto* const list = new LeftoverList;
    return *list;
}

} // namespace

Leftovers::Leftovers() : m_lock(leftoverList().mutex), m_paths(leftoverList().paths) {}

void Leftovers::removeAll() const
{
    for (const fs::path& path : m_paths) {
        // A compiler that still runs may add a file to a folder while it is emptied.
        std::error_code error;
        int attempts = 0;
        do {
            fs::remove_all(path, error);
        } while (error && ++attempts < 10);
    }
}

} // namespace cldeck
