// On Linux, an auditor of the dynamic linker puts the recorder in the loader's place.
#include "core/base/mapped_file.h"
#include "core/base/strings.h"
#include "core/data/scalar.h"
#include "core/trace/capture/attachment.h"
#include "core/trace/format/handover.h"

#include <elf.h>

namespace cldeck {
namespace {

/// Why the dynamic linker might not load our auditor into this program.
trace::Obstacle obstacleIn(const fs::path& program, const fs::path& auditor)
{
    std::error_code ignored;
    const auto theirs = MappedFile::open(program);
    const auto ours = MappedFile::open(auditor);
    if (!theirs || !ours || !theirs->bytes().starts_with(ELFMAG) ||
        std::min(theirs->bytes().size(), ours->bytes().size()) < sizeof(Elf64_Ehdr))
        return trace::Obstacle::None;
    if ((fs::status(program, ignored).permissions() & (fs::perms::set_uid | fs::perms::set_gid)) != fs::perms::none)
        return trace::Obstacle::Privileged;
    const std::string_view bytes = theirs->bytes();
    const auto header = loadAs<Elf64_Ehdr>(bytes.data());
    if (header.e_ident[EI_CLASS] != ELFCLASS64 ||
        header.e_machine != loadAs<Elf64_Ehdr>(ours->bytes().data()).e_machine)
        return trace::Obstacle::Foreign;
    std::string_view segments =
        bytes.substr(std::min<std::uint64_t>(header.e_phoff, bytes.size()), header.e_phnum * sizeof(Elf64_Phdr));
    for (; segments.size() >= sizeof(Elf64_Phdr); segments.remove_prefix(sizeof(Elf64_Phdr))) {
        if (loadAs<Elf64_Phdr>(segments.data()).p_type == PT_INTERP)
            return trace::Obstacle::None;
    }
    return trace::Obstacle::Static;
}

} // namespace

Result<fs::path> findRecorder()
{
    fs::path library = programFolder() / recorder::recorderFile;
    for (const fs::path& file : {library, programFolder() / recorder::auditorFile}) {
        CLDECK_CHECK(openRegularFile(file));
    }
    if (contains(library.native(), ":"))
        return badInput(Message::tr("The recorder cannot be loaded from %1, because that path has a colon in it.")
                            .with(programFolder().string()));
    return library;
}

trace::Obstacle attachRecorder(Invocation& invocation, bool layerOnly)
{
    const fs::path auditor = programFolder() / recorder::auditorFile;
    if (!layerOnly)
        addToList(invocation.environment, "LD_AUDIT", auditor);
    return obstacleIn(findProgram(invocation).value_or(""), auditor);
}

} // namespace cldeck
