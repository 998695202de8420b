#include "core/helpers/recorder/stacks.h"

#include "core/base/strings.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/python_frames.h"

#include <map>

#include <unwind.h>

namespace cldeck::recorder {
namespace {

using Addresses = std::vector<std::uintptr_t>;

/// Python's frames stand in for the interpreter's own, and so come last.
struct Frames {
    Addresses native;
    std::vector<PythonFrame> python = {};

    auto operator<=>(const Frames&) const = default;
};

struct KnownStacks {
    std::mutex mutex;
    std::map<Frames, std::uint64_t> records;
};

Addresses unwind()
{
    constexpr std::size_t deepest = 36;
    Addresses frames;
    frames.reserve(deepest);
    const auto add = [](_Unwind_Context* context, void* into) {
        auto& found = *static_cast<Addresses*>(into);
        found.push_back(_Unwind_GetIP(context) - 1); // Within the call, and not on the line after it.
        return found.size() < deepest ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(add, &frames);
    return frames;
}

/// Whether the code lies in the interpreter, in PyOpenCL, or elsewhere. dladdr() is slow, so the answers are kept.
enum class Owner : std::uint8_t { Other, Interpreter, PyOpenCl };
struct KnownOwners {
    std::mutex mutex;
    std::map<std::uintptr_t, Owner> owners;
};

Owner ownerOf(std::uintptr_t address)
{
    if (Locked<KnownOwners> known; known->owners.contains(address))
        return known->owners[address];
    const LoadedModule module = moduleAt(address);
    const Owner owner = module.identity == moduleAt(trace::bitsOf(pythonInterpreter())).identity ? Owner::Interpreter
                        : contains(module.file, "/pyopencl/_cl.")                                ? Owner::PyOpenCl
                                                                                                 : Owner::Other;
    return Locked<KnownOwners>()->owners[address] = owner;
}

Frames currentFrames()
{
    Frames frames{unwind()};
    if (pythonInterpreter() == nullptr)
        return frames;
    const auto inner = std::ranges::find(frames.native, Owner::Interpreter, ownerOf);
    // PyOpenCL holds no lock of its own while it has released the GIL.
    frames.python = pythonFrames(inner != frames.native.begin() && ownerOf(*(inner - 1)) == Owner::PyOpenCl);
    if (!frames.python.empty())
        frames.native.erase(inner, frames.native.end());
    return frames;
}

trace::Packed pack(const Frames& frames)
{
    const void* own = moduleAt(trace::bitsOf(&noteStack)).identity;
    trace::Packed places;
    for (const std::uintptr_t address : frames.native) {
        if (const auto [identity, base, file] = moduleAt(address); identity != nullptr && identity != own)
            places.add(trace::blobOf(file), address - base);
    }
    for (const auto& [module, line] : frames.python)
        places.add(trace::blobOf(module), line);
    return places;
}

} // namespace

trace::Packed packedStack()
{
    return pack(currentFrames());
}

void noteStack()
{
    const OwnTime timed;
    const Frames frames = currentFrames();
    if (const std::uint64_t known = Locked<KnownStacks>()->records[frames]; known != 0) {
        stream().write(trace::Code::Stack, known);
        return;
    }
    const std::uint64_t record = stream().write(trace::Code::Stack, 0U, pack(frames));
    Locked<KnownStacks>()->records[frames] = record;
}

} // namespace cldeck::recorder
