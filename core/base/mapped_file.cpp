#include "core/base/mapped_file.h"

namespace cldeck {

Result<MappedFile> MappedFile::open(const fs::path& path)
{
    CLDECK_TRY(auto descriptor, openRegularFile(path));
    MappedFile file(std::move(descriptor));
    file.refresh();
    return file;
}

} // namespace cldeck
