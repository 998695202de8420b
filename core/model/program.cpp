#include "core/model/program.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"

namespace cldeck {

std::string gistOfLog(const std::string& log)
{
    for (const std::string_view line : split(log, '\n')) {
        if (contains(line, "error"))
            return validUtf8(abbreviated(trimmed(line), 300));
    }
    return validUtf8(abbreviated(trimmed(log), 300));
}

} // namespace cldeck
