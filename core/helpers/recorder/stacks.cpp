#include "core/helpers/recorder/stacks.h"

#include "core/base/files.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"

#include <map>

#include <dlfcn.h>
#include <link.h>
#include <unwind.h>

namespace cldeck::recorder {
namespace {

using Frames = std::vector<std::uintptr_t>;

struct KnownStacks {
    std::mutex mutex;
    std::map<Frames, std::uint64_t> records;
};

Frames unwind()
{
    constexpr std::size_t deepest = 36;
    Frames frames;
    frames.reserve(deepest);
    const auto add = [](_Unwind_Context* context, void* into) {
        auto& found = *static_cast<Frames*>(into);
        found.push_back(_Unwind_GetIP(context) - 1); // Within the call, and not on the line after it.
        return found.size() < deepest ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(add, &frames);
    return frames;
}

const link_map* moduleAt(std::uintptr_t address)
{
    Dl_info ignored;
    void* map = nullptr;
    ::dladdr1(reinterpret_cast<void*>(address), &ignored, &map, RTLD_DL_LINKMAP); // NOLINT(performance-no-int-to-ptr)
    return static_cast<const link_map*>(map);
}

trace::Packed pack(const Frames& frames)
{
    const link_map* own = moduleAt(trace::bitsOf(&noteStack));
    trace::Packed places;
    for (const std::uintptr_t address : frames) {
        const link_map* map = moduleAt(address);
        if (map == nullptr || map == own)
            continue;
        std::error_code ignored;
        const fs::path file = fs::canonical(*map->l_name != 0 ? map->l_name : "/proc/self/exe", ignored);
        places.add(trace::blobOf(file.native()), address - map->l_addr);
    }
    return places;
}

} // namespace

trace::Packed packedStack()
{
    return pack(unwind());
}

void noteStack()
{
    const OwnTime timed;
    const Frames frames = unwind();
    if (const std::uint64_t known = Locked<KnownStacks>()->records[frames]; known != 0) {
        stream().write(trace::Code::Stack, known);
        return;
    }
    const std::uint64_t record = stream().write(trace::Code::Stack, 0U, pack(frames));
    Locked<KnownStacks>()->records[frames] = record;
}

} // namespace cldeck::recorder
