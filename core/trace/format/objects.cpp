#include "core/trace/format/objects.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck::trace {

ObjectKind objectKindOf(Meaning meaning, const ApiFunction& function)
{
    if (meaning != Meaning::MemoryHandle)
        return static_cast<ObjectKind>(static_cast<int>(meaning) - static_cast<int>(Meaning::PlatformHandle));
    if (function.name.ends_with("Pipe"))
        return ObjectKind::Pipe;
    return contains(function.name, "Buffer") || function.name == "clImportMemoryARM" ? ObjectKind::Buffer
                                                                                     : ObjectKind::Image;
}

ObjectIndex HandleSpace::find(std::uint64_t handle, CallIndex call) const
{
    for (const HandleSpace* space = this; space != nullptr; space = space->m_parent) {
        const auto lives = space->m_lives.find(handle);
        if (lives == space->m_lives.end())
            continue;
        if (const auto later = std::ranges::upper_bound(lives->second, std::pair(call, none));
            later != lives->second.begin())
            return std::prev(later)->second;
    }
    return none;
}

ObjectIndex HandleSpace::findNew(std::uint64_t handle, CallIndex call, const std::deque<Object>& objects) const
{
    if (const auto lives = m_lives.find(handle); lives != m_lives.end()) {
        // While the call lasted, other threads may have had the handle and given it back.
        const auto made =
            std::find_if(std::ranges::upper_bound(lives->second, std::pair(call, none)), lives->second.end(),
                         [&](const auto& life) { return objects[life.second].created == call; });
        if (made != lives->second.end())
            return made->second;
    }
    return find(handle);
}

void HandleSpace::noteArgument(std::uint64_t kernel, std::uint64_t index, CallIndex call)
{
    constexpr std::uint64_t indexLimit = 1024;
    if (index >= indexLimit)
        return;
    if (m_latest == nullptr || m_latest->first != kernel)
        m_latest = &*m_settings.try_emplace(kernel).first;
    Settings& settings = m_latest->second;
    if (index >= settings.size())
        settings.resize(index + 1);
    settings[index].push_back(call);
}

CallIndex HandleSpace::findArgument(std::uint64_t kernel, std::uint64_t index, CallIndex before) const
{
    const auto settings = m_settings.find(kernel);
    if (settings == m_settings.end() || index >= settings->second.size())
        return none;
    const std::vector<CallIndex>& calls = settings->second[index];
    const auto later = std::ranges::lower_bound(calls, before);
    return later != calls.begin() ? *std::prev(later) : none;
}

} // namespace cldeck::trace
