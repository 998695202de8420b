// On Windows, the recorder is injected into the program, where it redirects the loader's functions.
#include "core/base/mapped_file.h"
#include "core/data/scalar.h"
#include "core/trace/capture/attachment.h"
#include "core/trace/format/handover.h"

namespace cldeck {
namespace {

/// Whether the file is a Windows program for x86-64, as the recorder is.
bool isOfOurKind(const fs::path& program)
{
    constexpr std::size_t headerPointer = 0x3C;
    const auto file = MappedFile::open(program);
    const std::string_view bytes = file ? file->bytes() : "";
    return bytes.size() > headerPointer + 4 &&
           bytes.substr(std::min<std::size_t>(loadAs<std::uint32_t>(&bytes[headerPointer]), bytes.size()))
               .starts_with(std::string_view("PE\0\0\x64\x86", 6));
}

} // namespace

Result<fs::path> findRecorder()
{
    fs::path library = programFolder() / "cldeck-recorder.dll";
    CLDECK_CHECK(openRegularFile(library));
    return library;
}

trace::Obstacle attachRecorder(Invocation& invocation, bool layerOnly)
{
    const auto program = findProgram(invocation);
    if (program && !isOfOurKind(*program))
        return trace::Obstacle::Foreign;
    if (program && !layerOnly) {
        invocation.injected = findRecorder().value_or("");
        invocation.environment.insert_or_assign(recorder::injectedVariable, std::string("1"));
    }
    return trace::Obstacle::None;
}

} // namespace cldeck
