#include "core/protocol/staging.h"

#include "core/base/descriptor.h"
#include "core/base/leftovers.h"
#include "core/model/included_file.h"

namespace cldeck::protocol {

Result<std::vector<std::string>> stage(const ProgramText& program, const fs::path& folder)
{
    std::error_code error;
    // The folder itself stays, since Windows does not delete one that a process works in.
    for (const fs::path& old : std::vector<fs::path>(fs::directory_iterator(folder, error), fs::directory_iterator()))
        fs::remove_all(old, error);
    {
        const Leftovers signalsWait; // Or this could bring back a folder that a signal has just removed.
        fs::create_directories(folder, error);
    }

    std::vector<std::string> options = {"-I", "."};
    for (std::size_t index = 0; index < program.folders.size() && !error; ++index) {
        // The link hides a path that drivers cannot parse. Windows lets few users make one.
        std::error_code refusal;
        fs::create_directory_symlink(program.folders[index], folder / folderAlias(index), refusal);
        options.insert(options.end(), {"-I", refusal ? '"' + program.folders[index] + '"' : folderAlias(index)});
    }
    if (error)
        return fail(Fault::Driver,
                    Message::tr("Cannot write %1: %2.").with(folder.string(), systemError(error.value())));
    for (const Header& header : program.headers) {
        // Beside links, a subfolder could be one of the user's.
        const fs::path name = header.name;
        const fs::path file = folder / (program.folders.empty() && staysInFolder(header.name) ? name : name.filename());
        fs::create_directories(file.parent_path(), error);
        CLDECK_CHECK(writeScratchFile(file, header.text));
    }
    return options;
}

} // namespace cldeck::protocol
