#include "core/base/leftovers.h"

#include <list>

namespace cldeck {
namespace {

struct LeftoverList {
    std::mutex mutex;
    std::set<fs::path> paths;
    std::list<std::function<void()>> endings;
};

/// Never destroyed, since a signal may come while the process exits.
LeftoverList& leftoverList()
{
    static auto* const list = new LeftoverList;
    return *list;
}

} // namespace

Leftovers::Leftovers() : m_lock(leftoverList().mutex), m_paths(leftoverList().paths) {}

std::shared_ptr<void> Leftovers::endAtSignals(std::function<void()> end)
{
    const Leftovers deferred;
    auto& endings = leftoverList().endings;
    const auto place = endings.insert(endings.end(), std::move(end));
    return {nullptr, [place](void*) {
                const Leftovers deferredAgain;
                leftoverList().endings.erase(place);
            }};
}

void Leftovers::removeAll() const
{
    for (const auto& end : leftoverList().endings)
        end();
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
