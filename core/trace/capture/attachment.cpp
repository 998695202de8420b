#include "core/trace/capture/attachment.h"

#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"
#include "core/base/strings.h"

namespace cldeck {

void addToList(Environment& environment, const char* name, const fs::path& file)
{
    std::string& list = environment.try_emplace(name, environmentVariable(name).value_or("")).first->second;
    if (!holds(split(list, platform::listSeparator), file.native()))
        list += std::string(list.empty() ? 0 : 1, platform::listSeparator) + file.native();
}

} // namespace cldeck
