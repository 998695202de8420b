#include "core/library/cache.h"

#include "core/library/translation.h"
#include "core/workflows/device_choice.h"

#include <mutex>

namespace cldeck {

struct Cache::State {
    std::mutex mutex;
    std::map<std::vector<std::string>, std::vector<Device>> devices;
    std::vector<std::shared_ptr<Session>> sessions;
    std::vector<std::shared_ptr<SharedMemory>> blocks;
};

Cache::Cache() : m_state(std::make_shared<State>()) {}

namespace library {
namespace {

/// Lends the first free item that fits, under a pointer of its own that gives it back. If there is none, `make` does.
template <typename T, typename Fits, typename Make>
Result<std::shared_ptr<T>> lend(const Cache& cache, std::vector<std::shared_ptr<T>>& free, const Fits& fits,
                                const Make& make)
{
    std::shared_ptr<T> item;
    {
        const std::scoped_lock lock(cache.state().mutex);
        if (const auto found = std::ranges::find_if(free, fits); found != free.end()) {
            item = *found;
            free.erase(found);
        }
    }
    if (!item) {
        CLDECK_TRY(item, make());
    }
    return std::shared_ptr<T>(item.get(), [cache, &free, item](T*) {
        const std::scoped_lock lock(cache.state().mutex);
        free.push_back(item);
    });
}

} // namespace

std::vector<Device> devicesNamed(const std::vector<std::string>& names, const CallOptions& options)
{
    if (options.cache) {
        Cache::State& state = options.cache->state();
        if (const std::scoped_lock lock(state.mutex); state.devices.contains(names))
            return state.devices[names];
    }
    Connections connections;
    auto chosen = workflows::chooseDevices(connections, {}, names, supervisionFor(options));
    if (options.stop.stop_requested()) // A stopped scan does not fail: it only lacks devices.
        raise({Fault::Stopped, Message::tr("Stopped.")});
    std::vector<Device> devices = valueOrRaise(std::move(chosen)).devices;
    // A device on a cluster would keep its allocation.
    if (options.cache &&
        std::ranges::none_of(devices, [](const Device& one) { return one.driver.connection != nullptr; })) {
        const std::scoped_lock lock(options.cache->state().mutex);
        options.cache->state().devices[names] = devices;
    }
    return devices;
}

std::shared_ptr<Session> sessionFor(const Device& device, const CallOptions& options)
{
    const auto make = [&device] { return Result<std::shared_ptr<Session>>(std::make_shared<Session>(device)); };
    const auto fits = [&device](const std::shared_ptr<Session>& session) { return session->isFor(device); };
    return valueOrRaise(options.cache && !device.driver.connection
                            ? lend(*options.cache, options.cache->state().sessions, fits, make)
                            : make());
}

Result<std::shared_ptr<SharedMemory>> blockOf(std::size_t size, const CallOptions& options)
{
    if (!options.cache)
        return SharedMemory::create(size);
    Cache::State& state = options.cache->state();
    return lend(
        *options.cache, state.blocks, [size](const auto& block) { return block->view().size() == size; },
        [&state, size] {
            // The sizes have changed, so the old blocks would only pile up.
            const std::scoped_lock lock(state.mutex);
            state.blocks.clear();
            return SharedMemory::create(size);
        });
}

} // namespace library
} // namespace cldeck
