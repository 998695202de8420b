#include "core/model/included_file.h"

#include "core/base/files.h"
#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {

const IncludedFile* findIncluded(std::span<const IncludedFile> headers, const std::string& includer,
                                 std::string_view name)
{
    const std::string beside = (fs::path(includer).parent_path() / name).lexically_normal();
    const std::string tail = "/" + replaced(fs::path(name).lexically_normal(), "../", "");
    for (const int pass : {0, 1, 2}) {
        const auto found = std::ranges::find_if(headers, [&](const IncludedFile& header) {
            return pass == 0   ? !includer.empty() && header.path == beside
                   : pass == 1 ? header.name == name
                               : header.path.ends_with(tail);
        });
        if (found != headers.end())
            return &*found;
    }
    return nullptr;
}

bool staysInFolder(std::string_view name)
{
    return !name.empty() && !name.starts_with('/') && !contains(name, "..") &&
           name.find_first_of("\\:") == std::string_view::npos;
}

} // namespace cldeck
