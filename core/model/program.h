// A program as a compiler is given it, and the kernels that come out.
#pragma once

#include "core/data/layout.h"

namespace cldeck {

struct Header {
    std::string name; // A plain file name, by which the other texts include it.
    std::string text;

    bool operator==(const Header&) const = default;
};

enum class ProgramForm : std::uint8_t { Source, Spir, SpirV, DeviceBinary };

/// Self-contained and in UTF-8, so that it builds without the user's files.
struct ProgramText {
    std::vector<std::string> units; // Several units are compiled separately and linked.
    std::vector<Header> headers;
    /// Searched on the compiler's machine for what could not be bundled, such as an #include of a macro.
    std::vector<std::string> folders;
    std::string options;                    // Without any -I.
    ProgramForm form = ProgramForm::Source; // Any other form has its bytes as the only unit.
    /// If there is one for each unit, the units are programs of their own, and these are the options that each adds.
    std::vector<std::string> apart = {};

    bool operator==(const ProgramText&) const = default;
};

/// The name under which the compiler sees ProgramText::folders[index]. PoCL cannot take a path with a space.
inline std::string folderAlias(std::size_t index)
{
    return "cldeck-folder-" + std::to_string(index);
}

/// The first line of a build log that tells of an error, or else its start.
std::string gistOfLog(const std::string& log);

enum class AddressSpace : std::uint8_t { Private, Global, Constant, Local };

constexpr std::string_view spaceName(AddressSpace space)
{
    return std::array<std::string_view, 4>{"private", "global", "constant", "local"}.at(
        static_cast<std::size_t>(space));
}

/// What a kernel does with a pointer, under whichever type.
struct PointerUse {
    std::vector<Layout> types = {}; // As which the memory is accessed. Bytes stand for what could not be followed.
    bool mayWrite = false;          // Whether some access is without const.
    bool isExchanged = false;       // Atomically, as a sum of floats is.

    bool operator==(const PointerUse&) const = default;
};

inline bool isAtomicExchange(std::string_view function)
{
    return function.starts_with("atom") &&
           (function.ends_with("xchg") || function.find("_exchange") != std::string_view::npos);
}

struct Parameter {
    std::string name;
    std::string type; // As the driver spells it: "float*", "real", "pipe int". Empty if it does not say.
    AddressSpace space = AddressSpace::Private;
    bool isConst = false;
    std::optional<Layout> layout = {}; // The layout of the value, or of what the pointer points to.
    PointerUse use = {};               // Only libclang tells it, and only with a program's functions.

    [[nodiscard]] bool isPointer() const { return type.ends_with('*'); }
    [[nodiscard]] bool isBuffer() const { return isPointer() && space != AddressSpace::Local; }
    [[nodiscard]] bool isSampler() const { return type == "sampler_t"; }
    [[nodiscard]] bool isPipe() const { return type.starts_with("pipe "); }
    [[nodiscard]] bool isQueue() const { return type == "queue_t"; }
    /// "2d" for image2d_t; empty for anything that is no image.
    [[nodiscard]] std::string imageType() const
    {
        return type.starts_with("image") && type.ends_with("_t") ? type.substr(5, type.size() - 7) : "";
    }
    [[nodiscard]] bool takesVariable() const { return isBuffer() || isSampler() || isPipe() || !imageType().empty(); }
    [[nodiscard]] std::string elementType() const
    {
        const std::string element = type.substr(isPipe() ? 5 : 0);
        return element.substr(0, element.find_last_not_of("* ") + 1);
    }

    [[nodiscard]] bool pointsToBytes() const
    {
        return isBuffer() && (type == "void*" || (layout && layout->size == 1));
    }
    /// `layout`, but for bytes that are accessed only as one type of number.
    [[nodiscard]] std::optional<Layout> contentLayout() const;

    bool operator==(const Parameter&) const = default;
};

struct Kernel {
    std::string name;
    std::vector<Parameter> parameters;
    std::vector<std::uint64_t> requiredLocal = {}; // From reqd_work_group_size; empty without it.
    std::uint64_t maxWorkGroup = 0;
    std::uint64_t localBytes = 0; // Local memory declared in the kernel, not counting its arguments.
    std::uint64_t privateBytes = 0;
    std::uint64_t preferredMultiple = 0; // The preferred multiple of the work-group size.

    bool operator==(const Kernel&) const = default;
};

/// What a device's compiler assumes, as far as it decides the meaning of a source.
struct Dialect {
    std::uint32_t addressBits = 64;
    std::vector<std::string> extensions = {}; // Includes the OpenCL C features. Empty means all that clang knows.
    std::int32_t version = 300;
    bool images = true;

    bool operator==(const Dialect&) const = default;
};

} // namespace cldeck
