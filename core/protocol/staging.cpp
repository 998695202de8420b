#include "core/protocol/staging.h"

#include "core/base/descriptor.h"
#include "core/base/leftovers.h"

namespace cldeck::protocol {

Result<std::vector<std::string>> stage(const ProgramText& program, const fs::path& folder)
{
    std::error_code error;
    fs::remove_all(folder, error);
    {
        const Leftovers signalsWait; // Or this could bring back a folder that a signal has just removed.
        fs::create_directories(folder, error);
    }

    std::vector<std::string> options = {"-I", "."};
    for (std::size_t index = 0; index < program.folders.size() && !error; ++index) {
        fs::create_directory_symlink(program.folders[index], folder / folderAlias(index), error);
        options.insert(options.end(), {"-I", folderAlias(index)});
    }
    if (error)
        return fail(Fault::Driver,
                    Message::tr("Cannot write %1: %2.").with(folder.string(), systemError(error.value())));
    for (const Header& header : program.headers)
        CLDECK_CHECK(writeScratchFile(folder / fs::path(header.name).filename(), header.text));
    return options;
}

} // namespace cldeck::protocol
