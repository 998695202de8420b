// What core/base/files.cpp and each system's half of it share.
#pragma once

#include "core/base/files.h"

namespace cldeck {

tl::unexpected<Error> cannotRead(const fs::path& path, const Message& cause);
tl::unexpected<Error> cannotWrite(const fs::path& path, int code);

/// `write` fills a draft, which then takes the file's place. `whole` has the same contents, if they are in memory.
Result<> replaceFile(const fs::path& path, Privacy privacy, std::optional<std::string_view> whole,
                     const std::function<Result<>(const Descriptor&)>& write);

} // namespace cldeck
