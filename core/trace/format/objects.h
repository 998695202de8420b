// The objects of a trace. Drivers reuse handles, so what a handle means depends on the process and on the call.
#pragma once

#include "core/api/functions.h"

#include <deque>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

namespace cldeck::trace {

/// Calls and objects are numbered from 0, in chronological order.
using CallIndex = std::uint32_t;
using ObjectIndex = std::uint32_t;
constexpr std::uint32_t none = UINT32_MAX;

enum class ObjectKind : std::uint8_t {
    Platform,
    Device,
    Context,
    Queue,
    Buffer,
    Sampler,
    Program,
    Kernel,
    Event,
    CommandBuffer,
    Semaphore,
    Image,
    Pipe
};
constexpr std::size_t objectKindCount = 13;

/// Returns the kind of object that `function` creates for a handle of this meaning.
ObjectKind objectKindOf(Meaning meaning, const ApiFunction& function);

struct Object {
    std::uint64_t handle = 0;
    CallIndex created = 0;
    std::uint32_t ordinal = 0;   // The object's number within its kind, from 1.
    std::uint32_t detail = none; // A kernel's signature, a queue's device, or a command buffer's first queue.
    ObjectKind kind = ObjectKind::Platform;
};

/// The handles of one process.
class HandleSpace {
public:
    /// A forked child has its parent's objects too.
    void inherit(const HandleSpace& parent) { m_parent = &parent; }

    /// Makes `handle` refer to `object` in the calls from `since` on.
    void bind(std::uint64_t handle, CallIndex since, ObjectIndex object)
    {
        m_lives[handle].emplace_back(since, object);
    }
    /// Returns `none` if the handle was never given out before that call.
    [[nodiscard]] ObjectIndex find(std::uint64_t handle, CallIndex call = none) const;
    /// Resolves a handle that `call` itself returns, to the object that the call created.
    [[nodiscard]] ObjectIndex findNew(std::uint64_t handle, CallIndex call, const std::deque<Object>& objects) const;

    void noteArgument(std::uint64_t kernel, std::uint64_t index, CallIndex call);
    [[nodiscard]] bool hasArguments(std::uint64_t kernel) const { return m_settings.contains(kernel); }
    /// The last call before this one that set the argument of a kernel with that handle, or `none`.
    [[nodiscard]] CallIndex findArgument(std::uint64_t kernel, std::uint64_t index, CallIndex before) const;

private:
    using Settings = std::vector<std::vector<CallIndex>>;

    const HandleSpace* m_parent = nullptr;
    std::unordered_map<std::uint64_t, std::vector<std::pair<CallIndex, ObjectIndex>>> m_lives;
    std::unordered_map<std::uint64_t, Settings> m_settings;
    std::pair<const std::uint64_t, Settings>* m_latest = nullptr; // Arguments are set several at a time.
};

} // namespace cldeck::trace
